#include "core/mesh/cutting/meetings.h"

#include <algorithm>

namespace psy::csg {
namespace {

/// Where a facet's outline goes behind another's plane, and where it comes out again.
struct Passage {
    Spot in, out;
};

std::optional<Passage> passageThrough(const Lattice& lattice, const CornerTriple& corners, u32 facet) {
    const std::array sides{lattice.side(facet, corners[0]), lattice.side(facet, corners[1]),
                           lattice.side(facet, corners[2])};
    if (std::max({sides[0], sides[1], sides[2]}) <= 0 || std::min({sides[0], sides[1], sides[2]}) >= 0) {
        return {};
    }
    Passage passage;
    for (u32 from = 0; from < 3; ++from) {
        const u32 to = nextSide(from);
        if (sides[from] == 0) {
            (sides[to] < 0 ? passage.in : passage.out) = {corners[from]};
        } else if (sides[to] == -sides[from]) {
            (sides[to] < 0 ? passage.in : passage.out) =
                sides[to] < 0 ? Spot{corners[from], corners[to], facet} : Spot{corners[to], corners[from], facet};
        }
    }
    return passage;
}

std::optional<Seam> seamOf(const Soup& soup, const Lattice& lattice, u32 first, u32 second) {
    const auto one = passageThrough(lattice, soup.facets[first].corners, second);
    const auto two = one ? passageThrough(lattice, soup.facets[second].corners, first) : std::nullopt;
    if (!two) {
        return {};
    }
    // Along the seam's line, the first facet reaches from `in` to `out`, and the second from `out` to `in`.
    const auto isCorner = [](const Spot& spot) { return spot.facet == none; };
    const bool startsAtCorner = isCorner(one->in), endsAtCorner = isCorner(one->out);
    if (startsAtCorner != isCorner(two->out) || endsAtCorner != isCorner(two->in)) {
        return {};
    }
    if (!startsAtCorner && !endsAtCorner &&
        (!lattice.comesFirst(one->in, two->in) || lattice.comesFirst(one->out, two->out))) {
        return {};
    }
    return Seam{{first, second},
                {startsAtCorner || lattice.comesFirst(one->in, two->out) ? two->out : one->in,
                 endsAtCorner || lattice.comesFirst(one->out, two->in) ? one->out : two->in}};
}

/// May be true of those that are a little further apart.
bool areWithinReach(const Soup& soup, u32 first, u32 second) {
    const Triangle3d one = soup.triangle(first), two = soup.triangle(second);
    const double reach = soup.reach();
    const auto parts = [&](const Vec3d& axis) {
        const auto [low, high] = std::minmax({axis.dot(one[0]), axis.dot(one[1]), axis.dot(one[2])});
        const auto [otherLow, otherHigh] = std::minmax({axis.dot(two[0]), axis.dot(two[1]), axis.dot(two[2])});
        const double gap = std::max(otherLow - high, low - otherHigh);
        return gap > 0 && gap * gap > reach * reach * axis.squaredNorm();
    };
    const Vec3d &normal = soup.facets[first].normal, &otherNormal = soup.facets[second].normal;
    if (parts(normal) || parts(otherNormal)) {
        return false;
    }
    for (u32 side = 0; side < 3; ++side) {
        const Vec3d edge = one[nextSide(side)] - one[side];
        if (parts(edge.cross(normal)) || parts((two[nextSide(side)] - two[side]).cross(otherNormal)) ||
            parts(edge.cross(two[1] - two[0])) || parts(edge.cross(two[2] - two[1])) ||
            parts(edge.cross(two[0] - two[2]))) {
            return false;
        }
    }
    return true;
}

class MeetingFinder {
public:
    MeetingFinder(Soup& soup, const Lattice& lattice) : m_soup(soup), m_lattice(lattice) {
        m_found.isTouched.resize(soup.facets.size());
    }

