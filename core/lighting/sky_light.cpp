#include "core/lighting/sky_light.h"

#include "core/level/queries.h"

namespace psy {

SkyLight::SkyLight(const Level& level, std::span<const NodeId> lights) {
    const auto lighting = level.components.get<Lighting>();
    sky = linearLight(lighting.skyColour, lighting.skyStrength);
    const float radius = lighting.kind == Lighting::Kind::Lightmap
                             ? std::tan(toRadians(withinRange(lighting.sunSizeDegrees, 0, 45)) / 2)
                             : 0.03F;
    for (const NodeId id : lights) {
        const plb::Light& light = *level[id].as<plb::Light>();
        if (light.type != plb::Light::directional) {
            continue;
        }
        const auto* settings = level[id].components.find<LampSettings>();
        if (const Affine world = worldTransform(level, id); world.matrix().allFinite()) {
            suns.push_back({world.linear().col(1).normalized(),
                            linearLight(light.colour, settings ? settings->strength : 1), radius});
        }
    }
    if (lighting.sunStrength > 0 && (suns.empty() || !lighting.prefersOwnSun)) {
        const Vec3 angles(-toRadians(lighting.sunHeightDegrees), toRadians(lighting.sunTurnDegrees), 0);
        suns.insert(suns.begin(),
                    {rotationFromEuler(angles).col(2), linearLight(lighting.sunColour, lighting.sunStrength), radius});
    }
}

} // namespace psy
