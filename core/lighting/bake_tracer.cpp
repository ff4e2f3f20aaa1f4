#include "core/lighting/bake_tracer.h"

#include "core/geometry/fragments.h"

#include <cmath>

namespace psy {
namespace {

constexpr float sunRadiusRadians = 0.03F;
constexpr float lampRadius = 12;
constexpr float enclosureReach = 300;
/// What the unseen ground below the horizon gives back of the sky.
constexpr float groundShare = 0.5F;

u32 patchesInRows(u32 rows) {
    return rows * (rows + 1) / 2;
}

/// A point of the unit ball. Sample 0 is the centre.
Vec3 softeningOffset(u32 sample) {
    static const auto offsets = [] {
        const std::vector<Vec3> upper = hemisphereDirections(8);
        std::array<Vec3, 17> all{Vec3::Zero()};
        for (int index = 0; index < 16; ++index) {
            all[1 + index] = upper[index / 2 * 3 % 8] * (index % 2 == 0 ? 1 : -1);
        }
        return all;
    }();
    return offsets[sample % offsets.size()];
}

} // namespace

Vec2 evenPoint(u32 index) {
    // Roberts's R2 sequence, in 32-bit fixed point.
    return Vec2(static_cast<float>(0x80000000U + index * 3242174889U),
                static_cast<float>(0x80000000U + index * 2447445414U)) /
           4294967296.0F;
}

Vec3 pointInTriangle(const Triangle& corners, Vec2 square) {
    if (square.sum() > 1) {
        square = Vec2::Ones() - square;
    }
    return corners[0] + square.x() * (corners[1] - corners[0]) + square.y() * (corners[2] - corners[0]);
}

Vec3 liftedOff(const Vec3& position, const Vec3& normal) {
    return position + normal * (0.1F + 4e-6F * position.cwiseAbs().maxCoeff());
}

Mat3 frameAbout(const Vec3& normal) {
    Mat3 frame;
    frame.col(0) = normal.unitOrthogonal();
    frame.col(1) = normal.cross(frame.col(0));
    frame.col(2) = normal;
    return frame;
}

std::vector<Vec3> hemisphereDirections(int count) {
    constexpr float goldenAngle = 2.39996323F;
    std::vector<Vec3> directions;
    for (int index = 0; index < count; ++index) {
        const float area = (index + 0.5F) / count;
        const float angle = goldenAngle * index + 0.4F;
        directions.emplace_back(std::sqrt(area) * std::cos(angle), std::sqrt(area) * std::sin(angle),
                                std::sqrt(1 - area));
    }
    return directions;
}

void parallelForMany(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress) {
    const std::size_t batch = std::clamp<std::size_t>(count / 64, 1, 256);
    parallelFor((count + batch - 1) / batch,
                [&](std::size_t index) {
                    for (std::size_t at = index * batch; at < std::min(count, (index + 1) * batch); ++at) {
                        work(at);
                    }
                },
                progress);
}

LightTracer::LightTracer(const BakeInputs& inputs, const Progress& progress)
    : m_inputs(inputs), m_scene(collectCasters()), m_twins(m_faces.size()) {
    lightPatches(progress);
}

RayScene LightTracer::collectCasters() {
    for (u32 index = 0; index < m_inputs.surfaces.size(); ++index) {
        const BakeInputs::Surface& surface = m_inputs.surfaces[index];
        if (!surface.casts) {
            continue;
        }
        const auto first = static_cast<u32>(m_positions.size());
        const float side = surface.world.linear().determinant() < 0 ? -1 : 1;
        for (const plb::Vertex& vertex : surface.fragment->vertices) {
            m_positions.push_back(surface.world * vertex.position);
        }
        forEachTriangle(*surface.fragment, [&](u32 a, u32 b, u32 c) {
            const Vec3 normal = frontNormal({m_positions[first + a], m_positions[first + b], m_positions[first + c]});
            if (std::isnormal(normal.squaredNorm())) {
                m_indices.insert(m_indices.end(), {first + a, first + b, first + c});
                m_faces.push_back(
                    {normal * side, index, surface.fragment->material.has(plb::material_flag::doubleSided)});
            }
        });
    }
    return {m_positions, m_indices, RayScene::Use::ManyRays};
}

Triangle LightTracer::cornersOf(std::size_t face) const {
    return {m_positions[m_indices[3 * face]], m_positions[m_indices[3 * face + 1]],
            m_positions[m_indices[3 * face + 2]]};
}

bool LightTracer::hasTwin(u32 face) const {
    Twin twin = m_twins[face].load(std::memory_order_relaxed);
    if (twin == Twin::Unknown) {
        const Triangle corners = cornersOf(face);
        const Vec3 centre = (corners[0] + corners[1] + corners[2]) / 3;
        const Vec3 behind = liftedOff(centre, -m_faces[face].normal);
        const auto hit = m_scene.nearest({behind, centre - behind}, 0, 2);
        twin = hit && hit->face != face ? Twin::Some : Twin::None;
        m_twins[face].store(twin, std::memory_order_relaxed);
    }
    return twin == Twin::Some;
}

std::optional<RayScene::Hit> LightTracer::nearest(const Ray& ray, float to) const {
    const auto hit = m_scene.nearestOfEither(ray, to);
    const bool mayHideFront = hit && m_faces[hit->face].normal.dot(ray.direction()) > 0 && hasTwin(hit->face);
    return mayHideFront ? m_scene.nearest(ray, 0, to) : hit;
}

void LightTracer::lightPatches(const Progress& progress) {
    constexpr double patchesOnLargeFaces = 30'000;
    double area = 0;
    for (const Face& face : m_faces) {
        area += face.normal.norm() / 2;
    }
    const double patchSide = std::max<double>(2 * m_inputs.detail, std::sqrt(area / patchesOnLargeFaces));
    u32 count = 0;
    for (Face& face : m_faces) {
        face.rows = static_cast<u32>(std::sqrt(face.normal.norm()) / patchSide) + 1;
        face.firstPatch = std::exchange(count, count + patchesInRows(face.rows));
        face.normal.normalize();
    }
    using PatchLight = std::function<Radiance(u32 patch, const Vec3& origin, const Vec3& normal)>;
    const auto addToPatches = [&](const PatchLight& lightAt, const Progress& part) {
        std::vector<Radiance> sums = m_patches;
        const auto lightFace = [&](std::size_t index) {
            const Face& face = m_faces[index];
            const Radiance albedo = (m_inputs.surfaces[face.surface].albedo * m_inputs.bounce).min(0.95F);
            const Triangle corners = cornersOf(index);
            u32 patch = face.firstPatch;
            for (u32 row = 0; row < face.rows; ++row) {
                for (u32 column = 0; column <= row; ++column, ++patch) {
                    const Vec2 weights = Vec2(face.rows - 1 - row + 0.35F, column + 0.35F) / face.rows;
                    const Vec3 origin = liftedOff(pointInTriangle(corners, weights), face.normal);
                    sums[patch] += albedo * lightAt(patch, origin, face.normal);
                }
            }
        };
        parallelForMany(m_faces.size(), lightFace, part);
        m_patches = std::move(sums);
    };
    m_patches.assign(count, Radiance::Zero());
    if (m_inputs.bounce == 0) {
        return;
    }
    addToPatches([&](u32, const Vec3& origin, const Vec3& normal) { return direct(origin, normal); },
                 progress.part(0, 0.2F));
    constexpr u32 directionCount = 61;
    const std::vector<Vec3> directions = hemisphereDirections(directionCount);
    const u32 rays = std::clamp(600'000 / std::max(count, 1U), 3U, 20U);
    addToPatches(
        [&](u32 patch, const Vec3& origin, const Vec3& normal) -> Radiance {
            const Mat3 frame = frameAbout(normal);
            Radiance sum = Radiance::Zero();
            for (u32 ray = 0; ray < rays; ++ray) {
                sum +=
                    look(origin, frame * directions[(patch * 7 + ray * directionCount / rays) % directionCount]).light;
            }
            return sum / rays;
        },
        progress.part(0.2F, 1));
}

Radiance LightTracer::direct(const Vec3& origin, const Vec3& normal, u32 sample) const {
    const Vec3 offset = softeningOffset(sample);
    Radiance sum = Radiance::Zero();
    for (const BakeInputs::Sun& sun : m_inputs.suns) {
        const float cosine = normal.dot(sun.towards);
        if (cosine > 0 && !m_scene.isBlocked({origin, sun.towards + sunRadiusRadians * offset})) {
            sum += sun.light * cosine;
        }
    }
    for (const BakeInputs::Lamp& lamp : m_inputs.lamps) {
        const Vec3 span = lamp.position - origin;
        if (!(span.squaredNorm() < lamp.range * lamp.range && normal.dot(span) > 0)) {
            continue;
        }
        const Vec3 towards = span.normalized();
        const float fade = 1 - span.norm() / lamp.range;
        const float cone = (-towards.dot(lamp.direction) - lamp.outerCosine) / (lamp.innerCosine - lamp.outerCosine);
        if (cone > 0 && !m_scene.isBlocked({origin, span + lampRadius * offset}, 1)) {
            sum += lamp.light * (normal.dot(towards) * fade * fade * std::min(cone, 1.0F));
        }
    }
    return sum;
}

bool LightTracer::isBack(const RayScene::Hit& hit, const Vec3& direction) const {
    const Face& face = m_faces[hit.face];
    return face.normal.dot(direction) > 0 && !face.isDoubleSided;
}

LightTracer::Seen LightTracer::look(const Vec3& origin, const Vec3& direction) const {
    const auto hit = nearest({origin, direction});
    if (!hit) {
        return {Seen::What::Sky, m_inputs.sky * std::clamp(1 + 4 * direction.y(), groundShare, 1.0F)};
    }
    if (isBack(*hit, direction)) {
        return {Seen::What::Back, Radiance::Zero(), hit->distance};
    }
    const Face& face = m_faces[hit->face];
    const auto cell = [&](float weight) {
        return std::min(static_cast<u32>(weight > 0 ? std::min(weight, 1.0F) * face.rows : 0), face.rows - 1);
    };
    const u32 row = face.rows - 1 - cell(hit->weights.x());
    return {Seen::What::Front, m_patches[face.firstPatch + patchesInRows(row) + std::min(cell(hit->weights.y()), row)],
            hit->distance};
}

float LightTracer::enclosure(const Vec3& origin, const Mat3& frame) const {
    static const std::array<Vec3, 3> directions{
        {{0.83F, 0.30F, 0.47F}, {-0.67F, 0.57F, 0.47F}, {-0.16F, -0.87F, 0.47F}}};
    float most = 0;
    for (const Vec3& local : directions) {
        const Vec3 direction = frame * local;
        if (const auto hit = nearest({origin, direction}, enclosureReach)) {
            most = std::max(most, isBack(*hit, direction) ? 1 : 1 - hit->distance / enclosureReach);
        }
    }
    return most;
}

} // namespace psy
