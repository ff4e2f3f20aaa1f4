#include "core/base/files.h"
#include "core/exchange/import.h"
#include "core/lighting/bake_cache.h"
#include "core/lighting/lightmap_form.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/baked_level.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <ctime>

namespace psy::bench {
namespace {

/// What its charts really get, once they have been fitted to their sheets.
double texelsPerMetreOf(const Level& level) {
    const BakeInputs inputs(level);
    const LightmapLayout layout = unwrapLevel(level, inputs);
    double texels = 0, area = 0;
    for (std::size_t index = 0; index < layout.surfaces.size(); ++index) {
        const LightmapLayout::Surface& surface = layout.surfaces[index];
        const auto place = [&](u32 vertex) -> Vec3 {
            return inputs.surfaces[index].world * surface.geometry.positions[vertex];
        };
        const auto texel = [&](u32 vertex) -> Vec3 { return surface.texels[vertex].homogeneous(); };
        for (std::size_t face = 0; face < surface.charts.size(); ++face) {
            const u32* at = &surface.geometry.indices[3 * face];
            texels += frontNormal({texel(at[0]), texel(at[1]), texel(at[2])}).norm();
            area += frontNormal({place(at[0]), place(at[1]), place(at[2])}).norm();
        }
    }
    return std::sqrt(texels / area) * unitsPerMetre;
}

/// Each point is a place and a normal, as Blender has them.
QJsonArray lightAtPoints(const test::BakedLevel& baked, const QJsonArray& points) {
    QJsonArray light;
    for (const QJsonValue point : points) {
        const auto vectorAt = [&](int x) -> Vec3 {
            return Eigen::Vector3d(point[x].toDouble(), point[x + 2].toDouble(), -point[x + 1].toDouble())
                .cast<float>();
        };
        light.append(baked.lightFrom(vectorAt(0) * unitsPerMetre, -vectorAt(3)).x());
    }
    return light;
}

} // namespace

/// The yard that blender_bake.py wrote, in its light and with at least its density.
Figures timeBaking(const QString& model, const QString& scratch) {
    const QJsonDocument facts = QJsonDocument::fromJson(readFile(scratch + "/yard.json"));
    const auto fact = [&](const char* name) { return static_cast<float>(facts[name].toDouble()); };
    Notes notes;
    Level level = importModel(model, {}, notes);
    level.edit(nodesOfKind(level, NodeKind::Light).at(0)).components.set(LampSettings{.strength = fact("sun")});
    Lighting lighting{.enabled = true,
                      .skyColour = Vec3::Ones(),
                      .skyStrength = fact("sky"),
                      .texelsPerMetre = fact("density"),
                      .bounces = facts["bounces"].toInt(),
                      .sunSizeDegrees = fact("sunSize")};
    level.components.set(lighting);
    while (texelsPerMetreOf(level) < fact("density")) {
        lighting.texelsPerMetre *= 1.01F;
        level.components.set(lighting);
    }

    LightBake bake;
    constexpr int runs = 3;
    const std::clock_t start = std::clock();
    Figures figures{{"bake", median(runs, [&](int) { return milliseconds([&] { bake = bakeLight(level); }); })}};
    figures["processor"] = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / runs;
    const test::BakedLevel baked(level, bake);
    figures["density"] = texelsPerMetreOf(level);
    figures["light"] = lightAtPoints(baked, facts["points"].toArray());

    figures["The yard's first picture"] = median(runs, [&](int) { return milliseconds([&] { draftLight(level); }); });
    BakeCache().store(level, bake);
    figures["The yard's bake from the cache"] =
        median(runs, [&](int) { return milliseconds([&] { bake = BakeCache().load(level).value(); }); });
    return figures;
}

} // namespace psy::bench
