#include "editor/features/shapes/sweep_tool.h"

#include "core/base/tr.h"
#include "core/mesh/sweep_shape.h"
#include "editor/features/author/draw_tool.h"
#include "editor/features/shapes/path_clicks.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/open_group.h"
#include "render/overlay.h"

namespace psy {
namespace {

/// A bore that meets a surface at a slant has to go on a little to open all of its mouth.
void lengthenEnds(ShapePath& path) {
    const auto beyond = [&](const Vec3& end, const Vec3& before) -> Vec3 {
        const Vec3 step = (end - before).cwiseProduct(Vec3(1, path.profile == ShapePath::Profile::Pipe ? 1 : 0, 1));
        return end + step.normalized() * path.width / 2;
    };
    const std::vector<Vec3> clicked = path.points;
    path.points.front() = beyond(clicked.front(), clicked[1]);
    path.points.back() = beyond(clicked.back(), clicked[clicked.size() - 2]);
}

void sketchSections(Sketch& sketch, const std::vector<std::vector<Vec3>>& sections) {
    const QColor colour = withAlpha(toColour(hoverColour), 150);
    for (std::size_t at = 0; at < sections.size(); ++at) {
        sketch.polygon(sections[at], Qt::transparent, colour);
        for (std::size_t corner = 0; at > 0 && corner < sections[at].size(); ++corner) {
            sketch.line(sections[at - 1][corner], sections[at][corner], colour, 1);
        }
    }
}

} // namespace

std::optional<SweepTool::Next> SweepTool::nextAt(const Pointer& pointer) const {
    std::optional<DrawingSpot> spot;
    if (pointer.shift() && !m_clicks.empty()) {
        const DrawingSpot& last = m_clicks.back();
        if (const auto level = positionOnPlane(pointer, last.inWorld(), Vec3::UnitY())) {
            const float step = drawingStep(m_context.options, pointer);
            const Vec3 point(roundedTo(level->x(), step), last.inWorld().y(), roundedTo(level->z(), step));
            spot = {last.frame, last.frame.transpose() * point};
        }
    } else {
        spot = drawingSpotAt(m_context, pointer, false);
    }
    const auto isAt = [&](const DrawingSpot& click) {
        return pointsAt(pointer, click.inWorld()) || (spot && (spot->inWorld() - click.inWorld()).norm() < 1);
    };
    if (!m_clicks.empty() && isAt(m_clicks.back())) {
        return Next{Next::Does::End, m_clicks.back(), pointer};
    }
    if (m_clicks.size() > 2 && isAt(m_clicks.front())) {
        return Next{Next::Does::Loop, m_clicks.front(), pointer};
    }
    return spot ? std::optional(Next{Next::Does::Add, *spot, pointer}) : std::nullopt;
}

/// A pipe rests on a surface, and a floor lies just above the ground so as not to flicker against it.
Vec3 SweepTool::pointAt(const DrawingSpot& spot, const Shape& shape) const {
    const ShapePath& path = shape.path;
    if (path.profile == ShapePath::Profile::Pipe) {
        const float radius = (spot.isOnWall() ? path.width : path.height) / 2 + shape.thickness;
        return spot.inWorld() + spot.frame.col(1) * (shape.isOpenSpace ? 0 : radius);
    }
    return spot.inWorld() + Vec3(0, shape.isOpenSpace ? 0 : path.profile == ShapePath::Profile::Road ? 10 : 1, 0);
}

Shape SweepTool::shapeWith(const std::optional<Next>& next) const {
    Shape shape = m_settings->shape();
    shape.isOpenSpace = m_settings->cuts;
    shape.path.isLoop = next && next->does == Next::Does::Loop;
    for (const DrawingSpot& click : m_clicks) {
        shape.path.points.push_back(pointAt(click, shape));
    }
    if (next && next->does == Next::Does::Add) {
        shape.path.points.push_back(pointAt(next->spot, shape));
    }
    if (shape.isOpenSpace && !shape.path.isLoop && shape.path.points.size() > 1) {
        lengthenEnds(shape.path);
    }
    return shape;
}

EditFunction SweepTool::addition(const Shape& shape) const {
    return shapeAddition(shape, Affine::Identity(),
                         shape.isOpenSpace ? std::optional(m_clicks.front().node) : std::nullopt);
}

void SweepTool::show(const std::optional<Next>& next) {
    m_next = next;
    const Shape before = std::exchange(m_shape, shapeWith(next));
    if (m_clicks.empty() || (m_shape == before && m_context.document.isPreviewing())) {
        return;
    }
    m_problem = shapeProblem(m_shape);
    // A cutter is only sketched, as its hole would take away the surface on which its next point goes.
    if (m_shape.isOpenSpace || m_shape.path.points.size() < 2) {
        m_context.document.cancelPreview();
    } else if (m_problem.isEmpty()) {
        m_context.document.preview(addition(m_shape));
    }
}

bool SweepTool::hover(const Pointer& pointer) {
    show(nextAt(pointer));
    return m_next || isDrawing();
}

void SweepTool::leave() {
    if (isDrawing()) {
        m_shape = shapeWith({});
        m_problem = shapeProblem(m_shape);
        m_context.document.cancelPreview();
    }
    m_next.reset();
}

void SweepTool::release(const Pointer& pointer) {
    hover(pointer);
    if (!m_next || (!m_clicks.empty() && !m_problem.isEmpty())) {
        return;
    }
    if (m_next->does == Next::Does::Add) {
        m_clicks.push_back(m_next->spot);
        show({});
    } else {
        finish(m_shape);
    }
}

void SweepTool::commit(const Shape& shape, const EditFunction& add) {
    m_context.document.edit(shape.isOpenSpace ? Tr::tr("Cut a Hole") : Tr::tr("Add %1").arg(shapeLabel(shape.kind)),
                            intoOpenGroup(m_context.document, add));
}

void SweepTool::finish(const Shape& shape) {
    const EditFunction add = addition(shape);
    m_clicks.clear();
    m_next.reset();
    commit(shape, add);
}

void SweepTool::deactivate() {
    cancel();
    m_next.reset();
}

void SweepTool::cancel() {
    if (!std::exchange(m_clicks, {}).empty()) {
        m_context.document.cancelPreview();
    }
}

bool SweepTool::keyPressed(const KeyInput& key) {
    if (cancelsDrawing(key) || (key.key == Qt::Key_Backspace && m_clicks.size() == 1)) {
        cancel();
    } else if (key.key == Qt::Key_Backspace && isDrawing()) {
        m_clicks.pop_back();
        show(m_next ? nextAt(m_next->pointer) : std::nullopt);
    } else if (isEnter(key) && m_clicks.size() > 1) {
        finish(shapeWith({}));
    }
    return !isDrawing();
}

void SweepTool::sketch(Sketch& sketch) const {
    std::vector<Vec3> points;
    points.reserve(m_clicks.size());
    for (const DrawingSpot& click : m_clicks) {
        points.push_back(click.inWorld());
    }
    if (isDrawing() && !m_context.document.isPreviewing() && m_problem.isEmpty()) {
        sketchSections(sketch, sweepSections(validShape(m_shape)));
    }
    sketchClickedPoints(sketch, points);
    if (!m_next) {
        return;
    }
    sketchSpot(sketch, m_next->spot);
    if (points.empty() || m_shape.path.points.size() < 2) {
        return;
    }
    const Vec3 step = m_next->spot.inWorld() - points.back();
    const float rise = toDegrees(std::atan2(step.y(), std::hypot(step.x(), step.z())));
    const QString text = m_next->does == Next::Does::End ? Tr::tr("End here")
                         : m_next->does == Next::Does::Loop
                             ? Tr::tr("Close the loop")
                             : Tr::tr("%1 long, slope %2°").arg(formatNumber(step.norm(), 0), formatNumber(rise, 0));
    const bool isRefused = !m_problem.isEmpty();
    sketch.line(points.back(), m_next->spot.inWorld(), isRefused ? refusedColour : toColour(hoverColour), 2,
                Qt::DashLine);
    sketchReadout(sketch, m_next->pointer, isRefused ? m_problem : text, isRefused ? refusedColour : QColor(Qt::white));
}

QString SweepTool::hint() const {
    return isDrawing() ? Tr::tr("Click: add a point · Shift: level with the last · Enter or double-click: finish · "
                                "Backspace: take one back · Esc: cancel")
                       : Tr::tr("Click on the grid or any surface: start a path · Ctrl: turn snapping on or off");
}

} // namespace psy
