#pragma once

#include "core/geometry/fragments.h"
#include "core/mesh/shape.h"
#include "core/mesh/terrain/tile_geometry.h"
#include "core/mesh/vertex_moves.h"

#include <map>
#include <random>

namespace psy::test {

/// Four tiles of a point every 50 units, with cutters round where they meet that depend on the seed:
/// turned or on the grid, and in hills or level ground. Each tile gets only the cutters whose boxes reach it.
inline Geometry dugTiles(u32 seed) {
    std::mt19937 random(seed);
    const auto any = [&](float reach) { return (static_cast<float>(random() % 20001) / 10000 - 1) * reach; };
    HeightField field({41, 41}, {2000, 2000});
    forEachIn(field.allPoints(), [&](const GridPoint& at) {
        const Vec3 place = field.positionOf(at);
        field.setHeight(at, seed % 3 == 0 ? 0 : 130 * std::sin(place.x() / 370) * std::cos(place.z() / 290));
    });
    const Vec3 meeting = field.positionOf(GridPoint::Constant(HeightField::tileCells));
    std::vector<PolyMesh> cutters;
    for (const ShapeKind kind : {ShapeKind::Box, ShapeKind::Cylinder, ShapeKind::Cone, ShapeKind::Box}) {
        Vec3 place{any(200), any(200), any(200)}, turn{any(1), any(3), any(1)};
        if (seed % 4 == 0) {
            place = (place / 50).array().round() * 50;
            turn = {0, std::round(turn.y()) * pi / 4, 0};
        }
        transformPolyMesh(
            cutters.emplace_back(shapeMesh({.kind = kind, .min = {-100, -200, -100}, .max = {100, 200, 100}})),
            composeTransform(meeting + place, turn, Vec3::Ones()));
    }
    Geometry all;
    for (std::size_t tile = 0; tile < field.tileCount(); ++tile) {
        Box3 column = columnOfTile(field, tile);
        column.max().y() = field.heightRange(field.pointsOfTile(tile))[1];
        std::vector<PolyMesh> reaching;
        std::ranges::copy_if(cutters, std::back_inserter(reaching),
                             [&](const PolyMesh& cutter) { return boundsOf(*cutter.positions).intersects(column); });
        const auto cut = cutTile(field, tile, reaching);
        append(all, cut ? cut->ground.geometry : tileGround(field, tile).geometry);
        for (std::size_t cutter = 0; cut && cutter < reaching.size(); ++cutter) {
            for (const Geometry& side : cut->sides[cutter]) {
                append(all, side);
            }
        }
    }
    return all;
}

/// The slivers, and the edges along which no other runs back to the last bit, but for those at a square rim.
inline QString groundFlawsIn(const Geometry& geometry, float rim) {
    using Point = std::array<float, 3>;
    const auto textOf = [](const Point& at) {
        return QString("(%1 %2 %3) ").arg(at[0], 0, 'f', 3).arg(at[1], 0, 'f', 3).arg(at[2], 0, 'f', 3);
    };
    QString flaws;
    std::map<std::pair<Point, Point>, int> balance;
    for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
        const Triangle corners = geometry.triangle(face);
        for (int corner = 0; corner < 3; ++corner) {
            const Vec3 &from = corners[corner], &to = corners[(corner + 1) % 3];
            const Point start{from.x(), from.y(), from.z()}, end{to.x(), to.y(), to.z()};
            if (std::max(std::abs(from.x() + to.x()), std::abs(from.z() + to.z())) < 2 * rim - 1) {
                balance[std::minmax(start, end)] += start < end ? 1 : -1;
            }
            if (!(frontNormal(corners).norm() > 0.01F * (to - from).norm())) {
                flaws += "sliver " + textOf(start) + textOf(end);
            }
        }
    }
    for (const auto& [edge, count] : balance) {
        flaws += count == 0 ? QString() : "crack " + textOf(edge.first) + textOf(edge.second);
    }
    return flaws;
}

} // namespace psy::test
