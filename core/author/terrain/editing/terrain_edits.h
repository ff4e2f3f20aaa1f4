#pragma once

#include "core/author/terrain/terrain.h"
#include "core/base/progress.h"

/// These draw what they change at once. Its collision follows when the level is settled.
namespace psy {

using LayerMaterials = std::array<plb::Material, terrainLayerCount>;

/// Flat ground with a point about every half metre, or further apart if it is large.
HeightField flatGround(const Vec2& size);

/// Goes in the domain at or above `beside`, with its middle at `position`.
NodeId addTerrain(Level& level, NodeId beside, const Vec3& position, const HeightField& ground,
                  const LayerMaterials& materials, const Progress& progress = {});

/// Throws an Error if the node is gone, or is no longer a terrain.
const Terrain& terrainIn(const Level& level, NodeId id);

/// Costs only the tiles in which it differs from the ground that is there.
void setGround(Level& level, NodeId id, const HeightField& ground, const Progress& progress = {});

} // namespace psy
