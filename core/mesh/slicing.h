#pragma once

#include "core/mesh/poly_mesh.h"

namespace psy {

/// The mesh with its faces divided by `slices - 1` planes, spread evenly across it at right angles to `normal`. A cut
/// goes through a vertex that is near its plane, which avoids slivers. The faces get new ids. Nothing if the result
/// would have more than `mostTriangles`.
std::optional<PolyMesh> slicedEvenly(const PolyMesh& mesh, const Eigen::Vector3d& normal, int slices,
                                     std::size_t mostTriangles);

} // namespace psy