    void consider(u32 first, u32 second) {
        const Facet &one = m_soup.facets[first], &two = m_soup.facets[second];
        if (one.role != Role::Tool && two.role != Role::Tool) {
            return;
        }
        const auto shared = std::ranges::count_if(one.corners, [&](u32 corner) { return two.has(corner); });
        if (shared == 3) {
            m_doubles.push_back({first, second});
        }
        const bool areActive = one.isActive && two.isActive;
        const auto seam =
            shared < 2 && (one.isActive || two.isActive) ? seamOf(m_soup, m_lattice, first, second) : std::nullopt;
        if (seam) {
            m_found.seams.push_back(*seam);
        }
        const double cosine = one.normal.dot(two.normal);
        const bool areParallel =
            areActive && std::abs(cosine) > 0.99 && one.role != Role::Surface && two.role != Role::Surface;
        const bool isNews = areParallel || !m_found.isTouched[first] || !m_found.isTouched[second];
        const bool areFolded = shared > 0 && areParallel && cosine < 0;
        if (seam || areFolded || (shared == 0 && areActive && isNews && areWithinReach(m_soup, first, second))) {
            touch(first);
            touch(second);
            if (areParallel) {
                m_found.alongside.push_back({first, second});
            }
        }
    }

    Meetings finish() {
        std::ranges::sort(m_doubles);
        std::vector<bool> isMerged(m_soup.facets.size());
        for (const auto& [first, second] : m_doubles) {
            if (!isMerged[second]) {
                isMerged[second] = true;
                Facet &one = m_soup.facets[first], &two = m_soup.facets[second];
                const auto start =
                    static_cast<u32>(std::ranges::find(two.corners, one.corners[0]) - two.corners.begin());
                one.weight += two.corners[nextSide(start)] == one.corners[1] ? two.weight : -two.weight;
                two.weight = 0;
                touch(first);
                touch(second);
            }
        }
        std::erase_if(m_found.seams, [&](const Seam& seam) {
            return m_soup.facets[seam.facets[0]].weight == 0 || m_soup.facets[seam.facets[1]].weight == 0;
        });
        std::ranges::sort(m_found.seams, {}, [](const Seam& seam) { return paired(seam.facets[0], seam.facets[1]); });
        std::ranges::sort(m_found.alongside);
        std::vector<bool> isTangle(m_soup.parts.size());
        for (const Seam& seam : m_found.seams) {
            if (const u32 part = m_soup.facets[seam.facets[0]].part; part == m_soup.facets[seam.facets[1]].part) {
                isTangle[part] = true;
            }
        }
        for (Facet& facet : m_soup.facets) {
            facet.isOfTangle = isTangle[facet.part];
        }
        return std::move(m_found);
    }

private:
    void touch(u32 index) {
        if (const Facet& facet = m_soup.facets[index]; facet.isActive && !m_found.isTouched[index]) {
            std::fill_n(m_found.isTouched.begin() + (index - facet.number), m_soup.faceOf(facet).triangleCount(), true);
        }
    }

    Soup& m_soup;
    const Lattice& m_lattice;
    Meetings m_found;
    Pairs m_doubles;
};

} // namespace

Meetings findMeetings(Soup& soup, const Lattice& lattice, const Progress& progress) {
    MeetingFinder finder(soup, lattice);
    u32 pairCount = 0;
    float fraction = 0;
    const auto consider = [&](u32 one, u32 other) {
        if (++pairCount % 4096 == 0) {
            progress.report(fraction);
        }
        finder.consider(std::min(one, other), std::max(one, other));
    };
    for (u32 part = 0; part < soup.parts.size(); ++part) {
        fraction = static_cast<float>(part) / static_cast<float>(soup.parts.size());
        const BoxTree& tree = soup.parts[part].tree;
        soup.partTree.forEachIn(tree.bounds(), [&](u32 other) {
            if (other <= part && (part > 0 || soup.isUnion)) {
                tree.forEachPair(soup.parts[other].tree, consider);
            }
        });
    }
    return finder.finish();
}

} // namespace psy::csg
