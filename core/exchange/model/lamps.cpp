#include "core/exchange/model/lamps.h"

#include "core/exchange/model/properties.h"

#include <cmath>

namespace psy {
namespace {

/// The default lamp is one of 100 W in Blender. Light falls with the square of the distance, so a lamp that is
/// twice as strong and reaches twice as far has eight times the power.
constexpr float defaultCandela = LampPower::ordinaryWatts * LampPower::candelaToAWatt;
constexpr float powerOfStrengthAndRange = 1.5F;

bool isSun(const Node& light) {
    return light.as<plb::Light>()->type == plb::Light::directional;
}

bool isAbout(float value, float other) {
    return std::abs(value - other) <= 1e-3F * other;
}

} // namespace

LampSettings lampSettingsOf(const Node& light) {
    return isSun(light) && !light.components.has<LampSettings>() ? LampSettings{.strength = 1}
                                                                 : light.components.get<LampSettings>();
}

LampPower lampPowerOf(const LampSettings& settings, bool isSun) {
    const float strength = std::max(0.0F, settings.strength);
    if (isSun) {
        return {strength * LampPower::luxToAWatt};
    }
    const float range = std::max(1.0F, settings.range);
    const float share = strength / LampSettings().strength * range / LampSettings().range;
    return {defaultCandela * std::pow(share, powerOfStrengthAndRange), range / unitsPerMetre};
}

void importLampSettings(const Model& model, const ModelNode& node, Node& light) {
    const bool isOurs = property::kindOf(node.properties) == property::Kind::Light;
    LampSettings settings = lampSettingsOf(light);
    const float intensity = std::clamp(node.power.intensity, 0.0F, 1e12F);
    // Without the property, it is from when every light was exported with the default power.
    const float usual = isSun(light) ? LampPower::luxToAWatt : defaultCandela;
    const auto exported = static_cast<float>(node.properties[property::intensity].toDouble(usual));
    const float scale = model.unitsPerFileMetre / unitsPerMetre;
    const float range = std::clamp(node.power.rangeMetres * unitsPerMetre, 0.0F, 1e6F);
    if (!node.light || std::isnan(intensity + range) ||
        (isOurs && isAbout(intensity, exported) && (range == 0 || isAbout(range * scale, settings.range)))) {
        return;
    }
    if (isSun(light)) {
        settings.strength = intensity / LampPower::luxToAWatt;
    } else {
        const LampSettings usualLamp;
        const float share = std::pow(intensity / usual, 1 / powerOfStrengthAndRange);
        // Blender's importer drops the range of ours.
        settings.range = std::max(range > 0 ? range
                                  : isOurs  ? settings.range
                                            : usualLamp.range * std::sqrt(share),
                                  1.0F);
        settings.strength = share * usualLamp.strength * usualLamp.range / settings.range;
        settings.range *= scale;
    }
    light.components.set(settings);
}

} // namespace psy
