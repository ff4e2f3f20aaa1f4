#pragma once

#include "core/texture/texture.h"
#include "render/camera.h"

#include <QColor>
#include <QRectF>
#include <span>

class QPainter;

namespace psy {

inline QColor toColour(Rgba colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}
inline QPointF toPoint(const Vec2& pixel) {
    return {pixel.x(), pixel.y()};
}
inline Vec2 toPixel(const QPointF& point) {
    return {point.x(), point.y()};
}
QColor withAlpha(QColor colour, int alpha);

/// Smooth lines, shapes and text over a view, for handles and labels. Drawing it again does not draw the level again.
/// Positions are in the world if they are Vec3 and in pixels if they are Vec2. What is behind the eye is left out.
class Sketch {
public:
    Sketch(QPainter& painter, const Camera& camera, bool isActiveView)
        : m_painter(painter), m_camera(camera), m_active(isActiveView) {}

    const Camera& camera() const { return m_camera; }
    /// Whether this is the view that the pointer was last in. Legends and read-outs belong there alone.
    bool isActiveView() const { return m_active; }
    /// Its origin is the view's top left.
    QPainter& painter() { return m_painter; }

    void line(const Vec3& from, const Vec3& to, const QColor& colour, float width = 1.5F,
              Qt::PenStyle style = Qt::SolidLine);
    void polyline(std::span<const Vec2> pixels, const QColor& colour, float width = 1.5F,
                  Qt::PenStyle style = Qt::SolidLine);
    void box(const Box3& box, const Affine& world, const QColor& colour, float width = 1.5F);
    void polygon(std::span<const Vec3> corners, const QColor& fill, const QColor& outline = Qt::transparent);
    void polygon(std::span<const Vec2> pixels, const QColor& fill, const QColor& outline = Qt::transparent);
    void dot(const Vec3& at, const QColor& colour, float radius = 4);
    void dot(const Vec2& pixel, const QColor& colour, float radius = 4);
    /// Plain text on a dark plate, centred above the point.
    void label(const Vec3& at, const QString& text, const QColor& colour = Qt::white);
    /// The same, with its top left at the pixel, but kept inside the view.
    void label(const Vec2& pixel, const QString& text, const QColor& colour = Qt::white);

private:
    QSizeF labelSize(const QString& text) const;
    void drawLabel(const QRectF& plate, const QString& text, const QColor& colour);

    QPainter& m_painter;
    const Camera& m_camera;
    bool m_active;
};

} // namespace psy
