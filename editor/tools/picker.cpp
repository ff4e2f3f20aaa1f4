#include "editor/tools/picker.h"

#include "core/author/cutting/cutters.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/octree/coverage.h"
#include "render/grid.h"
#include "render/overlay.h"

namespace psy {
namespace {

constexpr float markerReachPixels = 11;
constexpr float edgeReachPixels = 5;
/// Below this, testing every triangle is quicker than preparing for rays.
constexpr std::size_t fewIndices = 3000;

Triangle cornersOf(const plb::Fragment& fragment, u16 a, u16 b, u16 c) {
    return {fragment.vertices[a].position, fragment.vertices[b].position, fragment.vertices[c].position};
}

/// A mesh that draws nothing is picked by its collision.
bool isCollisionOnly(const Node& node) {
    return node.collision() && node.mesh()->fragments.empty() && !isCollisionPart(node);
}

void forEachCollisionFace(const plb::Collision& collision, const auto& visit) {
    for (u32 face = 0; face < collision.polygons.size(); ++face) {
        if (const auto corners = usableTriangle(collision, face)) {
            visit(face, *corners);
        }
    }
}

float markerDistance(const Placed& placed, const Camera& camera, const Vec2& pixel) {
    const auto marker = markerPosition(placed);
    const auto centre = marker ? camera.project(*marker) : std::nullopt;
    float distance = centre ? (*centre - pixel).norm() : markerReachPixels;
    if (const auto* trigger = placed.node->as<plb::Trigger>()) {
        for (const auto& [from, to] : boxEdges(trigger->extent, placed.world)) {
            if (const auto edge = camera.projectSegment(from, to)) {
                distance = std::min(distance, distanceToSegment(pixel, (*edge)[0], (*edge)[1]) + markerReachPixels -
                                                  edgeReachPixels);
            }
        }
    }
    return distance;
}

/// Nearest first. One that the ray starts in is left out, or nothing else could be clicked from there.
std::vector<std::pair<float, NodeId>> bodiesAlong(const PlacedScene& scene, const QHash<NodeId, Box3>& bodies,
                                                  const Ray& ray) {
    std::vector<std::pair<float, NodeId>> met;
    for (const auto& [id, box] : bodies.asKeyValueRange()) {
        if (id < scene.nodes().size() && scene[id].shown && !scene[id].locked) {
            if (const auto span = raySpanInBox(rayInNode(scene[id], ray), box); span && (*span)[0] > 0) {
                met.emplace_back((*span)[0], id);
            }
        }
    }
    std::sort(met.begin(), met.end());
    return met;
}

struct WireHit {
    float pixels;
    NodeId node;
    /// The point of the edge that is nearest to the pointer.
    Vec3 point;
};

/// The nearest to the pixel come first.
std::vector<WireHit> wiresAt(const PlacedScene& scene, const QHash<NodeId, Shared<Wire>>& wires, const Camera& camera,
                             const Vec2& pixel) {
    const Vec2 reach = Vec2::Constant(edgeReachPixels);
    const Frustum around(camera, pixel - reach, pixel + reach);
    const Ray ray = camera.ray(pixel);
    std::vector<WireHit> met;
    for (const auto& [id, wire] : wires.asKeyValueRange()) {
        if (id >= scene.nodes().size() || scene[id].locked || !around.mayTouch(scene[id].bounds)) {
            continue;
        }
        for (const auto& [start, end] : *wire) {
            const Vec3 from = scene[id].world * start, along = scene[id].world * end - from;
            const auto edge = camera.projectSegment(from, from + along);
            if (const float pixels = edge ? distanceToSegment(pixel, (*edge)[0], (*edge)[1]) : edgeReachPixels;
                pixels < edgeReachPixels) {
                const Vec3 across = along - ray.direction() * ray.direction().dot(along);
                const float share = across.dot(ray.origin() - from) / std::max(across.squaredNorm(), 1e-12F);
                met.push_back({pixels, id, from + along * std::clamp(share, 0.0F, 1.0F)});
            }
        }
    }
    std::ranges::sort(met, {}, [](const WireHit& hit) { return std::pair(hit.pixels, hit.node); });
    return met;
}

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
    const Vec2 along = to - from;
    const float share =
        along.squaredNorm() > 0 ? std::clamp(along.dot(point - from) / along.squaredNorm(), 0.0F, 1.0F) : 0;
    return (from + share * along - point).norm();
}

void Picker::forget() {
    m_prepared.clear();
    m_preparedIndices = 0;
    m_bounds = {};
}

const Picker::Prepared& Picker::prepared(const Shared<plb::Fragment>& fragment) const {
    constexpr std::size_t maxPreparedIndices = 3'500'000;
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

std::optional<SurfaceHit> Picker::hitMesh(const Placed& placed, const Ray& ray, const RayFilter& filter) const {
    const Ray local = rayInNode(placed, ray);
    std::optional<SurfaceHit> nearest;
    const auto consider = [&](int fragment, u32 face, const Triangle& corners, bool bothSides,
                              std::optional<float> distance = {}) {
        if (!bothSides && !filter.backs && frontNormal(corners).dot(local.direction()) >= 0) {
            return false;
        }
        distance = distance ? distance : rayDistanceToTriangle(local, corners);
        if (distance && filter.clipPlane && filter.clipPlane->dot(ray.pointAt(*distance).homogeneous()) < 0) {
            return false;
        }
        if (distance && (!nearest || *distance < nearest->distance)) {
            nearest = {placed.node->id, fragment, face, *distance, Vec3::Zero(), Vec3::Zero(), corners};
        }
        return true;
    };
    const Fragments& fragments = placed.node->mesh()->fragments;
    for (int index = 0; index < std::ssize(fragments) && !filter.collision; ++index) {
        const plb::Fragment& fragment = *fragments[index];
        const bool bothSides = fragment.material.has(plb::material_flag::doubleSided);
        if (!fragment.isNearestLod() || (fragments.size() > 1 && !raySpanInBox(local, m_bounds.of(fragments[index])))) {
            continue;
        }
        if (fragment.indices.size() <= fewIndices) {
            u32 face = 0;
            forEachTriangle(fragment, [&](u16 a, u16 b, u16 c) {
                consider(index, face++, cornersOf(fragment, a, b, c), bothSides);
            });
            continue;
        }
        const Prepared& ready = prepared(fragments[index]);
        for (auto hit = ready.rays.nearest(local); hit;
             hit = ready.rays.nearest(local, hit->distance * (1 + 1e-6F) + 1e-4F)) {
            const u16* face = &ready.indices[3 * hit->face];
            if (consider(index, hit->face, cornersOf(fragment, face[0], face[1], face[2]), bothSides, hit->distance)) {
                break;
            }
        }
    }
    if (placed.node->collision() && (filter.collision || isCollisionOnly(*placed.node))) {
        forEachCollisionFace(*placed.node->collision(),
                             [&](u32 face, const Triangle& corners) { consider(-1, face, corners, false); });
    }
    if (nearest) {
        nearest->corners = placedCorners(placed.world, nearest->corners);
        const Vec3 normal = frontNormal(nearest->corners).normalized();
        nearest->normal = normal.dot(ray.direction()) > 0 ? -normal : normal;
        // A long ray rounds, so the point is put back on the face.
        const Vec3 point = ray.pointAt(nearest->distance);
        nearest->point = point - normal * normal.dot(point - nearest->corners[0]);
    }
    return nearest;
}

std::vector<SurfaceHit> Picker::hits(const Ray& ray, const RayFilter& filter, std::size_t limit) const {
    const auto candidates = meshesAlong(ray, [](const Placed& placed) { return grownBox(placed.bounds, 0.05F); });
    std::vector<SurfaceHit> found;
    // What is drawn comes before what is only collision, which would otherwise cover it.
    const auto rank = [](const SurfaceHit& hit) { return std::pair(hit.fragment < 0, hit.distance); };
    for (const auto& [entry, placed] : candidates) {
        if (found.size() >= limit && rank(found[limit - 1]) < std::pair(filter.collision, entry)) {
            break;
        }
        if (const auto hit =
                filter.skip && filter.skip(placed->node->id) ? std::nullopt : hitMesh(*placed, ray, filter)) {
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
    return hit ? hit : onGrid(camera, pixel);
}

std::optional<SurfaceHit> Picker::onGrid(const Camera& camera, const Vec2& pixel) {
    const Ray ray = camera.ray(pixel);
    const int axis = gridAxis(camera);
    const float distance = -ray.origin()[axis] / ray.direction()[axis];
    Vec3 point = ray.pointAt(distance);
    point[axis] = 0;
    if (!(distance > 0 && (point - camera.pivot).norm() < 1000 * camera.halfHeight)) {
        return {};
    }
    return SurfaceHit{
        noNode, -1, 0, distance, point, Vec3::Unit(axis) * (ray.direction()[axis] < 0 ? 1 : -1), {point, point, point}};
}

NodeIds Picker::nodesAt(const Camera& camera, const Vec2& pixel, std::size_t limit) const {
    const Vec2 reach = Vec2::Constant(markerReachPixels);
    const Frustum around(camera, pixel - reach, pixel + reach);
    std::vector<std::pair<float, NodeId>> markers;
    for (const Placed& placed : m_scene.nodes()) {
        if (const auto marker = markerPosition(placed);
            marker && !placed.locked && around.mayTouch(Box3(placed.bounds).extend(*marker))) {
            if (const float distance = markerDistance(placed, camera, pixel); distance < markerReachPixels) {
                markers.emplace_back(distance, placed.node->id);
            }
        }
    }
    std::sort(markers.begin(), markers.end());
    NodeIds found;
    for (const auto& [distance, id] : markers) {
        found.push_back(id);
    }
    const auto addOnce = [&](NodeId id) {
        if (!m_scene[id].locked && std::ranges::count(found, id) == 0) {
            found.push_back(id);
        }
    };
    const std::vector<WireHit> wires = wiresAt(m_scene, m_wires, camera, pixel);
    for (const WireHit& wire : wires) {
        const Ray sight = camera.ray(camera.project(wire.point).value_or(pixel));
        const auto cover = found.size() < limit ? surface(sight) : std::nullopt;
        if (!cover || (wire.point - cover->point).dot(sight.direction()) < 2 * camera.unitsPerPixel(wire.point)) {
            addOnce(wire.node);
        }
    }
    if (found.size() < limit) {
        const Ray ray = camera.ray(pixel);
        std::vector<std::pair<float, NodeId>> bodies = bodiesAlong(m_scene, m_bodies, ray);
        auto body = bodies.begin();
        const auto addBodiesBefore = [&](float distance) {
            for (; body != bodies.end() && body->first < distance; ++body) {
                if (std::ranges::find(markers, body->second, &std::pair<float, NodeId>::second) == markers.end()) {
                    found.push_back(body->second);
                }
            }
        };
        constexpr float never = std::numeric_limits<float>::infinity();
        for (const SurfaceHit& hit : hits(ray, {[&](NodeId id) { return m_scene[id].locked; }}, limit)) {
            addBodiesBefore(hit.fragment < 0 ? never : hit.distance);
            if (const auto cutter = cutterAt(m_scene.level(), hit); cutter && m_scene[*cutter].shown) {
                addOnce(*cutter);
            }
            found.push_back(hit.node);
        }
        addBodiesBefore(never);
        for (const WireHit& wire : wires) {
            addOnce(wire.node);
        }
    }
    found.resize(std::min(found.size(), limit));
    return found;
}

NodeIds Picker::nodesIn(const Camera& camera, const Vec2& corner, const Vec2& oppositeCorner) const {
    const Frustum frustum(camera, corner, oppositeCorner);
    const auto touchesFaces = [&](const Placed& placed) {
        bool touches = false;
        const auto test = [&](u32 /*face*/, const Triangle& corners) {
            touches = touches || frustum.touches(placedCorners(placed.world, corners));
        };
        for (const auto& fragment : placed.node->mesh()->fragments) {
            if (!touches && frustum.mayTouch(transformedBox(placed.world, m_bounds.of(fragment)))) {
                forEachTriangle(*fragment, [&](u16 a, u16 b, u16 c) { test(0, cornersOf(*fragment, a, b, c)); });
            }
        }
        if (isCollisionOnly(*placed.node)) {
            forEachCollisionFace(*placed.node->collision(), test);
        }
        for (const Shared<Wire> wire = m_wires.value(placed.node->id); const auto& [from, to] : *wire) {
            test(0, {from, to, to});
        }
        return touches;
    };
    NodeIds found;
    for (const Placed& placed : m_scene.nodes()) {
        if (!placed.shown || placed.locked || placed.node->kind() == NodeKind::Domain ||
            isCollisionPart(*placed.node) || (isCutter(placed.node) && !m_wires.contains(placed.node->id))) {
            continue;
        }
        const auto marker = markerPosition(placed);
        if (marker ? frustum.contains(Box3(*marker))
                   : frustum.contains(placed.bounds) || (frustum.mayTouch(placed.bounds) && touchesFaces(placed))) {
            found.push_back(placed.node->id);
        }
    }
    return found;
}

} // namespace psy
