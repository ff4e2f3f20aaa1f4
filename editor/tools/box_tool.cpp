#include "editor/tools/box_tool.h"

#include "core/author/cutter.h"
#include "core/author/mesh_source.h"
#include "core/author/shape_edits.h"
#include "core/base/tr.h"
#include "core/level/group_edits.h"
#include "core/level/queries.h"
#include "core/level/transform_edits.h"
#include "core/mesh/texture_frame.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "render/overlay.h"

namespace psy {
namespace {

Vec3 faceCentre(const Box3& box, int handle) {
    Vec3 centre = box.center();
    centre[handle / 2] = (handle % 2 == 1 ? box.max() : box.min())[handle / 2];
    return centre;
}

void sketchBoxFace(Sketch& sketch, const Box3& box, const Affine& world, int handle) {
    std::array<Vec3, 4> corners = boxFace(box, handle / 2, handle % 2 == 1);
    for (Vec3& corner : corners) {
        corner = world * corner;
    }
    sketch.polygon(corners, withAlpha(toColour(axisColours[handle / 2]), 60), toColour(axisColours[handle / 2]));
}

class BoxGesture : public Gesture {
public:
    BoxGesture(const ToolOptions& options, BoxTarget target, int handle, const Pointer& press)
        : m_options(options), m_target(std::move(target)), m_handle(handle), m_press(press), m_box(m_target.box) {}

    QString label() const override { return m_target.label; }
    QString hint() const override { return Tr::tr("Shift: both sides · Ctrl: turn snapping on or off"); }
    Document::Repeatable repeatable() const override { return Document::Repeatable::No; }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        constexpr float thinnest = 0.5F;
        const int axis = m_handle / 2;
        const bool high = m_handle % 2 == 1;
        const Vec3 outwards = m_target.world.linear().col(axis) * (high ? 1 : -1);
        const Vec3 direction = outwards.normalized();
        const Vec3 start = m_target.world * faceCentre(m_target.box, m_handle);
        const auto from = positionOnLine(m_press, start, direction);
        const auto to = positionOnLine(pointer, start, direction);
        if (!typed && !(from && to)) {
            return {};
        }
        float distance = typed ? *typed : *to - *from;
        if (!typed && m_options.snaps(pointer)) {
            // The face lands on a grid line if it is square to the world, and otherwise moves in the grid's steps.
            const bool landsOnLine =
                direction.cwiseAbs().maxCoeff() > 0.99999F && m_options.snapTo != ToolOptions::SnapTo::Steps;
            const float offset = landsOnLine ? direction.dot(start) : 0;
            distance = roundedTo(offset + distance, m_options.gridStep) - offset;
        }
        const float sides = pointer.shift() ? 2 : 1;
        const float size = m_target.box.sizes()[axis] * outwards.norm();
        const float growth = std::max(distance, (std::min(thinnest, size) - size) / sides) / outwards.norm();
        m_box = m_target.box;
        if (m_target.keepsProportions) {
            const Vec3 spread = (Vec3::Ones() - Vec3::Unit(axis)) * growth * sides / 2;
            m_box = {m_box.min() - spread, m_box.max() + spread};
        }
        m_box.max()[axis] += high || pointer.shift() ? growth : 0;
        m_box.min()[axis] -= !high || pointer.shift() ? growth : 0;
        const Vec3 sizes = m_box.sizes().cwiseProduct(m_target.world.linear().colwise().norm().transpose());
        const EditFunction apply = [resize = m_target.resize, box = m_box](Edit& edit) { resize(edit, box); };
        return Step{std::abs(growth * outwards.norm()) < 1e-4F ? nullptr : apply,
                    QString("%1 × %2 × %3")
                        .arg(formatNumber(sizes.x(), 1), formatNumber(sizes.y(), 1), formatNumber(sizes.z(), 1))};
    }

