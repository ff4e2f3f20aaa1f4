#include "editor/tools/sketch.h"

#include "render/overlay.h"

#include <QPainter>

namespace psy {
namespace {

QPolygonF toPolygon(std::span<const Vec2> pixels) {
    QPolygonF polygon;
    for (const Vec2& pixel : pixels) {
        polygon.append(toPoint(pixel));
    }
    return polygon;
}

} // namespace

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void Sketch::line(const Vec3& from, const Vec3& to, const QColor& colour, float width, Qt::PenStyle style) {
    const auto ends = m_camera.projectSegment(from, to);
    if (!ends) {
        return;
    }
    // Cut to the view, since dashing a line that is millions of pixels long takes seconds.
    const Vec2 along = (*ends)[1] - (*ends)[0];
    const Ray ray({(*ends)[0].x(), (*ends)[0].y(), 0}, {along.x(), along.y(), 0});
    const auto span =
        raySpanInBox(ray, {Vec3::Constant(-10), Vec3(m_camera.size.x() + 10, m_camera.size.y() + 10, 10)});
    if (span && (*span)[0] <= 1) {
        polyline(std::array<Vec2, 2>{(*ends)[0] + along * (*span)[0], (*ends)[0] + along * std::min((*span)[1], 1.0F)},
                 colour, width, style);
    }
}

void Sketch::polyline(std::span<const Vec2> pixels, const QColor& colour, float width, Qt::PenStyle style) {
    const QPolygonF points = toPolygon(pixels);
    // A dark rim keeps the line readable on a bright level.
    m_painter.setPen(QPen(QColor(0, 0, 0, colour.alpha() / 3), width + 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    m_painter.drawPolyline(points);
    m_painter.setPen(QPen(colour, width, style, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(points);
}

void Sketch::box(const Box3& box, const Affine& world, const QColor& colour, float width) {
    for (const auto& [from, to] : boxEdges(box, world)) {
        line(from, to, colour, width);
    }
}

void Sketch::polygon(std::span<const Vec3> corners, const QColor& fill, const QColor& outline) {
    std::vector<Vec2> pixels;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        if (const auto edge = m_camera.projectSegment(corners[at], corners[(at + 1) % corners.size()])) {
            pixels.insert(pixels.end(), edge->begin(), edge->end());
        }
    }
    polygon(pixels, fill, outline);
}

void Sketch::polygon(std::span<const Vec2> pixels, const QColor& fill, const QColor& outline) {
    m_painter.setPen(outline.alpha() > 0 ? QPen(outline, 1.2) : QPen(Qt::NoPen));
    m_painter.setBrush(fill);
    m_painter.drawPolygon(toPolygon(pixels), Qt::WindingFill);
}

void Sketch::dot(const Vec3& at, const QColor& colour, float radius) {
    if (const auto pixel = m_camera.project(at)) {
        dot(*pixel, colour, radius);
    }
}

void Sketch::dot(const Vec2& pixel, const QColor& colour, float radius) {
    m_painter.setPen(QPen(QColor(0, 0, 0, 130), 1));
    m_painter.setBrush(colour);
    m_painter.drawEllipse(toPoint(pixel), radius, radius);
}

QSizeF Sketch::labelSize(const QString& text) const {
    return m_painter.fontMetrics().size(0, text) + QSize(12, 6);
}

void Sketch::drawLabel(const QRectF& plate, const QString& text, const QColor& colour) {
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(QColor(18, 20, 25, 200));
    m_painter.drawRoundedRect(plate, 4, 4);
    m_painter.setPen(colour);
    m_painter.drawText(plate.adjusted(6, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter, text);
}

void Sketch::label(const Vec3& at, const QString& text, const QColor& colour) {
    if (const auto pixel = m_camera.project(at)) {
        const QSizeF size = labelSize(text);
        drawLabel({toPoint(*pixel) - QPointF(size.width() / 2, size.height() + 14), size}, text, colour);
    }
}

void Sketch::label(const Vec2& pixel, const QString& text, const QColor& colour) {
    const QSizeF size = labelSize(text);
    drawLabel({toPoint(pixel.cwiseMin(m_camera.size - Vec2(size.width() + 4, size.height() + 4)).cwiseMax(4)), size},
              text, colour);
}

} // namespace psy
