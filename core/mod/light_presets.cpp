#include "core/mod/light_presets.h"

#include "core/level/queries.h"
#include "core/lighting/bake_settings.h"
#include "core/lighting/distance_fog.h"
#include "core/mod/mod_settings.h"

namespace psy {
namespace {

struct PresetLook {
    Lighting light;
    DistanceFog fog;
    QString sky;
};

std::array<PresetLook, lightPresetCount> presetLooks() {
    return {{{{}, {}, ModSettings().sky},
             {{.sunHeightDegrees = 12,
               .sunColour = {1, 0.66F, 0.4F},
               .sunStrength = 2.2F,
               .skyColour = {0.62F, 0.58F, 0.86F},
               .skyStrength = 0.55F,
               .sunSizeDegrees = 2},
              {true, {0.78F, 0.55F, 0.48F}, 3000, 30000},
              ModSettings().sky},
             {{.sunHeightDegrees = 40,
               .sunColour = {0.66F, 0.78F, 1},
               .sunStrength = 0.2F,
               .skyColour = {0.42F, 0.52F, 0.95F},
               .skyStrength = 0.1F},
              {true, {0.07F, 0.09F, 0.18F}, 2000, 18000},
              "Levels/SkyBox/CA_Skybox_Night.plb"},
             {{.sunStrength = 0, .skyColour = {0.6F, 0.72F, 0.76F}, .skyStrength = 0.07F, .bounce = 1.4F},
              {true, {0.03F, 0.045F, 0.05F}, 1000, 12000},
              {}}}};
}

/// The first directional light, which the bake uses in place of the usual sun.
void setOwnSun(Level& level, const Lighting& lighting) {
    for (const NodeId id : nodesOfKind(level, NodeKind::Light)) {
        if (level[id].as<plb::Light>()->type == plb::Light::directional) {
            auto settings = level[id].components.get<LampSettings>();
            settings.strength = lighting.sunStrength;
            level.edit(id).components.set(settings);
            level.edit(id).as<plb::Light>()->colour = lighting.sunColour;
            return;
        }
    }
}

} // namespace

QString lightPresetName(LightPreset preset) {
    const std::array names{Tr::tr("Day"), Tr::tr("Dusk"), Tr::tr("Night"), Tr::tr("Cave")};
    return names[static_cast<int>(preset)];
}

void applyLightPreset(Level& level, LightPreset preset) {
    const auto looks = presetLooks();
    const auto& [light, fog, sky] = looks[static_cast<int>(preset)];
    auto lighting = level.components.get<Lighting>();
    lighting.enabled = true;
    for (const auto number : {&Lighting::sunHeightDegrees, &Lighting::sunStrength, &Lighting::sunSizeDegrees,
                              &Lighting::skyStrength, &Lighting::bounce}) {
        lighting.*number = light.*number;
    }
    lighting.sunColour = light.sunColour;
    lighting.skyColour = light.skyColour;
    level.components.set(lighting);
    if (lighting.prefersOwnSun) {
        setOwnSun(level, lighting);
    }
    level.components.set(fog);
    auto settings = level.components.get<ModSettings>();
    if (settings.sky != sky && std::ranges::find(looks, settings.sky, &PresetLook::sky) != looks.end()) {
        settings.sky = sky;
        level.components.set(settings);
    }
}

} // namespace psy
