#include "core/lighting/bake_tracer.h"

#include <cmath>

namespace psy {
namespace {

constexpr float enclosureReach = 300;
/// What the unseen ground below the horizon gives back of the sky.
constexpr float groundShare = 0.5F;

u32 patchesInRows(u32 rows) {
    return rows * (rows + 1) / 2;
}

} // namespace

LightTracer::LightTracer(const BakeInputs& inputs, const Progress& progress)
    : LightTracer(std::make_shared<BakeScene>(inputs, LightmapLayout(), progress.silent()), nullptr, progress) {}

LightTracer::LightTracer(std::shared_ptr<const BakeScene> scene, Reflection reflection, const Progress& progress)
    : m_scene(std::move(scene)), m_reflection(std::move(reflection)), m_direct(*m_scene), m_glow(*m_scene) {
    lightPatches(progress);
}

std::vector<Radiance> LightTracer::withReflected(std::vector<Radiance> sums, const PatchLight& lightAt,
                                                 const Progress& progress) const {
    const auto lightFace = [&](std::size_t index) {
        const Vec3& normal = m_scene->faces()[index].normal;
        auto [patch, rows] = m_patchesOfFace[index];
        for (u32 row = 0; row < rows; ++row) {
            for (u32 column = 0; column <= row; ++column, ++patch) {
                const Vec2 weights = Vec2(rows - 1 - row + 0.35F, column + 0.35F) / rows;
                const Vec3 origin = liftedOff(pointInTriangle(m_scene->cornersOf(index), weights), normal);
                sums[patch] += m_scene->colours.reflectance(m_scene->colourAt(static_cast<u32>(index), weights)) *
                               lightAt(patch, origin, normal);
            }
        }
    };
    parallelForMany(m_patchesOfFace.size(), lightFace, progress);
    return sums;
}

void LightTracer::lightPatches(const Progress& progress) {
    constexpr double patchesOnLargeFaces = 30'000;
    const BakeInputs& inputs = m_scene->inputs;
    const auto hasPatches = [&](const BakeScene::Face& face) { return face.inLayout == plb::noIndex; };
    double area = 0;
    for (const BakeScene::Face& face : m_scene->faces()) {
        area += face.doubleArea / 2;
    }
    const double patchSide = std::max<double>(2 * inputs.detail, std::sqrt(area / patchesOnLargeFaces));
    u32 count = 0;
    for (const BakeScene::Face& face : m_scene->faces()) {
        const u32 rows = hasPatches(face) ? static_cast<u32>(std::sqrt(face.doubleArea) / patchSide) + 1 : 0;
        m_patchesOfFace.push_back({std::exchange(count, count + patchesInRows(rows)), rows});
    }
    m_patches.assign(count, Radiance::Zero());
    if (inputs.bounce == 0 || count == 0) {
        return;
    }
    const auto fromLights = [&](u32, const Vec3& origin, const Vec3& normal) { return direct(origin, normal); };
    const std::vector<Radiance> firstBounce = m_patches = withReflected(m_patches, fromLights, progress.part(0, 0.2F));

    constexpr u32 directionCount = 61;
    const std::vector<Vec3> directions = hemisphereDirections(directionCount);
    const u32 rays = std::clamp(600'000 / count, 3U, 20U);
    const auto fromAround = [&](u32 patch, const Vec3& origin, const Vec3& normal) -> Radiance {
        const Mat3 frame = frameAbout(normal);
        Radiance sum = Radiance::Zero();
        for (u32 ray = 0; ray < rays; ++ray) {
            const Vec3 direction = frame * directions[(patch * 7 + ray * directionCount / rays) % directionCount];
            sum += gather({origin, direction}, normal, ray, patch).light;
        }
        return sum / rays;
    };
    // Beside lightmaps they are small props, whose later bounces count for little.
    const int passes = m_reflection ? 1 : std::max(inputs.bounces - 1, 1);
    for (int pass = 0; pass < passes; ++pass) {
        m_patches = withReflected(firstBounce, fromAround,
                                  progress.part(0.2F + 0.8F * pass / passes, 0.2F + 0.8F * (pass + 1) / passes));
    }
}

bool LightTracer::isBack(const BakeScene::Hit& hit, const Vec3& direction) const {
    const BakeScene::Face& face = m_scene->faces()[hit.face];
    if (face.normal.dot(direction) <= 0) {
        return false;
    }
    // Many programs export solids as double-sided, and a lightmap holds only the light of the front.
    const BakeInputs::Surface& surface = m_scene->inputs.surfaces[face.surface];
    return !surface.isCutOut &&
           (face.inLayout != plb::noIndex || !surface.fragment->material.has(plb::material_flag::doubleSided));
}

LightTracer::Seen LightTracer::seenAt(const Ray& ray, const std::optional<BakeScene::Hit>& hit) const {
    if (!hit) {
        return {Seen::What::Sky, m_scene->inputs.sky * std::clamp(1 + 4 * ray.direction().y(), groundShare, 1.0F)};
    }
    if (isBack(*hit, ray.direction())) {
        return {Seen::What::Back, Radiance::Zero(), hit->distance};
    }
    const Patches& patches = m_patchesOfFace[hit->face];
    if (patches.rows == 0) {
        return m_reflection(ray, *hit);
    }
    const auto cell = [&](float weight) {
        return std::min(static_cast<u32>(weight > 0 ? std::min(weight, 1.0F) * patches.rows : 0), patches.rows - 1);
    };
    const u32 row = patches.rows - 1 - cell(hit->weights.x());
    return {Seen::What::Front, m_patches[patches.first + patchesInRows(row) + std::min(cell(hit->weights.y()), row)],
            hit->distance};
}

LightTracer::Seen LightTracer::gather(const Ray& ray, const Vec3& normal, u32 index, u32 seed) const {
    const auto hit = m_scene->nearest(ray);
    Seen seen = seenAt(ray, hit);
    if (!m_glow.isEmpty()) {
        seen.light += m_glow.aimed(ray.origin(), normal, index, seed);
        seen.light += hit ? m_glow.found(*hit, ray.direction(), normal) : Radiance::Zero();
    }
    return seen;
}

float LightTracer::enclosure(const Vec3& origin, const Mat3& frame) const {
    static const std::array<Vec3, 3> directions{
        {{0.83F, 0.30F, 0.47F}, {-0.67F, 0.57F, 0.47F}, {-0.16F, -0.87F, 0.47F}}};
    float most = 0;
    for (const Vec3& local : directions) {
        const Vec3 direction = frame * local;
        if (const auto hit = m_scene->nearest({origin, direction}, enclosureReach)) {
            most = std::max(most, isBack(*hit, direction) ? 1 : 1 - hit->distance / enclosureReach);
        }
    }
    return most;
}

} // namespace psy
