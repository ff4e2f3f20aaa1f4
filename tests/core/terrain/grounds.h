#pragma once

#include "core/author/terrain/editing/terrain_edits.h"
#include "core/collision/walker.h"
#include "core/level/collision_edits.h"
#include "core/level/settle.h"
#include "core/level/texture_edits.h"
#include "core/mesh/terrain/sculpting.h"
#include "core/texture/texture.h"
#include "tests/support/fixtures.h"

namespace psy::test {

inline GroundDab dabOn(float x, float z, float radius, float falloff = 0, float strength = 1) {
    return Dab{{x, 0, z}, Vec3::UnitY(), radius, strength, falloff};
}

/// A point every 50 units.
inline HeightField groundOf(int columns, int rows, const std::function<float(float x, float z)>& heightAt = {}) {
    HeightField ground({columns, rows}, Vec2(columns - 1, rows - 1) * 50);
    forEachIn(ground.allPoints(), [&](const GridPoint& at) {
        ground.setHeight(at, heightAt ? heightAt(ground.positionOf(at).x(), ground.positionOf(at).z()) : 0);
    });
    return ground;
}

inline float rollingHeight(float x, float z) {
    return 130 * std::sin(x / 370) * std::cos(z / 290) + x / 20;
}

/// A settled level with one terrain, whose layers have the textures 0, 1 and 2.
struct TerrainLevel {
    explicit TerrainLevel(const HeightField& start, const Conventions& conventions = {}) {
        level.conventions = conventions;
        edit([&] {
            LayerMaterials materials;
            for (u8 layer = 0; layer < terrainLayerCount; ++layer) {
                const Image image{4, 4, std::vector<Rgba>(16, {static_cast<u8>(100 * layer), 200, 50, 255})};
                materials[layer].textures = {
                    addNewTexture(level, "layer" + QString::number(layer), makeTexture(image))};
            }
            id = addTerrain(level, rootNode, Vec3::Zero(), start, materials);
        });
    }

    Notes edit(const std::function<void()>& change) {
        const Level before = level;
        change();
        return settle(before, level);
    }
    void sculpt(const std::function<void(HeightField&)>& change) {
        HeightField changed = ground();
        change(changed);
        edit([&] { setGround(level, id, changed); });
    }
    void paint(const GroundDab& dab, int layer) {
        sculpt([&](HeightField& changed) { paintLayer(changed, ground(), dab, layer); });
    }

    const HeightField& ground() const { return terrainIn(level, id).ground; }
    const Fragments& fragments() const { return level[id].mesh()->fragments; }
    /// All that is drawn but the blends, and all that collides.
    Geometry drawn() const {
        Geometry all;
        for (const auto& fragment : fragments()) {
            if (!fragment->vertices.empty() && !fragment->material.has(plb::material_flag::decal)) {
                append(all, unpackFragment(*fragment));
            }
        }
        return all;
    }
    Geometry solid() const {
        const CollisionSoup soup = collisionSoup(level, id);
        Geometry all{.positions = soup.vertices};
        for (const CollisionSoup::Face& face : soup.faces) {
            all.indices.insert(all.indices.end(), face.vertices.begin(), face.vertices.end());
        }
        return all;
    }
    /// Where a figure is that has walked straight on for a while.
    Vec3 walk(const Vec3& from, const Vec3& direction, float seconds) const {
        CollisionWorld world(level);
        Walker walker(world, from);
        for (int frame = 0; frame < static_cast<int>(seconds * 60); ++frame) {
            walker.advance({direction}, 1.0F / 60);
        }
        return walker.feet();
    }

    Level level;
    NodeId id = noNode;
};

} // namespace psy::test
