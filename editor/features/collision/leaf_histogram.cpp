#include "editor/features/collision/leaf_histogram.h"

#include "editor/features/collision/palette.h"
#include "editor/tools/sketch.h"

#include <QPainter>

namespace psy {

LeafHistogram::LeafHistogram() {
    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    setFont(small);
    setMinimumHeight(110);
}

void LeafHistogram::setCounts(const Counts& filled, const std::optional<Counts>& outlined) {
    m_filled = filled;
    m_outlined = outlined;
    update();
}

void LeafHistogram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Counts other = m_outlined.value_or(Counts{});
    const auto most = std::max({*std::max_element(m_filled.begin(), m_filled.end()),
                                *std::max_element(other.begin(), other.end()), std::size_t{1}});
    const int line = fontMetrics().height();
    const int base = height() - line - 2;
    const int step = width() / static_cast<int>(m_filled.size());
    const auto barOf = [&](int index, std::size_t count) {
        const int tall = count == 0 ? 0 : std::max(2, static_cast<int>(count * (base - line) / most));
        return QRect(index * step + 2, base - tall, step - 4, tall);
    };
    for (int index = 0; index < std::ssize(m_filled); ++index) {
        const QRect bar = barOf(index, m_filled[index]);
        const QRect outline = barOf(index, other[index]);
        painter.fillRect(bar, toColour(psy::palette::heat[index]));
        painter.fillRect(QRect(bar.left(), base + 1, bar.width(), 1), toColour(psy::palette::heat[index]));
        painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
        if (other[index] > 0) {
            painter.drawRect(outline.adjusted(0, 0, -1, -1));
        }
        painter.setPen(QWidget::palette().color(QPalette::Text));
        const auto drawCentred = [&](int top, const QString& text) {
            painter.drawText(QRect(index * step, top, step, line), Qt::AlignCenter | Qt::TextDontClip, text);
        };
        drawCentred(base + 2, leafSizeClassName(index));
        if (m_filled[index] > 0) {
            drawCentred(bar.top() - line, QString::number(m_filled[index]));
        }
    }
}

} // namespace psy
