#include "core/mesh/face_finding.h"

#include "core/base/progress.h"
#include "core/mesh/face_queries.h"
#include "core/mesh/matching.h"

#include <algorithm>
#include <numeric>

namespace psy {
namespace {

bool isSameWedge(const Geometry& geometry, u32 a, u32 b) {
    const auto same = [&](const auto& values) { return values.empty() || values[a] == values[b]; };
    return a == b || (same(geometry.normals) && same(geometry.colours) && same(geometry.basis) &&
                      std::all_of(geometry.uvSets.begin(), geometry.uvSets.end(), same) &&
                      geometry.influences.empty() && geometry.morphs.empty());
}

/// Finds the faces of one slot. A side is 3 × a triangle + the corner at which one of its edges starts.
class FaceFinder {
public:
    FaceFinder(const Geometry& geometry, std::span<const VertexId> vertices)
        : m_geometry(geometry), m_vertices(vertices), m_isTaken(geometry.triangleCount()) {
        findNeighbours();
    }

    /// Its faces have the corners and triangles only.
    PolyMesh find() {
        std::vector<u8> mustPair(m_isTaken.size());
        for (u32 seed = 0; seed < m_isTaken.size(); ++seed) {
            if (m_isTaken[seed]) {
                continue;
            }
            const FacePlane plane(m_geometry.triangle(seed));
            if (!mustPair[seed]) {
                grow(seed, [&](u32 side) { return !mustPair[side / 3] && plane.holds(m_geometry.triangle(side / 3)); });
                if (addIfSimple()) {
                    continue;
                }
                for (const u32 triangle : m_members) {
                    m_isTaken[triangle] = 0;
                    mustPair[triangle] = 1;
                }
            }
            grow(seed, [&](u32 side) {
                return m_across[side] == longestSide(seed) && side == longestSide(side / 3) &&
                       plane.holds(m_geometry.triangle(side / 3));
            });
            addIfSimple(); // Two triangles that face the same way across an edge always are.
        }
        return std::move(m_found);
    }

private:
    static u32 nextSide(u32 side) { return side % 3 == 2 ? side - 2 : side + 1; }
    u32 wedgeAt(u32 side) const { return m_geometry.indices[side]; }
    VertexId vertexAt(u32 side) const { return m_vertices[wedgeAt(side)]; }

    u32 longestSide(u32 triangle) const {
        const auto [a, b, c] = m_geometry.triangle(triangle);
        const std::array lengths{(b - a).squaredNorm(), (c - b).squaredNorm(), (a - c).squaredNorm()};
        return 3 * triangle + static_cast<u32>(std::max_element(lengths.begin(), lengths.end()) - lengths.begin());
    }

    void findNeighbours() {
        // The normal keeps the two sides of a sheet apart, which have the same vertices.
        const std::vector<u32> normals = numberPoints(m_geometry.normals);
        std::vector<std::pair<u32, u32>> shaded(m_geometry.positions.size());
        for (std::size_t wedge = 0; wedge < shaded.size(); ++wedge) {
            shaded[wedge] = {m_vertices[wedge], normals.empty() ? 0 : normals[wedge]};
        }
        const std::vector<u32> ends = numberPairs(shaded);
        std::vector<EdgeId> edges(m_geometry.indices.size());
        for (u32 side = 0; side < edges.size(); ++side) {
            edges[side] = {ends[wedgeAt(side)], ends[wedgeAt(nextSide(side))]};
        }
        m_across = oppositeEdges(edges);
        for (u32 side = 0; side < edges.size(); ++side) {
            const u32 other = m_across[side];
            if (other != plb::noIndex && !(isSameWedge(m_geometry, wedgeAt(side), wedgeAt(nextSide(other))) &&
                                           isSameWedge(m_geometry, wedgeAt(nextSide(side)), wedgeAt(other)))) {
                m_across[side] = plb::noIndex;
            }
        }
    }

