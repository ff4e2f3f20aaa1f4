#include "core/mesh/terrain/height_field.h"

#include <cmath>
#include <numeric>

namespace psy {
namespace {

/// NaN becomes `low`.
float keptWithin(float value, float low, float high) {
    return value > low ? std::min(value, high) : low;
}

} // namespace

int GroundPoint::mainLayer() const {
    const int uncovered = 255 - covers[1];
    const std::array shares{(255 - covers[0]) * uncovered, covers[0] * uncovered, covers[1] * 255};
    return static_cast<int>(std::ranges::max_element(shares) - shares.begin());
}

HeightField::HeightField(const GridPoint& points, const Vec2& size)
    : m_points(points.cwiseMax(2).cwiseMin(maxPoints)), m_blocks(blockOf(m_points - GridPoint::Ones()) + 1) {
    setSize(size);
}

void HeightField::setSize(const Vec2& size) {
    m_size = {keptWithin(size.x(), minSize, maxSize), keptWithin(size.y(), minSize, maxSize)};
}

void HeightField::set(const GridPoint& at, GroundPoint point) {
    point.height = keptWithin(point.height, -maxHeight, maxHeight) + 0.0F;
    if (point != (*this)[at]) {
        m_blocks[blockOf(at)].edit()[placeInBlock(at)] = point;
    }
}

void HeightField::setHeight(const GridPoint& at, float height) {
    GroundPoint point = (*this)[at];
    point.height = height;
    set(at, point);
}

Vec3 HeightField::positionOf(const GridPoint& at) const {
    const auto along = [&](int axis) {
        const int cells = m_points[axis] - 1;
        return static_cast<float>(double{m_size[axis]} * (2 * at[axis] - cells) / (2 * cells));
    };
    return {along(0), (*this)[at].height, along(1)};
}

Vec3 HeightField::normalAt(const GridPoint& at) const {
    const auto slope = [&](int axis) {
        const GridPoint from = clamped(at - GridPoint::Unit(axis));
        const GridPoint to = clamped(at + GridPoint::Unit(axis));
        const float run =
            static_cast<float>(to[axis] - from[axis]) * m_size[axis] / static_cast<float>(m_points[axis] - 1);
        return ((*this)[to].height - (*this)[from].height) / run;
    };
    return Vec3(-slope(0), 1, -slope(1)).normalized();
}

Vec2 HeightField::gridPlaceOf(const Vec3& position) const {
    return (Vec2(position.x(), position.z()) + m_size / 2).cwiseQuotient(spacing());
}

const std::array<std::array<GridPoint, 3>, 2>& HeightField::cellTriangles() {
    static const std::array<std::array<GridPoint, 3>, 2> triangles{
        {{GridPoint(0, 0), GridPoint(1, 0), GridPoint(1, 1)}, {GridPoint(0, 0), GridPoint(1, 1), GridPoint(0, 1)}}};
    return triangles;
}

GridPoint HeightField::cellAt(const Vec2& place) const {
    return {static_cast<int>(keptWithin(place.x(), 0, static_cast<float>(m_points.x() - 2))),
            static_cast<int>(keptWithin(place.y(), 0, static_cast<float>(m_points.y() - 2)))};
}

HeightField::Blend HeightField::blendAt(const Vec2& place) const {
    const GridPoint cell = cellAt(place);
    const float x = keptWithin(place.x() - static_cast<float>(cell.x()), 0, 1);
    const float z = keptWithin(place.y() - static_cast<float>(cell.y()), 0, 1);
    const auto& [first, second, third] = cellTriangles()[x >= z ? 0 : 1];
    return {{cell + first, cell + second, cell + third}, x >= z ? Vec3(1 - x, x - z, z) : Vec3(1 - z, x, z - x)};
}

GroundPoint HeightField::groundAtPlace(const Vec2& place) const {
    const Blend blend = blendAt(place);
    const auto mixed = [&](const auto& valueOf) {
        const auto at = [&](int corner) { return static_cast<float>(valueOf((*this)[blend.corners[corner]])); };
        return blend.weights.dot(Vec3(at(0), at(1), at(2)));
    };
    const auto cover = [&](int layer) {
        return static_cast<u8>(std::lround(mixed([&](const GroundPoint& point) { return point.covers[layer]; })));
    };
    const auto channel = [&](u8 plb::Bgra::*member) {
        return static_cast<u8>(std::lround(mixed([&](const GroundPoint& point) { return point.colour.*member; })));
    };
    return {mixed([](const GroundPoint& point) { return point.height; }),
            {cover(0), cover(1)},
            {channel(&plb::Bgra::b), channel(&plb::Bgra::g), channel(&plb::Bgra::r), channel(&plb::Bgra::a)},
            (*this)[blend.corners[0]].isHole};
}

GroundPoint HeightField::groundAt(const Vec3& position) const {
    return groundAtPlace(gridPlaceOf(position));
}

Vec3 HeightField::normalAbove(const Vec3& position) const {
    const auto [corners, weights] = blendAt(gridPlaceOf(position));
    return (weights[0] * normalAt(corners[0]) + weights[1] * normalAt(corners[1]) + weights[2] * normalAt(corners[2]))
        .normalized();
}

std::array<float, 2> HeightField::heightRange(const GridBox& box) const {
    std::array range{maxHeight, -maxHeight};
    forEachIn(box, [&](const GridPoint& at) {
        range = {std::min(range[0], (*this)[at].height), std::max(range[1], (*this)[at].height)};
    });
    return range;
}

std::optional<float> HeightField::distanceAlong(const Ray& ray) const {
    const Vec3 corner(m_size.x() / 2, maxHeight, m_size.y() / 2);
    const auto span = raySpanInBox(ray, {-corner, corner});
    if (!span) {
        return {};
    }
    // Between the lines of the grid and the diagonals that it crosses, its height above the ground is linear.
    const Vec2 start = gridPlaceOf(ray.origin());
    const Vec2 rate = Vec2(ray.direction().x(), ray.direction().z()).cwiseQuotient(spacing());
    std::vector<float> stops{(*span)[0], (*span)[1]};
    for (const Vec2& across : {Vec2(1, 0), Vec2(0, 1), Vec2(1, -1)}) {
        for (int line = -maxPoints; line < maxPoints && across.dot(rate) != 0; ++line) {
            const float stop = (static_cast<float>(line) - across.dot(start)) / across.dot(rate);
            if (stop > (*span)[0] && stop < (*span)[1]) {
                stops.push_back(stop);
            }
        }
    }
    std::ranges::sort(stops);
    const auto clearance = [&](float stop) {
        return double{ray.pointAt(stop).y()} - groundAt(ray.pointAt(stop)).height;
    };
    double before = clearance(stops.front());
    for (std::size_t at = 1; at < stops.size(); ++at) {
        const double after = clearance(stops[at]);
        if (before > 0 && after <= 0) {
            return static_cast<float>(std::lerp(double{stops[at - 1]}, double{stops[at]}, before / (before - after)));
        }
        before = after;
    }
    return {};
}

HeightField HeightField::resampled(const GridPoint& points) const {
    HeightField result(points, m_size);
    if (result.hasGridOf(*this)) {
        return *this;
    }
    const auto placeOf = [&](const Vec2& at) -> Vec2 {
        return at.cwiseProduct(allPoints().max().cast<float>()).cwiseQuotient(result.allPoints().max().cast<float>());
    };
    forEachIn(result.allPoints(), [&](const GridPoint& at) {
        GroundPoint point = groundAtPlace(placeOf(at.cast<float>()));
        point.isHole = (*this)[cellAt(placeOf(at.cast<float>() + Vec2(0.5F, 0.5F)))].isHole;
        result.set(at, point);
    });
    return result;
}

GridBox HeightField::pointsOfTile(std::size_t tile) const {
    const auto number = static_cast<int>(tile);
    const GridPoint first = GridPoint(number % tiles().x(), number / tiles().x()) * tileCells;
    return {first, clamped(first + GridPoint(tileCells, tileCells))};
}

std::size_t HeightField::tileAt(const Vec3& position) const {
    const GridPoint tile = cellAt(gridPlaceOf(position)) / tileCells;
    return tile.y() * tiles().x() + tile.x();
}

std::vector<std::size_t> HeightField::tilesChangedFrom(const HeightField& other) const {
    std::vector<bool> isChanged(tileCount(), !hasGridOf(other));
    for (int block = 0; block < std::ssize(m_blocks) && hasGridOf(other); ++block) {
        if (m_blocks[block] == other.m_blocks[block]) {
            continue;
        }
        const GridPoint first = GridPoint(block % blocksInRow(), block / blocksInRow()) * tileCells;
        GridBox changed;
        forEachIn({first, clamped(first + GridPoint(tileCells - 1, tileCells - 1))}, [&](const GridPoint& at) {
            if ((*this)[at] != other[at]) {
                changed.extend(at);
            }
        });
        if (!changed.isEmpty()) {
            // A point turns its neighbours' normals, and each of those is a corner of the cells on both its sides.
            const GridBox reached((changed.min().array() - 2).max(0).matrix() / tileCells,
                                  ((changed.max().array() + 1) / tileCells).min(tiles().array() - 1).matrix());
            forEachIn(reached, [&](const GridPoint& tile) { isChanged[tile.y() * tiles().x() + tile.x()] = true; });
        }
    }
    std::vector<std::size_t> changed(tileCount());
    std::iota(changed.begin(), changed.end(), 0);
    std::erase_if(changed, [&](std::size_t tile) { return !isChanged[tile]; });
    return changed;
}

std::size_t HeightField::bytesNotIn(const HeightField& other) const {
    std::size_t bytes = m_blocks.size() * sizeof(Shared<Block>);
    for (std::size_t block = 0; block < m_blocks.size(); ++block) {
        bytes += block < other.m_blocks.size() && m_blocks[block] == other.m_blocks[block] ? 0 : sizeof(Block);
    }
    return bytes;
}

bool HeightField::operator==(const HeightField& other) const {
    return hasGridOf(other) && std::ranges::equal(m_blocks, other.m_blocks,
                                                  [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

} // namespace psy
