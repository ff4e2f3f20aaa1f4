#include "core/octree/tree_sample.h"

#include "core/geometry/fragments.h"
#include "core/octree/coverage.h"

#include <bit>
#include <numeric>

namespace psy {
namespace {

/// 0 if the layout does not fit. Tiling is evidence and no requirement, but it excuses a few leaves that overrun.
std::size_t leafLayoutScore(const plb::Octree& tree, LeafLayout layout) {
    std::size_t inRange = 0;
    std::size_t tiled = 0;
    std::size_t listed = 0;
    u32 end = 0;
    for (const u32 word : tree.leaves) {
        const auto [first, count] = decodeLeaf(word, layout);
        if (first + count <= tree.primitives.size()) {
            ++inRange;
            tiled += first == end && count > 0 ? 1 : 0;
            listed += count;
        }
        end = first + count;
    }
    const std::size_t leaves = tree.leaves.size();
    const bool fits = (inRange == leaves || 2 * tiled >= leaves) && 2 * listed > tree.primitives.size();
    return fits ? inRange + tiled + (listed == tree.primitives.size() ? leaves : 0) : 0;
}

} // namespace

std::vector<LeafLayout> fittingLeafLayouts(const plb::Octree& tree) {
    std::vector<LeafLayout> best;
    std::size_t bestScore = 1;
    for (int index = 0; index <= static_cast<int>(LeafLayout::Halves); ++index) {
        const auto layout = static_cast<LeafLayout>(index);
        const std::size_t score = leafLayoutScore(tree, layout);
        if (score > bestScore) {
            best.clear();
            bestScore = score;
        }
        if (score == bestScore) {
            best.push_back(layout);
        }
    }
    return best;
}

TreeSample::TreeSample(const plb::Collision& collision, LeafLayout layout)
    : m_view(collision.octree, {.leaf = layout}), m_bounds(boundsOf(collision.vertices)),
      m_listed(m_view.cells().size()) {
    std::vector<u8> memberOf(collision.polygons.size(), capacity);
    for (const u32 polygon : choosePolygons(collision)) {
        if (const auto corners = usableTriangle(collision, polygon); corners && memberOf[polygon] == capacity) {
            memberOf[polygon] = static_cast<u8>(m_insets.size());
            m_insets.push_back(insetTriangle(*corners));
        }
    }
    for (std::size_t at = m_listed.size(); at-- > 1;) {
        const OctreeView::Cell& cell = m_view.cells()[at];
        for (const u32 polygon : m_view.primitives(cell)) {
            if (polygon < memberOf.size() && memberOf[polygon] != capacity) {
                m_listed[at].set(memberOf[polygon]);
            }
        }
        m_listed[cell.parent] |= m_listed[at];
    }
}

/// Half are spread evenly, and half come from each slot in turn, so that a slot which the tree seldom uses is heard.
std::vector<u32> TreeSample::choosePolygons(const plb::Collision& collision) const {
    const std::size_t count = collision.polygons.size();
    const std::size_t spread = count <= capacity ? count : capacity / 2;
    std::vector<u32> chosen;
    chosen.reserve(spread);
    for (std::size_t at = 0; at < spread; ++at) {
        chosen.push_back(static_cast<u32>(at * count / spread));
    }
    std::array<std::vector<const OctreeView::Cell*>, 8> bySlot;
    for (const OctreeView::Cell& cell : count <= capacity ? std::span<const OctreeView::Cell>() : m_view.cells()) {
        bySlot[cell.slot].push_back(&cell);
    }
    for (const auto& cells : bySlot) {
        constexpr std::size_t share = capacity / 16;
        for (std::size_t at = 0; at < share && !cells.empty(); ++at) {
            const OctreeView::Cell* cell = cells[at * cells.size() / share];
            while (!m_view.children(*cell).empty()) {
                cell = &m_view.children(*cell)[at % cell->count];
            }
            if (const auto listed = m_view.primitives(*cell); !listed.empty()) {
                chosen.push_back(listed[at * listed.size() / share]);
            }
        }
    }
    return chosen;
}

void TreeSample::tallyNode(const OctreeView::Cell& node, const Cube& cube, const std::vector<u8>& members,
                           const Possible& possible, Tally& tally) const {
    std::array<std::vector<u8>, 8> crossing;
    std::array<Members, 8> due;
    for (const u8 member : members) {
        for (unsigned octants = crossedOctants(m_insets[member], cube); octants != 0; octants &= octants - 1) {
            crossing[std::countr_zero(octants)].push_back(member);
            due[std::countr_zero(octants)].set(member);
        }
    }
    std::array<Members, 8> listed;
    for (const OctreeView::Cell& child : m_view.children(node)) {
        listed[child.slot] = m_listed[m_view.positionOf(child)];
    }
    for (int octant = 0; octant < 8; ++octant) {
        tally.crossings[octant] += std::ssize(crossing[octant]);
        for (int slot = 0; slot < 8 && !crossing[octant].empty(); ++slot) {
            tally.misses[slot][octant] += static_cast<std::int64_t>((due[octant] & ~listed[slot]).count());
        }
    }
    // Where a cell lies is known only once its slot's octant is.
    for (const OctreeView::Cell& child : m_view.children(node)) {
        if (child.kind == OctreeView::Kind::Node && std::has_single_bit(possible[child.slot])) {
            const int octant = std::countr_zero(possible[child.slot]);
            if (!crossing[octant].empty() && tally.cellsLeft-- > 0) {
                tallyNode(child, cube.child(octant), crossing[octant], possible, tally);
            }
        }
    }
}

TreeSample::Tally TreeSample::tally(CubeForm form, const Possible& possible) const {
    Tally result;
    if (!m_view.cells().empty()) {
        std::vector<u8> members(m_insets.size());
        std::iota(members.begin(), members.end(), u8{0});
        tallyNode(m_view.cells().front(), cubeOf(m_view.tree(), form), members, possible, result);
    }
    return result;
}

TreeSample::Fit TreeSample::fit(CubeForm form) const {
    const Cube cube = cubeOf(m_view.tree(), form);
    const auto outside = std::count_if(m_insets.begin(), m_insets.end(),
                                       [&](const Triangle& inset) { return crossedOctants(inset, cube) == 0; });
    Possible possible{};
    Tally counted;
    SlotMatching matching;
    for (int round = 0; round < 8; ++round) {
        counted = tally(form, possible);
        matching = matchSlots(counted.misses);
        const bool complete = round > 0 && matching.possible == possible;
        if (complete || m_view.tree().nodes.size() < 2) {
            break;
        }
        possible = matching.possible;
    }
    const std::int64_t crossings = std::reduce(counted.crossings.begin(), counted.crossings.end());
    Fit result;
    result.faults = outside + matching.cost;
    result.sound = crossings > 0 && result.faults == 0 && grownBox(cube.box(), boundsSlack).contains(m_bounds);
    result.credible = crossings > 0 && 20 * matching.cost <= crossings && 10 * outside <= 9 * std::ssize(m_insets);
    for (int slot = 0; slot < 8; ++slot) {
        for (int octant = 0; octant < 8; ++octant) {
            const std::int64_t excused = matching.cost == 0 ? 0 : counted.crossings[octant] / 4;
            result.refuted[slot][octant] = counted.misses[slot][octant] > excused ? 1 : 0;
        }
    }
    return result;
}

bool TreeSample::agreesWith(CubeForm form, const SlotOrder& order) const {
    Possible possible{};
    std::transform(order.begin(), order.end(), possible.begin(),
                   [](u8 octant) { return static_cast<u8>(1 << octant); });
    const Tally counted = tally(form, possible);
    int slot = 0;
    return std::all_of(order.begin(), order.end(), [&](u8 octant) { return counted.misses[slot++][octant] == 0; });
}

} // namespace psy