    /// Takes the triangles that can be reached through sides that `joins`, and walks round them.
    void grow(u32 seed, const auto& joins) {
        m_members.assign(1, seed);
        m_isTaken[seed] = 1;
        m_loop.clear();
        m_open.assign({3 * seed + 2, 3 * seed + 1, 3 * seed});
        while (!m_open.empty()) {
            const u32 side = m_open.back();
            m_open.pop_back();
            const u32 other = m_across[side];
            if (other == plb::noIndex || m_isTaken[other / 3] || !joins(other)) {
                m_loop.push_back({vertexAt(side), wedgeAt(side)});
                continue;
            }
            m_isTaken[other / 3] = 1;
            m_members.push_back(other / 3);
            m_open.insert(m_open.end(), {nextSide(nextSide(other)), nextSide(other)});
        }
    }

    /// The walk meets a vertex twice where there is a hole or an inner vertex.
    bool addIfSimple() {
        if (m_members.size() == 1) {
            m_found.addFace({}, m_loop, std::array<CornerTriple, 1>{{{0, 1, 2}}});
            return true;
        }
        if (m_loop.size() > Face::maxCorners) {
            return false;
        }
        m_numbers.clear();
        for (const Corner& corner : m_loop) {
            m_numbers.emplace_back(corner.vertex, static_cast<u32>(m_numbers.size()));
        }
        std::sort(m_numbers.begin(), m_numbers.end());
        if (std::adjacent_find(m_numbers.begin(), m_numbers.end(),
                               [](const auto& a, const auto& b) { return a.first == b.first; }) != m_numbers.end()) {
            return false;
        }
        const auto numberAt = [&](u32 side) {
            return std::lower_bound(m_numbers.begin(), m_numbers.end(), std::pair(vertexAt(side), 0U))->second;
        };
        m_triples.clear();
        for (const u32 triangle : m_members) {
            m_triples.push_back({numberAt(3 * triangle), numberAt(3 * triangle + 1), numberAt(3 * triangle + 2)});
        }
        m_found.addFace({}, m_loop, m_triples);
        return true;
    }

    const Geometry& m_geometry;
    std::span<const VertexId> m_vertices;
    /// For each side, that which runs back along it with no seam.
    std::vector<u32> m_across;
    std::vector<u8> m_isTaken;
    PolyMesh m_found;

    /// Of the face in hand. They are members to save allocating them for each.
    std::vector<u32> m_members, m_open;
    std::vector<Corner> m_loop;
    std::vector<std::pair<VertexId, u32>> m_numbers;
    std::vector<CornerTriple> m_triples;
};

} // namespace

PolyMesh polyMeshOf(std::vector<Geometry> slots, FaceId firstId) {
    std::vector<Vec3> places;
    std::vector<std::size_t> starts;
    for (const Geometry& slot : slots) {
        starts.push_back(places.size());
        places.insert(places.end(), slot.positions.begin(), slot.positions.end());
    }
    const std::vector<VertexId> vertices = numberPoints(places);
    std::vector<Vec3> positions;
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (vertices[at] == positions.size()) {
            positions.push_back(places[at]);
        }
    }
    std::vector<PolyMesh> found(slots.size());
    parallelFor(slots.size(), [&](std::size_t slot) {
        found[slot] = FaceFinder(slots[slot], std::span(vertices).subspan(starts[slot])).find();
    });

    PolyMesh mesh{.positions = std::move(positions), .nextFaceId = firstId};
    const auto reserve = [&](auto PolyMesh::*array) {
        (mesh.*array)
            .edit()
            .reserve(
                std::accumulate(found.begin(), found.end(), std::size_t{0},
                                [&](std::size_t sum, const PolyMesh& some) { return sum + (some.*array)->size(); }));
    };
    reserve(&PolyMesh::faces);
    reserve(&PolyMesh::corners);
    reserve(&PolyMesh::triangles);
    for (u32 slot = 0; slot < slots.size(); ++slot) {
        const PolyMesh own = std::move(found[slot]);
        for (const Face& face : *own.faces) {
            mesh.addFace({mesh.nextFaceId, slot}, own.cornersOf(face), own.trianglesOf(face));
        }
        slots[slot].indices = std::vector<u32>();
        mesh.wedges.emplace_back(std::move(slots[slot]));
    }
    return mesh;
}

} // namespace psy
