#pragma once

#include "core/base/progress.h"
#include "core/mesh/poly_mesh.h"

/// Cutting and joining solids. Faces may be coplanar or touch, and need be neither flat nor convex. From closed meshes
/// come closed ones, with no cracks, slivers or T-junctions. What is left of a face keeps its slot, surface, texture
/// frame and shading, a face that nothing touches stays as it is, and the same input always gives the same result.
namespace psy {

/// A closed mesh that is already in the space of the one that it acts on.
struct Operand {
    PolyMesh mesh;
    /// The slot of the result for each of its own. It may lie past those of the mesh that it acts on.
    std::vector<u32> slots;
};

/// Whether each edge has one that runs back along it.
bool isClosed(const PolyMesh& mesh);

/// The mesh without what lies in any cutter, and with the cutters' faces as the sides of the holes. The cutters may
/// overlap. An open surface loses what lies in them and gains no sides. Nothing if they take nothing away.
std::optional<PolyMesh> subtracted(const PolyMesh& mesh, std::span<const Operand> cutters,
                                   const Progress& progress = {});

/// One skin round them all. Where faces coincide, the earlier mesh's is kept.
PolyMesh united(const PolyMesh& mesh, std::span<const Operand> others, const Progress& progress = {});

/// What lies behind a plane. A closed mesh is closed again by faces that look like those that were cut.
PolyMesh clipped(const PolyMesh& mesh, const Eigen::Hyperplane<float, 3>& plane, const Progress& progress = {});

/// A closed mesh as walls of this thickness round an empty inside. Throws an Error if there is no room for one.
PolyMesh hollowed(const PolyMesh& mesh, float thickness, const Progress& progress = {});

} // namespace psy
