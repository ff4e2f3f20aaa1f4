#include "editor/features/author/palette_tree.h"

#include "core/author/class_caveats.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/logic/pieces.h"
#include "editor/features/library/library_shelf.h"
#include "editor/shell/theme.h"

#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace psy {
namespace {

constexpr int isWarningRole = PaletteTree::noteRole + 1, hasThumbnailRole = PaletteTree::noteRole + 2;
constexpr QLatin1StringView libraryKeyStart("\nlibrary ");

/// Without case or accents.
QString searchForm(const QString& text) {
    return withoutAccents(text).toLower();
}

/// Draws a row's note under its label.
class NotedRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QSize size = QStyledItemDelegate::sizeHint(option, index);
        return noteOf(index).isEmpty() ? size : size.expandedTo({0, 2 * option.fontMetrics.height() + 2});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem row = option;
        const QString note = noteOf(index);
        if (note.isEmpty()) {
            QStyledItemDelegate::paint(painter, row, index);
            return;
        }
        initStyleOption(&row, index);
        const QString label = std::exchange(row.text, {});
        const QStyle* style = row.widget->style();
        style->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);

        const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1;
        const int spare = (row.rect.height() - 2 * row.fontMetrics.height() - 2) / 2;
        const QRect area =
            style->subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget).adjusted(margin, spare, 0, -spare - 2);
        QFont small = row.font;
        small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.88);
        painter->save();
        style->drawItemText(painter, area, Qt::AlignLeft | Qt::AlignTop, row.palette,
                            row.state.testFlag(QStyle::State_Enabled),
                            row.fontMetrics.elidedText(label, Qt::ElideRight, area.width()), QPalette::Text);
        painter->setFont(small);
        painter->setPen(index.data(isWarningRole).toBool() ? warningColour : row.palette.text().color().darker(130));
        painter->drawText(area, Qt::AlignLeft | Qt::AlignBottom,
                          painter->fontMetrics().elidedText(note, Qt::ElideRight, area.width()));
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(hasThumbnailRole).toBool()) {
            option->decorationSize = {LibraryShelf::thumbnailSide, LibraryShelf::thumbnailSide};
        }
    }

private:
    static QString noteOf(const QModelIndex& index) { return index.data(PaletteTree::noteRole).toString(); }
};

QTreeWidgetItem* addPaletteRow(QTreeWidgetItem* heading, const QString& label, const QString& key,
                               const QString& iconName) {
    auto* item = new QTreeWidgetItem(heading, {label});
    item->setData(0, Qt::UserRole, key);
    item->setIcon(0, icon(iconName));
    return item;
}

void addClassRow(QTreeWidgetItem* heading, const EntityClass& known) {
    const Caveat caveat = caveatOf(known);
    QStringList tip{known.name, known.uses > 0 ? Tr::tr("Uses in the game: %1").arg(known.uses) : QString(),
                    caveat.reason, caveat.advice};
    tip.removeAll(QString());
    QTreeWidgetItem* item = addPaletteRow(heading, known.label(), known.name, known.icon);
    item->setToolTip(0, plainToolTip(tip.join('\n')));
    item->setData(0, PaletteTree::noteRole, caveat.brief);
    item->setData(0, isWarningRole, caveat.cannotWork());
}

void addLibraryRow(QTreeWidgetItem* heading, const LibraryShelf::Entry& entry) {
    const LibraryFile& file = entry.file;
    const bool isDamaged = !entry.failure.isEmpty();
    QTreeWidgetItem* item =
        addPaletteRow(heading, file.label, libraryKeyStart + file.path, isDamaged ? "problem-error" : "kind-prefab");
    if (!entry.thumbnail.isNull()) {
        item->setIcon(0, entry.thumbnail);
    }
    item->setData(0, hasThumbnailRole, true);
    item->setData(0, isWarningRole, isDamaged);
    item->setData(0, PaletteTree::noteRole, isDamaged ? Tr::tr("It cannot be read") : file.description);
    item->setToolTip(0, plainToolTip(isDamaged        ? entry.failure
                                     : file.isStarter ? file.description
                                                      : QDir::toNativeSeparators(file.path)));
}

void addRemarkRow(QTreeWidgetItem* heading, const QString& text, const QString& note) {
    auto* item = new QTreeWidgetItem(heading, {text});
    item->setFlags(Qt::NoItemFlags);
    item->setData(0, PaletteTree::noteRole, note);
    item->setToolTip(0, plainToolTip(note));
}

} // namespace

QString pieceKey(const QString& id) {
    return "\npiece " + id;
}

QString libraryPathOf(const QString& key) {
    return key.startsWith(libraryKeyStart) ? key.sliced(libraryKeyStart.size()) : QString();
}

Placeable placeableFor(const QString& key, const EntityClasses& classes) {
    if (key == pointLightKey || key == spotLightKey) {
        return placeableLight(key == pointLightKey ? plb::Light::point : plb::Light::spot);
    }
    for (const Piece& piece : pieces()) {
        if (key == pieceKey(piece.id)) {
            return placeablePiece(piece);
        }
    }
    return placeableEntity(key, classes.find(key));
}

