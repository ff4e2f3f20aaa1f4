#include "core/mesh/terrain/seam_points.h"

#include "core/geometry/fragments.h"
#include "core/mesh/cutting/box_tree.h"

namespace psy {
namespace {

using csg::Vec3d;
using SeamSegment = std::array<Vec3d, 2>;

/// Visits each two boxes that overlap, the earlier first.
void forEachOverlap(std::span<const Box3> boxes, const std::function<void(u32, u32)>& visit) {
    csg::BoxTree tree;
    for (u32 index = 0; index < boxes.size(); ++index) {
        tree.add(boxes[index], index);
    }
    tree.build();
    csg::Pairs pairs;
    tree.forEachPair(tree, [&](u32 one, u32 other) { pairs.push_back({std::min(one, other), std::max(one, other)}); });
    std::ranges::sort(pairs);
    for (const auto& [one, other] : pairs) {
        visit(one, other);
    }
}

/// Where a triangle passes through the upright plane at `level` on an axis.
std::optional<SeamSegment> sectionOf(const Triangle& corners, int axis, float level) {
    SeamSegment ends;
    int count = 0;
    for (int side = 0; side < 3; ++side) {
        Vec3d from = corners[side].cast<double>(), to = corners[(side + 1) % 3].cast<double>();
        if ((from[axis] < level) != (to[axis] < level)) {
            if (to[axis] < level) {
                std::swap(from, to);
            }
            ends[count] = from + (to - from) * ((level - from[axis]) / (to[axis] - from[axis]));
            ends[count++][axis] = level;
        }
    }
    return count == 2 ? std::optional(ends) : std::nullopt;
}

/// Of two that lie in one upright plane, along an axis.
std::optional<Vec3d> crossingOf(const SeamSegment& one, const SeamSegment& other, int axis) {
    const auto turn = [&](const SeamSegment& line, const Vec3d& point) {
        const Vec3d along = line[1] - line[0], step = point - line[0];
        return along[axis] * step.y() - along.y() * step[axis];
    };
    const double before = turn(other, one[0]), after = turn(other, one[1]);
    if (before * after >= 0 || turn(one, other[0]) * turn(one, other[1]) >= 0) {
        return {};
    }
    return one[0] + (one[1] - one[0]) * (before / (before - after));
}

/// The ends and the crossings of all the lines in the upright plane through a row or column of points: the ground's,
/// those of the cutters that go as low as `top`, and an upright one at each of the `posts`.
std::vector<Vec3> turnsAlong(const HeightField& field, const GridBox& line, std::span<const PolyMesh> cutters,
                             float top, std::span<const Vec3> posts) {
    const int along = line.sizes().x() > 0 ? 0 : 2, across = 2 - along;
    const Vec3 start = field.positionOf(line.min()), end = field.positionOf(line.max());
    std::vector<SeamSegment> segments;
    forEachIn({line.min(), line.max() - GridPoint::Unit(along / 2)}, [&](const GridPoint& at) {
        segments.push_back(
            {field.positionOf(at).cast<double>(), field.positionOf(at + GridPoint::Unit(along / 2)).cast<double>()});
    });
    const auto isOnLine = [&](double low, double high) {
        return high >= start[along] - SeamPoints::closeness && low <= end[along] + SeamPoints::closeness;
    };
    std::vector<Vec3> turns;
    const auto add = [&](const Vec3d& turn) {
        if (isOnLine(turn[along], turn[along])) {
            turns.emplace_back(turn.cast<float>().array() + 0.0F);
        }
    };
    for (const PolyMesh& cutter : cutters) {
        if (!(boundsOf(*cutter.positions).min().y() <= top)) {
            continue;
        }
        for (const Face& face : *cutter.faces) {
            for (u32 number = 0; number < face.triangleCount(); ++number) {
                const auto ends = sectionOf(cutter.triangle(face, number), across, start[across]);
                if (!ends || !(*ends)[0].allFinite() || !(*ends)[1].allFinite()) {
                    continue;
                }
                const auto [low, high] = std::minmax((*ends)[0][along], (*ends)[1][along]);
                if (!isOnLine(low, high)) {
                    continue;
                }
                const auto& [from, to] = segments.emplace_back(*ends);
                add(from);
                add(to);
                for (const Vec3& post : posts) {
                    if (low < post[along] && post[along] < high) {
                        add(from + (to - from) * ((post[along] - from[along]) / (to[along] - from[along])));
                    }
                }
            }
        }
    }
    std::vector<Box3> boxes(segments.size());
    std::ranges::transform(segments, boxes.begin(), [](const SeamSegment& ends) {
        return Box3(ends[0].cast<float>()).extend(ends[1].cast<float>());
    });
    forEachOverlap(boxes, [&](u32 one, u32 other) {
        if (const auto crossing = crossingOf(segments[one], segments[other], along)) {
            add(*crossing);
        }
    });
    return turns;
}

bool isAtPost(const Vec3& place, const Vec3& post) {
    return std::max(std::abs(place.x() - post.x()), std::abs(place.z() - post.z())) <= SeamPoints::closeness;
}

/// The points under a corner of tiles, which all four seams that meet there must share. The ground's is the first.
std::vector<Vec3> pointsOfPost(const HeightField& field, const GridPoint& at, std::span<const PolyMesh> cutters) {
    const Vec3 post = field.positionOf(at);
    std::vector<float> heights;
    for (const int axis : {0, 1}) {
        const GridBox line(field.clamped(at - GridPoint::Unit(axis)), field.clamped(at + GridPoint::Unit(axis)));
        for (const Vec3& turn : turnsAlong(field, line, cutters, post.y(), std::array{post})) {
            if (isAtPost(turn, post)) {
                heights.push_back(turn.y());
            }
        }
    }
    std::ranges::sort(heights, std::greater());
    std::vector<Vec3> points{post};
    float last = post.y();
    for (const float height : heights) {
        if (height < last - SeamPoints::closeness) {
            points.emplace_back(post.x(), height, post.z());
        }
        last = std::min(last, height);
    }
    return points;
}

} // namespace

SeamPoints::SeamPoints(const HeightField& field, const GridBox& seam, std::span<const PolyMesh> cutters)
    : m_posts{field.positionOf(seam.min()), field.positionOf(seam.max())} {
    // First those that are settled: the points under the two ends, and those of the grid.
    std::vector<Vec3> turns = pointsOfPost(field, seam.min(), cutters);
    std::ranges::copy(pointsOfPost(field, seam.max(), cutters), std::back_inserter(turns));
    const auto postCount = static_cast<u32>(turns.size());
    forEachIn(seam, [&](const GridPoint& at) {
        if (at != seam.min() && at != seam.max()) {
            turns.push_back(field.positionOf(at));
        }
    });
    const auto settledCount = static_cast<u32>(turns.size());
    std::ranges::copy(turnsAlong(field, seam, cutters, field.heightRange(seam)[1], m_posts), std::back_inserter(turns));

    csg::Merges clusters(turns.size());
    const auto join = [&](u32 one, u32 other) {
        if (const auto [first, second] = std::minmax({clusters[one], clusters[other]}); second >= settledCount) {
            clusters.merge(second, first);
        }
    };
    std::vector<Box3> boxes;
    for (u32 index = 0; index < turns.size(); ++index) {
        boxes.push_back(csg::widened(Box3(turns[index]), closeness / 2));
        if (index >= settledCount && isAtEnd(turns[index])) {
            const auto distance = [&](const Vec3& point) { return (point - turns[index]).squaredNorm(); };
            const auto nearest = std::ranges::min_element(turns.begin(), turns.begin() + postCount, {}, distance);
            join(index, static_cast<u32>(nearest - turns.begin()));
        }
    }
    forEachOverlap(boxes, join);
    for (u32 index = 0; index < turns.size(); ++index) {
        m_turns.emplace_back(turns[index], turns[clusters[index]]);
        if (clusters[index] == index) {
            m_points.push_back(turns[index]);
        }
    }
}

bool SeamPoints::isAtEnd(const Vec3& place) const {
    return isAtPost(place, m_posts[0]) || isAtPost(place, m_posts[1]);
}

std::optional<Vec3> SeamPoints::pointAt(const Vec3& place) const {
    const auto distance = [&](const auto& turn) { return (turn.first - place).norm(); };
    const auto& nearest = *std::ranges::min_element(m_turns, {}, distance);
    return distance(nearest) < closeness ? std::optional(nearest.second) : std::nullopt;
}

} // namespace psy
