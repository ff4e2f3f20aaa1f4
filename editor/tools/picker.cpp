#include "editor/tools/picker.h"

#include "core/author/cutting/cutters.h"
#include "core/geometry/fragments.h"
#include "core/geometry/segment.h"
#include "core/level/queries.h"
#include "core/octree/coverage.h"
#include "editor/tools/picked_faces.h"
#include "render/grid.h"

namespace psy {
namespace {

constexpr std::size_t maxPreparedIndices = 3'500'000;
/// Below this, testing every triangle is quicker than preparing for rays.
constexpr std::size_t fewIndices = 3000;

} // namespace

std::optional<NodeId> cutterAt(const Level& level, const SurfaceHit& hit) {
    if (hit.node == noNode || hit.fragment < 0) {
        return {};
    }
    const auto side =
        holeSideAt(level, hit.node, placedCorners(worldTransform(level, hit.node).inverse(), hit.corners));
    return side ? std::optional(side->cutter) : std::nullopt;
}

Ray rayInNode(const Placed& placed, const Ray& ray) {
    const Affine toLocal = placed.world.inverse();
    return {toLocal * ray.origin(), toLocal.linear() * ray.direction()};
}

Triangle placedCorners(const Affine& world, const Triangle& corners) {
    return {world * corners[0], world * corners[1], world * corners[2]};
}

std::optional<Vec3> markerPosition(const Placed& placed) {
    if (!placed.shown || placed.node->kind() == NodeKind::Domain) {
        return {};
    }
    if (placed.node->mesh() &&
        (!placed.node->extent.isEmpty() || !placed.node->children->empty() || isCutter(placed.node))) {
        return {};
    }
    return placed.bounds.isEmpty() ? placed.world.translation().eval() : placed.bounds.center().eval();
}

float distanceToSegment(const Vec2& point, const Vec2& from, const Vec2& to) {
    return std::sqrt(squaredDistanceToSegment(point, from, to));
}

/// The nearest face that a ray has met so far.
struct Picker::Search {
    const Ray& ray;
    const RayFilter& filter;
    /// The distances between which it is not cut away.
    std::array<float, 2> span;
    std::optional<SurfaceHit> nearest;

