#include "core/mesh/cutting/remains.h"

#include "core/mesh/cutting/depth.h"

#include <algorithm>

namespace psy::csg {
namespace {

/// Follows the depth along the sides of facets and along seams, and notes where they bound what is kept.
class RemainsFinder {
public:
    RemainsFinder(const Soup& soup, const Lattice& lattice, const Meetings& meetings)
        : m_soup(soup), m_lattice(lattice), m_meetings(meetings),
          m_partners(soup.facets.size(),
                     [&](const auto& add) {
                         for (u32 seam = 0; seam < meetings.seams.size(); ++seam) {
                             const auto [first, second] = meetings.seams[seam].facets;
                             add(first, Partner{second, seam});
                             add(second, Partner{first, seam});
                         }
                     }),
          m_seamStates(meetings.seams.size()), m_isWalked(soup.facets.size()),
          m_remains{soup.positions, {}, std::vector<int>(soup.facets.size())} {}

    Remains find(const Progress& progress) {
        const auto jobCount = static_cast<float>(m_soup.facets.size() + m_meetings.seams.size());
        u32 done = 0;
        const auto count = [&] {
            if (++done % 256 == 0) {
                progress.report(static_cast<float>(done) / jobCount);
            }
        };
        for (u32 facet = 0; facet < m_soup.facets.size(); ++facet) {
            if (isWaiting(facet)) {
                enqueue(3 * facet + 2, depthAtFirstCorner(facet));
            }
            for (; !m_queue.empty(); count()) {
                const auto [side, depth] = m_queue.back();
                m_queue.pop_back();
                walkRound(side, depth);
            }
        }
        for (u32 seam = 0; seam < m_meetings.seams.size(); ++seam, count()) {
            walkAlong(seam);
        }
        return std::move(m_remains);
    }

private:
    /// A facet that crosses another. Those of one facet are in rising order.
    struct Partner {
        u32 facet, seam;
    };
    struct SeamState {
        /// In front of both facets, at the start, or at the end if the start is a corner.
        Depth depth;
        std::array<u32, 2> points{none, none};
    };
    /// Where a seam ends on a facet's outline.
    struct Stop {
        Partner partner;
        u32 end;
        int direction;
    };

    int layersOf(const Facet& facet, const Depth& depth) const { return depth.layersOf(facet, m_soup.isUnion); }

    bool isWaiting(u32 facet) const {
        return !m_isWalked[facet] && m_soup.facets[facet].isActive && m_soup.facets[facet].weight != 0;
    }

    void enqueue(u32 side, const Depth& depthAtItsEnd) {
        m_isWalked[side / 3] = true;
        m_queue.emplace_back(side, depthAtItsEnd);
    }

    /// Counts what lies above a place that is at the corner, or if that is a tie a little back along the last side,
    /// then a little into the facet, then in front of it.
    Depth depthAtFirstCorner(u32 start) const {
        const Facet& own = m_soup.facets[start];
        const auto firstNotOf = [&](const auto& has) {
            return own.corners[!has(own.corners[0]) ? 0 : !has(own.corners[2]) ? 2 : 1];
        };
        Depth depth;
        const auto count = [&](u32 index) {
            const Facet& facet = m_soup.facets[index];
            if (facet.weight == 0 || (facet.role != Role::Tool && own.role != Role::Tool)) {
                return;
            }
            const auto upwardness = [&](u32 side) {
                const u32 from = facet.corners[side], to = facet.corners[nextSide(side)];
                return m_lattice.upwardness(from, to, firstNotOf([&](u32 end) { return end == from || end == to; }));
            };
            if (const int up = upwardness(0); upwardness(1) == up && upwardness(2) == up) {
                const u32 corner = firstNotOf([&](u32 vertex) { return facet.has(vertex); });
                depth = (index == start ? 1 : m_lattice.side(index, corner)) == -up ? depth.past(facet, up) : depth;
            }
        };
        const Box3 place(m_soup.positions[own.corners[0]]);
        Box3 ray = place;
        ray.max().y() = std::numeric_limits<float>::max();
        const bool countsStock = own.role == Role::Tool && !m_soup.isUnion;
        if (countsStock) {
            m_soup.parts[0].tree.forEachIn(ray, count);
        }
        m_soup.partTree.forEachIn(place, [&](u32 part) {
            if (part > 0 || m_soup.isUnion) {
                m_soup.parts[part].tree.forEachIn(ray, count);
            }
        });
        return depth;
    }

    u32 addPoint(const Vec3d& position) {
        m_remains.points.emplace_back(position.cast<float>());
        return static_cast<u32>(m_remains.points.size() - 1);
    }

    u32 pointAt(u32 seam, u32 end) {
        u32& point = m_seamStates[seam].points[end];
        if (const Spot& spot = m_meetings.seams[seam].ends[end]; point == none) {
            point = spot.facet == none ? spot.front : addPoint(m_lattice.positionOf(spot));
        }
        return point;
    }

    const Seam* seamBetween(u32 facet, u32 other) const {
        const std::span<const Partner> partners = m_partners[facet];
        const auto found = std::ranges::lower_bound(partners, other, {}, &Partner::facet);
        return found != partners.end() && found->facet == other ? &m_meetings.seams[found->seam] : nullptr;
    }

    /// It is worked out in the same way from each of the three seams, so that it is the same to the last bit.
    u32 pointOfThree(CornerTriple facets) {
        std::ranges::sort(facets);
        const auto& [from, to] = seamBetween(facets[0], facets[1])->ends;
        return addPoint(m_lattice.positionBetween(from, to, facets[2]));
    }

