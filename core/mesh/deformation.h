#pragma once

#include "core/base/progress.h"
#include "core/mesh/deformer.h"
#include "core/mesh/poly_mesh.h"

namespace psy {

/// The mesh after each deformer in turn, divided as finely as they need. Each piece of a face keeps its slot, surface
/// and texture, and a closed mesh stays closed.
PolyMesh deformed(const PolyMesh& mesh, std::span<const Deformer> deformers, const Progress& progress = {});

} // namespace psy
