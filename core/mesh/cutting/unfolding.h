#pragma once

#include "core/mesh/cutting/fabric.h"

namespace psy::csg {

/// Whether the triangles (from, to, apex) and (to, from, otherApex) are folded back on each other, so that all that
/// they have in common is hardly thicker than a tolerance.
bool isFold(const Vec3d& from, const Vec3d& to, const Vec3d& apex, const Vec3d& otherApex, double tolerance);

/// Trims each such fold back to where its wedge has some thickness, in no more steps than are left. Says whether there
/// were any.
bool trimFolds(Fabric& fabric, double tolerance, std::size_t& trimsLeft);

} // namespace psy::csg
