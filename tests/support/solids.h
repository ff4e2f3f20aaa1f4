#pragma once

#include "core/geometry/geometry.h"
#include "core/level/level.h"

/// Measures of a surface that say whether it is whole.
namespace psy::test {

/// The edges that no other triangle runs back along, to the last bit of their positions.
int openEdgeCount(const Geometry& geometry);
/// Positive for a closed surface that faces outwards.
double volumeOf(const Geometry& geometry);

Geometry joinedGeometry(const Fragments& fragments);
Geometry collisionGeometry(const Node& mesh);

} // namespace psy::test
