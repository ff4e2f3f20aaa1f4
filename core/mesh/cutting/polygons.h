#pragma once

#include "core/mesh/cutting/tiler.h"

#include <functional>

namespace psy::csg {

struct Polygon {
    std::vector<u32> points;
    /// By places in `points`.
    std::vector<CornerTriple> triangles;
    int layers = 1;
};

/// Makes one polygon of each cell that has no hole, and convex ones of the others.
class PolygonMaker {
public:
    explicit PolygonMaker(const std::vector<Vec3>& points) : m_points(points), m_links(points.size()) {}

    void forEachPolygon(std::span<const Tile> tiles, const Vec3d& normal,
                        const std::function<void(const Polygon&)>& visit);

private:
    struct Link {
        u32 next = none, previous = none, place = 0;
    };

    /// Takes in tiles while they leave a simple polygon, and says whether it had to refuse none.
    bool grow(std::span<const Tile> tiles, u32 seed, const Vec3d* convexAbout);
    void takeRing(std::span<const Tile> tiles);

    const std::vector<Vec3>& m_points;
    /// By point, for those of the polygon that is growing.
    std::vector<Link> m_links;
    std::vector<u32> m_members;
    std::vector<bool> m_isTaken;
    Polygon m_polygon;
};

} // namespace psy::csg
