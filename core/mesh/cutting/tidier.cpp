#include "core/mesh/cutting/tidier.h"

#include "core/geometry/segment.h"

#include <algorithm>

namespace psy::csg {
namespace {

double leftOf(const std::array<Vec2d, 2>& line, const Vec2d& point) {
    const Vec2d along = line[1] - line[0], step = point - line[0];
    return along.x() * step.y() - along.y() * step.x();
}

} // namespace

Tidier::Tidier(std::vector<Vec3>& points, std::vector<std::uint64_t> held, double tolerance)
    : m_points(points), m_held(std::move(held)), m_isPinned(points.size()), m_tolerance(tolerance) {
    for (const std::uint64_t edge : m_held) {
        m_isPinned[edge >> 32] = true;
        m_isPinned[static_cast<u32>(edge)] = true;
    }
}

bool Tidier::isHeld(const Edge& edge) const {
    return isPinned(edge.from) && isPinned(edge.to) && std::ranges::binary_search(m_held, edge.key());
}

void Tidier::proposeWeld(u32 one, u32 other) {
    if (!isPinned(one) || !isPinned(other)) {
        const bool oneStays = isPinned(one) || (!isPinned(other) && one < other);
        m_welds.push_back(oneStays ? std::array{one, other} : std::array{other, one});
    }
}

void Tidier::proposeSplit(const Edge& edge, u32 point) {
    if (!isHeld(edge)) {
        m_splits.push_back({edge.key(), (at(point) - at(edge.from)).dot(at(edge.to) - at(edge.from)), point});
    }
}

/// Says whether the point is on the edge.
template <class Vector>
bool Tidier::checkPoint(u32 point, const Vector& place, const Edge& edge, const std::array<Vector, 2>& ends) {
    const double limit = m_tolerance * m_tolerance;
    if (point == edge.from || point == edge.to) {
        return true;
    }
    if (squaredDistanceToSegment(place, ends[0], ends[1]) >= limit) {
        return false;
    }
    // What is split is thus always shorter than what it came from, so splitting ends.
    const double toStart = (place - ends[0]).squaredNorm(), toEnd = (place - ends[1]).squaredNorm();
    if (std::min(toStart, toEnd) < 2 * limit) {
        proposeWeld(point, toStart < toEnd ? edge.from : edge.to);
    } else {
        proposeSplit(edge, point);
    }
    return true;
}

/// Proposes only the first kind that there is of welds, splits and crossings, as each settles most of the next.
void Tidier::findTangles(const Outline& outline) {
    const std::span<const Edge> edges = outline.edges;
    const std::size_t weldCount = m_welds.size(), splitCount = m_splits.size();
    const Flattening flatten(outline.normal, m_points[edges[0].from]);
    m_flatEdges.clear();
    m_tree.clear();
    for (u32 index = 0; index < edges.size(); ++index) {
        const Vec2d from = flatten(m_points[edges[index].from]), to = flatten(m_points[edges[index].to]);
        m_flatEdges.push_back({from, to});
        if ((to - from).squaredNorm() < m_tolerance * m_tolerance) {
            proposeWeld(edges[index].from, edges[index].to);
        }
        const Vec2d low = from.cwiseMin(to).array() - m_tolerance, high = from.cwiseMax(to).array() + m_tolerance;
        m_tree.add({Vec3(low.x(), low.y(), 0), Vec3(high.x(), high.y(), 0)}, index);
    }
    m_tree.build();
    Pairs crossings;
    m_tree.forEachPair(m_tree, [&](u32 first, u32 second) {
        bool areTouching = false, areCrossing = true;
        for (const auto& [one, other] : {std::pair(first, second), std::pair(second, first)}) {
            const auto& [from, to] = m_flatEdges[one];
            areTouching = checkPoint(edges[one].from, from, edges[other], m_flatEdges[other]) || areTouching;
            areTouching = checkPoint(edges[one].to, to, edges[other], m_flatEdges[other]) || areTouching;
            areCrossing = areCrossing && leftOf(m_flatEdges[other], from) * leftOf(m_flatEdges[other], to) < 0;
        }
        if (areCrossing && !areTouching && !isHeld(edges[first]) && !isHeld(edges[second])) {
            crossings.push_back({std::min(first, second), std::max(first, second)});
        }
    });
    if (m_welds.size() > weldCount) {
        m_splits.resize(splitCount);
    } else if (m_splits.size() == splitCount) {
        std::ranges::sort(crossings);
        for (const auto& [first, second] : crossings) {
            const double before = leftOf(m_flatEdges[second], m_flatEdges[first][0]);
            const double share = before / (before - leftOf(m_flatEdges[second], m_flatEdges[first][1]));
            const Vec3d start = at(edges[first].from);
            const Vec3d crossing = start + (at(edges[first].to) - start) * share;
            m_points.emplace_back(crossing.cast<float>());
            proposeSplit(edges[first], static_cast<u32>(m_points.size() - 1));
            proposeSplit(edges[second], static_cast<u32>(m_points.size() - 1));
        }
    }
}

void Tidier::untangle(std::span<Outline> outlines, const Progress& progress) {
    constexpr int mostRounds = 32;
    for (int round = 0; round < mostRounds; ++round) {
        for (Outline& outline : outlines) {
            if (!outline.isTidy && !outline.edges.empty()) {
                progress.report(static_cast<float>(round) / mostRounds);
                const std::size_t before = m_welds.size() + m_splits.size();
                findTangles(outline);
                outline.isTidy = m_welds.size() + m_splits.size() == before;
            }
        }
        if (!applyProposals(outlines)) {
            return;
        }
    }
}

void Tidier::joinContacts(std::span<Outline> outlines) {
    std::vector<bool> isListed(m_points.size());
    m_tree.clear();
    for (const Outline& outline : outlines) {
        for (const Edge& edge : outline.edges) {
            for (const u32 point : {edge.from, edge.to}) {
                if (!isListed[point]) {
                    isListed[point] = true;
                    m_tree.add(widened(Box3(m_points[point]), static_cast<float>(m_tolerance)), point);
                }
            }
        }
    }
    m_tree.build();
    for (const Outline& outline : outlines) {
        for (const Edge& edge : outline.edges) {
            // Another outline has the same edge the other way round.
            if (edge.weight > 0) {
                m_tree.forEachIn(Box3(m_points[edge.from]).extend(m_points[edge.to]), [&](u32 point) {
                    if (point != edge.from && point != edge.to) {
                        checkPoint(point, at(point), edge, {at(edge.from), at(edge.to)});
                    }
                });
            }
        }
    }
    applyProposals(outlines);
}

void Tidier::collapseShortEdges(std::span<Outline> outlines, u32 first) {
    const double longest = 25 * m_tolerance;
    std::vector<Edge> shorts;
    for (const Outline& outline : outlines) {
        std::ranges::copy_if(outline.edges, std::back_inserter(shorts), [&](const Edge& edge) {
            return (at(edge.to) - at(edge.from)).squaredNorm() < longest * longest;
        });
    }
    if (shorts.empty()) {
        return;
    }
    const Lists<const Outline*> around(m_points.size(), [&](const auto& add) {
        for (const Outline& outline : outlines) {
            for (const Edge& edge : outline.edges) {
                add(edge.weight > 0 ? edge.from : edge.to, &outline);
            }
        }
    });
    for (const Edge& edge : shorts) {
        const Vec3d step = at(edge.to) - at(edge.from);
        const auto canGo = [&](u32 point) {
            return point >= first && !isPinned(point) &&
                   std::ranges::all_of(around[point], [&](const Outline* outline) {
                       return std::abs(outline->normal.dot(step)) < 2 * m_tolerance;
                   });
        };
        if (canGo(edge.to)) {
            m_welds.push_back({edge.from, edge.to});
        } else if (canGo(edge.from)) {
            m_welds.push_back({edge.to, edge.from});
        }
    }
    applyProposals(outlines);
}

/// Says whether there were any.
bool Tidier::applyProposals(std::span<Outline> outlines) {
    if (m_welds.empty() && m_splits.empty()) {
        return false;
    }
    // No point both stays and goes at once, so none is carried far along a row of near ones.
    Merges merges(m_points.size());
    std::vector<bool> stays(m_points.size());
    std::ranges::sort(m_welds);
    for (const auto& [staying, going] : m_welds) {
        if (merges[staying] == staying && merges[going] == going && !stays[going]) {
            merges.merge(going, staying);
            stays[staying] = true;
        }
    }
    m_welds.clear();
    rewrite(outlines, merges);
    return true;
}

void Tidier::rewrite(std::span<Outline> outlines, Merges& merges) {
    std::sort(m_splits.begin(), m_splits.end());
    std::vector<u32> firstSplits(m_points.size(), none);
    for (auto index = static_cast<u32>(m_splits.size()); index-- > 0;) {
        firstSplits[m_splits[index].edge >> 32] = index;
    }
    const auto splitsOf = [&](const Edge& edge) -> std::span<const Split> {
        if (firstSplits[edge.from] == none) {
            return {};
        }
        const auto found = std::ranges::equal_range(m_splits, edge.key(), {}, &Split::edge);
        return {found.begin(), found.end()};
    };
    const auto changes = [&](const Edge& edge) {
        return merges[edge.from] != edge.from || merges[edge.to] != edge.to || !splitsOf(edge).empty();
    };
    std::vector<Edge> before;
    for (Outline& outline : outlines) {
        if (std::ranges::none_of(outline.edges, changes)) {
            continue;
        }
        before = outline.edges;
        outline.edges.clear();
        for (const Edge& edge : before) {
            u32 from = merges[edge.from];
            for (const Split& split : splitsOf(edge)) {
                const u32 to = merges[split.point];
                outline.add(std::exchange(from, to), to, edge.weight, edge.isGuide);
            }
            outline.add(from, merges[edge.to], edge.weight, edge.isGuide);
        }
        outline.sum();
        outline.isTidy = false;
    }
    m_splits.clear();
}

void Tidier::straighten(std::span<Outline> outlines, u32 first, double distance) {
    struct Neighbours {
        u32 one = none, other = none;
        bool areMore = false;
    };
    std::vector<Neighbours> all(m_points.size());
    const auto note = [&](u32 point, u32 neighbour) {
        auto& [one, other, areMore] = all[point];
        if (neighbour != one && neighbour != other) {
            areMore = areMore || other != none;
            (one == none ? one : other) = neighbour;
        }
    };
    for (const Outline& outline : outlines) {
        for (const Edge& edge : outline.edges) {
            note(edge.from, edge.to);
            note(edge.to, edge.from);
        }
    }
    Merges merges(m_points.size());
    bool isChanged = false;
    // The straightest go first, or a corner might go for a point that lies just beside it.
    for (const double limit : {distance / 16, distance}) {
        for (auto point = static_cast<u32>(m_points.size()); point-- > first;) {
            auto& [one, other, areMore] = all[point];
            if (other == none || areMore || one == other || isPinned(point) ||
                squaredDistanceToSegment(at(point), at(one), at(other)) > limit * limit) {
                continue;
            }
            merges.merge(point, one);
            (all[one].one == point ? all[one].one : all[one].other) = other;
            (all[other].one == point ? all[other].one : all[other].other) = one;
            other = none;
            isChanged = true;
        }
    }
    if (isChanged) {
        rewrite(outlines, merges);
    }
}

} // namespace psy::csg
