#pragma once

#include "core/exchange/model/model.h"
#include "core/level/level.h"
#include "core/lighting/bake_settings.h"

/// Between the physical lights of a model and the strength and range that the bake takes.
namespace psy {

/// What the bake uses for a light, also if it has no settings.
LampSettings lampSettingsOf(const Node& light);
LampPower lampPowerOf(const LampSettings& settings, bool isSun);

/// Gives an imported light the settings for its node's power, unless we exported it and that has not changed.
void importLampSettings(const Model& model, const ModelNode& node, Node& light);

} // namespace psy
