#pragma once

#include "core/base/progress.h"
#include "core/mesh/deformer.h"
#include "core/mesh/poly_mesh.h"

namespace psy {

/// Deformers that would add more to a mesh divide it less finely.
inline constexpr std::size_t mostTrianglesAddedByDeformers = 50'000;
/// Any after these do nothing.
inline constexpr std::size_t mostDeformers = 16;

/// The mesh after each deformer in turn, divided as finely as they need. Each piece of a face keeps its slot, surface
/// and texture, and a closed mesh stays closed. Unless they do nothing, the faces have new ids and UVs of their own.
PolyMesh deformed(const PolyMesh& mesh, std::span<const Deformer> deformers, const Progress& progress = {});

} // namespace psy
