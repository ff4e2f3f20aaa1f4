#pragma once

#include "core/mesh/face_queries.h"

/// Edits of the faces of a polygon mesh. A face that is left keeps its id.
namespace psy {

/// Builds the mesh again, with `replace(face, into)` standing in for each of the given faces.
void replaceFaces(PolyMesh& mesh, const FaceIndices& faces, const std::function<void(const Face&, PolyMesh&)>& replace);
void dropUnusedWedges(PolyMesh& mesh, const Slots& slots);
/// How often a face's texture repeats in a unit along one of its edges. Its slot must have UVs.
float repeatsAlong(const PolyMesh& mesh, const Face& face, u32 corner);

/// Returns faces that are just these triangles, having split each face of which they are only a part. What is derived
/// from the mesh stays the same, and so does what the ids of the triangles name.
FaceIndices isolateFaces(PolyMesh& mesh, const FaceTriangles& triangles);

/// Moves the faces, and joins them to where they were by new walls, with a texture of the same size. Slots that differ
/// in `layerOf`, as levels of detail do, have outlines of their own.
Slots extrudeFaces(PolyMesh& mesh, const FaceIndices& faces, const Vec3& offset,
                   const std::function<u32(u32)>& layerOf);

Slots removeFaces(PolyMesh& mesh, const FaceIndices& faces);
/// Only these faces, with all the vertices and wedges.
PolyMesh withOnly(const PolyMesh& mesh, const FaceIndices& faces);
/// A new mesh of only these faces and what they use, with the same slots.
PolyMesh copyFaces(const PolyMesh& mesh, const FaceIndices& faces);

/// Moves faces of one slot to another, which may be one past the last.
void moveToSlot(PolyMesh& mesh, const FaceIndices& faces, u32 slot);
/// It must have no faces. The slots after it move up.
void removeSlot(PolyMesh& mesh, u32 slot);

/// Gives each face a frame from the nearest of six sides, world-sized for a mesh that has the given scale.
void projectTexture(PolyMesh& mesh, const FaceIndices& faces, const Vec3& scale);

} // namespace psy
