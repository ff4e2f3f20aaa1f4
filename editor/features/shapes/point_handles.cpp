#include "editor/features/shapes/point_handles.h"

#include "core/author/shape_points.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/document/selection_edits.h"
#include "editor/features/author/drawing_surface.h"
#include "editor/features/shapes/point_elements.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/plus_handle.h"
#include "editor/tools/snapping.h"
#include "editor/tools/view_input.h"
#include "render/overlay.h"

namespace psy {
namespace {

/// Drags the selected points, or a new one, in the plane of the mesh's X and Z.
class PointGesture : public Gesture {
public:
    struct Grabbed {
        NodeId mesh;
        Affine world;
        /// In the world.
        Vec3 point;
        std::optional<u32> inserted;
    };

    PointGesture(const ToolOptions& options, Grabbed grabbed, Pointer press)
        : m_options(options), m_grabbed(std::move(grabbed)), m_press(std::move(press)), m_now(m_grabbed.point) {}

    QString label() const override { return m_grabbed.inserted ? Tr::tr("Insert Point") : Tr::tr("Move Points"); }
    QString hint() const override { return snapKeyHint(m_options); }
    Document::Repeatable repeatable() const override { return Document::Repeatable::No; }
    void sketch(Sketch& sketch) const override { sketch.dot(m_now, Qt::white, 6); }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        const Mat3 axes = m_grabbed.world.linear().colwise().normalized();
        const auto from = positionOnPlane(m_press, m_grabbed.point, axes.col(1));
        const auto to = positionOnPlane(pointer, m_grabbed.point, axes.col(1));
        if (!from || !to) {
            return {};
        }
        Vec3 movement = typed ? Vec3((*to - *from).normalized() * *typed) : Vec3(*to - *from);
        // Points are drawn on the grid, so they stay on it.
        for (const int axis : {0, 2}) {
            const float along = axes.col(axis).dot(m_grabbed.point + movement);
            movement += axes.col(axis) * (typed ? 0 : roundedTo(along, drawingStep(m_options, pointer)) - along);
        }
        m_now = m_grabbed.point + movement;
        const EditFunction apply = m_grabbed.inserted ? pointInsertion(m_grabbed.mesh, *m_grabbed.inserted,
                                                                       m_grabbed.world.linear().inverse() * movement)
                                                      : transformSelection(Affine(Eigen::Translation3f(movement)));
        return Step{apply, formatNumber(movement.norm(), 1)};
    }

private:
    const ToolOptions& m_options;
    Grabbed m_grabbed;
    Pointer m_press;
    Vec3 m_now;
};

} // namespace

PointHandles::PointHandles(Document& document)
    : Manipulator(document.state<Views>().toolContext()), m_views(document.state<Views>()) {
    document.state<ViewInput>().addSideTool(*this);
    m_views.addSketcher([this](Sketch& view) { sketch(view); });
}

const PointHandles::Figure* PointHandles::figure() const {
    const Level& level = context().document.level();
    const auto& [nodes, elements] = context().document.shownSelection();
    const NodeId id = nodes.size() == 1 ? nodes.front() : noNode;
    if (!level.find(id) || !mayHavePath(level[id]) || !m_views.scene()[id].shown || m_views.scene()[id].locked ||
        (!elements.empty() && &elements.kind() != &pointElements()) ||
        (&m_views.tool() != &m_views.selectTool() &&
         !QStringList{"tool.move", "tool.rotate", "tool.scale"}.contains(m_views.toolId()))) {
        m_figure.reset();
        return nullptr;
    }
    if (!m_figure || m_figure->id != id || !m_figure->level.isSameAs(level)) {
        m_figure = {level, id, worldTransform(level, id), shapeWithPath(level, id)};
    }
    return m_figure->shape ? &*m_figure : nullptr;
}

ElementIds PointHandles::selectedPoints(NodeId mesh) const {
    const ElementsByNode& selected = context().document.shownSelection().elements.of(pointElements());
    return selected.contains(mesh) ? selected.at(mesh) : ElementIds();
}

