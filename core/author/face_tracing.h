#pragma once

#include "core/base/progress.h"
#include "core/mesh/deformer.h"
#include "core/mesh/face_queries.h"

/// Finding the way back from what a modified mesh draws to the faces that it was made from.
namespace psy {

/// The mesh after its deformers. In place of its surface, each face has the index of the one from which it came, and
/// cutting keeps that.
PolyMesh tracedFaces(PolyMesh mesh, std::span<const Deformer> deformers, const Progress& progress = {});

/// The triangle on which the middle of another lies, and that looks the same way.
std::optional<FaceTriangle> triangleUnder(const PolyMesh& mesh, const SlotFilter& isWanted, const Triangle& corners);

/// Round the vertices that are in use.
Box3 boundsOfFaces(const PolyMesh& mesh);

} // namespace psy
