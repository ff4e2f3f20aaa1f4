#pragma once

#include "core/author/cutting/cutter_reach.h"
#include "core/author/mesh_draft.h"

/// Taking cutters out of the faces of one mesh, with sides that look right.
namespace psy {

/// A cutter in the space of a mesh that it reaches.
struct TracedCutter {
    NodeId id;
    bool isChosen;
    Cutter settings;
    std::vector<MeshDraft::Slot> slots;
    PolyMesh plain;
    /// As tracedFaces gives them.
    PolyMesh traced;
    Box3 bounds;
};
/// Leaves out those that are not closed.
std::vector<TracedCutter> tracedCutters(const Level& level, std::span<const CutterReach> reaches);

/// Where a face of a cut mesh came from.
struct FaceOrigin {
    /// noNode for the mesh itself.
    NodeId cutter;
    /// Among the plain faces of that.
    u32 face;
    u32 surface;
};

struct CutFaces {
    /// In place of its surface, each face has the index of its origin.
    PolyMesh mesh;
    std::vector<FaceOrigin> origins;
    /// The cutters that took something.
    NodeIds cutBy;

    /// With the true surfaces.
    PolyMesh untraced() const;
};

/// The faces after the deformers and before any cut.
CutFaces uncutFaces(const PolyMesh& plain, std::span<const Deformer> deformers, const Progress& progress = {});

/// Drops the cutters in which the whole of a mesh lies, unless they have chosen it.
void spareIfSwallowed(const PolyMesh& mesh, std::vector<TracedCutter>& cutters);

/// `slots` are those of the mesh, and gain those of sides that look as their cutters do. It is null for collision.
CutFaces cutFaces(CutFaces whole, std::span<const TracedCutter> cutters, std::vector<MeshDraft::Slot>* slots,
                  const Progress& progress = {});

/// The same for each level of detail on its own. The nearest comes first.
std::vector<CutFaces> cutEveryLevel(const CutFaces& whole, std::span<const TracedCutter> cutters,
                                    std::vector<MeshDraft::Slot>& slots, const Progress& progress = {});

/// The slot that looks as another does at a level of detail, which is added if there is none from `first` on.
u32 slotLike(std::vector<MeshDraft::Slot>& slots, std::size_t first, MeshDraft::Slot like, u8 lod);

/// A fragment that holds nothing but how another looks.
plb::Fragment emptiedFragment(const plb::Fragment& fragment);

} // namespace psy
