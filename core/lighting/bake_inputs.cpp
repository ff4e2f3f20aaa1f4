#include "core/lighting/bake_inputs.h"

#include "core/geometry/fragments.h"
#include "core/geometry/geometry.h"
#include "core/level/queries.h"
#include "core/level/texture_edits.h"
#include "core/lighting/sky_light.h"
#include "core/logic/mover_way.h"
#include "core/texture/pixel_format.h"

#include <cmath>

namespace psy {
namespace {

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
    if (light.type == plb::Light::point || light.type == plb::Light::spot) {
        BakeInputs::Lamp lamp{world.translation(), linearLight(light.colour, settings.strength),
                              withinRange(settings.range, 1, 1e6F), withinRange(settings.radius, 0, 1e4F)};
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

/// A glowing bulb must not hide the lamp inside it, nor a painted sky the sun. The sky's light is the level's setting.
void spareBulbsAndBackdrops(BakeInputs& inputs, u32 glowingFlags) {
    const auto glows = [&](const BakeInputs::Surface& surface) { return surface.fragment->material.has(glowingFlags); };
    if (std::ranges::none_of(inputs.surfaces, glows)) {
        return;
    }
    Box3 lit;
    QHash<NodeId, Box3> glowingParts;
    for (const BakeInputs::Surface& surface : inputs.surfaces) {
        (glows(surface) ? glowingParts[surface.mesh] : lit)
            .extend(transformedBox(surface.world, boundsOf(surface.fragment->vertices)));
    }
    const auto isBackdrop = [&](const BakeInputs::Surface& surface) {
        const Box3 box = glowingParts.value(surface.mesh);
        return glows(surface) && box.contains(lit.center()) && (box.sizes().array() > lit.sizes().array()).all();
    };
    std::erase_if(inputs.surfaces, isBackdrop);
    for (BakeInputs::Surface& surface : inputs.surfaces) {
        if (glows(surface)) {
            const Box3 box = glowingParts.value(surface.mesh);
            const auto isInside = [&](const BakeInputs::Lamp& lamp) { return box.contains(lamp.position); };
            surface.casts = surface.casts && std::ranges::none_of(inputs.lamps, isInside);
        }
    }
}

} // namespace

BakeInputs::BakeInputs(const Level& level) {
    namespace flag = plb::material_flag;
    constexpr u32 glowing = flag::incandescent | flag::selfIlluminated | flag::selfIlluminated2 | flag::additive;
    constexpr u32 effects = flag::distortion | flag::glareOnly;
    constexpr u32 seeThrough = flag::alpha | flag::binaryAlpha | flag::transparent | flag::decal | flag::vertexAlpha |
                               flag::billboard | flag::additive | effects;

    const auto lighting = level.components.get<Lighting>();
    SkyLight outside(level, nodesOfKind(level, NodeKind::Light));
    sky = outside.sky;
    suns = std::move(outside.suns);
    bounce = withinRange(lighting.bounce, 0, 2);
    detail = withinRange(lighting.detail, Lighting::minDetail, Lighting::maxDetail);
    hasLightmaps = lighting.kind == Lighting::Kind::Lightmap;
    if (hasLightmaps) {
        bounces = std::clamp(lighting.bounces, 0, Lighting::maxBounces);
        bounce = bounces == 0 ? 0 : bounce;
    }

    std::vector<std::optional<Radiance>> averages(level.textures->size());
    const auto colour = [&](Surface& surface) {
        const plb::Material& material = surface.fragment->material;
        surface.albedo = surface.tint = linearLight(Vec3(material.colour.data()));
        if (material.textures.empty() || material.textures[0] >= averages.size()) {
            return;
        }
        const LevelTexture& texture = (*level.textures)[material.textures[0]];
        auto& average = averages[material.textures[0]];
        if (!average) {
            average = averageColour(texture);
        }
        surface.albedo *= *average;
        surface.texture = texture.image;
        surface.textureRepeats = texture.ref.repeat != 0;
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
            const plb::Material& material = fragment->material;
            const bool isFixed = statics.contains(node.id) && fragment->isNearestLod();
            const bool glows = material.has(glowing);
            if (!fragment->blendShapes.empty() || (glows && !(hasLightmaps && isFixed && !material.has(effects)))) {
                continue;
            }
            const bool isCutOut = hasLightmaps && material.has(flag::binaryAlpha);
            const bool casts = settings.castsShadows && isFixed &&
                               !material.has(seeThrough & ~(isCutOut ? flag::alpha | flag::binaryAlpha : 0));
            if (casts || glows || bake != MeshLighting::Bake::Never) {
                Surface& surface = surfaces.emplace_back(
                    Surface{node.id, index, fragment, world, glows ? MeshLighting::Bake::Never : bake, casts});
                colour(surface);
                surface.way = actorWays.value(node.id);
                surface.isCutOut = isCutOut;
                surface.glow = glows ? withinRange(settings.glow, 0, 100) : 0;
                m_layoutSettings.add(std::array{static_cast<float>(settings.kind), settings.densityScale});
            }
        }
    });
    if (hasLightmaps) {
        spareBulbsAndBackdrops(*this, glowing);
        m_layoutSettings.add(std::array{lighting.texelsPerMetre, lighting.propSize});
        // The sheets take their numbers and names after these.
        for (const LevelTexture& texture : *level.textures) {
            m_layoutSettings.add(textureStem(texture.ref.path.text).toUtf8());
        }
    }
}

quint64 BakeInputs::stamp() const {
    Hash hash = m_layoutSettings;
    hash.add(sky).add(std::array{bounce, detail}).add(std::array{bounces, int{hasLightmaps}}).add(suns).add(lamps);
    for (const std::vector<Affine>& way : ways) {
        hash.add(way);
    }
    QSet<const Texture*> hashedTextures;
    NodeId lastMesh = noNode;
    for (const Surface& surface : surfaces) {
        const plb::Fragment& fragment = *surface.fragment;
        const bool startsMesh = std::exchange(lastMesh, surface.mesh) != surface.mesh;
        hash.add(
                std::array{surface.fragmentIndex, static_cast<u32>(surface.bake), surface.way, fragment.material.flags})
            .add(std::array{startsMesh, surface.casts, surface.textureRepeats});
        hash.add(surface.world.matrix()).add(surface.albedo).add(fragment.vertices).add(fragment.indices);
        hash.add(fragment.material.textures);
        if (hasLightmaps) {
            hash.add(std::array{surface.glow, fragment.uvScale}).add(fragment.uvs);
            if (surface.texture && !hashedTextures.contains(surface.texture.get())) {
                hashedTextures.insert(surface.texture.get());
                hash.add(surface.texture->frames.front().pixels);
            }
        }
    }
    return hash.value() | 1;
}

float linearChannel(u8 value) {
    static const auto table = [] {
        std::array<float, 256> values{};
        for (int index = 0; index < 256; ++index) {
            values[index] = std::pow(static_cast<float>(index) / 255, displayGamma);
        }
        return values;
    }();
    return table[value];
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
