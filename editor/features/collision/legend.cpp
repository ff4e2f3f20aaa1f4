#include "editor/features/collision/legend.h"

#include <QPainter>

namespace psy {
namespace {

constexpr int swatchSide = 11;
constexpr int swatchRoom = swatchSide + 5;

void drawMark(QPainter& painter, const LegendEntry& entry, const QRectF& box) {
    using Mark = LegendEntry::Mark;
    const QColor colour = withAlpha(toColour(entry.colour), 255);
    QPen pen(colour, 1.5, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    painter.setBrush(Qt::NoBrush);
    if (entry.mark == Mark::Fill || entry.mark == Mark::Stripes) {
        painter.fillRect(box, colour);
        painter.fillRect(box, QBrush(colour.darker(300), entry.mark == Mark::Stripes ? Qt::FDiagPattern : Qt::NoBrush));
    } else if (entry.mark == Mark::Dashes) {
        pen.setDashPattern({2, 1});
        painter.setPen(pen);
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right() + 1, box.center().y()));
    } else {
        const QRect whole = box.toRect();
        painter.save();
        if (entry.mark == Mark::Brackets) {
            painter.setClipRegion(QRegion(whole.adjusted(-1, -1, 1, 1)) - whole.adjusted(4, -1, -4, 1) -
                                      whole.adjusted(-1, 4, 1, -4),
                                  Qt::IntersectClip);
        }
        painter.setPen(pen);
        painter.drawRect(box.adjusted(0.75, 0.75, -0.75, -0.75));
        painter.restore();
    }
}

/// Goes through the groups once to measure them, and again to draw.
class LegendLayout {
public:
    LegendLayout(QPainter& painter, bool isSmall, int width)
        : m_painter(painter), m_metrics(painter.fontMetrics()), m_isSmall(isSmall), m_width(width) {}

    QSize run(const std::vector<LegendGroup>& groups, bool draws) {
        m_draws = draws;
        m_size = {0, 0};
        for (const LegendGroup& group : groups) {
            m_size.rheight() += m_size.height() > 0 ? (m_isSmall ? 2 : 7) : 0;
            addText(group.title, QColor(226, 231, 240));
            addText(m_isSmall ? QString() : group.note, QColor(160, 168, 182));
            group.isScale ? addScale(group.entries) : addList(group.entries);
        }
        return m_size;
    }

private:
    void write(const QRect& area, int flags, const QString& text, const QColor& colour) {
        if (m_draws) {
            m_painter.setPen(colour);
            m_painter.drawText(area, flags, text);
        }
        m_size = m_size.expandedTo({area.right() + 1, area.bottom() + 1});
    }

    /// In up to a few lines, or in one in a small view.
    void addText(const QString& text, const QColor& colour) {
        if (!text.isEmpty()) {
            const QString shown = m_metrics.elidedText(text, Qt::ElideRight, m_isSmall ? m_width : 5 * m_width);
            const QRect area = m_metrics.boundingRect(0, m_size.height(), m_width, 0, Qt::TextWordWrap, shown);
            write({0, m_size.height(), std::min(area.width() + 1, m_width), area.height()}, Qt::TextWordWrap, shown,
                  colour);
        }
    }

    void addScale(const std::vector<LegendEntry>& entries) {
        const int height = m_isSmall ? 6 : 10;
        const int top = m_size.height() + 2;
        int widest = 0;
        for (const LegendEntry& entry : entries) {
            widest = std::max(widest, m_metrics.horizontalAdvance(entry.name));
        }
        const int share = std::min(m_width / std::max(static_cast<int>(entries.size()), 1), 36);
        const int step = m_isSmall ? share : std::max(share, widest);
        const bool skipsNames = 3 * widest > 4 * step;
        for (int index = 0; index < std::ssize(entries); ++index) {
            if (m_draws) {
                drawMark(m_painter, entries[index], QRectF(index * step, top, step - 1, height));
            }
            write({index * step, top + height, step, m_metrics.height()}, int{Qt::AlignCenter} | int{Qt::TextDontClip},
                  skipsNames && index % 2 == 1 ? QString() : entries[index].name, Qt::white);
        }
    }

    /// One to a line, or side by side in a small view.
    void addList(const std::vector<LegendEntry>& entries) {
        QPoint at(0, m_size.height());
        for (const LegendEntry& entry : entries) {
            const int indent = entry.colour.a > 0 ? swatchRoom : 0;
            const QSize size = m_metrics.boundingRect(0, 0, m_width - indent, 0, Qt::TextWordWrap, entry.name).size();
            if (!m_isSmall || at.x() + indent + size.width() > m_width) {
                at = {0, m_size.height()};
            }
            if (m_draws && indent > 0) {
                drawMark(m_painter, entry,
                         QRect(at + QPoint(0, (m_metrics.height() - swatchSide) / 2), QSize(swatchSide, swatchSide)));
            }
            write({at + QPoint(indent, 0), size + QSize(1, 0)}, Qt::TextWordWrap, entry.name, Qt::white);
            at.rx() += indent + size.width() + 8;
        }
    }

    QPainter& m_painter;
    const QFontMetrics m_metrics;
    const bool m_isSmall;
    const int m_width;
    bool m_draws = false;
    QSize m_size;
};

} // namespace

bool isSmallView(const Camera& camera) {
    return camera.size.x() < 520 || camera.size.y() < 480 || camera.size.prod() < 420'000;
}

QFont legendFont(Sketch& sketch) {
    QFont font = sketch.painter().font();
    font.setPixelSize(QFontInfo(font).pixelSize() * (isSmallView(sketch.camera()) ? 80 : 94) / 100);
    return font;
}

void sketchLegend(Sketch& sketch, const std::vector<LegendGroup>& groups, Qt::AlignmentFlag side, int top) {
    if (groups.empty() || !sketch.isActiveView()) {
        return;
    }
    const bool isSmall = isSmallView(sketch.camera());
    const int padding = isSmall ? 5 : 8;
    QPainter& painter = sketch.painter();
    painter.save();
    painter.setFont(legendFont(sketch));
    const int lines = side == Qt::AlignLeft ? (isSmall ? 13 : 18) : 24;
    LegendLayout layout(painter, isSmall, lines * painter.fontMetrics().height());
    const QSize size = layout.run(groups, false).grownBy({padding, padding, padding, padding});
    painter.translate(
        side == Qt::AlignLeft ? legendMargin : (static_cast<int>(sketch.camera().size.x()) - size.width()) / 2, top);
    painter.setPen(Qt::NoPen);
    painter.setBrush(legendPlateColour);
    painter.drawRoundedRect(QRect({}, size), 5, 5);
    painter.translate(padding, padding);
    layout.run(groups, true);
    painter.restore();
}

} // namespace psy
