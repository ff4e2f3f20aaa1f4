#pragma once

#include "core/geometry/geometry.h"

namespace psy {

/// A column, along X, and a row, along Z.
using GridPoint = Eigen::Vector2i;
/// Both corners are inside it.
using GridBox = Eigen::AlignedBox2i;

inline constexpr int terrainLayerCount = 3;

struct GroundPoint {
    float height = 0;
    /// How much the second texture covers the first, and the third covers both.
    std::array<u8, terrainLayerCount - 1> covers{};
    plb::Bgra colour = neutralColour;
    /// Of the cell that has this point as its lowest corner.
    bool isHole = false;

    /// The texture that shows most.
    int mainLayer() const;
    bool operator==(const GroundPoint&) const = default;
};

void forEachIn(const GridBox& box, const auto& visit) {
    for (int row = box.min().y(); row <= box.max().y(); ++row) {
        for (int column = box.min().x(); column <= box.max().x(); ++column) {
            visit(GridPoint(column, row));
        }
    }
}

/// Ground on a grid that is centred on the origin. Copies share each block of points until it is edited. Its cells
/// are grouped in tiles, which are drawn and collide on their own.
class HeightField {
public:
    static constexpr int maxPoints = 513, tileCells = 32;
    static constexpr float minSize = 10, maxSize = 1e6F, maxHeight = 1e6F;

    /// Flat. The numbers are brought into range.
    explicit HeightField(const GridPoint& points = {2, 2}, const Vec2& size = {100, 100});

    const GridPoint& points() const { return m_points; }
    GridBox allPoints() const { return {GridPoint::Zero(), m_points - GridPoint::Ones()}; }
    const Vec2& size() const { return m_size; }
    void setSize(const Vec2& size);
    Vec2 spacing() const { return m_size.cwiseQuotient(allPoints().max().cast<float>()); }

    const GroundPoint& operator[](const GridPoint& at) const { return (*m_blocks[blockOf(at)])[placeInBlock(at)]; }
    /// A block is copied only if this changes it.
    void set(const GridPoint& at, GroundPoint point);
    void setHeight(const GridPoint& at, float height);
    /// The point of the grid that is nearest to one which may be outside it.
    GridPoint clamped(const GridPoint& at) const { return at.cwiseMax(0).cwiseMin(allPoints().max()); }

    Vec3 positionOf(const GridPoint& at) const;
    Vec3 normalAt(const GridPoint& at) const;
    /// In cells from the first point. A position's height does not count.
    Vec2 gridPlaceOf(const Vec3& position) const;
    /// The two triangles of a cell, as steps from its lowest corner.
    static const std::array<std::array<GridPoint, 3>, 2>& cellTriangles();
    /// The ground above or below a position, or at the nearest edge.
    GroundPoint groundAt(const Vec3& position) const;
    Vec3 normalAbove(const Vec3& position) const;
    /// The lowest and the highest.
    std::array<float, 2> heightRange(const GridBox& box) const;
    /// To where a ray first meets the ground, holes included, in lengths of its direction.
    std::optional<float> distanceAlong(const Ray& ray) const;

    /// The same ground on another grid.
    HeightField resampled(const GridPoint& points) const;

    std::size_t tileCount() const { return static_cast<std::size_t>(tiles().prod()); }
    /// Those at its edges are also its neighbours'.
    GridBox pointsOfTile(std::size_t tile) const;
    std::size_t tileAt(const Vec3& position) const;
    /// The tiles that do not look as they do in `other`, in time proportional to the blocks that the two do not share.
    std::vector<std::size_t> tilesChangedFrom(const HeightField& other) const;

    std::size_t bytesNotIn(const HeightField& other) const;
    /// Compares content.
    bool operator==(const HeightField& other) const;

private:
    using Block = std::array<GroundPoint, std::size_t{tileCells} * tileCells>;
    struct Blend {
        std::array<GridPoint, 3> corners;
        Vec3 weights;
    };

    GridPoint tiles() const { return (m_points.array() + tileCells - 2) / tileCells; }
    int blocksInRow() const { return (m_points.x() + tileCells - 1) / tileCells; }
    std::size_t blockOf(const GridPoint& at) const { return at.y() / tileCells * blocksInRow() + at.x() / tileCells; }
    static std::size_t placeInBlock(const GridPoint& at) { return at.y() % tileCells * tileCells + at.x() % tileCells; }
    bool hasGridOf(const HeightField& other) const { return m_points == other.m_points && m_size == other.m_size; }
    GridPoint cellAt(const Vec2& place) const;
    Blend blendAt(const Vec2& place) const;
    GroundPoint groundAtPlace(const Vec2& place) const;

    GridPoint m_points;
    Vec2 m_size;
    std::vector<Shared<Block>> m_blocks;
};

} // namespace psy
