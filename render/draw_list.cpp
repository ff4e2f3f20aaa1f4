#include "render/draw_list.h"

#include "core/geometry/fragments.h"
#include "core/lighting/bake_settings.h"
#include "core/texture/texture.h"
#include "render/billboard.h"
#include "render/mesh_pose.h"

#include <bit>

namespace psy {
namespace {

bool isAnimated(const plb::Material& material, const std::vector<LevelTexture>& textures) {
    return !material.textures.empty() &&
           (material.uvScrollVelocity != std::array<float, 2>{} ||
            std::any_of(material.textures.begin(), material.textures.end(), [&](u32 index) {
                return index < textures.size() && textures[index].image && textures[index].image->frames.size() > 1;
            }));
}

} // namespace

MaterialLook lookOf(const plb::Material& material) {
    namespace flag = plb::material_flag;
    MaterialLook look;
    look.cutOut = material.has(flag::binaryAlpha);
    look.decal = material.has(flag::decal);
    look.selfLit = material.has(flag::incandescent | flag::selfIlluminated | flag::selfIlluminated2);
    look.usesVertexAlpha = material.has(flag::vertexAlpha);
    look.effectOnly = material.has(flag::glareOnly | flag::distortion);
    const bool seeThrough =
        material.has(flag::transparent | flag::vertexAlpha | flag::edgeAlpha | flag::inverseEdgeAlpha) ||
        (material.has(flag::alpha | flag::decal) && !look.cutOut) || material.colour[3] < 1;
    if (material.has(flag::additive)) {
        look.blend = MaterialLook::Blend::Additive;
    } else if ((seeThrough && !material.has(flag::cancelsTransparency)) || look.effectOnly) {
        look.blend = MaterialLook::Blend::Alpha;
    }
    return look;
}

std::vector<u16> drawnIndices(const plb::Fragment& fragment) {
    std::vector<u16> indices((fragment.material.has(plb::material_flag::strip) ? 3 : 1) * fragment.indices.size());
    std::size_t count = 0;
    forEachTriangle(fragment, [&](u16 a, u16 b, u16 c) {
        indices[count++] = a;
        indices[count++] = b;
        indices[count++] = c;
    });
    indices.resize(count);
    return indices;
}

u8 lodMask(const plb::MeshBody& mesh, const Box3& worldBounds, const Camera& camera, const ViewOptions& options) {
    u8 present = 0;
    for (const auto& fragment : mesh.fragments) {
        present |= fragment->lod;
    }
    if (present == 0) {
        return 1;
    }
    int level = options.lod;
    if (level == ViewOptions::lodByDistance) {
        const float distance =
            camera.perspective > 0 ? (worldBounds.center() - camera.eye()).norm() : camera.distance();
        level = static_cast<int>(std::count_if(mesh.lodDistances.begin(), mesh.lodDistances.end(),
                                               [&](float limit) { return distance > limit; }));
    }
    return std::min<u8>(1 << std::min(level, 7), std::bit_floor(present));
}

void DrawSource::setProps(const std::vector<Prop>& props) {
    m_props.clear();
    QHash<const Node*, std::shared_ptr<const PlacedScene>> placedByRoot;
    for (const Prop& prop : props) {
        auto& placed = placedByRoot[&prop.model[rootNode]];
        if (!placed || !placed->level().isSameAs(prop.model)) {
            placed = std::make_shared<PlacedScene>(prop.model);
        }
        m_props.insert(prop.owner, placed);
    }
}

void DrawSource::updateReferenced() {
    if (m_referencedLevels != m_scene.level().referenced) {
        m_referencedLevels = m_scene.level().referenced;
        m_referenced = std::vector<PlacedScene>(m_referencedLevels->begin(), m_referencedLevels->end());
    }
}

const Fragments& DrawSource::fragmentsOf(const Node& node, bool edited) const {
    return edited && m_bake ? m_bake->fragmentsOf(node) : node.mesh()->fragments;
}

Box3 DrawSource::boundsOf(const DrawItem& item) const {
    return transformedBox(item.world, item.pose ? item.pose->bounds : m_bounds.of(*item.fragment));
}

struct DrawSource::Collector {
    void addMesh(const PlacedScene& scene, const Placed& placed, const Affine* above, NodeId owner,
                 const MeshPoses& poses) {
        if (!placed.node || !placed.node->mesh() || !(placed.shown || takesHidden)) {
            return;
        }
        const auto fragmentsDrawn = [&]() -> const Fragments& {
            return source.fragmentsOf(*placed.node, &scene == &source.m_scene);
        };
        const MeshPose* pose = poses.isEmpty() ? nullptr : poses.value(placed.node->id).get();
        Box3 bounds = pose ? transformedBox(placed.world, pose->boundsOf(fragmentsDrawn())) : placed.bounds;
        bounds = above ? transformedBox(*above, bounds) : bounds;
        const bool turns = placed.hasBillboard && options.turnsBillboards;
        if (turns) {
            const Vec3 origin = placed.world.translation();
            bounds = turningBounds(bounds, above ? Vec3(*above * origin) : origin);
        }
        if (!frustum.mayTouch(bounds)) {
            return;
        }
        const Affine stored = above ? *above * placed.world : placed.world;
        const u8 mask = lodMask(*placed.node->mesh(), bounds, camera, options);
        const auto& textures = *scene.level().textures;
        const Fragments& fragments = fragmentsDrawn();
        const bool isBaked = &fragments != &placed.node->mesh()->fragments;
        const bool awaitsLight =
            !isBaked && placed.node->components.get<MeshLighting>().bake == MeshLighting::Bake::MultiplyColours;
        const bool partlyInView = fragments.size() > 1 && !frustum.contains(bounds);
        for (const auto& fragment : fragments) {
            if (!isDrawnAt(*fragment, mask)) {
                continue;
            }
            const Affine world = turns && isBillboard(*fragment) ? facingCamera(*fragment, stored, camera) : stored;
            const MaterialLook look = lookOf(fragment->material);
            const bool needsOwnBounds = partlyInView || look.blend != MaterialLook::Blend::Opaque;
            const FragmentPose* posed = pose ? &pose->of(fragment) : nullptr;
            const Box3 own =
                needsOwnBounds ? transformedBox(world, posed ? posed->bounds : source.m_bounds.of(fragment)) : bounds;
            if (!partlyInView || frustum.mayTouch(own)) {
                const float depth = forward.dot(own.center());
                const auto& named =
                    isBaked && source.m_bake->hasSheetFor(*fragment) ? *source.m_bake->textures : textures;
                items.push_back({&fragment, &named, world, owner, look,
                                 options.animateTextures && isAnimated(fragment->material, named),
                                 std::isfinite(depth) ? depth : 0, posed != nullptr, awaitsLight,
                                 !options.section.keepsAll(own), placed.node, posed});
            }
        }
    }