    void sketch(Sketch& sketch) const override {
        sketch.box(m_box, m_target.world, QColor(255, 255, 255, 200), 1.2F);
        sketchBoxFace(sketch, m_box, m_target.world, m_handle);
        sketch.dot(m_target.world * faceCentre(m_box, m_handle), Qt::white, 6);
    }

private:
    const ToolOptions& m_options;
    BoxTarget m_target;
    int m_handle;
    Pointer m_press;
    Box3 m_box;
};

bool canResize(const Box3& box, const Affine& world) {
    return !box.isEmpty() && box.sizes().allFinite() && std::abs(world.linear().determinant()) > 0;
}

std::optional<BoxTarget> elementsBox(const Level& level, const Elements& elements) {
    if (elements.empty()) {
        return {};
    }
    const Affine world = worldTransform(level, elements.byNode().begin()->first);
    const Affine fromWorld = world.inverse();
    Box3 box;
    for (const Vec3& point : elements.points(level)) {
        box.extend(fromWorld * point);
    }
    const auto resize = [=](Edit& edit, const Box3& resized) {
        transformSelection(world * stretchBetween(box, resized) * fromWorld)(edit);
    };
    return canResize(box, world) ? std::optional(BoxTarget{world, box, Tr::tr("Resize"), resize}) : std::nullopt;
}

/// The box of a shape's parameters, where cuts or deformers make what it draws another size. Its cutters stay put.
std::optional<BoxTarget> modifiedShapeBox(const Level& level, NodeId id) {
    const auto holdsCutter = [&](NodeId child) { return isCutter(&level[child]); };
    const bool differs = isModified(level[id]) || std::ranges::any_of(*level[id].children, holdsCutter);
    const auto shape = differs ? shapeOf(level[id]) : std::nullopt;
    const Affine world = worldTransform(level, id);
    if (!shape || !canResize(shape->box(), world)) {
        return {};
    }
    return BoxTarget{world, shape->box(), Tr::tr("Resize"),
                     [id](Edit& edit, const Box3& resized) { resizeShape(edit.level, id, resized); }};
}

std::optional<BoxTarget> wholeGroupBox(const Level& level, NodeId id) {
    const Affine world = worldTransform(level, id);
    const Box3 box = groupBox(level, id);
    const auto resize = [=](Edit& edit, const Box3& resized) {
        stretchGroup(edit.level, id, stretchBetween(box, resized));
    };
    return canResize(box, world) ? std::optional(BoxTarget{world, box, Tr::tr("Resize"), resize}) : std::nullopt;
}

} // namespace

std::optional<BoxTarget> selectionBox(const Level& level, const Selection& selection) {
    if (!selection.elements.empty()) {
        return elementsBox(level, movableElements(level, selection.elements));
    }
    const NodeIds movable = topmost(level, movableNodes(level, selection.nodes));
    if (movable.empty()) {
        return {};
    }
    if (movable.size() == 1 && isGroup(level[movable.back()])) {
        return wholeGroupBox(level, movable.back());
    }
    const Affine world = worldTransform(level, movable.back());
    if (auto own = movable.size() == 1 ? modifiedShapeBox(level, movable.back()) : std::nullopt) {
        return own;
    }
    const Box3 box = boundsIn(level, movable, world);
    if (!canResize(box, world)) {
        return {};
    }
    return BoxTarget{world, box, Tr::tr("Resize"), [=](Edit& edit, const Box3& resized) {
                         const NodeId id = movable.back();
                         const Affine stretch = stretchBetween(box, resized);
                         const Node& node = edit.level[id];
                         if (withLinked(edit.level, movable).size() > 1 || node.kind() == NodeKind::Domain) {
                             transformNodes(edit.level, movable, world * stretch * world.inverse());
                         } else if (node.kind() == NodeKind::Trigger) {
                             edit.level.edit(id).as<plb::Trigger>()->extent = resized;
                         } else if (!resizeShape(edit.level, id, transformedBox(stretch, node.extent))) {
                             setLocalTransform(edit.level, id, localTransform(edit.level[id]) * stretch);
                         }
                     }};
}

std::vector<Handle> BoxTool::handles(const Camera& camera) const {
    std::vector<Handle> handles;
    const auto found = target();
    for (int handle = 0; found && handle < 6; ++handle) {
        const Vec3 centre = found->world * faceCentre(found->box, handle);
        const auto pixel = camera.project(centre);
        const bool endOn =
            std::abs(found->world.linear().col(handle / 2).normalized().dot(camera.directionTo(centre))) > 0.985F;
        if (pixel && !endOn && found->box.sizes()[handle / 2] > 0) {
            handles.push_back({handle, Handle::Form::Dot, toColour(axisColours[handle / 2]), {*pixel}});
        }
    }
    return handles;
}

void BoxTool::sketch(Sketch& sketch) const {
    if (const auto found = isDragging() ? std::nullopt : target()) {
        sketch.box(found->box, found->world, QColor(255, 255, 255, 150), 1);
        if (hovered() && sketch.isActiveView()) {
            sketchBoxFace(sketch, found->box, found->world, *hovered());
        }
    }
    Manipulator::sketch(sketch);
}

std::unique_ptr<Gesture> BoxTool::begin(int handle, const Pointer& press) const {
    return std::make_unique<BoxGesture>(context().options, *target(), handle, press);
}

QString BoxTool::idleHint() const {
    return hovered() ? Tr::tr("Drag: move this face · Shift: both sides · Ctrl: turn snapping on or off")
                     : Tr::tr("Click: select · Drag a face's dot: resize");
}

} // namespace psy
