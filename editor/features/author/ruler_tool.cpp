#include "editor/features/author/ruler_tool.h"

#include "core/base/tr.h"
#include "core/collision/walker.h"
#include "editor/features/author/place_tool.h"
#include "editor/features/collision/raz_tool.h"
#include "editor/tools/arithmetic.h"

namespace psy {

RulerTool::RulerTool(Views& views) : m_views(views), m_figure(razFigure()) {}

std::optional<Vec3> RulerTool::pointAt(const Pointer& pointer) const {
    constexpr float cornerReachPixels = 10;
    const ToolContext context = m_views.toolContext();
    const auto hit = context.picker.surfaceOrGrid(pointer.camera, pointer.pixel);
    if (!hit) {
        return {};
    }
    for (const Vec3& corner : hit->corners) {
        const auto pixel = hit->node == noNode ? std::nullopt : pointer.camera.project(corner);
        if (pixel && (*pixel - pointer.pixel).norm() < cornerReachPixels) {
            return corner;
        }
    }
    return pointOnSurface(*hit, context.options.snaps(pointer) ? context.options.gridStep : 0);
}

void RulerTool::showFigures() {
    Overlay figures;
    for (const std::optional<Vec3>& feet : {m_hovered, m_standing}) {
        if (feet) {
            figures.push_back({.mesh = m_figure,
                               .world = Affine(Eigen::Translation3f(*feet)),
                               .depth = OverlayItem::Depth::Solid,
                               .shaded = true});
        }
    }
    m_views.setOverlay("figure", std::move(figures));
}

void RulerTool::setStandingFigure(const std::optional<Vec3>& feet) {
    m_standing = feet;
    showFigures();
}

void RulerTool::deactivate() {
    leave();
    m_span.reset();
}

bool RulerTool::hover(const Pointer& pointer) {
    m_hovered = pointAt(pointer);
    showFigures();
    return true;
}

void RulerTool::leave() {
    if (std::exchange(m_hovered, std::nullopt)) {
        showFigures();
    }
}

bool RulerTool::press(const Pointer& pointer) {
    const auto start = pointAt(pointer);
    m_span = start ? std::optional(std::array{*start, *start}) : std::nullopt;
    m_pressPixel = pointer.pixel;
    return true;
}

void RulerTool::drag(const Pointer& pointer) {
    leave();
    if (const auto end = pointAt(pointer); end && m_span) {
        m_span->back() = *end;
    }
}

void RulerTool::release(const Pointer& pointer) {
    constexpr float clickReachPixels = 4;
    drag(pointer);
    if ((pointer.pixel - m_pressPixel).norm() < clickReachPixels) {
        const bool onFigure = m_span && m_standing && (m_span->front() - *m_standing).norm() < raz::radius;
        setStandingFigure(m_span && !onFigure ? std::optional(m_span->front()) : std::nullopt);
        m_span.reset();
    }
}

QString RulerTool::reading() const {
    if (!m_span) {
        return {};
    }
    const float length = (m_span->back() - m_span->front()).norm();
    return Tr::tr("%1 units · %2 m · %3 × Raz")
        .arg(formatNumber(length, 1), formatNumber(length / unitsPerMetre, 2),
             formatNumber(length / raz::drawnHeight, 1));
}

void RulerTool::sketch(Sketch& sketch) const {
    if (!m_span) {
        return;
    }
    const auto& [low, high] =
        std::minmax(m_span->front(), m_span->back(), [](const Vec3& a, const Vec3& b) { return a.y() < b.y(); });
    const Vec3 foot(high.x(), low.y(), high.z());
    const QColor colour(255, 226, 90);
    if (high.y() - low.y() > 0.5F && (foot - low).norm() > 0.5F) {
        sketch.line(low, foot, Qt::white, 1, Qt::DashLine);
        sketch.line(foot, high, Qt::white, 1, Qt::DashLine);
        sketch.label(
            foot,
            Tr::tr("%1 across, %2 up").arg(formatNumber((foot - low).norm(), 1), formatNumber(high.y() - low.y(), 1)));
    }
    sketch.line(low, high, colour, 2.5F);
    sketch.dot(low, colour);
    sketch.dot(high, colour);
    sketch.label(Vec3((low + high) / 2), reading(), colour);
}

QString RulerTool::hint() const {
    return Tr::tr("Drag between two points: measure · Click: leave the figure there · Click its feet: take it away");
}

} // namespace psy
