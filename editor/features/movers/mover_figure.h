#pragma once

#include "core/logic/mover_way.h"
#include "core/texture/texture.h"

namespace psy {

inline constexpr Rgba moverColour{250, 110, 185, 255};
inline constexpr Rgba hingeColour{110, 200, 255, 255};

/// Where a mover's path, stops and hinge are shown. Points are in its `moverFrame`.
struct MoverFigure {
    MoverFigure(const Level& level, NodeId mesh);

    bool hasHinge() const;
    /// The point of the mesh that draws the path: its middle, or if it only turns, its far edge.
    Vec3 pen() const;
    Vec3 pointAt(const MoverStop& stop) const { return mover.motionTo(stop) * pen(); }
    /// The hinge's line, for as far as the mesh goes along it and a little more. Its handle is at the second.
    std::array<Vec3, 2> hingeEnds() const;
    bool onlyTurns() const;

    NodeId id;
    /// Within limits.
    Mover mover;
    Affine frame;
    Box3 box;
};

/// The mover that is or carries the active node, or noNode.
NodeId activeMover(const Level& level, const NodeIds& selection);

} // namespace psy
