#include "core/base/files.h"
#include "core/exchange/import.h"
#include "core/lighting/bake_cache.h"
#include "core/lighting/bake_settings.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/baked_level.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <ctime>

namespace psy::bench {
namespace {

double texelsPerMetreOf(const test::BakedLevel& baked) {
    double texels = 0, area = 0;
    for (const test::BakedLevel::Face& face : baked.faces) {
        const Image& sheet = baked.images.at(face.fragment->material.lightmap);
        Eigen::Matrix2f edges;
        edges << face.uvAt(1, {1, 0}) - face.uvAt(1, {0, 0}), face.uvAt(1, {0, 1}) - face.uvAt(1, {0, 0});
        texels += static_cast<double>(std::abs(edges.determinant())) * sheet.width * sheet.height;
        area += frontNormal(face.corners).norm();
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

    LightBake bake;
    constexpr int runs = 3;
    const std::clock_t start = std::clock();
    Figures figures{{"bake", median(runs, [&](int) { return milliseconds([&] { bake = bakeLight(level); }); })}};
    figures["processor"] = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / runs;
    const test::BakedLevel baked(level, bake);
    figures["density"] = texelsPerMetreOf(baked);
    figures["light"] = lightAtPoints(baked, facts["points"].toArray());

    figures["The yard's first picture"] = median(runs, [&](int) { return milliseconds([&] { draftLight(level); }); });
    BakeCache().store(level, bake);
    figures["The yard's bake from the cache"] =
        median(runs, [&](int) { return milliseconds([&] { bake = BakeCache().load(level).value(); }); });
    return figures;
}

} // namespace psy::bench
