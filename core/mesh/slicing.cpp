#include "core/mesh/slicing.h"

#include "core/mesh/face_queries.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace psy {
namespace {

bool isFlatAndConvex(const PolyMesh& mesh, const Face& face) {
    const std::vector<Vec3> points = mesh.outline(face);
    const Vec3 normal = mesh.normalOf(face).normalized();
    const FacePlane plane(mesh.triangle(face, 0));
    for (std::size_t at = 0; at < points.size(); ++at) {
        const Vec3& corner = points[(at + 1) % points.size()];
        const Vec3 in = (corner - points[at]).normalized();
        const Vec3 out = (points[(at + 2) % points.size()] - corner).normalized();
        if (!plane.holds(corner) || out.cross(in).dot(normal) < -1e-4F) {
            return false;
        }
    }
    return true;
}

class EvenSlicer {
public:
    EvenSlicer(const PolyMesh& mesh, const Eigen::Vector3d& normal, int slices)
        : m_mesh(mesh), m_sliced(mesh.withoutFaces()), m_heights(mesh.positions->size()),
          m_levels(mesh.positions->size()), m_wedgesOnEdges(mesh.wedges.size()) {
        double low = std::numeric_limits<double>::max(), high = -low;
        for (const Corner& corner : *mesh.corners) {
            const double height = m_heights[corner.vertex] = normal.dot(mesh.positionOf(corner).cast<double>());
            low = std::min(low, height);
            high = std::max(high, height);
        }
        for (const Corner& corner : *mesh.corners) {
            const double height = (normal.dot(mesh.positionOf(corner).cast<double>()) - low) / (high - low) * slices;
            m_heights[corner.vertex] = std::isfinite(height) && high - low > 0.01 * slices ? height : 0;
            m_levels[corner.vertex] = levelAt(m_heights[corner.vertex]);
        }
    }

    std::optional<PolyMesh> slice(std::size_t mostTriangles) {
        for (const Face& face : *m_mesh.faces) {
            const auto corners = m_mesh.cornersOf(face);
            const auto [lowest, highest] = std::ranges::minmax(corners, {}, LevelOf{m_levels});
            if (planesBetween(lowest, highest) == 0) {
                add(face, corners, m_mesh.trianglesOf(face));
            } else if (face.cornerCount == 3 || isFlatAndConvex(m_mesh, face)) {
                sliceConvex(face, corners);
            } else {
                for (u32 triangle = 0; triangle < face.triangleCount(); ++triangle) {
                    sliceConvex(face, m_mesh.triangleCorners(face, triangle));
                }
            }
            if (m_sliced.triangles->size() > mostTriangles) {
                return {};
            }
        }
        return std::move(m_sliced);
    }

private:
    struct LevelOf {
        int operator()(const Corner& corner) const { return levels[corner.vertex]; }
        const std::vector<int>& levels;
    };
    /// The first of those that were added along an edge, by its two ends.
    using AddedOnEdges = std::unordered_map<std::uint64_t, u32>;

    /// Even on a plane, and odd between two.
    static int levelAt(double height) {
        const double nearest = std::round(height);
        return static_cast<int>(std::abs(height - nearest) < 0.13 ? 2 * nearest : 2 * std::floor(height) + 1);
    }
    int planeAbove(const Corner& corner) const { return m_levels[corner.vertex] / 2 + 1; }
    int planesBetween(const Corner& low, const Corner& high) const {
        return std::max(0, (m_levels[high.vertex] + 1) / 2 - planeAbove(low));
    }

    /// Adds the corners at which planes cross an edge. The faces on both sides of it get the same vertices.
    void addCrossings(u32 slot, const Corner& from, const Corner& to, std::vector<Corner>& ring) {
        const bool rises = m_levels[from.vertex] < m_levels[to.vertex];
        const Corner &low = rises ? from : to, &high = rises ? to : from;
        const int count = planesBetween(low, high);
        if (count == 0) {
            return;
        }
        const auto [vertex, needsVertices] = m_verticesOnEdges.try_emplace(
            std::uint64_t{low.vertex} << 32 | high.vertex, static_cast<u32>(m_sliced.positions->size()));
        const auto [wedge, needsWedges] = m_wedgesOnEdges[slot].try_emplace(
            std::uint64_t{low.wedge} << 32 | high.wedge, static_cast<u32>(m_sliced.wedges[slot]->positions.size()));
        for (int at = 0; at < count; ++at) {
            const int plane = planeAbove(low) + at;
            const auto share =
                static_cast<float>((plane - m_heights[low.vertex]) / (m_heights[high.vertex] - m_heights[low.vertex]));
            if (needsVertices) {
                m_sliced.addVertex(m_mesh.positionOf(low) + share * (m_mesh.positionOf(high) - m_mesh.positionOf(low)));
                m_levels.push_back(2 * plane);
            }
            if (needsWedges) {
                appendBetween(m_sliced.wedges[slot].edit(), low.wedge, high.wedge, share);
            }
            const auto passed = static_cast<u32>(rises ? at : count - 1 - at);
            ring.push_back({vertex->second + passed, wedge->second + passed});
        }
    }

    /// Climbs both sides from the lowest corner, and cuts across at each plane.
    void sliceConvex(const Face& face, std::span<const Corner> corners) {
        std::vector<Corner> ring;
        for (std::size_t at = 0; at < corners.size(); ++at) {
            ring.push_back(corners[at]);
            addCrossings(face.slot, corners[at], corners[(at + 1) % corners.size()], ring);
        }
        const LevelOf levelOf{m_levels};
        std::rotate(ring.begin(), std::ranges::min_element(ring, {}, levelOf), ring.end());
        const int highest = levelOf(std::ranges::max(ring, {}, levelOf));
        auto left = ring.begin(), right = ring.end();
        for (int level = 2 * planeAbove(ring.front()); level < highest; level += 2) {
            const auto isOnPlane = [&](const Corner& corner) { return levelOf(corner) == level; };
            const auto nextLeft = std::find_if(left, right, isOnPlane);
            const auto nextRight = std::find_if(std::reverse_iterator(right), ring.rend(), isOnPlane).base() - 1;
            std::vector<Corner> piece(left, nextLeft + 1);
            piece.insert(piece.end(), nextRight, right == ring.end() ? right : right + 1);
            add(face, piece);
            left = nextLeft;
            right = nextRight;
        }
        add(face, std::vector(left, right == ring.end() ? right : right + 1));
    }

    void add(Face face, std::span<const Corner> corners, std::span<const CornerTriple> triangles = {}) {
        face.id = m_sliced.nextFaceId;
        m_sliced.addFace(face, corners, triangles);
    }

    const PolyMesh& m_mesh;
    PolyMesh m_sliced;
    /// By vertex, counted in slices.
    std::vector<double> m_heights;
    std::vector<int> m_levels;
    AddedOnEdges m_verticesOnEdges;
    std::vector<AddedOnEdges> m_wedgesOnEdges;
};

} // namespace

std::optional<PolyMesh> slicedEvenly(const PolyMesh& mesh, const Eigen::Vector3d& normal, int slices,
                                     std::size_t mostTriangles) {
    return EvenSlicer(mesh, normal, slices).slice(mostTriangles);
}

} // namespace psy
