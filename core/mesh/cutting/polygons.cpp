#include "core/mesh/cutting/polygons.h"

#include "core/mesh/poly_mesh.h"

namespace psy::csg {

void PolygonMaker::forEachPolygon(std::span<const Tile> tiles, const Vec3d& normal,
                                  const std::function<void(const Polygon&)>& visit) {
    m_isTaken.assign(tiles.size(), false);
    for (u32 seed = 0; seed < tiles.size(); ++seed) {
        if (m_isTaken[seed]) {
            continue;
        }
        const bool startsCell = seed == 0 || tiles[seed].cell != tiles[seed - 1].cell;
        if (!grow(tiles, seed, startsCell ? nullptr : &normal) && startsCell) {
            takeRing(tiles);
            for (const u32 member : m_members) {
                m_isTaken[member] = false;
            }
            grow(tiles, seed, &normal);
        }
        takeRing(tiles);
        visit(m_polygon);
    }
}

bool PolygonMaker::grow(std::span<const Tile> tiles, u32 seed, const Vec3d* convexAbout) {
    const auto link = [&](u32 from, u32 to) {
        m_links[from].next = to;
        m_links[to].previous = from;
    };
    const auto isReflex = [&](u32 before, u32 corner, u32 after) {
        const Vec3d in = (m_points[corner] - m_points[before]).cast<double>();
        const Vec3d out = (m_points[after] - m_points[corner]).cast<double>();
        return out.cross(in).dot(*convexAbout) < -1e-4 * std::abs(in.dot(out));
    };
    for (u32 side = 0; side < 3; ++side) {
        link(tiles[seed].corners[side], tiles[seed].corners[nextSide(side)]);
    }
    m_members.assign(1, seed);
    m_isTaken[seed] = true;
    bool isWhole = true;
    for (std::size_t at = 0; at < m_members.size() && (isWhole || convexAbout); ++at) {
        for (const u32 twin : tiles[m_members[at]].twins) {
            if (twin == none || m_isTaken[twin / 3]) {
                continue;
            }
            const CornerTriple& corners = tiles[twin / 3].corners;
            const u32 to = corners[twin % 3], from = corners[nextSide(twin) % 3],
                      apex = corners[previousSide(twin) % 3];
            if (m_links[apex].next != none || m_members.size() + 2 == Face::maxCorners ||
                (convexAbout &&
                 (isReflex(m_links[from].previous, from, apex) || isReflex(apex, to, m_links[to].next)))) {
                isWhole = false;
                continue;
            }
            link(from, apex);
            link(apex, to);
            m_members.push_back(twin / 3);
            m_isTaken[twin / 3] = true;
        }
    }
    return isWhole;
}

void PolygonMaker::takeRing(std::span<const Tile> tiles) {
    m_polygon.points.clear();
    m_polygon.triangles.clear();
    m_polygon.layers = tiles[m_members[0]].layers;
    for (u32 point = tiles[m_members[0]].corners[0]; m_links[point].next != none;) {
        m_links[point].place = static_cast<u32>(m_polygon.points.size());
        m_polygon.points.push_back(point);
        point = std::exchange(m_links[point].next, none);
    }
    for (const u32 member : m_members) {
        const auto [a, b, c] = tiles[member].corners;
        m_polygon.triangles.push_back({m_links[a].place, m_links[b].place, m_links[c].place});
    }
}

} // namespace psy::csg
