#pragma once

#include "core/author/shape_edits.h"
#include "core/level/settle.h"
#include "tests/support/fixtures.h"

namespace psy::test {

/// Two closed rooms, 1000 by 800 with walls of 50, and a crate in each. The floors are at 50 and 450, the ceilings at
/// 350 and 750, and the roof at 800.
struct TwoStoreys {
    TwoStoreys() {
        lower = addSolid(ShapeKind::Room, {-500, 0, -400}, {500, 400, 400}, {0, 1, 0, 1});
        upper = addSolid(ShapeKind::Room, {-500, 400, -400}, {500, 800, 400}, {0, 0, 1, 1});
        lowerCrate = addSolid(ShapeKind::Box, {200, 50, -100}, {300, 150, 0}, {1, 1, 0, 1});
        upperCrate = addSolid(ShapeKind::Box, {-300, 450, -100}, {-200, 550, 0}, {0, 1, 1, 1});
    }

    NodeId addSolid(ShapeKind kind, const Vec3& low, const Vec3& high, const std::array<float, 4>& colour) {
        const Level before = level;
        const NodeId id =
            addShape(level, rootNode, {.kind = kind, .min = low, .max = high, .ceiling = true, .doorway = false},
                     {.colour = colour});
        settle(before, level);
        return id;
    }

    Level level;
    NodeId lower, upper, lowerCrate, upperCrate;
};

/// A red square of 200 round its origin, which is at `place`. It is stored looking along +X.
inline NodeId addBillboard(Level& level, const Vec3& place) {
    const Level before = level;
    const Geometry square{.positions = {{0, 100, 100}, {0, 100, -100}, {0, -100, -100}, {0, -100, 100}},
                          .indices = {0, 1, 2, 0, 2, 3}};
    plb::MeshBody mesh{.fragments =
                           packFragments(square, {.flags = plb::material_flag::billboard, .colour = {1, 0, 0, 1}})};
    mesh.position = place;
    const NodeId id = level.add(rootNode, {mesh});
    settle(before, level);
    return id;
}

} // namespace psy::test
