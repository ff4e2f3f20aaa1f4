#pragma once

#include "core/level/level.h"

namespace psy {

enum class LightPreset { Day, Dusk, Night, Cave };
inline constexpr int lightPresetCount = 4;

QString lightPresetName(LightPreset preset);

/// Turns baked light on, and sets the sun, the sky's light and the fog. The sun's direction and how the light is stored
/// stay. So does the sky's model, unless it is one that a preset would choose.
void applyLightPreset(Level& level, LightPreset preset);

} // namespace psy
