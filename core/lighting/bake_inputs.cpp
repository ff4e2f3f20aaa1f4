#include "core/lighting/bake_inputs.h"

#include "core/geometry/geometry.h"
#include "core/level/queries.h"
#include "core/logic/mover_way.h"
#include "core/texture/pixel_format.h"

#include <cmath>

namespace psy {
namespace {

/// The game multiplies colours as they are displayed, so light is worked out linear and stored with this gamma.
constexpr float displayGamma = 2.2F;

/// NaN becomes `low`.
float withinRange(float value, float low, float high) {
    return value > low ? std::min(value, high) : low;
}

Radiance linearLight(const Vec3& colour, float strength = 1) {
    return colour.array().unaryExpr([](float value) { return std::pow(withinRange(value, 0, 1), displayGamma); }) *
           withinRange(strength, 0, Lighting::maxStrength);
}

Radiance averageColour(const LevelTexture& texture) {
    if (!texture.image) {
        return Radiance::Constant(0.5F);
    }
    const Image image = decodeFrameAtAbout(texture.image->frames.front(), 16);
    Eigen::Vector3d sum = Eigen::Vector3d::Zero();
    for (const Rgba& pixel : image.pixels) {
        sum += Eigen::Vector3d(pixel.r, pixel.g, pixel.b);
    }
    return linearLight((sum / (255.0 * static_cast<double>(image.pixels.size()))).cast<float>());
}

MeshLighting::Bake chosenBake(const plb::MeshBody& mesh, MeshLighting::Bake asked, bool isRigid) {
    using Bake = MeshLighting::Bake;
    if (asked == Bake::Automatic) {
        return isRigid && !hasOwnLighting(mesh) ? Bake::ReplaceColours : Bake::Never;
    }
    return asked == Bake::ReplaceColours || asked == Bake::MultiplyColours ? asked : Bake::Never;
}

void addBakeLight(BakeInputs& inputs, const Node& node, const Affine& world) {
    const plb::Light& light = *node.as<plb::Light>();
    const auto settings = node.components.get<LampSettings>();
    const Vec3 direction = -world.linear().col(1).normalized();
    if (light.type == plb::Light::directional) {
        inputs.suns.push_back(
            {-direction, linearLight(light.colour, node.components.has<LampSettings>() ? settings.strength : 1)});
    } else if (light.type == plb::Light::point || light.type == plb::Light::spot) {
        BakeInputs::Lamp lamp{world.translation(), linearLight(light.colour, settings.strength),
                              withinRange(settings.range, 1, 1e6F)};
        if (light.type == plb::Light::spot) {
            const auto [inner, outer] = std::minmax(light.coneAngles[0], light.coneAngles[1]);
            lamp.direction = direction;
            lamp.outerCosine = std::cos(withinRange(outer, 0.01F, pi));
            lamp.innerCosine = std::max(std::cos(withinRange(inner, 0, pi)), lamp.outerCosine + 1e-3F);
        }
        inputs.lamps.push_back(lamp);
    }
}

/// Gives each mover a way, which timing has no part in. Returns the way of each node that is carried.
QHash<NodeId, u32> addWays(BakeInputs& inputs, const Level& level, std::span<const NodeId> actors) {
    constexpr std::size_t vertexBudget = 200'000;
    std::size_t vertices = 1;
    for (const NodeId id : actors) {
        for (const auto& fragment : level[id].mesh()->fragments) {
            vertices += moverAtOrAbove(level, id) == noNode ? 0 : fragment->vertices.size();
        }
    }
    const std::size_t places = std::clamp<std::size_t>(vertexBudget / vertices, 3, 9);
    QHash<NodeId, u32> wayOfNode;
    for (const NodeId id : actors) {
        const u32 above = wayOfNode.value(level[id].parent);
        const Mover mover = withinLimits(level[id].components.get<Mover>());
        const std::vector<WayLeg> legs = wayOf(mover);
        const Affine frame = legs.empty() ? Affine::Identity() : moverFrame(level, id);
        if (legs.empty() || !frame.matrix().allFinite()) {
            wayOfNode.insert(id, above);
            continue;
        }
        std::vector<Affine> motions;
        for (std::size_t place = 0; place < places; ++place) {
            const MoverStop stop = placeAlong(legs, static_cast<float>(place) / static_cast<float>(places - 1));
            motions.push_back(inputs.ways[above][above == 0 ? 0 : place] * frame * mover.motionTo(stop) *
                              frame.inverse());
        }
        wayOfNode.insert(id, static_cast<u32>(inputs.ways.size()));
        inputs.ways.push_back(std::move(motions));
    }
    return wayOfNode;
}

} // namespace

BakeInputs::BakeInputs(const Level& level) {
    namespace flag = plb::material_flag;
    constexpr u32 glowing = flag::incandescent | flag::selfIlluminated | flag::selfIlluminated2 | flag::additive;
    constexpr u32 seeThrough = flag::alpha | flag::binaryAlpha | flag::transparent | flag::decal | flag::vertexAlpha |
                               flag::billboard | flag::distortion | flag::glareOnly;

    const auto lighting = level.components.get<Lighting>();
    sky = linearLight(lighting.skyColour, lighting.skyStrength);
    bounce = withinRange(lighting.bounce, 0, 2);
    detail = withinRange(lighting.detail, Lighting::minDetail, Lighting::maxDetail);
    if (lighting.sunStrength > 0) {
        const Vec3 angles(-toRadians(lighting.sunHeightDegrees), toRadians(lighting.sunTurnDegrees), 0);
        suns.push_back({rotationFromEuler(angles).col(2), linearLight(lighting.sunColour, lighting.sunStrength)});
    }

    std::vector<std::optional<Radiance>> averages(level.textures->size());
    const auto albedoOf = [&](const plb::Material& material) -> Radiance {
        Radiance tint = linearLight(Vec3(material.colour.data()));
        if (material.textures.empty() || material.textures[0] >= averages.size()) {
            return tint;
        }
        auto& average = averages[material.textures[0]];
        if (!average) {
            average = averageColour((*level.textures)[material.textures[0]]);
        }
        return tint * *average;
    };
    const QSet<NodeId> statics = staticMeshes(level);
    const QSet<NodeId> actedOn = actorMeshes(level);
    // In the order of the hierarchy, since that of a set differs from run to run.
    NodeIds tops = nodesOfKind(level, NodeKind::Mesh);
    std::erase_if(tops, [&](NodeId id) { return !actedOn.contains(id); });
    const QHash<NodeId, u32> actorWays = addWays(*this, level, nodesOfKind(level, NodeKind::Mesh, tops));
    forEachPlaced(level, [&](const Node& node, const Affine& world) {
        if (!world.matrix().allFinite()) {
            return;
        }
        if (node.kind() == NodeKind::Light) {
            addBakeLight(*this, node, world);
        }
        if (!node.mesh() || isRigged(*node.mesh())) {
            return;
        }
        const auto settings = node.components.get<MeshLighting>();
        const auto bake =
            chosenBake(*node.mesh(), settings.bake, statics.contains(node.id) || actorWays.contains(node.id));
        for (u32 index = 0; index < node.mesh()->fragments.size(); ++index) {
            const auto& fragment = node.mesh()->fragments[index];
            if (fragment->material.has(glowing) || !fragment->blendShapes.empty()) {
                continue;
            }
            const bool casts = settings.castsShadows && statics.contains(node.id) && fragment->isNearestLod() &&
                               !fragment->material.has(seeThrough);
            if (casts || bake != MeshLighting::Bake::Never) {
                surfaces.push_back({node.id, index, fragment, world, bake, casts, albedoOf(fragment->material),
                                    actorWays.value(node.id)});
            }
        }
    });
}

std::size_t BakeInputs::stamp() const {
    std::size_t hash = qHashMulti(0, sky.x(), sky.y(), sky.z(), bounce, detail);
    const auto addBytes = [&](const auto& values) {
        hash = qHashBits(values.data(), values.size() * sizeof(*values.data()), hash);
    };
    addBytes(suns);
    addBytes(lamps);
    std::ranges::for_each(ways, addBytes);
    for (const Surface& surface : surfaces) {
        hash = qHashMulti(hash, surface.mesh, surface.fragmentIndex, static_cast<int>(surface.bake), surface.casts,
                          surface.way, surface.fragment->material.flags);
        addBytes(surface.world.matrix());
        addBytes(surface.albedo);
        addBytes(surface.fragment->vertices);
        addBytes(surface.fragment->indices);
        addBytes(surface.fragment->material.textures);
    }
    return hash | 1;
}

bool hasOwnLighting(const plb::MeshBody& mesh) {
    const auto isTinted = [](plb::Bgra colour) {
        colour.a = neutralColour.a;
        return colour != neutralColour;
    };
    return std::any_of(mesh.fragments.begin(), mesh.fragments.end(), [&](const auto& fragment) {
        return fragment->material.has(plb::material_flag::lightmap) ||
               (fragment->colours && std::any_of(fragment->colours->begin(), fragment->colours->end(), isTinted));
    });
}

plb::Bgra litColour(const Radiance& light, plb::Bgra base) {
    const auto channel = [](float amount, u8 value) {
        return static_cast<u8>(withinRange(std::pow(amount, 1 / displayGamma) * value + 0.5F, 0, 255));
    };
    return {channel(light.z(), base.b), channel(light.y(), base.g), channel(light.x(), base.r), base.a};
}

} // namespace psy