std::vector<Handle> PointHandles::handles(const Camera& camera) const {
    constexpr float nearestPixels = 22;
    std::vector<Handle> handles;
    const Figure* shown = figure();
    if (!shown) {
        return handles;
    }
    const Shape& shape = *shown->shape;
    const ElementIds selected = selectedPoints(shown->id);
    const auto count = static_cast<int>(shape.path.points.size());
    for (int number = 0; number < count; ++number) {
        if (const auto pixel = camera.project(shown->world * shape.path.points[number])) {
            const bool isSelected = std::ranges::binary_search(selected, static_cast<u32>(number));
            handles.push_back(
                {number, Handle::Form::Dot, toColour(isSelected ? selectionColour : hoverColour), {*pixel}});
        }
    }
    for (int number = isClosedPath(shape) ? 1 : 0; number <= count; ++number) {
        const auto pixel = camera.project(shown->world * insertedPoint(shape, number));
        const auto isNear = [&](const Handle& other) { return (other.pixels.front() - *pixel).norm() < nearestPixels; };
        if (pixel && std::ranges::none_of(handles, isNear)) {
            handles.push_back({insertHandles + number, Handle::Form::Dot, toColour(hoverColour), {*pixel}});
        }
    }
    return handles;
}

bool PointHandles::hover(const Pointer& pointer) {
    // A place for a new point often lies under an arrow of the tool, which matters more.
    if (Manipulator::hover(pointer) && *hovered() >= insertHandles && m_views.tool().hover(pointer)) {
        leave();
    }
    return hovered().has_value();
}

bool PointHandles::press(const Pointer& pointer) {
    if (!hover(pointer)) {
        return false;
    }
    m_pressed = *hovered();
    const NodeId id = figure()->id;
    ElementIds points = selectedPoints(id);
    if (const auto point = static_cast<u32>(m_pressed);
        m_pressed < insertHandles && !std::ranges::binary_search(points, point)) {
        points.resize(pointer.shift() ? points.size() : 0);
        points.insert(std::ranges::lower_bound(points, point), point);
        context().document.select({id}, {pointElements(), {{id, points}}});
    }
    return Manipulator::press(pointer);
}

void PointHandles::release(const Pointer& pointer) {
    Manipulator::release(pointer);
    if (const Figure* shown = Manipulator::wasOnlyClicked() ? figure() : nullptr) {
        const NodeId id = shown->id;
        if (m_pressed >= insertHandles) {
            context().document.edit(Tr::tr("Insert Point"), pointInsertion(id, m_pressed - insertHandles));
        } else if (!pointer.shift()) {
            context().document.select({id}, {pointElements(), {{id, {static_cast<u32>(m_pressed)}}}});
        }
    }
    leave();
}

std::unique_ptr<Gesture> PointHandles::begin(int handle, const Pointer& press) const {
    const Figure& shown = *figure();
    const auto inserted = handle >= insertHandles ? std::optional<u32>(handle - insertHandles) : std::nullopt;
    const Vec3 point = inserted ? insertedPoint(*shown.shape, *inserted) : shown.shape->path.points[handle];
    return std::make_unique<PointGesture>(
        context().options, PointGesture::Grabbed{shown.id, shown.world, shown.world * point, inserted}, press);
}

void PointHandles::sketch(Sketch& sketch) const {
    if (const Figure* shown = figure()) {
        const std::vector<Vec3>& points = shown->shape->path.points;
        for (std::size_t at = isClosedPath(*shown->shape) ? 0 : 1; at < points.size(); ++at) {
            sketch.line(shown->world * points[(at + points.size() - 1) % points.size()], shown->world * points[at],
                        withAlpha(toColour(hoverColour), 150), 1, Qt::DashLine);
        }
    }
    if (isDragging()) {
        Manipulator::sketch(sketch);
        return;
    }
    for (const Handle& handle : handles(sketch.camera())) {
        const bool isHovered = handle.id == hovered() && sketch.isActiveView();
        if (handle.id >= insertHandles) {
            sketchPlusHandle(sketch, handle, isHovered);
        } else {
            sketchHandle(sketch, handle, isHovered);
        }
    }
}

QString PointHandles::idleHint() const {
    return hovered().value_or(0) >= insertHandles
               ? Tr::tr("Click or drag: insert a point")
               : Tr::tr(
                     "Drag: move this point · Click: select it, to move it with the tools or delete it · Shift: add");
}

} // namespace psy
