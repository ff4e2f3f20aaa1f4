#pragma once

#include "core/mesh/editing/mesh_patch.h"

/// What applyOperation does for each edit that changes which faces there are. Chosen faces are whole.
namespace psy {

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Extrude& extrude);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Inset& inset);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Bevel& bevel);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::LoopCut& cut);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Knife& knife);
/// One level of it.
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Subdivide& subdivide);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Bridge& bridge);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Fill& fill);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Flip& flip);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Shade& shade);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Delete& deletion);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Dissolve& dissolve);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::JoinTriangles& join);
void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Triangulate& triangulation);

/// With no distance, all of them.
MeshChange weldVertices(PolyMesh& mesh, const MeshSelection& selection, std::optional<float> distance,
                        const SlotFilter& isWanted);

/// Throws an Error if there are none.
FaceIndices requiredFaces(const Topology& topology, const MeshSelection& selection);

} // namespace psy
