#pragma once

#include "core/geometry/ray_scene.h"
#include "render/fragment_edges.h"
#include "render/view_content.h"

#include <unordered_map>

namespace psy {

struct SurfaceHit {
    NodeId node;
    /// Among the mesh's fragments, or -1 for collision.
    int fragment;
    /// As forEachTriangle numbers them, or the collision polygon.
    u32 face;
    float distance;
    /// These are in world space, and the normal faces the ray.
    Vec3 point, normal;
    Triangle corners;
};

/// What a ray can meet.
struct RayFilter {
    /// Says which nodes it passes through.
    std::function<bool(NodeId)> skip;
    /// Every collision polygon, whatever the trees say, in place of what is drawn.
    bool collision = false;
    bool backs = false;
    /// Also what the view's section cuts away, for measuring and not pointing.
    bool ignoresSection = false;
};

/// Straight edges, each by its ends.
using Wire = std::vector<std::array<Vec3, 2>>;

/// Finds what the user points at. It sees what the view shows: no hidden node, nothing that is cut away, and no
/// face from behind.
class Picker {
public:
    using Skip = std::function<bool(NodeId)>;

    /// The view that the pointer is in.
    struct Sight {
        Camera camera;
        ViewOptions options;
    };

    /// For rays of no view, on any one thread. The scene must outlive this.
    explicit Picker(const PlacedScene& scene, const Section& section = {});
    /// The content must outlive this.
    Picker(const ViewContent& content, std::function<Sight()> sight)
        : m_scene(content.source.scene()), m_content(&content), m_sight(std::move(sight)) {}

    const PlacedScene& scene() const { return m_scene; }
    Section section() const { return m_sight().options.section; }
    /// Lets go of what it has prepared, as when its level goes to the background.
    void forget();
    /// The edges, in their own space, of the cutters that are shown. They can be clicked.
    void setWires(QHash<NodeId, Shared<Wire>> wires) { m_wires = std::move(wires); }

    /// The nearest surface of a mesh. Locked meshes count, since things can be placed on them.
    std::optional<SurfaceHit> surface(const Ray& ray, const RayFilter& filter = {}) const;
    /// The same, or else the point on the grid's plane, which has no node.
    std::optional<SurfaceHit> surfaceOrGrid(const Camera& camera, const Vec2& pixel) const;
    /// A plane that a section box cuts away gives way to one inside the box.
    static std::optional<SurfaceHit> onGrid(const Camera& camera, const Vec2& pixel, const Section& section = {});
    /// How far a ray goes to the first surface or cut face.
    std::optional<float> distanceSeen(const Ray& ray) const;
    /// The shown meshes whose `boxOf`, in the world, a ray meets, each with the distance to it and nearest first.
    template <class BoxOf>
    std::vector<std::pair<float, const Placed*>> meshesAlong(const Ray& ray, const BoxOf& boxOf) const {
        std::vector<std::pair<float, const Placed*>> met;
        for (const Placed& placed : m_scene.nodes()) {
            const bool isMesh = placed.shown && (placed.hasSurface || placed.node->mesh());
            if (const auto span = isMesh ? raySpanInBox(ray, boxOf(placed)) : std::nullopt) {
                met.emplace_back((*span)[0], &placed);
            }
        }
        std::sort(met.begin(), met.end());
        return met;
    }

    /// The unlocked nodes under a pixel: markers, then meshes and entities from near to far. A cutter comes before a
    /// mesh at the side of its hole and at an edge that is in sight, and last at an edge that is not. At most `limit`
    /// of them. Where the view sees through surfaces, those with an edge there come first, and then the smallest.
    NodeIds nodesAt(const Camera& camera, const Vec2& pixel, std::size_t limit = 1) const;
    /// The unlocked nodes that a rectangle touches, whether or not something is in front of them.
    NodeIds nodesIn(const Camera& camera, const Vec2& corner, const Vec2& oppositeCorner) const;

private:
    struct Prepared {
        Shared<plb::Fragment> source;
        RayScene rays;
        std::vector<u16> indices;
    };

    struct Search;

    /// The nearest hit on each of the nearest meshes, in order.
    std::vector<SurfaceHit> hits(const Ray& ray, const RayFilter& filter, std::size_t limit) const;
    std::optional<SurfaceHit> hitMesh(const Placed& placed, Search search, const Sight& sight) const;
    void hitFragment(const Shared<plb::Fragment>& fragment, const FragmentPose* pose, int index, const Affine& world,
                     Search& search) const;
    /// These two go by the pose that a mesh is shown in. The first is null if it rests.
    const FragmentPose* poseOf(const Placed& placed, const Shared<plb::Fragment>& fragment) const;
    Box3 drawnBounds(const Placed& placed) const;
    std::optional<float> distanceTo(const DrawItem& item, const Ray& ray, bool backs) const;
    /// Of the unlocked nodes. See DrawSource::collectIn.
    std::vector<DrawItem> drawnIn(const Frustum& part, const Camera& camera, bool withMeshes) const;
    const std::vector<DrawnEdge>& edgesOf(const DrawItem& item) const;
    NodeIds markersAt(const Camera& camera, const Vec2& pixel) const;
    /// These two may name a node more than once.
    NodeIds nearToFarAt(const Camera& camera, const Vec2& pixel, std::size_t limit) const;
    NodeIds seenThroughAt(const Camera& camera, const Vec2& pixel, std::size_t limit) const;
    const Prepared& prepared(const Shared<plb::Fragment>& fragment) const;

    const PlacedScene& m_scene;
    const ViewContent* m_content = nullptr;
    std::function<Sight()> m_sight;
    QHash<NodeId, Shared<Wire>> m_wires;
    mutable std::unordered_map<const plb::Fragment*, Prepared> m_prepared;
    mutable std::size_t m_preparedIndices = 0;
    mutable std::unordered_map<const plb::Fragment*, std::pair<Shared<plb::Fragment>, std::vector<DrawnEdge>>> m_edges;
    mutable std::size_t m_edgeIndices = 0;
    mutable FragmentBounds m_bounds;
};

/// The direction keeps its scale, so that distances stay those of the world.
Ray rayInNode(const Placed& placed, const Ray& ray);
Triangle placedCorners(const Affine& world, const Triangle& corners);

/// The cutter that made the face at a hit, if that is the side of a hole.
std::optional<NodeId> cutterAt(const Level& level, const SurfaceHit& hit);

/// Where the view puts the marker of a node that has no surface, or nothing if it has no marker.
std::optional<Vec3> markerPosition(const Placed& placed);

/// The part of a view within some pixels of one.
Frustum frustumAround(const Camera& camera, const Vec2& pixel, float reach);

/// From a point to a segment, in the plane.
float distanceToSegment(const Vec2& point, const Vec2& from, const Vec2& to);

} // namespace psy
