#include "core/lighting/unwrap/flat_chart.h"

#include "core/geometry/segment.h"
#include "core/mesh/editing/disjoint_sets.h"

#include <map>

namespace psy {
namespace {

using FlatTriangle = std::span<const Vec2, 3>;

std::vector<Vec2> hullOfOutline(std::vector<Vec2> points) {
    std::ranges::sort(points, [](const Vec2& a, const Vec2& b) { return std::ranges::lexicographical_compare(a, b); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t start = hull.size();
        for (const Vec2& point : points) {
            while (hull.size() >= start + 2 && crossOf(hull.back() - hull.end()[-2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Vec2 turnedToLieAlong(const Vec2& point, const Vec2& along) {
    return {along.dot(point), crossOf(along, point)};
}

/// Whether all of `other` lies outside one edge of `own`, or all but touches it.
bool liesBeyondAnEdge(FlatTriangle own, FlatTriangle other) {
    constexpr float unseenOverlap = 0.01F;
    const float winding = crossOf(own[1] - own[0], own[2] - own[0]);
    for (int corner = 0; corner < 3; ++corner) {
        const Vec2 edge = (own[(corner + 1) % 3] - own[corner]) * (winding < 0 ? -1 : 1);
        const auto depth = [&](int at) { return crossOf(edge, other[at] - own[corner]); };
        if (std::min(std::max({depth(0), depth(1), depth(2)}), std::abs(winding)) <= unseenOverlap * edge.norm()) {
            return true;
        }
    }
    return false;
}

/// Where on the mesh the point of a triangle's outline is that lies nearest to `target`.
Vec3 placeNearest(const FlatChart& chart, const JoinedFaces& mesh, std::size_t index, const Vec2& target) {
    const FlatTriangle corners = chart.triangle(index);
    float nearest = std::numeric_limits<float>::max();
    Vec3 place = Vec3::Zero();
    for (u32 corner = 0; corner < 3; ++corner) {
        const Vec2 edge = corners[(corner + 1) % 3] - corners[corner];
        const float share = shareAlongSegment<Vec2>(target - corners[corner], edge);
        if (const float distance = (corners[corner] + edge * share - target).squaredNorm(); distance < nearest) {
            const u32 start = 3 * chart.faces[index] + corner;
            nearest = distance;
            place = mesh.positionAt(start) * (1 - share) + mesh.positionAt(JoinedFaces::nextCorner(start)) * share;
        }
    }
    return place;
}

/// Tries each triangle against the first that filtering reads in each of its blocks. `mixes(a, b, where)` is asked of
/// those that do not overlap.
bool hasClash(const FlatChart& chart, const auto& mixes) {
    constexpr float side = LightmapLayout::blockSide;
    const int columns = static_cast<int>(chart.size.x() / side) + 1, rows = static_cast<int>(chart.size.y() / side) + 1;
    std::vector<u32> firsts(static_cast<std::size_t>(columns) * rows, JoinedFaces::none);
    std::vector<u32> lastTriedBy(chart.faces.size(), JoinedFaces::none);
    bool clashes = false;
    for (u32 index = 0; index < chart.faces.size() && !clashes; ++index) {
        const FlatTriangle own = chart.triangle(index);
        forEachBlockRun(own, columns, rows, [&](int row, int first, int last) {
            for (int column = first; column <= last && !clashes; ++column) {
                u32& other = firsts[row * columns + column];
                if (other == JoinedFaces::none) {
                    other = index;
                } else if (std::exchange(lastTriedBy[other], index) != index) {
                    clashes = !(liesBeyondAnEdge(own, chart.triangle(other)) ||
                                liesBeyondAnEdge(chart.triangle(other), own)) ||
                              mixes(index, other, Vec2((Vec2(column, row).array() + 0.5F) * side));
                }
            }
        });
    }
    return clashes;
}

} // namespace

void FlatChart::fitBox(std::vector<Vec2> outline) {
    constexpr std::size_t mostTried = 48;
    const std::vector<Vec2> hull = hullOfOutline(std::move(outline));
    Vec2 best = Vec2::UnitX();
    float smallest = std::numeric_limits<float>::max();
    std::vector<Vec2> edges;
    edges.reserve(hull.size());
    for (std::size_t at = 0; at < hull.size(); ++at) {
        edges.emplace_back(hull[(at + 1) % hull.size()] - hull[at]);
    }
    std::ranges::stable_sort(edges, std::greater(), [](const Vec2& edge) { return edge.squaredNorm(); });
    for (std::size_t at = 0; at < std::min(edges.size(), mostTried) && edges[at].squaredNorm() > 1e-12F; ++at) {
        const Vec2 along = edges[at].normalized();
        Eigen::AlignedBox2f box;
        for (const Vec2& point : hull) {
            box.extend(turnedToLieAlong(point, along));
        }
        if (const float room = (box.sizes().array() + 2 * filterReach).prod(); room < smallest) {
            smallest = room;
            best = box.sizes().x() < box.sizes().y() ? Vec2(-along.y(), along.x()) : along;
        }
    }
    Eigen::AlignedBox2f box;
    for (Vec2& corner : corners) {
        corner = turnedToLieAlong(corner, best);
        box.extend(corner);
    }
    for (Vec2& corner : corners) {
        corner -= box.min();
    }
    size = box.sizes();
}

std::vector<FlatChart> FlatChart::halves() const {
    DisjointSets joined(faces.size());
    std::map<std::tuple<bool, float, float>, u32> firstAt;
    for (u32 index = 0; index < faces.size(); ++index) {
        const FlatTriangle own = triangle(index);
        const bool isLeft = (own[0] + own[1] + own[2]).x() / 3 < size.x() / 2;
        for (const Vec2& corner : own) {
            joined.join(index, firstAt.try_emplace({isLeft, corner.x(), corner.y()}, index).first->second);
        }
    }
    std::vector<FlatChart> pieces;
    std::vector<std::size_t> pieceOf(faces.size());
    for (u32 index = 0; index < faces.size(); ++index) {
        if (joined.find(index) == index) {
            pieceOf[index] = pieces.size();
            pieces.push_back({.mesh = mesh});
        }
        FlatChart& piece = pieces[pieceOf[joined.find(index)]];
        const FlatTriangle own = triangle(index);
        piece.faces.push_back(faces[index]);
        piece.corners.insert(piece.corners.end(), own.begin(), own.end());
        piece.area += std::abs(crossOf(own[1] - own[0], own[2] - own[0])) / 2;
    }
    for (FlatChart& piece : pieces) {
        piece.fitBox(piece.corners);
    }
    return pieces;
}

bool FlatChart::overlaps() const {
    return hasClash(*this, [](u32, u32, const Vec2&) { return false; });
}

bool FlatChart::overlapsOrMixes(const JoinedFaces& mesh) const {
    // Two points that one block's filtering reaches lie 6 texels apart at most, and twice that on the steepest slope.
    constexpr float farApart = 12;
    return hasClash(*this, [&](u32 a, u32 b, const Vec2& where) {
        return (mesh.middleOf(faces[a]) - mesh.middleOf(faces[b])).norm() > farApart &&
               (placeNearest(*this, mesh, a, where) - placeNearest(*this, mesh, b, where)).norm() > farApart;
    });
}

} // namespace psy
