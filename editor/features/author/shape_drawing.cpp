#include "editor/features/author/shape_drawing.h"

#include "core/author/cutting/cutters.h"
#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/base/tr.h"
#include "core/project/new_level.h"
#include "editor/document/selection_edits.h"

namespace psy {
namespace {

constexpr float usualStepRise = 25;
/// Keeps a plane from flickering against the surface that it was drawn on.
constexpr float planeLift = 1;
/// Sets new shapes off from the floor, which has the same texture.
constexpr std::array<float, 4> blockOutTint{0.68F, 0.85F, 1, 1};

/// The turns that make a shape's -Z point most nearly along `direction`.
int quarterTurnsTowards(const Vec3& direction) {
    return std::abs(direction.z()) >= std::abs(direction.x()) ? (direction.z() < 0 ? 0 : 2)
                                                              : (direction.x() < 0 ? 1 : 3);
}

/// The quarter turns that take a drawing from the frame of its start to the shape's own.
Mat3 turnIntoShape(const ShapeDrawing& drawing) {
    using enum ShapeKind;
    const auto& kind = drawing.kind;
    if (kind == Cone && drawing.isPushedIn()) {
        return Vec3(1, -1, -1).asDiagonal();
    }
    if (kind == Cylinder || kind == Cone || kind == Plane || kind == Outline) {
        return Mat3::Identity();
    }
    const bool isArchInFloor = kind == Arch && drawing.isPushedIn() && !drawing.start.isOnWall();
    if (drawing.start.isAlongAxes() && !isArchInFloor) {
        return drawing.start.frame;
    }
    // Its front looks out of the surface.
    return drawing.start.isOnWall() || isArchInFloor ? Mat3((Mat3() << 1, 0, 0, 0, 0, -1, 0, 1, 0).finished())
                                                     : Mat3(Mat3::Identity());
}

} // namespace

Box3 ShapeDrawing::base() const {
    Box3 around;
    for (const Vec3& corner : corners) {
        around.extend(Vec3(corner.x(), start.point.y(), corner.z()));
    }
    return around;
}

float ShapeDrawing::usualHeight() const {
    if (kind == ShapeKind::Sphere) {
        return std::min(base().sizes().x(), base().sizes().z());
    }
    return kind == ShapeKind::Plane ? 0 : kind == ShapeKind::Room || kind == ShapeKind::Arch ? 400 : kind ? 100 : 200;
}

Box3 ShapeDrawing::box() const {
    float low = std::min(height, 0.0F), high = std::max(height, 0.0F);
    if (isPushedIn()) {
        // Rounding must leave no skin over a hole in a turned wall.
        const float slack = start.isAlongAxes() ? 0 : 1;
        low -= goesThrough() ? slack : 0;
        high = std::max(surface.highest + slack, kind == ShapeKind::Sphere ? -low : 0);
    } else if (kind != ShapeKind::Plane && kind != ShapeKind::Sphere) {
        low = std::min(low, surface.lowest);
    }
    return {base().min() + Vec3(0, low, 0), base().max() + Vec3(0, high, 0)};
}

QString ShapeDrawing::label() const {
    return isPushedIn() ? Tr::tr("Cut a Hole") : kind ? Tr::tr("Add %1").arg(shapeLabel(*kind)) : Tr::tr("Add Trigger");
}

EditFunction ShapeDrawing::addition(const Camera& camera) const {
    const Mat3 turn = turnIntoShape(*this);
    const Affine frame(Mat3(start.frame * turn.transpose()));
    const Box3 placed = transformedBox(Affine(turn), box());
    if (!kind) {
        return [=](Edit& edit) { edit.selection = {addTrigger(edit.level, placeForNewNodes(edit), placed, frame)}; };
    }
    Shape shape{.kind = *kind, .min = placed.min(), .max = placed.max()};
    shape.steps = static_cast<int>(std::clamp(std::round(placed.sizes().y() / usualStepRise), 2.0F, 1e3F));
    const Vec3 inwards = -turn.col(1);
    if (kind == ShapeKind::Ramp || kind == ShapeKind::Stairs) {
        // They lead up to a wall that they are drawn on, and else the way that they were dragged.
        const Vec3 dragged = turn * (corners.back() - corners.front());
        shape.quarterTurns = quarterTurnsTowards(inwards.y() == 0 ? inwards : isPushedIn() ? Vec3(-dragged) : dragged);
        shape.isOpenSpace = isPushedIn();
    } else if (kind == ShapeKind::Arch) {
        shape.quarterTurns = (inwards.y() == 0 ? inwards.x() == 0 : placed.sizes().x() >= placed.sizes().z()) ? 0 : 1;
        shape.isOpenSpace = isPushedIn();
    } else if (kind == ShapeKind::Room) {
        shape.quarterTurns = quarterTurnsTowards(frame.linear().transpose() * camera.forward());
        shape.thickness = 25;
        shape.isOpenSpace = isPushedIn();
    } else if (kind == ShapeKind::Plane) {
        shape.min.y() += planeLift;
    } else if (kind == ShapeKind::Outline) {
        shape.path.points = corners;
    }
    return shapeAddition(shape, frame, isPushedIn() ? std::optional(start.node) : std::nullopt);
}

EditFunction shapeAddition(const Shape& shape, const Affine& frame, std::optional<NodeId> cuts) {
    return [=](Edit& edit) {
        plb::Material material = checkMaterial(edit.level);
        material.colour = blockOutTint;
        const NodeId id = addShape(edit.level, placeForNewNodes(edit), shape, material, frame);
        if (cuts) {
            makeCutter(edit.level, id, edit.level.find(*cuts) ? *cuts : noNode);
        }
        edit.selection = {id};
    };
}

} // namespace psy
