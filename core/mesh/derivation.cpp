#include "core/mesh/derivation.h"

#include "core/mesh/face_finding.h"

namespace psy {

Geometry slotGeometry(const PolyMesh& mesh, u32 slot) {
    // A wedge gives one vertex for each frame that its faces have. Those of one wedge form a list.
    struct Use {
        const Face* face;
        VertexId vertex;
        u32 next;
    };
    const Geometry& wedges = *mesh.wedges[slot];
    std::vector<u32> firstUses(wedges.positions.size(), plb::noIndex);
    std::vector<Use> uses;
    std::vector<u32> used, indices;
    uses.reserve(firstUses.size());
    used.reserve(firstUses.size());
    for (const Face& face : *mesh.faces) {
        if (face.slot != slot) {
            continue;
        }
        const auto corners = mesh.cornersOf(face);
        for (const CornerTriple& triple : mesh.trianglesOf(face)) {
            for (const u32 number : triple) {
                const Corner& corner = corners[number];
                u32 use = firstUses[corner.wedge];
                while (use != plb::noIndex && uses[use].face->frame != face.frame) {
                    use = uses[use].next;
                }
                if (use == plb::noIndex) {
                    use = static_cast<u32>(uses.size());
                    uses.push_back({&face, corner.vertex, std::exchange(firstUses[corner.wedge], use)});
                    used.push_back(corner.wedge);
                }
                indices.push_back(use);
            }
        }
    }
    Geometry geometry = pickVertices(wedges, used);
    geometry.indices = std::move(indices);
    for (std::size_t vertex = 0; vertex < uses.size(); ++vertex) {
        geometry.positions[vertex] = (*mesh.positions)[uses[vertex].vertex];
        if (const auto& frame = uses[vertex].face->frame; frame && !geometry.uvSets.empty()) {
            geometry.uvSets[0][vertex] = frame->uvAt(geometry.positions[vertex]);
        }
    }
    return geometry;
}

CollisionSoup soupOf(const PolyMesh& mesh, const SlotFilter& isWanted) {
    CollisionSoup soup{*mesh.positions, {}};
    for (const auto& [face, triangle] : trianglesIn(mesh, isWanted)) {
        const auto [a, b, c] = mesh.triangleCorners(mesh[face], triangle);
        soup.faces.push_back({{a.vertex, b.vertex, c.vertex}, mesh[face].surface});
    }
    return soup;
}

PolyMesh collisionMesh(const CollisionSoup& soup) {
    Geometry all{.positions = soup.vertices};
    std::map<u32, std::vector<u32>> facesBySurface;
    for (const auto& [corners, surface] : soup.faces) {
        facesBySurface[surface].push_back(static_cast<u32>(all.triangleCount()));
        all.indices.insert(all.indices.end(), corners.begin(), corners.end());
    }
    std::vector<Geometry> slots;
    std::vector<u32> surfaces;
    for (const auto& [surface, own] : facesBySurface) {
        slots.push_back(pickFaces(all, own));
        surfaces.push_back(surface);
    }
    PolyMesh mesh = polyMeshOf(std::move(slots));
    for (Face& face : mesh.faces.edit()) {
        face.surface = surfaces[face.slot];
    }
    return mesh;
}

} // namespace psy
