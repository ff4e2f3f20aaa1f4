#include "core/mesh/cutting/mesh_builder.h"

#include <algorithm>
#include <cstdlib>

namespace psy::csg {

MeshBuilder::MeshBuilder(const Soup& soup, const std::vector<Vec3>& points, const std::vector<bool>& isDropped)
    : m_soup(soup), m_points(points), m_mesh(soup.parts[0].mesh->withoutFaces()), m_positions(*m_mesh.positions),
      m_vertices(soup.meshVertices), m_firstMade(points.size(), none) {
    m_vertices.resize(points.size(), none);
    const PolyMesh& mesh = *soup.parts[0].mesh;
    m_faces.reserve(mesh.faces->size() + points.size() / 2);
    m_corners.reserve(mesh.corners->size() + 2 * points.size());
    m_triangles.reserve(mesh.triangles->size() + points.size());
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        if (!isDropped[index]) {
            Face& face = m_faces.emplace_back(mesh[index]);
            face.firstCorner = static_cast<u32>(m_corners.size());
            face.firstTriangle = static_cast<u32>(m_triangles.size());
            std::ranges::copy(mesh.cornersOf(mesh[index]), std::back_inserter(m_corners));
            std::ranges::copy(mesh.trianglesOf(mesh[index]), std::back_inserter(m_triangles));
        }
    }
    for (const Part& part : soup.parts) {
        for (u32 slot = 0; slot < std::max(part.slots.size(), part.mesh->wedges.size()); ++slot) {
            m_mesh.wedges.resize(std::max<std::size_t>(m_mesh.wedges.size(), part.slotFor(slot) + 1));
        }
    }
    m_wedges.resize(m_mesh.wedges.size());
}

VertexId MeshBuilder::vertexOf(u32 point) {
    if (m_vertices[point] == none) {
        m_vertices[point] = static_cast<u32>(m_positions.size());
        m_positions.push_back(m_points[point]);
    }
    return m_vertices[point];
}

Geometry& MeshBuilder::wedgesToEdit(u32 slot) {
    if (!m_wedges[slot]) {
        m_wedges[slot] = &m_mesh.wedges[slot].edit();
    }
    return *m_wedges[slot];
}

u32 MeshBuilder::wedgeOf(u32 point, u32 index) {
    const Facet& facet = m_soup.facets[index];
    const Face& face = m_soup.faceOf(facet);
    const std::array<Corner, 3> corners = m_soup.parts[facet.part].mesh->triangleCorners(face, facet.number);
    for (const Corner& corner : corners) {
        if (facet.part == 0 && corner.vertex == m_vertices[point] && !m_soup.isFlipped(facet)) {
            return corner.wedge;
        }
    }
    Vec3d shares = sharesAt(m_soup.triangle(index), m_points[point].cast<double>()).cwiseMax(0);
    shares /= shares.sum();
    CornerTriple sources{};
    for (u32 at = 0; at < 3; ++at) {
        sources[at] = shares[at] > 1e-4 ? corners[at].wedge : none;
    }
    std::ranges::sort(sources);
    for (u32 at = m_firstMade[point]; at != none; at = m_made[at].next) {
        if (const MadeWedge& made = m_made[at];
            made.part == facet.part && made.slot == face.slot && made.sources == sources) {
            return made.wedge;
        }
    }
    Geometry& wedges = wedgesToEdit(m_soup.slotOf(facet));
    const auto wedge = static_cast<u32>(wedges.positions.size());
    appendWedge(wedges, m_soup, facet, m_points[point], shares);
    m_made.push_back({facet.part, face.slot, sources, wedge, m_firstMade[point]});
    m_firstMade[point] = static_cast<u32>(m_made.size() - 1);
    return wedge;
}

void MeshBuilder::add(const Polygon& polygon, u32 model, std::span<const u32> cornerFacets) {
    const Facet& facet = m_soup.facets[model];
    const auto count = static_cast<u32>(polygon.points.size());
    const bool isReversed = polygon.layers < 0;
    const auto placeOf = [&](u32 place) { return isReversed ? count - 1 - place : place; };
    for (int layer = 0; layer < std::abs(polygon.layers); ++layer) {
        m_faces.push_back({m_mesh.nextFaceId, m_soup.slotOf(facet), m_soup.faceOf(facet).surface,
                           resultFrame(m_soup, facet), static_cast<u32>(m_corners.size()), count,
                           static_cast<u32>(m_triangles.size())});
        m_mesh.nextFaceId = m_faces.back().idAfter();
        for (u32 place = 0; place < count; ++place) {
            const u32 point = polygon.points[placeOf(place)];
            const VertexId vertex = vertexOf(point);
            m_corners.push_back({vertex, wedgeOf(point, cornerFacets[placeOf(place)])});
        }
        for (const auto& [a, b, c] : polygon.triangles) {
            m_triangles.push_back(isReversed ? CornerTriple{placeOf(c), placeOf(b), placeOf(a)}
                                             : CornerTriple{a, b, c});
        }
    }
}

PolyMesh MeshBuilder::finish() {
    m_mesh.positions = std::move(m_positions);
    m_mesh.faces = std::move(m_faces);
    m_mesh.corners = std::move(m_corners);
    m_mesh.triangles = std::move(m_triangles);
    return std::move(m_mesh);
}

} // namespace psy::csg
