#include "core/author/mesh_faces.h"

#include "core/geometry/fragments.h"
#include "core/mesh/poly_edits.h"

namespace psy {

MeshFaces::MeshFaces(const Node& mesh)
    : m_fragments(mesh.mesh()->fragments), m_components(mesh.components), m_source(sourceOf(mesh)),
      m_firstFragments(m_source.firstFragments()) {}

bool MeshFaces::isFor(const Node& mesh) const {
    return mesh.mesh() && mesh.mesh()->fragments == m_fragments &&
           mesh.components.find<MeshSource>() == m_components.find<MeshSource>();
}

void MeshFaces::lendTo(Node& mesh) const {
    if (isFor(mesh)) {
        mesh.components.set(m_source);
    }
}

MeshFaces MeshFaces::around(const FaceIds& faces) const {
    const Box3 box = boundsOf(cornerPositions(mesh(), faces));
    const auto isNear = [&](u32 slot) {
        const auto own = std::span(m_fragments).subspan(m_firstFragments[slot], m_source.slots[slot].fragmentCount);
        return std::any_of(own.begin(), own.end(), [&](const auto& fragment) {
            return boundsOf(fragment->vertices).exteriorDistance(box) < 1;
        });
    };
    MeshFaces part = *this;
    part.m_source.mesh = {withOnly(mesh(), facesOf(trianglesIn(mesh(), isNear)))};
    return part;
}

SlotFilter MeshFaces::nearest() const {
    return [this](u32 slot) { return m_fragments[m_firstFragments[slot]]->isNearestLod(); };
}

FaceIds MeshFaces::all() const {
    return idsOf(mesh(), trianglesIn(mesh(), nearest()));
}

std::optional<FaceTriangle> MeshFaces::find(u32 fragment, u32 number) const {
    CollisionSoup drawn;
    drawn.add(*m_fragments[fragment]);
    const auto after = std::upper_bound(m_firstFragments.begin(), m_firstFragments.end(), fragment);
    return findTriangle(mesh(), static_cast<u32>(after - m_firstFragments.begin() - 1),
                        drawn.triangle(drawn.faces[number]));
}

FaceIds MeshFaces::patchAt(FaceTriangle seed, std::size_t mostInPlane) const {
    return flatPatch(mesh(), nearest(), seed, mostInPlane);
}

std::optional<u32> MeshFaces::fragmentOf(const FaceIds& faces) const {
    for (const FaceId id : faces) {
        if (const FaceTriangles named = trianglesNamed(mesh(), std::array{id}); !named.empty()) {
            return m_firstFragments[mesh()[named.front().face].slot];
        }
    }
    return {};
}

} // namespace psy