    /// `local` and `corners` are in the space that `world` leads out of. Returns false if the ray passes the face.
    bool consider(const Ray& local, const Affine& world, int fragment, u32 face, const Triangle& corners,
                  bool bothSides, std::optional<float> distance = {}) {
        if (!bothSides && !filter.backs && frontNormal(corners).dot(local.direction()) >= 0) {
            return false;
        }
        distance = distance ? distance : rayDistanceToTriangle(local, corners);
        if (!distance || *distance < span[0] || *distance > span[1]) {
            return false;
        }
        if (!nearest || *distance < nearest->distance) {
            nearest = {noNode, fragment, face, *distance, Vec3::Zero(), Vec3::Zero(), placedCorners(world, corners)};
        }
        return true;
    }
};

Picker::Picker(const PlacedScene& scene, const Section& section)
    : m_scene(scene), m_sight([section] {
          return Sight{{}, {.section = section, .turnsBillboards = false}};
      }) {}

void Picker::forget() {
    m_edges.clear();
    m_edgeIndices = 0;
    m_prepared.clear();
    m_preparedIndices = 0;
    m_bounds = {};
}

const Picker::Prepared& Picker::prepared(const Shared<plb::Fragment>& fragment) const {
    if (const auto known = m_prepared.find(fragment.identity()); known != m_prepared.end()) {
        return known->second;
    }
    if (m_preparedIndices > maxPreparedIndices) {
        m_prepared.clear();
        m_preparedIndices = 0;
    }
    std::vector<u16> indices = drawnIndices(*fragment);
    std::vector<Vec3> positions;
    positions.reserve(fragment->vertices.size());
    for (const plb::Vertex& vertex : fragment->vertices) {
        positions.push_back(vertex.position);
    }
    m_preparedIndices += indices.size();
    RayScene rays(positions, std::vector<u32>(indices.begin(), indices.end()), RayScene::Use::FewRays);
    return m_prepared.try_emplace(fragment.identity(), Prepared{fragment, std::move(rays), std::move(indices)})
        .first->second;
}

const std::vector<DrawnEdge>& Picker::edgesOf(const DrawItem& item) const {
    const Shared<plb::Fragment>& fragment = *item.fragment;
    auto known = m_edges.find(fragment.identity());
    if (known == m_edges.end()) {
        if (m_edgeIndices > maxPreparedIndices) {
            m_edges.clear();
            m_edgeIndices = 0;
        }
        m_edgeIndices += fragment->indices.size();
        known = m_edges.try_emplace(fragment.identity(), fragment, drawnEdges(*fragment, item.mesh)).first;
    }
    return known->second.second;
}

const FragmentPose* Picker::poseOf(const Placed& placed, const Shared<plb::Fragment>& fragment) const {
    const MeshPose* pose = m_content ? m_content->source.poseOf(placed.node->id) : nullptr;
    return pose ? &pose->of(fragment) : nullptr;
}

Box3 Picker::drawnBounds(const Placed& placed) const {
    const bool mayBePosed = m_content && !m_content->source.poses().meshes.isEmpty();
    const MeshPose* pose = mayBePosed ? m_content->source.poseOf(placed.node->id) : nullptr;
    Box3 bounds = placed.drawnBounds();
    if (pose && placed.node->mesh()) {
        bounds.extend(transformedBox(placed.world, pose->boundsOf(placed.node->mesh()->fragments)));
    }
    return bounds;
}

void Picker::hitFragment(const Shared<plb::Fragment>& fragment, const FragmentPose* pose, int index,
                         const Affine& world, Search& search) const {
    const Ray local = rayInNode({.world = world}, search.ray);
    const bool bothSides = fragment->material.has(plb::material_flag::doubleSided);
    const std::vector<plb::Vertex>& vertices = posedVertices(*fragment, pose);
    // A pose does not last long enough to be prepared for.
    if (fragment->indices.size() <= fewIndices || &vertices != &fragment->vertices) {
        u32 face = 0;
        forEachTriangle(*fragment, [&](u16 a, u16 b, u16 c) {
            search.consider(local, world, index, face++, cornersOf(vertices, a, b, c), bothSides);
        });
        return;
    }
    const Prepared& ready = prepared(fragment);
    const auto [from, to] = search.span;
    for (auto hit = ready.rays.nearest(local, from, to); hit;
         hit = ready.rays.nearest(local, hit->distance * (1 + 1e-6F) + 1e-4F, to)) {
        const u16* face = &ready.indices[3 * hit->face];
        if (search.consider(local, world, index, hit->face, cornersOf(vertices, face[0], face[1], face[2]), bothSides,
                            hit->distance)) {
            break;
        }
    }
}

std::optional<float> Picker::distanceTo(const DrawItem& item, const Ray& ray, bool backs) const {
    const auto span = section().spanOf(ray);
    if (!span) {
        return {};
    }
    const RayFilter filter{.backs = backs};
    Search search{ray, filter, *span};
    hitFragment(*item.fragment, item.pose, 0, item.world, search);
    return search.nearest ? std::optional(search.nearest->distance) : std::nullopt;
}

std::optional<SurfaceHit> Picker::hitMesh(const Placed& placed, Search search, const Sight& sight) const {
    const Ray& ray = search.ray;
    const Ray local = rayInNode(placed, ray);
    const Fragments& fragments = placed.node->mesh()->fragments;
    for (int index = 0; index < std::ssize(fragments) && !search.filter.collision; ++index) {
        const Shared<plb::Fragment>& fragment = fragments[index];
        const FragmentPose* pose = poseOf(placed, fragment);
        if (fragment->isNearestLod() && (fragments.size() == 1 || isBillboard(*fragment) ||
                                         raySpanInBox(local, pose ? pose->bounds : m_bounds.of(fragment)))) {
            hitFragment(fragment, pose, index,
                        drawnPlace(placed, *fragment, sight.options.turnsBillboards ? &sight.camera : nullptr), search);
        }
    }
    if (placed.node->collision() && (search.filter.collision || isCollisionOnly(*placed.node))) {
        forEachCollisionFace(*placed.node->collision(), [&](u32 face, const Triangle& corners) {
            search.consider(local, placed.world, -1, face, corners, false);
        });
    }
    std::optional<SurfaceHit>& nearest = search.nearest;
    if (nearest) {
        nearest->node = placed.node->id;
        const Vec3 normal = frontNormal(nearest->corners).normalized();
        nearest->normal = normal.dot(ray.direction()) > 0 ? -normal : normal;
        // A long ray rounds, so the point is put back on the face.
        const Vec3 point = ray.pointAt(nearest->distance);
        nearest->point = point - normal * normal.dot(point - nearest->corners[0]);
    }
    return nearest;
}

std::vector<SurfaceHit> Picker::hits(const Ray& ray, const RayFilter& filter, std::size_t limit) const {
    const Sight sight = m_sight();
    const Section left = filter.ignoresSection ? Section() : sight.options.section;
    const auto span = left.spanOf(ray);
    if (!span) {
        return {};
    }
    const auto candidates =
        meshesAlong(ray, [this](const Placed& placed) { return grownBox(drawnBounds(placed), 0.05F); });
    std::vector<SurfaceHit> found;
    // What is drawn comes before what is only collision, which would otherwise cover it.
    const auto rank = [](const SurfaceHit& hit) { return std::pair(hit.fragment < 0, hit.distance); };
    for (const auto& [entry, placed] : candidates) {
        if (found.size() >= limit && rank(found[limit - 1]) < std::pair(filter.collision, entry)) {
            break;
        }
        if (!left.mayKeep(drawnBounds(*placed)) || (filter.skip && filter.skip(placed->node->id))) {
            continue;
        }
        if (const auto hit = hitMesh(*placed, {ray, filter, *span}, sight)) {
            found.insert(std::upper_bound(found.begin(), found.end(), *hit,
                                          [&](const auto& a, const auto& b) { return rank(a) < rank(b); }),
                         *hit);
        }
    }
    found.erase(found.begin() + static_cast<std::ptrdiff_t>(std::min(found.size(), limit)), found.end());
    return found;
}

std::optional<SurfaceHit> Picker::surface(const Ray& ray, const RayFilter& filter) const {
    const std::vector<SurfaceHit> found = hits(ray, filter, 1);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<SurfaceHit> Picker::surfaceOrGrid(const Camera& camera, const Vec2& pixel) const {
    const auto hit = surface(camera.ray(pixel));
    return hit ? hit : onGrid(camera, pixel, section());
}

std::optional<float> Picker::distanceSeen(const Ray& ray) const {
    if (m_content && !m_content->cuts.meshesAt(ray).empty()) {
        return m_content->cuts.section().spanOf(ray).value()[0];
    }
    const auto hit = surface(ray);
    return hit && hit->fragment >= 0 ? std::optional(hit->distance) : std::nullopt;
}

std::optional<SurfaceHit> Picker::onGrid(const Camera& camera, const Vec2& pixel, const Section& section) {
    const Ray ray = camera.ray(pixel);
    const int axis = gridAxis(camera);
    float position = 0;
    if (const auto& box = section.box; box && (box->min()[axis] > 0 || box->max()[axis] < 0)) {
        position = std::ceil(axis == 1 ? box->min().y() : box->center()[axis]);
    }
    const float distance = (position - ray.origin()[axis]) / ray.direction()[axis];
    Vec3 point = ray.pointAt(distance);
    point[axis] = position;
    if (!(distance > 0 && (point - camera.pivot).norm() < 1000 * camera.halfHeight) || !section.keeps(point)) {
        return {};
    }
    return SurfaceHit{
        noNode, -1, 0, distance, point, Vec3::Unit(axis) * (ray.direction()[axis] < 0 ? 1 : -1), {point, point, point}};
}

} // namespace psy
