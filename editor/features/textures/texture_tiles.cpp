#include "editor/features/textures/texture_tiles.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace psy {
namespace {

constexpr int tileMargin = 5;

class TilePainter : public QStyledItemDelegate {
public:
    TilePainter(QListView& view, const TextureModel& model)
        : QStyledItemDelegate(&view), m_view(view), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_view.gridSize() - QSize(2, 2);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(Qt::NoPen);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setBrush(isSelected ? option.palette.highlight() : option.palette.button());
            painter->drawRoundedRect(option.rect, 4, 4);
        }
        const QRect picture(option.rect.topLeft() + QPoint(tileMargin, tileMargin), m_view.iconSize());
        painter->fillRect(picture, QColor(0, 0, 0, 70));
        painter->drawImage(picture, index.data(Qt::DecorationRole).value<QImage>());

        const QFontMetrics& metrics = option.fontMetrics;
        const QColor ink = option.palette.text().color();
        if (const int uses = m_model.entry(index).uses; uses > 0) {
            const QString count = QString::number(uses);
            QRect badge(0, 0, std::max(metrics.horizontalAdvance(count) + 8, metrics.height()), metrics.height());
            badge.moveTopRight(picture.topRight() + QPoint(-3, 3));
            painter->setBrush(QColor(20, 22, 26, 215));
            painter->drawRoundedRect(badge, badge.height() / 2.0, badge.height() / 2.0);
            painter->setPen(ink);
            painter->drawText(badge, Qt::AlignCenter, count);
        }
        const auto write = [&](int line, const QString& text, const QColor& colour) {
            const QRect area(option.rect.left(), picture.bottom() + 3 + line * metrics.height(), option.rect.width(),
                             metrics.height());
            painter->setPen(colour);
            painter->drawText(area, Qt::AlignCenter, metrics.elidedText(text, Qt::ElideMiddle, area.width() - 2));
        };
        write(0, index.data().toString(), ink);
        write(1, index.data(TextureModel::factsRole).toString(), QColor(ink.red(), ink.green(), ink.blue(), 140));
        painter->restore();
    }

private:
    const QListView& m_view;
    const TextureModel& m_model;
};

} // namespace

TextureTiles::TextureTiles(TextureModel& model) {
    setModel(&model);
    setItemDelegate(new TilePainter(*this, model));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setAutoScroll(false);
    setSelectionRectVisible(false);
    setDragDropMode(DragOnly);
    setVerticalScrollMode(ScrollPerPixel);
    // Its coming and going would move the tiles.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, &TextureTiles::chosen);
}

void TextureTiles::setSide(int pixels) {
    setIconSize({pixels, pixels});
    setGridSize(iconSize() + QSize(2 * tileMargin + 2, 2 * tileMargin + 2 + 2 * fontMetrics().height()));
    verticalScrollBar()->setSingleStep(pixels / 3);
}

void TextureTiles::setEmptyText(const QString& text) {
    if (std::exchange(m_emptyText, text) != text) {
        viewport()->update();
    }
}

void TextureTiles::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        Q_EMIT chosen(currentIndex());
        return;
    }
    const QModelIndex was = currentIndex();
    QListView::keyPressEvent(event);
    if (currentIndex() != was) {
        scrollTo(currentIndex());
    }
}

void TextureTiles::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter(viewport()).drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

} // namespace psy
