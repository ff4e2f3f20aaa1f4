#pragma once

#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/level/settle.h"
#include "core/level/texture_edits.h"
#include "core/lighting/bake_settings.h"
#include "tests/support/baked_level.h"
#include "tests/support/fixtures.h"

namespace psy::test {

/// A level to be lit with lightmaps, which starts empty and dark.
struct LitPlace {
    /// A material that gives back this share of red, green and blue light.
    static plb::Material reflecting(const Vec3& share) {
        const Vec3 shown = share.array().pow(1 / 2.2F);
        return {.colour = {shown.x(), shown.y(), shown.z(), 1}};
    }
    /// With one pixel for each colour, side by side along U.
    plb::Material striped(const std::vector<Rgba>& colours) {
        Image image{32, 32};
        for (std::size_t index = 0; index < std::size_t{32} * 32; ++index) {
            image.pixels.push_back(colours[index % 32 * colours.size() / 32]);
        }
        return {.textures = {addNewTexture(level, "stripes", makeTexture(image, 0, Pixels::Exact))}};
    }

    NodeId box(const Vec3& min, const Vec3& max, const plb::Material& material = reflecting(Vec3::Constant(0.5F)),
               float turnDegrees = 0) {
        return addShape(level, rootNode, {.min = min, .max = max}, material,
                        Affine(Eigen::AngleAxisf(toRadians(turnDegrees), Vec3::UnitY())));
    }
    /// One face, with U along `across`, that looks along `down` × `across`.
    NodeId sheet(const Vec3& corner, const Vec3& across, const Vec3& down, const plb::Material& material) {
        Geometry geometry{.positions = {corner, corner + across, corner + across + down, corner + down},
                          .uvSets = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}},
                          .indices = {0, 1, 2, 0, 2, 3}};
        const NodeId id = addMesh(level, "sheet", geometry);
        level.edit(id).mesh()->fragments = packFragments(geometry, material);
        return id;
    }
    NodeId lamp(const Vec3& position, const LampSettings& settings) {
        const NodeId id = addLight(level, rootNode, plb::Light::point, position);
        level.edit(id).as<plb::Light>()->colour = Vec3::Ones();
        level.edit(id).components.set(settings);
        return id;
    }
    /// Four walls and a roof round a space of 400 × 300 × 400, sunk a little into whatever floor there is.
    void hut(float thickness, float turnDegrees) {
        const plb::Material grey = reflecting(Vec3::Constant(0.8F));
        const float out = 200 + thickness;
        for (int side = 0; side < 4; ++side) {
            box({-out, side % 2 * -3.0F, 200}, {out, 300, out}, grey, turnDegrees + 90.0F * side);
        }
        box({-out, 300, -out}, {out, 300 + thickness, out}, grey, turnDegrees);
    }

    Level finished() const {
        Level settled = level;
        settled.components.set(lighting);
        settle(Level(), settled);
        return settled;
    }
    BakedLevel baked() const { return BakedLevel(finished()); }

    Level level;
    /// The sun, once it has a strength, is white and stands 45° up towards +X.
    Lighting lighting{.enabled = true,
                      .sunTurnDegrees = 90,
                      .sunHeightDegrees = 45,
                      .sunColour = Vec3::Ones(),
                      .sunStrength = 0,
                      .skyColour = Vec3::Ones(),
                      .skyStrength = 0};
};

} // namespace psy::test
