#include "editor/features/cages/known_meshes.h"

#include "core/author/cutter.h"
#include "core/author/editing/element_edits.h"
#include "core/author/mesh_draft.h"
#include "core/level/collision_edits.h"

namespace psy {

KnownMesh::KnownMesh(Node mesh, std::shared_ptr<const Cage> earlier)
    : m_mesh(std::move(mesh)), m_earlier(std::move(earlier)) {
    for (const auto& fragment : std::as_const(m_mesh).mesh()->fragments) {
        m_triangles += fragment->indices.size() / 3;
    }
}

bool KnownMesh::isFor(const Node& mesh) const {
    return mesh.mesh()->fragments == m_mesh.mesh()->fragments &&
           mesh.components.find<MeshSource>() == m_mesh.components.find<MeshSource>();
}

std::shared_ptr<const MeshFaces> KnownMesh::faces() const {
    std::call_once(m_facesOnce, [this] { m_faces = std::make_shared<const MeshFaces>(m_mesh); });
    return m_faces;
}

std::shared_ptr<const Cage> KnownMesh::cage() const {
    std::call_once(m_cageOnce, [this] {
        std::optional<Cage> carried = m_earlier ? m_earlier->carriedTo(faces()->mesh()) : std::nullopt;
        m_cage = std::make_shared<const Cage>(carried ? std::move(*carried) : Cage(topologyOf(*faces())));
        m_earlier.reset();
        m_hasCage = true;
    });
    return m_cage;
}

void KnownMesh::adopt(Cage cage) const {
    std::call_once(m_cageOnce, [&] {
        m_cage = std::make_shared<const Cage>(std::move(cage));
        m_earlier.reset();
        m_hasCage = true;
    });
}

void KnownMesh::lendTo(Node& mesh) const {
    if (m_isCompared && isFor(mesh)) {
        mesh.components.set(m_compared);
    } else {
        faces()->lendTo(mesh);
    }
}

void KnownMesh::compareCollision(const Level& level) const {
    if (!m_mesh.collision() || m_mesh.components.has<MeshSource>()) {
        return;
    }
    std::call_once(m_comparedOnce, [&] {
        Node copy = m_mesh;
        faces()->lendTo(copy);
        if (MeshDraft draft(copy); draft.readCollision(collisionSoup(level, copy.id))) {
            draft.store(copy);
            m_compared = copy.components.get<MeshSource>();
            m_isCompared = true;
        }
    });
}

std::shared_ptr<const KnownMesh> KnownMeshes::of(const Node& mesh) {
    // The committed one, and an edit's before and after it is settled.
    constexpr std::size_t mostStates = 3;
    constexpr std::size_t mostTriangles = 2'000'000;
    const std::lock_guard lock(m_mutex);
    States& states = m_meshes[mesh.id];
    auto& list = states.list;
    if (const auto found = std::ranges::find_if(list, [&](const auto& known) { return known->isFor(mesh); });
        found != list.end()) {
        std::rotate(found, found + 1, list.end());
        return list.back();
    }
    std::shared_ptr<const Cage> earlier;
    for (auto known = list.rbegin(); known != list.rend() && !earlier; ++known) {
        earlier = (*known)->readyCage();
    }
    if (list.size() == mostStates) {
        list.erase(list.begin());
    }
    list.push_back(std::make_shared<const KnownMesh>(mesh, std::move(earlier)));
    m_triangles -= std::exchange(states.triangles, list.back()->triangles());
    if (m_triangles > mostTriangles) {
        std::erase_if(m_meshes, [&](const auto& entry) {
            // One that is shown or being made would only be made again. The count of its cage includes the copy here.
            const auto& latest = entry.second.list.back();
            const bool isKept = entry.first == mesh.id || latest.use_count() > 1 || latest->readyCage().use_count() > 2;
            m_triangles -= isKept ? 0 : entry.second.triangles;
            return !isKept;
        });
    }
    m_triangles += states.triangles;
    return list.back();
}

void KnownMeshes::clear() {
    const std::lock_guard lock(m_mutex);
    m_meshes.clear();
    m_triangles = 0;
}

bool isDrawnApart(const Node& mesh) {
    const auto* source = mesh.components.find<MeshSource>();
    return mesh.components.has<Cutter>() || (source && !source->deformers.empty());
}

} // namespace psy
