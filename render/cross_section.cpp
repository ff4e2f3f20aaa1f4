#include "render/cross_section.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace psy {
namespace {

struct CutLoop {
    std::vector<Vec2> points;
    Eigen::AlignedBox2f bounds;
    /// Negative for a hole.
    float area = 0;

    void forEachSide(const auto& visit) const {
        for (std::size_t at = 0; at < points.size(); ++at) {
            visit(points[at], points[(at + 1) % points.size()]);
        }
    }
};

float acrossAt(const Vec2& from, const Vec2& to, float height) {
    return std::lerp(from.x(), to.x(), (height - from.y()) / (to.y() - from.y()));
}

bool encloses(const CutLoop& loop, const Vec2& point) {
    bool isInside = false;
    loop.forEachSide([&](const Vec2& from, const Vec2& to) {
        isInside ^= (from.y() > point.y()) != (to.y() > point.y()) && acrossAt(from, to, point.y()) > point.x();
    });
    return isInside;
}

std::vector<CutLoop> closedLoops(std::span<const CutSegment> segments) {
    // Ends that differ only by rounding meet, as where a vertex lies on another face's edge.
    const auto keyOf = [](const Vec2& point) {
        return std::pair(std::round(point.x() * 64), std::round(point.y() * 64));
    };
    std::multimap<std::pair<float, float>, const CutSegment*> byStart;
    for (const CutSegment& segment : segments) {
        if (keyOf(segment[0]) != keyOf(segment[1])) {
            byStart.emplace(keyOf(segment[0]), &segment);
        }
    }
    std::vector<CutLoop> loops;
    while (!byStart.empty()) {
        const auto start = byStart.begin()->first;
        CutLoop loop;
        for (auto next = byStart.begin(); next != byStart.end();) {
            const auto& [from, to] = *next->second;
            byStart.erase(next);
            loop.points.push_back(from);
            loop.bounds.extend(from);
            const Vec2 first = from - loop.points.front(), second = to - loop.points.front();
            loop.area += (first.x() * second.y() - first.y() * second.x()) / 2;
            if (keyOf(to) == start) {
                loops.push_back(std::move(loop));
                break;
            }
            next = byStart.find(keyOf(to));
        }
    }
    return loops;
}

/// Sweeps upwards, and makes a trapezium for as long as the same two sides bound a stretch of the inside.
void fillLoops(const std::vector<const CutLoop*>& loops, std::vector<FlatTriangle>& filled) {
    std::vector<CutSegment> sides;
    std::vector<float> heights;
    for (const CutLoop* loop : loops) {
        loop->forEachSide([&](const Vec2& from, const Vec2& to) {
            heights.push_back(from.y());
            if (from.y() != to.y()) {
                sides.push_back(from.y() < to.y() ? CutSegment{from, to} : CutSegment{to, from});
            }
        });
    }
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    std::ranges::sort(sides, {}, [](const CutSegment& side) { return side[0].y(); });
    const auto pointOn = [&](std::size_t side, float height) {
        return Vec2(acrossAt(sides[side][0], sides[side][1], height), height);
    };
    std::vector<std::pair<float, std::size_t>> active;
    std::map<std::pair<std::size_t, std::size_t>, float> openSince;
    std::size_t entered = 0;
    for (std::size_t at = 0; at < heights.size(); ++at) {
        const float height = heights[at];
        const float above = heights[std::min(at + 1, heights.size() - 1)];
        std::erase_if(active, [&](const auto& entry) { return sides[entry.second][1].y() <= height; });
        for (; entered < sides.size() && sides[entered][0].y() <= height; ++entered) {
            active.emplace_back(0.0F, entered);
        }
        for (auto& [across, side] : active) {
            across = pointOn(side, height).x() + pointOn(side, above).x();
        }
        std::ranges::sort(active);
        auto ended = std::exchange(openSince, {});
        for (std::size_t left = 0; left + 1 < active.size(); left += 2) {
            const std::pair stretch(active[left].second, active[left + 1].second);
            if (auto goesOn = ended.extract(stretch)) {
                openSince.insert(std::move(goesOn));
            } else {
                openSince.emplace(stretch, height);
            }
        }
        for (const auto& [stretch, since] : ended) {
            const auto [left, right] = stretch;
            filled.push_back({pointOn(left, since), pointOn(right, since), pointOn(right, height)});
            filled.push_back({pointOn(left, since), pointOn(right, height), pointOn(left, height)});
        }
    }
}

} // namespace

std::optional<CutSegment> cutAcross(const Triangle& corners, int axis, float position) {
    CutSegment segment;
    int found = 0;
    for (int corner = 0; corner < 3; ++corner) {
        const Vec3& from = corners[corner];
        const Vec3& to = corners[(corner + 1) % 3];
        if (const bool rises = to[axis] > position; rises != (from[axis] > position)) {
            // Always from below, so that both triangles on an edge get the very same point.
            const Vec3& low = rises ? from : to;
            const Vec3& high = rises ? to : from;
            const Vec3 point = low + (high - low) * ((position - low[axis]) / (high[axis] - low[axis]));
            segment[rises ? 0 : 1] = Vec2(point[(axis + 1) % 3], point[(axis + 2) % 3]);
            found += point.allFinite() ? 1 : 0;
        }
    }
    return found == 2 ? std::optional(segment) : std::nullopt;
}

std::vector<FlatTriangle> solidWithin(std::span<const CutSegment> segments) {
    std::vector<CutLoop> loops = closedLoops(segments);
    std::erase_if(loops, [](const CutLoop& loop) { return !std::isfinite(loop.area); });
    std::ranges::sort(loops, {}, &CutLoop::area);
    const auto outers = std::ranges::find_if(loops, [](const CutLoop& loop) { return loop.area > 0; });
    // Each solid is filled on its own, so those that overlap do no harm. A hole belongs to the smallest round it.
    std::vector<std::vector<const CutLoop*>> solids;
    std::transform(outers, loops.end(), std::back_inserter(solids),
                   [](const CutLoop& outer) { return std::vector<const CutLoop*>{&outer}; });
    std::for_each(loops.begin(), outers, [&](const CutLoop& hole) {
        const auto round = std::ranges::find_if(solids, [&](const std::vector<const CutLoop*>& solid) {
            return solid.front()->bounds.contains(hole.bounds) && encloses(*solid.front(), hole.points.front());
        });
        if (round != solids.end()) {
            round->push_back(&hole);
        }
    });
    std::vector<FlatTriangle> filled;
    for (const auto& solid : solids) {
        fillLoops(solid, filled);
    }
    return filled;
}

} // namespace psy
