#pragma once

#include "core/mesh/cutting/soup.h"

namespace psy::csg {

/// Works in two stages. The first is exact, on vertices so shaken that nothing is a special case (lattice.h,
/// meetings.h, remains.h): it gives the outline of what is left of each triangle, and those close up whatever the
/// input. The second takes from the outlines all that is thinner than a tolerance, by steps that keep them closed
/// (patches.h, clean_remains.h). Only then are they filled with triangles, and those are mended (mending.h). Nothing if
/// the mesh stays as it is.
std::optional<PolyMesh> combined(const PolyMesh& mesh, std::span<const Operand> operands, Operation operation,
                                 const Progress& progress);

} // namespace psy::csg
