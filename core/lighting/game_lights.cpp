#include "core/lighting/game_lights.h"

#include "core/author/place_edits.h"
#include "core/collision/walker.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/lighting/lightmap_form.h"

#include <cmath>

namespace psy {
namespace {

/// Evenly by area, over what is flat enough to stand on.
std::vector<Vec3> pointsOnFloors(const BakeInputs& inputs, u32 count) {
    const auto forEachFloor = [&](const auto& visit) {
        for (const BakeInputs::Surface& surface : inputs.surfaces) {
            const auto at = [&](u16 vertex) -> Vec3 {
                return surface.world * surface.fragment->vertices[vertex].position;
            };
            const float facing = surface.world.linear().determinant() < 0 ? -1 : 1;
            forEachTriangle(*surface.fragment, [&](u16 a, u16 b, u16 c) {
                const Triangle corners{at(a), at(b), at(c)};
                if (const Vec3 normal = frontNormal(corners) * facing; normal.y() > 0.7F * normal.norm()) {
                    visit(corners, normal.y());
                }
            });
        }
    };
    double area = 0, passed = 0;
    forEachFloor([&](const Triangle&, float own) { area += own; });
    std::vector<Vec3> points;
    forEachFloor([&](const Triangle& corners, float own) {
        for (passed += own; (static_cast<double>(points.size()) + 0.5) * area < passed * count;) {
            points.push_back(pointInTriangle(corners, evenPoint(static_cast<u32>(points.size()) + 1)));
        }
    });
    return points;
}

/// For each entity the floors near it count most, and those above or below it, such as its roof, much less.
std::vector<float> weightsOfFloors(const Level& level, std::span<const FloorLight> floors) {
    constexpr std::size_t mostEntities = 256;
    const Vec3 nearness(1 / 600.0F, 1 / 120.0F, 1 / 600.0F);
    const auto count = std::ssize(floors);
    Eigen::ArrayXf sum = Eigen::ArrayXf::Constant(count, 1e-6F);
    const NodeIds entities = nodesOfKind(level, NodeKind::Entity);
    for (std::size_t at = 0; at < entities.size(); at += entities.size() / mostEntities + 1) {
        const Vec3 chest = level[entities[at]].as<plb::Entity>()->position + Vec3::UnitY() * raz::height / 2;
        Eigen::ArrayXf own(count);
        std::ranges::transform(floors, own.begin(), [&](const FloorLight& floor) {
            const float distance = 1 + (floor.position - chest).cwiseProduct(nearness).squaredNorm();
            return 1 / (distance * distance);
        });
        if (std::isnormal(own.sum())) {
            sum += own / own.sum();
        }
    }
    sum /= sum.sum();
    return {sum.begin(), sum.end()};
}

} // namespace

std::vector<FloorLight> lightOverFloors(const LightProbe& probe, const Progress& progress) {
    const BakeInputs& inputs = probe.inputs();
    const auto brightest = std::ranges::max_element(inputs.suns, {}, [](const auto& sun) { return sun.light.sum(); });
    const Vec3 key = brightest == inputs.suns.end() ? Vec3::UnitY() : brightest->towards;
    // One of the others is as high as it can be, for the sky.
    const Vec3 rising = std::abs(key.y()) > 0.999F ? Vec3::UnitZ() : Vec3((Vec3::UnitY() - key * key.y()).normalized());
    std::array<Vec3, 4> normals{key, key, key, key};
    for (int corner = 1; corner < 4; ++corner) {
        normals[corner] =
            (Eigen::AngleAxisf(2 * pi * static_cast<float>(corner - 1) / 3, key) * rising * std::sqrt(8.0F) - key) / 3;
    }

    const std::vector<Vec3> points = pointsOnFloors(inputs, 96);
    std::vector<FloorLight> floors(points.size());
    const auto measure = [&](std::size_t index) {
        FloorLight& floor = floors[index];
        floor.position = points[index] + Vec3::UnitY() * raz::height / 2;
        floor.normals = normals;
        std::ranges::transform(normals, floor.light.begin(), [&](const Vec3& normal) -> Radiance {
            Radiance allSuns = Radiance::Zero();
            for (const BakeInputs::Sun& sun : inputs.suns) {
                allSuns += sun.light * std::max(normal.dot(sun.towards), 0.0F);
            }
            return probe.soft(floor.position, normal) + probe.direct(floor.position, normal).min(allSuns);
        });
    };
    parallelFor(floors.size(), measure, progress);
    // Those lie inside something.
    std::erase_if(floors, [](const FloorLight& floor) {
        return std::ranges::all_of(floor.light, [](const Radiance& light) { return !(light.sum() > 0); });
    });
    return floors;
}

void addGameLights(Level& level, std::span<const FloorLight> floors) {
    if (!level.components.get<Lighting>().lightsCharacters || floors.empty() || !lightmapsOf(level).isEmpty()) {
        return;
    }
    const std::array<Vec3, 4>& normals = floors.front().normals;
    const std::vector<float> weights = weightsOfFloors(level, floors);
    std::array<Vec3, 4> colours;
    for (std::size_t corner = 0; corner < normals.size(); ++corner) {
        Radiance mean = Radiance::Zero();
        for (std::size_t index = 0; index < floors.size(); ++index) {
            mean += floors[index].light[corner] * weights[index];
        }
        colours[corner] = displayedLight(mean);
    }
    for (const NodeId id : nodesOfKind(level, NodeKind::Light)) {
        const bool isSun = level[id].as<plb::Light>()->type == plb::Light::directional;
        if (const auto* settings = level[id].components.find<LampSettings>()) {
            const Vec3 share = displayedLight(Radiance::Constant(settings->strength)).cwiseMin(1.0F);
            level.edit(id).as<plb::Light>()->colour *= share.x();
        }
        const Vec3 towards = worldTransform(level, id).linear().col(1).normalized();
        for (std::size_t corner = 0; isSun && corner < normals.size(); ++corner) {
            colours[corner] -= level[id].as<plb::Light>()->colour * std::max(0.0F, towards.dot(normals[corner]));
        }
    }
    for (std::size_t corner = 0; corner < normals.size(); ++corner) {
        if (const Vec3 colour = colours[corner].cwiseMax(0.0F); colour.maxCoeff() > 0.02F) {
            const plb::Light light{.type = plb::Light::directional,
                                   .name = freeName(level, corner == 0 ? "baked_key" : "baked_fill"),
                                   .colour = colour};
            addNode(level, rootNode, light, Affine(rotationBetween(Vec3::UnitY(), normals[corner])));
        }
    }
}

} // namespace psy
