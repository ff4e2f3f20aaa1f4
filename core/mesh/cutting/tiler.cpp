#include "core/mesh/cutting/tiler.h"

#include <algorithm>
#include <cstdlib>

namespace psy::csg {

std::span<const Tile> Tiler::tile(const Outline& outline) {
    m_tiles.clear();
    if (outline.edges.empty() || tileAsQuad(outline)) {
        return m_tiles;
    }
    for (const u32 point : m_used) {
        m_numbers[point] = none;
    }
    m_numbers.resize(m_points.size(), none);
    m_used.clear();
    m_flat.clear();
    const u32 first = outline.edges[0].from;
    const Flattening flatten(outline.normal, m_points[first]);
    for (const Edge& edge : outline.edges) {
        for (const u32 point : {edge.from, edge.to}) {
            if (m_numbers[point] == none) {
                m_numbers[point] = static_cast<u32>(m_used.size());
                m_used.push_back(point);
                m_flat.push_back(flatten(m_points[point]));
            }
        }
    }
    m_delaunay.reset(m_flat);
    if (fixEdges(outline)) {
        m_delaunay.relax();
        fillCells();
    } else {
        m_tiles.clear();
        for (const Edge& edge : outline.edges) {
            addFiller({0, m_numbers[edge.from], m_numbers[edge.to]}, edge.weight);
        }
    }
    return m_tiles;
}

/// Most outlines are convex and have four corners.
bool Tiler::tileAsQuad(const Outline& outline) {
    if (outline.edges.size() != 4) {
        return false;
    }
    std::array<u32, 5> ring{outline.edges[0].from};
    for (u32 at = 0; at < 4; ++at) {
        const auto onward = std::ranges::find_if(outline.edges, [&](const Edge& edge) {
            return std::abs(edge.weight) == 1 && (edge.weight > 0 ? edge.from : edge.to) == ring[at];
        });
        if (onward == outline.edges.end()) {
            return false;
        }
        ring[at + 1] = onward->weight > 0 ? onward->to : onward->from;
    }
    std::array<double, 4> areas{};
    for (u32 at = 0; at < 4; ++at) {
        const auto corner = [&](u32 step) -> Vec3d { return m_points[ring[(at + step) % 4]].cast<double>(); };
        areas[at] = areaNormal({corner(0), corner(1), corner(2)}).dot(outline.normal);
    }
    const auto [least, most] = std::ranges::minmax(areas);
    if (ring[4] != ring[0] || least <= most / 2) {
        return false;
    }
    const auto length = [&](u32 from) { return (m_points[ring[from + 2]] - m_points[ring[from]]).squaredNorm(); };
    const u32 start = length(1) < length(0) ? 1 : 0;
    m_tiles.push_back({{ring[start], ring[start + 1], ring[start + 2]}, 1, 0, {none, none, 3}});
    m_tiles.push_back({{ring[start], ring[start + 2], ring[start + 3]}, 1, 0, {2, none, none}});
    return true;
}

void Tiler::addFiller(const CornerTriple& corners, int layers) {
    const auto [a, b, c] = corners;
    if (layers != 0 && a != b && b != c && c != a) {
        m_tiles.push_back({{m_used[a], m_used[b], m_used[c]}, layers, static_cast<u32>(m_tiles.size())});
    }
}

/// An edge that cannot go straight goes by another point, and a filler closes the gap. False if that leads nowhere.
bool Tiler::fixEdges(const Outline& outline) {
    std::size_t detoursLeft = 16 + outline.edges.size();
    Pairs waiting;
    for (const Edge& edge : outline.edges) {
        const u32 start = m_numbers[edge.from], end = m_numbers[edge.to];
        waiting.push_back({m_delaunay.standIn(start), m_delaunay.standIn(end)});
        addFiller({start, end, waiting[0][0]}, edge.weight);
        addFiller({waiting[0][0], end, waiting[0][1]}, edge.weight);
        while (!waiting.empty()) {
            const auto [from, to] = waiting.back();
            waiting.pop_back();
            if (const u32 detour = from == to ? none : m_delaunay.fix(from, to, edge.weight); detour != none) {
                if (detoursLeft-- == 0) {
                    return false;
                }
                addFiller({from, to, detour}, edge.weight);
                waiting.insert(waiting.end(), {{from, detour}, {detour, to}});
            }
        }
    }
    return true;
}

void Tiler::fillCells() {
    const std::span<const Delaunay::Side> sides = m_delaunay.sides();
    std::vector<bool> isReached(sides.size() / 3);
    std::vector<u32> tiles(sides.size() / 3, none), cell;
    std::vector<std::pair<u32, int>> beyond{{m_delaunay.outerSide() / 3, 0}};
    while (!beyond.empty()) {
        const auto [start, layers] = beyond.back();
        beyond.pop_back();
        if (isReached[start]) {
            continue;
        }
        isReached[start] = true;
        cell.assign(1, start);
        const auto firstTile = static_cast<u32>(m_tiles.size());
        for (u32 at = 0; at < cell.size(); ++at) {
            tiles[cell[at]] = firstTile + at;
            for (const Delaunay::Side& side : sides.subspan(3 * cell[at], 3)) {
                if (side.isFixed) {
                    beyond.emplace_back(side.twin / 3, layers - side.weight);
                } else if (side.twin != none && !isReached[side.twin / 3]) {
                    isReached[side.twin / 3] = true;
                    cell.push_back(side.twin / 3);
                }
            }
        }
        for (u32 at = 0; layers != 0 && at < cell.size(); ++at) {
            Tile& tile = m_tiles.emplace_back(Tile{{}, layers, firstTile});
            for (u32 corner = 0; corner < 3; ++corner) {
                const Delaunay::Side& side = sides[3 * cell[at] + corner];
                tile.corners[corner] = m_used[side.from];
                tile.twins[corner] = side.isFixed ? none : 3 * tiles[side.twin / 3] + side.twin % 3;
            }
        }
    }
}

} // namespace psy::csg
