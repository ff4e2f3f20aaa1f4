#pragma once

#include "core/lighting/floor_light.h"
#include "core/lighting/light_probe.h"

/// The game lights Raz and the enemies with a PLB's own lights, which know nothing of the bake.
namespace psy {

/// Depends on nothing but the probe's inputs, and so may be kept with a bake.
std::vector<FloorLight> lightOverFloors(const LightProbe& probe, const Progress& progress = {});

/// Adds directional lights with the light of the floors near the level's entities, and dims its own lights by their
/// strength. Does nothing if its Lighting says so, or if it has lightmaps already, since its lights then suit those.
///
/// Assumed: the game adds up each light's colour times the cosine, as displayed, and 1 shows a texture as it is.
void addGameLights(Level& level, std::span<const FloorLight> floors);

} // namespace psy
