#pragma once

#include "core/level/collision_edits.h"
#include "core/level/settle.h"
#include "core/octree/collision_builder.h"

#include <random>

namespace psy::test {

/// Seeded values that are the same with every standard library.
class Dice {
public:
    explicit Dice(u32 seed) : m_engine(seed) {}

    u32 below(u32 limit) { return m_engine() % limit; }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(below(1 << 20)) / (1 << 20); }
    Vec3 point(float low, float high) { return {between(low, high), between(low, high), between(low, high)}; }

    /// The leaf layout, cube and root go through all 30 combinations as `round` counts up.
    Conventions conventions(int round) {
        Conventions conventions{LeafLayout(round % 5), CubeForm(round % 3)};
        conventions.root = RootPlace(round % 2);
        for (u32 slot = 7; slot > 0; --slot) {
            std::swap(conventions.slotOctants[slot], conventions.slotOctants[below(slot + 1)]);
        }
        conventions.tag = below(1000);
        conventions.noNavigation = 0xFF | below(1 << 24) << 8;
        return conventions;
    }

private:
    std::mt19937 m_engine;
};

inline void addTriangle(CollisionSoup& soup, const Triangle& corners) {
    const auto base = static_cast<u32>(soup.vertices.size());
    soup.vertices.insert(soup.vertices.end(), corners.begin(), corners.end());
    soup.faces.push_back({{base, base + 1, base + 2}});
}

/// Squares that face up, from `corner` along X and Z.
inline void addFloor(CollisionSoup& soup, const Vec3& corner, int side, float spacing) {
    for (int cell = 0; cell < side * side; ++cell) {
        const Vec3 at = corner + spacing * Vec3(cell % side, 0, static_cast<int>(cell / side));
        addTriangle(soup, {at, at + Vec3(spacing, 0, 0), at + Vec3(0, 0, spacing)});
        addTriangle(soup, {at + Vec3(spacing, 0, 0), at + Vec3(spacing, 0, spacing), at + Vec3(0, 0, spacing)});
    }
}

/// Adds a mesh that only collides, and settles the level.
inline NodeId addSolid(Level& level, const CollisionSoup& soup, const OctreeSettings& settings = {}) {
    const Level before = level;
    plb::MeshBody mesh;
    mesh.name = "solid";
    const NodeId id = level.add(rootNode, {mesh});
    attachCollision(level, id, buildCollisions(soup, level.conventions, settings));
    settle(before, level);
    return id;
}

inline plb::Collision& editedCollision(Level& level, NodeId mesh) {
    return level.edit(mesh).mesh()->collision->edit();
}

} // namespace psy::test
