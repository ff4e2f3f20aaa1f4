#include "editor/features/game/hex_view.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace psy {

HexView::HexView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void HexView::setBytes(const QByteArray& bytes, qsizetype readable) {
    m_bytes = bytes;
    m_readable = readable;
    m_markSize = 0;
    fitScrollBar();
    viewport()->update();
}

void HexView::mark(qsizetype offset, qsizetype size) {
    m_markOffset = offset;
    m_markSize = size;
    const auto row = static_cast<int>(offset / m_rowBytes);
    const auto lastRow = static_cast<int>((offset + size) / m_rowBytes);
    const int top = verticalScrollBar()->value();
    if (row >= top + rowsInView() || (row < top && (lastRow < top || !hasFocus()))) {
        verticalScrollBar()->setValue(row - 1);
    }
    viewport()->update();
}

QSize HexView::sizeHint() const {
    return {qRound((hexColumn(16) + 22) * characterWidth()), 8 * fontMetrics().height()};
}

qreal HexView::characterWidth() const {
    return QFontMetricsF(font()).horizontalAdvance('0');
}

int HexView::rowsInView() const {
    return std::max(viewport()->height() / fontMetrics().height(), 1);
}

void HexView::fitScrollBar() {
    const qsizetype topByte = qsizetype{verticalScrollBar()->value()} * m_rowBytes;
    m_rowBytes = 16;
    while (m_rowBytes > 4 && textColumn(m_rowBytes) * characterWidth() > viewport()->width()) {
        m_rowBytes /= 2;
    }
    verticalScrollBar()->setRange(0, std::max(static_cast<int>(m_bytes.size() / m_rowBytes) + 1 - rowsInView(), 0));
    verticalScrollBar()->setPageStep(rowsInView());
    verticalScrollBar()->setValue(static_cast<int>(topByte / m_rowBytes));
}

void HexView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void HexView::paintEvent(QPaintEvent* /*event*/) {
    const QColor unreadColour(240, 110, 110);
    const int height = fontMetrics().height();
    const qreal width = characterWidth();
    QPainter painter(viewport());
    const qsizetype first = qsizetype{verticalScrollBar()->value()} * m_rowBytes;
    for (qsizetype at = first; at < std::min(first + (rowsInView() + 1) * m_rowBytes, m_bytes.size()); ++at) {
        const auto byte = static_cast<int>(at % m_rowBytes);
        const auto cell = [&](int column, int characters) {
            const qsizetype row = (at - first) / m_rowBytes;
            return QRectF(column * width, static_cast<qreal>(row * height), characters * width, height);
        };
        if (byte == 0) {
            painter.setPen(palette().color(QPalette::PlaceholderText));
            painter.drawText(cell(0, hexColumn(0) - 1), Qt::AlignRight, QString::number(at));
        }
        painter.setPen(at < m_readable ? palette().color(QPalette::Text) : unreadColour);
        if (at >= m_markOffset && at < m_markOffset + m_markSize) {
            painter.fillRect(cell(hexColumn(byte), 3), palette().highlight());
            painter.fillRect(cell(textColumn(byte), 1), palette().highlight());
            painter.setPen(palette().color(QPalette::HighlightedText));
        }
        const char value = m_bytes.at(at);
        painter.drawText(cell(hexColumn(byte), 3), Qt::AlignCenter, QByteArray(1, value).toHex().toUpper());
        painter.drawText(cell(textColumn(byte), 1), Qt::AlignCenter, QChar(value >= ' ' && value <= '~' ? value : '.'));
    }
}

void HexView::mousePressEvent(QMouseEvent* event) {
    const auto column = static_cast<int>(event->position().x() / characterWidth());
    const int byte = column >= textColumn(0) ? column - textColumn(0) : std::max(column - hexColumn(0), 0) / 3;
    const qsizetype row = verticalScrollBar()->value() + event->position().toPoint().y() / fontMetrics().height();
    if (const qsizetype offset = row * m_rowBytes + byte; byte < m_rowBytes && offset < m_bytes.size()) {
        Q_EMIT byteClicked(offset);
    }
}

} // namespace psy
