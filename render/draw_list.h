#pragma once

#include "core/lighting/bake.h"
#include "render/camera.h"
#include "render/fragment_bounds.h"
#include "render/placed_scene.h"
#include "render/player_view.h"
#include "render/view_options.h"

/// Deciding what to draw and how, with no GL in it.
namespace psy {

/// How the viewers read a material's flags. The game's own rules are not known.
struct MaterialLook {
    enum class Blend { Opaque, Alpha, Additive };

    Blend blend = Blend::Opaque;
    bool cutOut = false;
    bool decal = false;
    bool selfLit = false;
    bool usesVertexAlpha = false;
    /// Fragments that only feed the game's glare or distortion have nothing of their own to show.
    bool effectOnly = false;
};
MaterialLook lookOf(const plb::Material& material);

struct DrawItem {
    const Shared<plb::Fragment>* fragment;
    const std::vector<LevelTexture>* textures;
    Affine world;
    /// The node of the edited level that it belongs to, or none for a referenced scene.
    NodeId owner;
    MaterialLook look;
    bool animated;
    /// Along the view, for sorting.
    float depth;
    /// The game or a clip may move or hide it in any frame.
    bool isGoverned = false;
    /// Its vertex colours are paint, which a bake has yet to multiply with light.
    bool awaitsLight = false;
    /// The section may take part of it.
    bool isCut = false;
    /// Null for a stand-in.
    const Node* mesh = nullptr;
    /// Null unless its mesh is posed.
    const FragmentPose* pose = nullptr;
};

/// The fragment as a plain list of its valid triangles.
std::vector<u16> drawnIndices(const plb::Fragment& fragment);

/// The level of detail that the options choose for a mesh, as a fragment's mask.
u8 lodMask(const plb::MeshBody& mesh, const Box3& worldBounds, const Camera& camera, const ViewOptions& options);
inline bool isDrawnAt(const plb::Fragment& fragment, u8 mask) {
    return fragment.lod == 0 || (fragment.lod & mask) != 0;
}

/// All that a view draws: the level, the scenes that it refers to, and props.
class DrawSource {
public:
    /// `scene` must outlive this.
    explicit DrawSource(const PlacedScene& scene) : m_scene(scene) {}

    const PlacedScene& scene() const { return m_scene; }
    void setProps(const std::vector<Prop>& props);
    /// The scene of an entity's prop, or null.
    const PlacedScene* modelOf(NodeId entity) const { return m_props.value(entity).get(); }
    /// The shapes, in their entities' own space, that an overlay draws in place of models. They are here to be outlined
    /// and picked.
    void setStandIns(QHash<NodeId, Shared<plb::Fragment>> standIns) { m_standIns = std::move(standIns); }
    const ShownPoses& poses() const { return m_poses; }
    void setPoses(ShownPoses poses) { m_poses = std::move(poses); }
    /// Of one of the level's own meshes. Null if it rests.
    const MeshPose* poseOf(NodeId mesh) const { return m_poses.meshes.value(mesh).get(); }
    /// Null for none.
    void setBake(std::shared_ptr<const LightBake> bake) { m_bake = std::move(bake); }
    void forgetBounds() { m_bounds = {}; }
    /// Call when the level's referenced scenes may have changed.
    void updateReferenced();

    /// The fragments in view, of every node or only of those given, which then have their stand-ins too.
    std::vector<DrawItem> collect(const Camera& camera, const ViewOptions& options,
                                  const NodeIds* only = nullptr) const;
    /// What stands for the entities in a part of the view, and with `withMeshes` the level's own meshes too.
    std::vector<DrawItem> collectIn(const Frustum& part, const Camera& camera, const ViewOptions& options,
                                    bool withMeshes) const;
    std::vector<DrawItem> collectForPlayer(const Camera& camera, const ViewOptions& options,
                                           const PlayerView& player) const;
    /// Every fragment and texture that could be drawn.
    QSet<const void*> identities(const std::optional<PlayerView>& player) const;
    Box3 reach() const;
    /// In the world.
    Box3 boundsOf(const DrawItem& item) const;

private:
    struct Collector;

    const Fragments& fragmentsOf(const Node& node, bool edited) const;

    const PlacedScene& m_scene;
    Shared<std::vector<Level>> m_referencedLevels;
    std::vector<PlacedScene> m_referenced;
    QMultiHash<NodeId, std::shared_ptr<const PlacedScene>> m_props;
    QHash<NodeId, Shared<plb::Fragment>> m_standIns;
    ShownPoses m_poses;
    std::shared_ptr<const LightBake> m_bake;
    mutable FragmentBounds m_bounds;
};

} // namespace psy
