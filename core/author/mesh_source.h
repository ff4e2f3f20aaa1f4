#pragma once

#include "core/level/level.h"
#include "core/mesh/deformer.h"
#include "core/mesh/poly_mesh.h"

namespace psy {

/// A polygon mesh as a member of a component.
struct SavedPolyMesh : PolyMesh {
    QJsonValue toJson() const;
    static SavedPolyMesh fromJson(const QJsonValue& json);
    /// Compares content.
    bool operator==(const SavedPolyMesh& other) const;
};

/// Of a mesh that is deformed, cut or a cutter. Its faces are still what is selected and edited, but its fragments
/// and collision are made from them afresh whenever the level is settled. A slot of which nothing is left keeps one
/// fragment with no vertices, for its material.
struct Modification {
    /// The last fragments belong to no slot: they are the sides of holes that look as their cutters do.
    u32 gainedFragments = 0;
    /// Whether it has collision for as long as anything is left of it.
    bool isSolid = false;
    /// Its collision before any change, if that is not just its faces.
    SavedPolyMesh collision;
    /// The cutters that take something from it.
    std::vector<NodeRef> cutBy;
    /// Two corners of the box round it when it is deformed but not cut, or none while that is not known.
    std::vector<Vec3> uncutBox;

    void fields(auto&& field) {
        field("gainedFragments", gainedFragments);
        field("solid", isSolid);
        field("collision", collision);
        field("cutBy", cutBy);
        field("uncutBox", uncutBox);
    }
    bool operator==(const Modification&) const = default;
};

/// The polygons from which a mesh's fragments were made. It holds no materials: each slot has a run of the fragments,
/// and looks as they do.
///
/// It counts only while it `fits`, so code that changes fragments need not know of it. Read it through `currentSource`
/// or `sourceOf`, and change it through MeshDraft.
struct MeshSource {
    static constexpr const char* key = "source";
    static constexpr bool staysOutOfModels = true;

    struct Slot {
        u32 fragmentCount = 1;
        /// Until then it has the fragment that it was made from, whose vertices are its wedges.
        bool isRepacked = false;

        void fields(auto&& field) {
            field("fragments", fragmentCount);
            field("repacked", isRepacked);
        }
        bool operator==(const Slot&) const = default;
    };

    /// Its first UV set is without the fragments' UvMapping.
    SavedPolyMesh mesh;
    std::vector<Slot> slots;
    /// The `drawnHash` of the fragments.
    QString drawn;
    /// A hash of the collision, if that was derived from the faces. Their surfaces count only while it holds.
    QString collision;
    std::vector<Deformer> deformers;
    std::optional<Modification> modified;

    /// The fragment with which each slot starts.
    std::vector<u32> firstFragments() const;
    bool fits(const plb::MeshBody& body) const;
    void follow(const BakedTransform& baked);
    /// Round the faces of a modified mesh.
    Box3 bounds() const;
    void fields(auto&& field) {
        field("drawn", drawn);
        field("collision", collision);
        field("slots", slots);
        field("mesh", mesh);
        field("deformers", deformers);
        field("modified", modified);
    }
    bool operator==(const MeshSource&) const = default;
};

/// Of all in the fragments but their materials.
QString drawnHash(const Fragments& fragments);

/// Null if the mesh has none that fits.
const MeshSource* currentSource(const Node& mesh);

/// Whether it is drawn from a source that settling deforms or cuts.
bool isModified(const Node& mesh);

/// That, or else one made from its fragments. The same fragments always give the same ids, and others give other ids.
MeshSource sourceOf(const Node& mesh);

} // namespace psy