    void addStretch(u32 facet, u32 from, u32 to, int weight) {
        if (weight != 0) {
            m_remains.stretches.push_back({facet, from, to, weight});
        }
    }

    /// Passes the seams that end in the corner, and lists in order those that end on the side after it.
    Depth findStops(u32 index, u32 from, u32 to, Depth depth) {
        m_stops.clear();
        for (const Partner& partner : m_partners[index]) {
            for (u32 end = 0; end < 2; ++end) {
                const Spot& spot = m_meetings.seams[partner.seam].ends[end];
                const int direction = (end == 0) == (index < partner.facet) ? 1 : -1;
                if (spot.facet == none && spot.front == from) {
                    depth = depth.past(m_soup.facets[partner.facet], direction);
                } else if (spot.facet == partner.facet && spot.front == (direction > 0 ? from : to) &&
                           spot.back == (direction > 0 ? to : from)) {
                    m_stops.push_back({partner, end, direction});
                }
            }
        }
        std::ranges::sort(m_stops, [&](const Stop& one, const Stop& other) {
            return m_lattice.meetsFirst({from}, {to}, one.partner.facet, other.partner.facet);
        });
        return depth;
    }

    void walkRound(u32 side, Depth depth) {
        const u32 index = side / 3;
        const Facet& facet = m_soup.facets[index];
        m_remains.layers[index] = layersOf(facet, depth);
        for (int turn = 0; turn < 3; ++turn) {
            side = nextSide(side);
            u32 from = facet.corners[side % 3];
            const u32 to = facet.corners[nextSide(side) % 3];
            depth = findStops(index, from, to, depth);
            if (const u32 twin = m_soup.twins[side]; twin != none && isWaiting(twin / 3)) {
                enqueue(twin, depth);
            }
            int layers = layersOf(facet, depth);
            for (const auto& [partner, end, direction] : m_stops) {
                const Depth after = depth.past(m_soup.facets[partner.facet], direction);
                if (end == 0 || m_meetings.seams[partner.seam].ends[0].facet == none) {
                    m_seamStates[partner.seam].depth = direction > 0 ? depth : after;
                }
                depth = after;
                // Where more than two facets share an edge, two others may change here, and all must have the point.
                if (const int next = layersOf(facet, depth);
                    next != layers || (layers != 0 && m_soup.twins[side] == none)) {
                    const u32 point = pointAt(partner.seam, end);
                    addStretch(index, std::exchange(from, point), point, std::exchange(layers, next));
                }
            }
            addStretch(index, from, to, m_meetings.isTouched[index] ? layers : 0);
        }
    }

    /// Lists in order the facets that a seam goes through.
    void findThirds(const Seam& seam, const Spot& from, const Spot& to) {
        m_thirds.clear();
        auto [few, many] = seam.facets;
        if (m_partners[few].size() > m_partners[many].size()) {
            std::swap(few, many);
        }
        const auto straddles = [&](const Seam& line, u32 facet) {
            return m_lattice.side(facet, line.ends[0]) * m_lattice.side(facet, line.ends[1]) < 0;
        };
        for (const auto& [third, itsSeam] : m_partners[few]) {
            if (third != many && seamBetween(third, many) && straddles(seam, third) &&
                straddles(m_meetings.seams[itsSeam], many)) {
                m_thirds.push_back(third);
            }
        }
        std::ranges::sort(m_thirds, [&](u32 one, u32 other) { return m_lattice.meetsFirst(from, to, one, other); });
    }

    void walkAlong(u32 index) {
        const Seam& seam = m_meetings.seams[index];
        const Facet &one = m_soup.facets[seam.facets[0]], &two = m_soup.facets[seam.facets[1]];
        if (!one.isActive || !two.isActive) {
            return;
        }
        const u32 start = seam.ends[0].facet == none ? 1 : 0;
        Depth depth = m_seamStates[index].depth;
        const auto weightsNow = [&] {
            const int way = start == 0 ? 1 : -1;
            return std::array{way * (layersOf(one, depth) - layersOf(one, depth.past(two, 1))),
                              way * (layersOf(two, depth.past(one, 1)) - layersOf(two, depth))};
        };
        constexpr std::array nothing{0, 0};
        std::array weights = weightsNow();
        u32 from = weights == nothing ? none : pointAt(index, start);
        const auto reach = [&](u32 point) {
            addStretch(seam.facets[0], from, point, weights[0]);
            addStretch(seam.facets[1], from, point, weights[1]);
            from = point;
        };
        findThirds(seam, seam.ends[start], seam.ends[1 - start]);
        for (const u32 third : m_thirds) {
            depth = depth.past(m_soup.facets[third], m_lattice.side(third, seam.ends[start]));
            if (const std::array next = weightsNow(); next != weights) {
                reach(pointOfThree({seam.facets[0], seam.facets[1], third}));
                weights = next;
            }
        }
        if (weights != nothing) {
            reach(pointAt(index, 1 - start));
        }
    }

    const Soup& m_soup;
    const Lattice& m_lattice;
    const Meetings& m_meetings;
    const Lists<Partner> m_partners;
    std::vector<SeamState> m_seamStates;
    std::vector<bool> m_isWalked;
    std::vector<std::pair<u32, Depth>> m_queue;
    std::vector<Stop> m_stops;
    std::vector<u32> m_thirds;
    Remains m_remains;
};

} // namespace

Remains findRemains(const Soup& soup, const Lattice& lattice, const Meetings& meetings, const Progress& progress) {
    return RemainsFinder(soup, lattice, meetings).find(progress);
}

} // namespace psy::csg
