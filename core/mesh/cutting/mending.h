#pragma once

#include "core/base/progress.h"
#include "core/mesh/cutting/fabric.h"

namespace psy::csg {

/// The last clean-up, which sees triangles and so what lies between outlines. A sliver, the flat tip of a wedge and a
/// T-junction are all one flaw: two edges from a point, of which one ends within a hair of the other. Each is mended by
/// the gentlest step that leaves fewer. Only loose faces change, and points from `firstSpare` on go before the others.
PolyMesh mended(PolyMesh mesh, const FaceTest& isLoose, VertexId firstSpare, double tolerance,
                const Progress& progress = {});

} // namespace psy::csg
