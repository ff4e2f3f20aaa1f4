#pragma once

#include "core/mesh/cutting/cutting.h"

namespace psy::csg {

/// A cutter that reaches from a flat polygon along `depth`, which leads behind it. It looks like a face of the mesh.
Operand prismLike(const PolyMesh& mesh, const Face& model, std::span<const Vec3> outline, const Vec3& depth);

} // namespace psy::csg
