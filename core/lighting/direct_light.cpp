#include "core/lighting/direct_light.h"

#include "core/lighting/sampling.h"

#include <bit>

namespace psy {

DirectLight::DirectLight(const BakeScene& scene) : m_scene(scene) {
    static const std::vector<Vec3> directions = hemisphereDirections(48);
    for (const BakeInputs::Lamp& lamp : scene.inputs.lamps) {
        const auto meetsSurface = [&](const Vec3& direction) {
            const Vec3 reach = direction * (1.2F * lamp.radius);
            return !scene.isClear(lamp.position - reach, lamp.position + reach);
        };
        m_isCrowded.push_back(scene.inputs.hasLightmaps && std::ranges::any_of(directions, meetsSurface));
    }
}

Vec3 DirectLight::offsetOf(u32 aim, const Vec3& towards) const {
    // Vertices take few samples, for which a ball does as well as the disc that it shows.
    static const auto inBall = [] {
        const std::vector<Vec3> upper = hemisphereDirections(8);
        std::array<Vec3, 17> all{Vec3::Zero()};
        for (int index = 0; index < 16; ++index) {
            all[1 + index] = upper[index / 2 * 3 % 8] * (index % 2 == 0 ? 1 : -1);
        }
        return all;
    }();
    static const auto inDisc = [] {
        std::array<Vec2, aimCount> all{};
        for (u32 index = 0; index < aimCount; ++index) {
            all[index] = pointInDisc(evenPoint(index));
        }
        return all;
    }();
    return aim == 0 || !m_scene.inputs.hasLightmaps ? inBall[aim % inBall.size()]
                                                    : Vec3(frameAbout(towards).leftCols<2>() * inDisc[aim % aimCount]);
}

DirectLight::Sample DirectLight::at(const Vec3& origin, const Vec3& normal, u32 aim, Lights only) const {
    Sample sum;
    Lights bit = 1U << 31;
    const auto add = [&](const Radiance& light, const Vec3& span, float reach) {
        if (m_scene.isShadowed({origin, span}, reach)) {
            sum.hidden |= bit;
        } else {
            sum.seen |= bit;
            sum.light += light;
        }
    };
    for (const BakeInputs::Sun& sun : m_scene.inputs.suns) {
        bit = std::rotl(bit, 1);
        if (const float cosine = normal.dot(sun.towards); cosine > 0 && (only & bit) != 0) {
            add(sun.light * cosine, sun.towards + sun.radius * offsetOf(aim, sun.towards), BakeScene::endless);
        }
    }
    for (std::size_t index = 0; index < m_isCrowded.size(); ++index) {
        bit = std::rotl(bit, 1);
        const BakeInputs::Lamp& lamp = m_scene.inputs.lamps[index];
        const Vec3 span = lamp.position - origin;
        if ((only & bit) == 0 || !(span.squaredNorm() < lamp.range * lamp.range && normal.dot(span) > 0)) {
            continue;
        }
        const Vec3 towards = span.normalized();
        const float fade = 1 - span.norm() / lamp.range;
        const float cone = (-towards.dot(lamp.direction) - lamp.outerCosine) / (lamp.innerCosine - lamp.outerCosine);
        if (cone > 0) {
            Vec3 offset = lamp.radius * offsetOf(aim, towards);
            // The part of its ball that is beyond a wall must neither shine there nor be missed here.
            if (const auto wall =
                    aim > 0 && m_isCrowded[index] ? m_scene.nearest({lamp.position, offset}, 1) : std::nullopt) {
                offset *= 0.9F * wall->distance;
            }
            add(lamp.light * (normal.dot(towards) * fade * fade * std::min(cone, 1.0F)), span + offset, 1);
        }
    }
    return sum;
}

} // namespace psy
