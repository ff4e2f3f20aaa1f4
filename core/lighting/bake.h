#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

/// Baking the sun, the sky, lights, shadows and bounced light into vertex colours. The result depends only on the
/// level's content, and lives in Node::baked until a game build applies it.
namespace psy {

/// Fills Node::baked for each mesh that takes light, on all cores, unless the bake is up to date.
void bakeLight(Level& level, const Progress& progress = {});

/// Whether the level holds the bake that bakeLight would make. Reads all of its geometry.
bool isBakeUpToDate(const Level& level);

void clearBake(Level& level);

/// If the level's Lighting is enabled: replaces each mesh's fragments with the baked ones, baking first if need be,
/// and turns the Lighting off, so that a second call changes nothing. Collision is left alone.
void applyBakedLight(Level& level, const Progress& progress = {});

} // namespace psy