    void addOwnMesh(NodeId id) { addMesh(source.m_scene, source.m_scene[id], nullptr, id, source.m_poses.meshes); }

    void addScene(const PlacedScene& scene, const Affine* above, NodeId owner, const MeshPoses& poses) {
        for (const Placed& part : scene.nodes()) {
            addMesh(scene, part, above, owner, poses);
        }
    }

    void addModels(NodeId id) {
        const Placed& placed = source.m_scene[id];
        for (auto [prop, end] = source.m_props.equal_range(id); placed.shown && prop != end; ++prop) {
            addScene(**prop, &placed.world, id, source.m_poses.models.value(id));
        }
    }

    void addStandIn(NodeId id, const Shared<plb::Fragment>& shape) {
        const Placed& placed = source.m_scene[id];
        if (placed.shown && frustum.mayTouch(transformedBox(placed.world, shape->bounds))) {
            items.push_back({&shape,
                             source.m_scene.level().textures.identity(),
                             placed.world,
                             id,
                             {},
                             false,
                             0,
                             false,
                             false,
                             options.section.cuts()});
        }
    }

    void addReferenced() {
        for (const PlacedScene& referenced : source.m_referenced) {
            addScene(referenced, nullptr, noNode, {});
        }
    }

    const DrawSource& source;
    const Camera& camera;
    const ViewOptions& options;
    bool takesHidden = false;
    Frustum frustum = Frustum(camera).cutBy(options.section);
    Vec3 forward = camera.forward();
    std::vector<DrawItem> items;
};

std::vector<DrawItem> DrawSource::collect(const Camera& camera, const ViewOptions& options, const NodeIds* only) const {
    Collector collector{*this, camera, options};
    const auto addNode = [&](NodeId id) {
        collector.addOwnMesh(id);
        collector.addModels(id);
    };
    if (only) {
        for (const NodeId id : *only) {
            addNode(id);
            if (const auto standIn = m_standIns.constFind(id); standIn != m_standIns.cend()) {
                collector.addStandIn(id, *standIn);
            }
        }
        return std::move(collector.items);
    }
    for (NodeId id = 0; id < m_scene.nodes().size(); ++id) {
        addNode(id);
    }
    if (!m_scene.isIsolating()) {
        collector.addReferenced();
    }
    return std::move(collector.items);
}

std::vector<DrawItem> DrawSource::collectIn(const Frustum& part, const Camera& camera, const ViewOptions& options,
                                            bool withMeshes) const {
    Collector collector{.source = *this, .camera = camera, .options = options, .frustum = part.cutBy(options.section)};
    for (NodeId id = 0; withMeshes && id < m_scene.nodes().size(); ++id) {
        collector.addOwnMesh(id);
    }
    for (const NodeId id : m_props.uniqueKeys()) {
        collector.addModels(id);
    }
    for (auto standIn = m_standIns.cbegin(); standIn != m_standIns.cend(); ++standIn) {
        collector.addStandIn(standIn.key(), standIn.value());
    }
    return std::move(collector.items);
}

std::vector<DrawItem> DrawSource::collectForPlayer(const Camera& camera, const ViewOptions& options,
                                                   const PlayerView& player) const {
    Collector collector{.source = *this, .camera = camera, .options = options, .takesHidden = true};
    for (const auto& [id, shift] : player.moved) {
        collector.addMesh(m_scene, m_scene[id], &shift, id, player.meshPoses);
    }
    for (const auto& [scene, pose, meshPoses] : player.models) {
        collector.addScene(*scene, &pose, noNode, meshPoses);
    }
    for (DrawItem& item : collector.items) {
        item.isGoverned = true;
    }
    for (NodeId id = 0; id < m_scene.nodes().size(); ++id) {
        if (!player.governed.contains(id)) {
            collector.addMesh(m_scene, m_scene[id], nullptr, id, {});
        }
    }
    collector.addReferenced();
    return std::move(collector.items);
}

QSet<const void*> DrawSource::identities(const std::optional<PlayerView>& player) const {
    QSet<const void*> found;
    const auto addScene = [&](const PlacedScene& scene) {
        for (const Placed& placed : scene.nodes()) {
            if (placed.node && placed.node->mesh()) {
                for (const auto& fragment : fragmentsOf(*placed.node, &scene == &m_scene)) {
                    found.insert(fragment.identity());
                }
            }
        }
        for (const LevelTexture& texture : *scene.level().textures) {
            found.insert(texture.image.get());
        }
    };
    addScene(m_scene);
    for (const LevelTexture& texture : m_bake ? std::span(*m_bake->textures) : std::span<const LevelTexture>()) {
        found.insert(texture.image.get());
    }
    std::for_each(m_referenced.begin(), m_referenced.end(), addScene);
    for (const auto& prop : std::as_const(m_props)) {
        addScene(*prop);
    }
    for (const auto& standIn : m_standIns) {
        found.insert(standIn.identity());
    }
    if (player) {
        for (const PlayerView::Model& model : player->models) {
            addScene(*model.scene);
        }
    }
    return found;
}

Box3 DrawSource::reach() const {
    Box3 reach = m_scene.reach();
    for (const PlacedScene& referenced : m_referenced) {
        reach.extend(referenced.reach());
    }
    return reach;
}

} // namespace psy
