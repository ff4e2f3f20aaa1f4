#include "core/mesh/cutting/fabric.h"

#include "core/mesh/cutting/outline.h"
#include "core/mesh/editing/face_geometry.h"
#include "core/mesh/matching.h"
#include "core/mesh/poly_edits.h"

#include <algorithm>
#include <map>

namespace psy::csg {
namespace {

bool hasThreeCorners(const CornerTriple& corners) {
    return corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0];
}

bool areBackToBack(const CornerTriple& one, const CornerTriple& other) {
    const auto start = static_cast<u32>(std::ranges::find(other, one[0]) - other.begin());
    return start < 3 && other[previousSide(start)] == one[1] && other[nextSide(start)] == one[2];
}

/// The points round some triangles, in order. Empty unless they make one polygon.
std::vector<u32> ringRound(std::span<const CornerTriple> triangles) {
    Outline outline;
    for (const CornerTriple& corners : triangles) {
        outline.add(corners, 1);
    }
    outline.sum();
    std::map<u32, u32> next;
    for (const Edge& edge : outline.edges) {
        next[edge.weight > 0 ? edge.from : edge.to] = edge.weight > 0 ? edge.to : edge.from;
    }
    const std::size_t count = triangles.size() + 2;
    if (next.size() != count || outline.edges.size() != count || count > Face::maxCorners) {
        return {};
    }
    std::vector<u32> ring{next.begin()->first};
    while (next[ring.back()] != ring[0] && ring.size() <= count) {
        ring.push_back(next[ring.back()]);
    }
    const auto isOnRing = [&](u32 point) { return next.contains(point); };
    const bool isWhole = std::ranges::all_of(
        triangles, [&](const CornerTriple& corners) { return std::ranges::all_of(corners, isOnRing); });
    return ring.size() == count && isWhole ? ring : std::vector<u32>();
}

/// Adds a wedge with what a face has at a place, or at its edge nearby.
u32 appendWedgeNear(Geometry& wedges, const PolyMesh& mesh, u32 face, const Vec3& place) {
    const FacePoint point = locateInFace(mesh, face, place);
    const Vec3 shares = point.weights.cwiseMax(0) / point.weights.cwiseMax(0).sum();
    const auto [a, b, c] = mesh.triangleCorners(mesh[face], point.triangle);
    const u32 onSide = appendBetween(wedges, a.wedge, b.wedge, shares[1] > 0 ? shares[1] / (shares[0] + shares[1]) : 0);
    return appendBetween(wedges, onSide, c.wedge, shares[2]);
}

} // namespace

Fabric::Fabric(const PolyMesh& mesh, const FaceTest& isLoose, Points kind)
    : m_mesh(mesh), m_isLoose(mesh.faceCount()), m_pointOf(mesh.positions->size()) {
    if (kind == Points::ByPlace) {
        m_pointOf = numberPoints(*mesh.positions);
    } else {
        std::iota(m_pointOf.begin(), m_pointOf.end(), 0);
    }
    std::vector<u32> points(m_pointOf.size(), none);
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        m_isLoose[index] = isLoose(mesh[index]);
        for (const Corner& corner : mesh.cornersOf(mesh[index])) {
            if (u32& point = points[m_pointOf[corner.vertex]]; m_isLoose[index] && point == none) {
                point = pointCount();
                m_points.push_back({mesh.positionOf(corner), corner.vertex, {}});
            }
        }
    }
    const u32 looseCount = pointCount();
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        for (u32 number = 0; number < mesh[index].triangleCount(); ++number) {
            const std::array<Corner, 3> corners = mesh.triangleCorners(mesh[index], number);
            if (std::ranges::none_of(corners,
                                     [&](const Corner& at) { return points[m_pointOf[at.vertex]] < looseCount; })) {
                continue;
            }
            Piece piece{{}, index};
            for (u32 at = 0; at < 3; ++at) {
                u32& point = points[m_pointOf[corners[at].vertex]];
                if (point == none) {
                    point = pointCount();
                    m_points.push_back({mesh.positionOf(corners[at]), corners[at].vertex, {}});
                }
                piece.corners[at] = point;
            }
            if (hasThreeCorners(piece.corners)) {
                put(piece, true);
            }
        }
    }
    for (u32& point : m_pointOf) {
        point = points[point];
    }
}

std::vector<u32> Fabric::neighboursOf(u32 point) const {
    std::vector<u32> neighbours;
    for (const Piece& piece : around(point)) {
        std::ranges::remove_copy(piece.corners, std::back_inserter(neighbours), point);
    }
    std::ranges::sort(neighbours);
    neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
    return neighbours;
}