PaletteTree::PaletteTree(std::function<void()> firstShown) : m_firstShown(std::move(firstShown)) {
    setObjectName("palette");
    setHeaderHidden(true);
    setIndentation(8);
    setIconSize({18, 18});
    setVerticalScrollMode(ScrollPerPixel);
    setDragDropMode(DragOnly);
    setItemDelegate(new NotedRowDelegate(this));
}

QTreeWidgetItem* PaletteTree::addHeading(const QString& title) {
    auto* heading = new QTreeWidgetItem(this, {title});
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setForeground(0, palette().placeholderText());
    return heading;
}

void PaletteTree::fill(const EntityClasses& classes) {
    clear();
    QTreeWidgetItem* readyMade = addHeading(Tr::tr("Ready-made pieces"));
    for (const Piece& piece : pieces()) {
        QTreeWidgetItem* item = addPaletteRow(readyMade, piece.label, pieceKey(piece.id), "piece-" + piece.id);
        item->setData(0, noteRole, piece.description);
        item->setToolTip(0, plainToolTip(piece.description));
    }
    m_ownLibrary = addHeading(Tr::tr("Your library"));
    m_starters = addHeading(Tr::tr("Starter prefabs"));
    QTreeWidgetItem* lights = addHeading(Tr::tr("Lights"));
    for (const QString& key : {QString(pointLightKey), QString(spotLightKey)}) {
        addPaletteRow(lights, placeableFor(key, classes).label, key, "kind-light");
    }
    std::vector<QTreeWidgetItem*> headings;
    for (int category = 0; category <= static_cast<int>(EntityClass::Category::Found); ++category) {
        headings.push_back(addHeading(categoryLabel(static_cast<EntityClass::Category>(category))));
    }
    for (const EntityClass& known : classes.all()) {
        addClassRow(headings[static_cast<int>(known.category)], known);
    }
    headings.back()->sortChildren(0, Qt::AscendingOrder);
    expandAll();
}

void PaletteTree::fillLibrary(const LibraryShelf& shelf) {
    const QString current = currentItem() ? keyOf(currentItem()) : QString();
    const int scrolled = verticalScrollBar()->value();
    if (!libraryPathOf(current).isEmpty()) {
        setCurrentItem(nullptr);
    }
    qDeleteAll(m_ownLibrary->takeChildren() + m_starters->takeChildren());
    for (const LibraryShelf::Entry& entry : shelf.entries()) {
        QTreeWidgetItem* heading = entry.file.isStarter ? m_starters : m_ownLibrary;
        addLibraryRow(heading, entry);
        if (entry.file.path == libraryPathOf(current)) {
            setCurrentItem(heading->child(heading->childCount() - 1));
        }
    }
    if (!shelf.isComplete()) {
        addRemarkRow(m_ownLibrary, Tr::tr("Not all is listed"), Tr::tr("The folder holds too many files"));
    } else if (m_ownLibrary->childCount() == 0) {
        addRemarkRow(m_ownLibrary, Tr::tr("Nothing yet"), Tr::tr("Save a prefab, or put models in the folder"));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void PaletteTree::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    if (m_firstShown) {
        std::exchange(m_firstShown, nullptr)();
    }
}

QTreeWidgetItem* PaletteTree::filter(const QString& search) {
    const QStringList words = searchForm(search).split(' ', Qt::SkipEmptyParts);
    const auto hasWords = [&](const QString& text) {
        return std::all_of(words.begin(), words.end(),
                           [form = searchForm(text)](const QString& word) { return form.contains(word); });
    };
    QTreeWidgetItem* first = nullptr;
    QTreeWidgetItem* byLabel = nullptr;
    for (int group = 0; group < topLevelItemCount(); ++group) {
        QTreeWidgetItem* heading = topLevelItem(group);
        bool any = false;
        for (int row = 0; row < heading->childCount(); ++row) {
            QTreeWidgetItem* item = heading->child(row);
            const QString description =
                item->data(0, isWarningRole).toBool() ? QString() : item->data(0, noteRole).toString();
            item->setHidden(
                (keyOf(item).isEmpty() && !words.isEmpty()) ||
                !hasWords(QStringList{item->text(0), libraryPathOf(keyOf(item)).isEmpty() ? keyOf(item) : QString(),
                                      description, heading->text(0)}
                              .join(' ')));
            any = any || !item->isHidden();
            first = first || item->isHidden() ? first : item;
            byLabel = byLabel || !hasWords(item->text(0)) ? byLabel : item;
        }
        heading->setHidden(!any);
    }
    return byLabel ? byLabel : first;
}

QMimeData* PaletteTree::mimeData(const QList<QTreeWidgetItem*>& items) const {
    auto* data = new QMimeData;
    data->setData(paletteMimeType, keyOf(items.front()).toUtf8());
    return data;
}

} // namespace psy
