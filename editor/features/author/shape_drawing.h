#pragma once

#include "core/mesh/shape.h"
#include "editor/features/author/drawing_surface.h"

namespace psy {

/// A shape or trigger as it is being drawn. All is in the frame of its start.
struct ShapeDrawing {
    /// Nothing for a trigger.
    std::optional<ShapeKind> kind;
    DrawingSpot start;
    /// Those of an outline, or the two ends of the drag that gave the base.
    std::vector<Vec3> corners;
    float height = 0;
    SurfaceSurvey surface;

    /// Level with the start.
    Box3 base() const;
    bool hasBase() const { return !base().sizes().isZero(0); }
    float usualHeight() const;
    bool canBePushedIn() const { return kind && kind != ShapeKind::Plane && start.node != noNode; }
    /// It is then a cutter.
    bool isPushedIn() const { return height < 0 && canBePushedIn(); }
    bool goesThrough() const { return isPushedIn() && surface.farSide && -height >= *surface.farSide; }
    /// On uneven ground a solid reaches down to the lowest place, and a cutter up to the highest.
    Box3 box() const;

    /// The name of its undo step.
    QString label() const;
    /// A room's doorway faces the camera.
    EditFunction addition(const Camera& camera) const;
};

/// Adds and selects a shape in the look of a block-out. With `cuts` it is a cutter, drawn on that node or on noNode.
EditFunction shapeAddition(const Shape& shape, const Affine& frame, std::optional<NodeId> cuts);

} // namespace psy
