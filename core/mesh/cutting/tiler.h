#pragma once

#include "core/mesh/cutting/delaunay.h"
#include "core/mesh/cutting/outline.h"

namespace psy::csg {

/// A triangle of an outline's area.
struct Tile {
    CornerTriple corners;
    /// How many times it is there. Negative if it faces backwards.
    int layers;
    /// The tiles that no edge of the outline parts have the same cell, and follow each other.
    u32 cell;
    /// For each side, the side of the tile beyond it in the same cell, or none.
    std::array<u32, 3> twins{none, none, none};
};

/// Fills outlines with plump triangles. Their boundary is the outline even if that is not tidy.
class Tiler {
public:
    explicit Tiler(const std::vector<Vec3>& points) : m_points(points) {}

    /// The tiles are good until the next call.
    std::span<const Tile> tile(const Outline& outline);

private:
    bool tileAsQuad(const Outline& outline);
    bool fixEdges(const Outline& outline);
    void addFiller(const CornerTriple& corners, int layers);
    void fillCells();

    const std::vector<Vec3>& m_points;
    Delaunay m_delaunay;
    std::vector<Tile> m_tiles;
    /// From the triangulation's numbers to those of the points, and back.
    std::vector<u32> m_used, m_numbers;
    std::vector<Vec2d> m_flat;
};

} // namespace psy::csg
