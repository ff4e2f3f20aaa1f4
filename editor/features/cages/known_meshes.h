#pragma once

#include "core/author/mesh_faces.h"
#include "editor/features/cages/cage.h"

#include <atomic>
#include <map>
#include <mutex>

namespace psy {

/// The faces and the cage of one state of a mesh. Each is made when it is first asked for, on any thread.
class KnownMesh {
public:
    /// `earlier` is the cage of another state, or null.
    KnownMesh(Node mesh, std::shared_ptr<const Cage> earlier);

    bool isFor(const Node& mesh) const;
    std::size_t triangles() const { return m_triangles; }
    std::shared_ptr<const MeshFaces> faces() const;
    std::shared_ptr<const Cage> cage() const;
    /// Null if it has not been made.
    std::shared_ptr<const Cage> readyCage() const { return m_hasCage ? m_cage : nullptr; }
    /// Gives it a cage, unless it has one.
    void adopt(Cage cage) const;

    /// Gives the mesh its source, so that an edit need not make one again.
    void lendTo(Node& mesh) const;
    /// Compares the collision of a mesh that has no source with its faces, which its first edit then need not do.
    void compareCollision(const Level& level) const;

private:
    Node m_mesh;
    std::size_t m_triangles = 0;
    mutable std::once_flag m_facesOnce, m_cageOnce, m_comparedOnce;
    mutable std::shared_ptr<const MeshFaces> m_faces;
    mutable std::shared_ptr<const Cage> m_earlier, m_cage;
    mutable MeshSource m_compared;
    mutable std::atomic<bool> m_hasCage = false, m_isCompared = false;
};

/// Keeps the last few states of the meshes that have been looked at. It is a state of the document, for any thread.
class KnownMeshes {
public:
    std::shared_ptr<const KnownMesh> of(const Node& mesh);
    std::shared_ptr<const Cage> cageOf(const Node& mesh) { return of(mesh)->cage(); }
    void clear();

private:
    struct States {
        /// The one last asked for is last.
        std::vector<std::shared_ptr<const KnownMesh>> list;
        std::size_t triangles = 0;
    };

    std::mutex m_mutex;
    std::map<NodeId, States> m_meshes;
    std::size_t m_triangles = 0;
};

/// Whether what is drawn of a mesh does not lie on its faces, as when it is deformed or a cutter.
bool isDrawnApart(const Node& mesh);

} // namespace psy
