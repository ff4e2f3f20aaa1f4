#pragma once

#include "core/author/mesh_source.h"
#include "core/author/uv_mapping.h"
#include "core/base/progress.h"
#include "core/mesh/face_queries.h"
#include "core/octree/collision_builder.h"

namespace psy {

/// A mesh's source while it is being edited, and the one way in which fragments and collision are derived from it.
class MeshDraft {
public:
    struct Slot {
        /// They are kept as they are, unless a flag below is set. The first has the slot's material.
        Fragments fragments;
        UvMapping mapping;
        bool isRepacked = false;
        bool hasNewFaces = false;
        bool hasNewUvs = false;

        const plb::Fragment& model() const { return *fragments.front(); }
        void setMaterial(const plb::Material& material);
        /// Gives it the faces of one slot of a mesh. With none, it has no fragments.
        void pack(const PolyMesh& mesh, u32 index);
    };

    explicit MeshDraft(const Node& mesh);

    /// A mesh that has no source gains one only if this is called.
    PolyMesh& mesh();
    void redraw(const Slots& changed);
    /// With new UVs too.
    void redrawAll();
    /// Passes the slots of the nearest level of detail.
    SlotFilter nearest() const;
    /// The triangles that the ids name, and those of distant levels of detail that lie on them.
    FaceTriangles atEveryDistance(const FaceIds& ids);
    /// Into the node that it was made from, or any other.
    void store(Node& node);

    /// The collision that goes with `mesh()`: for a modified mesh, as it is before any cut or deformer.
    CollisionSoup collision(const Level& level, NodeId id);
    /// Whether the collision is just the nearest faces, which then have its surfaces. Ask before changing them.
    bool readCollision(const CollisionSoup& collision);
    /// Makes the collision from the nearest faces. Follow it with `store`.
    void deriveCollision(Level& level, NodeId id, const Progress& progress = {});
    /// The same for collision that is a mesh of its own.
    void replaceCollision(Level& level, NodeId id, const PolyMesh& solid, const Progress& progress = {});
    /// For faces that change without their collision.
    void forgetCollision() { m_collisionHash.clear(); }

    std::vector<Slot> slots;
    std::vector<Deformer> deformers;
    /// While it is set, `store` leaves the fragments out of date, for settling to make again.
    std::optional<Modification> modified;
    /// See Modification::gainedFragments. Only settling sets them.
    Fragments gained;

private:
    Node m_original;
    std::optional<PolyMesh> m_mesh;
    QString m_collisionHash;
};

} // namespace psy