u32 Fabric::addPoint(const Vec3& place) {
    m_points.push_back({place, none, {}});
    return pointCount() - 1;
}

std::optional<Fabric::Step> Fabric::weld(u32 going, u32 staying) const {
    Step step;
    for (const Piece& piece : around(going)) {
        if (!m_isLoose[piece.face]) {
            return {};
        }
        step.going.push_back(piece);
        if (!piece.has(staying)) {
            step.coming.push_back({piece.with(going, staying), piece});
        }
    }
    return step;
}

std::optional<Fabric::Step> Fabric::split(u32 from, u32 to, u32 point) const {
    Step step;
    for (const Piece& piece : around(from)) {
        if (!piece.has(to)) {
            continue;
        }
        if (!m_isLoose[piece.face]) {
            return {};
        }
        step.going.push_back(piece);
        if (!piece.has(point)) {
            step.coming.push_back({piece.with(from, point), piece});
            step.coming.push_back({piece.with(to, point), piece});
        }
    }
    return step;
}

void Fabric::put(const Piece& piece, bool adds) {
    for (const u32 corner : piece.corners) {
        std::vector<Piece>& pieces = m_points[corner].pieces;
        if (adds) {
            pieces.push_back(piece);
        } else {
            pieces.erase(std::ranges::find(pieces, piece));
        }
    }
}

void Fabric::take(const Step& step, bool keepsAll) {
    const auto change = [&](Piece piece, bool adds) {
        put(piece, adds);
        m_journal.push_back({piece, adds});
    };
    for (const Piece& piece : step.going) {
        change(piece, false);
    }
    for (const Heir& heir : step.coming) {
        const std::span<const Piece> others = around(heir.piece.corners[0]);
        const auto back = std::ranges::find_if(others, [&](const Piece& other) {
            return !keepsAll && m_isLoose[other.face] && areBackToBack(heir.piece.corners, other.corners);
        });
        change(back == others.end() ? heir.piece : *back, back == others.end());
    }
}

void Fabric::goBackTo(std::size_t mark) {
    for (; m_journal.size() > mark; m_journal.pop_back()) {
        put(m_journal.back().piece, !m_journal.back().wasAdded);
    }
}

PolyMesh Fabric::finish(const std::function<void(const Face&, const Face&)>& onNewFace) const {
    std::map<u32, std::vector<CornerTriple>> changed;
    for (const Change& change : m_journal) {
        changed.try_emplace(change.piece.face);
    }
    for (u32 point = 0; point < pointCount(); ++point) {
        for (const Piece& piece : around(point)) {
            if (piece.corners[0] == point && changed.contains(piece.face)) {
                changed[piece.face].push_back(piece.corners);
            }
        }
    }
    FaceIndices indices;
    indices.reserve(changed.size());
    for (const auto& each : changed) {
        indices.push_back(each.first);
    }
    PolyMesh mesh = m_mesh;
    replaceFaces(mesh, indices, [](const Face&, PolyMesh&) {});
    std::vector<VertexId> vertices(pointCount());
    std::ranges::transform(m_points, vertices.begin(), [&](const Point& point) {
        return point.vertex != none || point.pieces.empty() ? point.vertex : mesh.addVertex(point.place);
    });
    for (const auto& [index, triangles] : changed) {
        Face face = m_mesh[index];
        std::map<u32, Corner> known;
        for (const Corner& corner : m_mesh.cornersOf(face)) {
            known.emplace(m_pointOf[corner.vertex], corner);
        }
        const auto add = [&, old = index](std::span<const u32> ring, std::span<const CornerTriple> filling) {
            std::vector<Corner> corners;
            for (const u32 point : ring) {
                if (!known.contains(point)) {
                    known[point] = {vertices[point],
                                    appendWedgeNear(mesh.wedges[face.slot].edit(), m_mesh, old, (*this)[point])};
                }
                corners.push_back(known[point]);
            }
            std::vector<CornerTriple> byPlace(filling.begin(), filling.end());
            for (CornerTriple& triple : byPlace) {
                for (u32& corner : triple) {
                    corner = static_cast<u32>(std::ranges::find(ring, corner) - ring.begin());
                }
            }
            face.id = mesh.nextFaceId;
            mesh.addFace(face, corners, byPlace);
            if (onNewFace) {
                onNewFace(m_mesh[old], mesh.faces->back());
            }
        };
        if (const std::vector<u32> ring = ringRound(triangles); !ring.empty()) {
            add(ring, triangles);
            continue;
        }
        for (const CornerTriple& triple : triangles) {
            add(triple, {&triple, 1});
        }
    }
    return mesh;
}

} // namespace psy::csg
