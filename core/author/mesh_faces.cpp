#include "core/author/mesh_faces.h"

#include "core/author/face_tracing.h"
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
    if (m_source.modified) {
        return *this; // All of it is drawn afresh from its faces.
    }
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
    const auto slot = static_cast<u32>(after - m_firstFragments.begin() - 1);
    const Triangle corners = drawn.triangle(drawn.faces[number]);
    if (!m_source.modified) {
        return findTriangle(mesh(), slot, corners);
    }
    const auto isItsSlot = [&](u32 other) { return other == slot; };
    if (m_source.deformers.empty()) {
        return triangleUnder(mesh(), isItsSlot, corners);
    }
    const PolyMesh traced = tracedFaces(mesh(), m_source.deformers);
    const auto piece = triangleUnder(traced, isItsSlot, corners);
    return piece ? std::optional(FaceTriangle{traced[piece->face].surface, 0}) : std::nullopt;
}

std::optional<MeshFaces::Hit> MeshFaces::cast(const Ray& ray, bool meetsBacks) const {
    std::optional<Hit> first;
    for (const FaceTriangle& each : trianglesIn(mesh(), nearest())) {
        const Triangle corners = mesh().triangle(mesh()[each.face], each.triangle);
        if (meetsBacks || frontNormal(corners).dot(ray.direction()) < 0) {
            if (const auto distance = rayDistanceToTriangle(ray, corners);
                distance && (!first || *distance < first->distance)) {
                first = {each, *distance};
            }
        }
    }
    return first;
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
