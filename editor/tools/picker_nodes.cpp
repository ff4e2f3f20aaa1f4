#include "core/author/cutter.h"
#include "core/geometry/fragments.h"
#include "editor/tools/picked_faces.h"
#include "editor/tools/picker.h"
#include "render/overlay.h"

namespace psy {
namespace {

constexpr float markerReachPixels = 11;
constexpr float edgeReachPixels = 5;
constexpr float outOfReach = std::numeric_limits<float>::infinity();

/// To the part of it that is drawn.
float pixelsToEdge(const Camera& camera, const Section& section, const Vec2& pixel, const Vec3& from, const Vec3& to) {
    const auto part = section.keptPart(from, to);
    const auto seen = part ? camera.projectSegment((*part)[0], (*part)[1]) : std::nullopt;
    return seen ? distanceToSegment(pixel, (*seen)[0], (*seen)[1]) : outOfReach;
}

float markerDistance(const Placed& placed, const Camera& camera, const Section& section, const Vec2& pixel) {
    const auto marker = markerPosition(placed);
    const auto centre = marker && section.keeps(*marker) ? camera.project(*marker) : std::nullopt;
    float distance = centre ? (*centre - pixel).norm() : outOfReach;
    if (const auto* trigger = placed.node->as<plb::Trigger>()) {
        for (const auto& [from, to] : boxEdges(trigger->extent, placed.world)) {
            distance = std::min(distance,
                                pixelsToEdge(camera, section, pixel, from, to) + markerReachPixels - edgeReachPixels);
        }
    }
    return distance;
}

struct WireHit {
    float pixels;
    NodeId node;
    /// The point of the edge that is nearest to the pointer.
    Vec3 point;
};

/// The nearest to the pixel come first.
std::vector<WireHit> wiresAt(const PlacedScene& scene, const QHash<NodeId, Shared<Wire>>& wires, const Section& section,
                             const Camera& camera, const Vec2& pixel) {
    const Frustum around = frustumAround(camera, pixel, edgeReachPixels);
    const Ray ray = camera.ray(pixel);
    std::vector<WireHit> met;
    for (const auto& [id, wire] : wires.asKeyValueRange()) {
        if (id >= scene.nodes().size() || scene[id].locked || !around.mayTouch(scene[id].bounds)) {
            continue;
        }
        for (const auto& [start, end] : *wire) {
            const auto part = section.keptPart(scene[id].world * start, scene[id].world * end);
            if (!part) {
                continue;
            }
            const Vec3 from = (*part)[0], along = (*part)[1] - from;
            if (const float pixels = pixelsToEdge(camera, {}, pixel, from, from + along); pixels < edgeReachPixels) {
                const Vec3 across = along - ray.direction() * ray.direction().dot(along);
                const float share = across.dot(ray.origin() - from) / std::max(across.squaredNorm(), 1e-12F);
                met.push_back({pixels, id, from + along * std::clamp(share, 0.0F, 1.0F)});
            }
        }
    }
    std::ranges::sort(met, {}, [](const WireHit& hit) { return std::pair(hit.pixels, hit.node); });
    return met;
}

float pixelsToEdges(const DrawItem& item, const std::vector<DrawnEdge>& edges, const Camera& camera,
                    const Section& section, const Vec2& pixel) {
    const Frustum around = frustumAround(camera, pixel, edgeReachPixels);
    const std::vector<plb::Vertex>& vertices = posedVertices(**item.fragment, item.pose);
    std::vector<u32> beyond(vertices.size());
    std::ranges::transform(vertices, beyond.begin(),
                           [&](const plb::Vertex& vertex) { return around.sidesBeyond(item.world * vertex.position); });
    float nearest = outOfReach;
    for (const auto& [from, to] : edges) {
        if ((beyond[from] & beyond[to]) == 0) {
            nearest = std::min(nearest, pixelsToEdge(camera, section, pixel, item.world * vertices[from].position,
                                                     item.world * vertices[to].position));
        }
    }
    return nearest;
}

bool touchesFragment(const Frustum& frustum, const plb::Fragment& fragment, const FragmentPose* pose,
                     const Affine& world) {
    const std::vector<plb::Vertex>& vertices = posedVertices(fragment, pose);
    bool touches = false;
    forEachTriangle(fragment, [&](u16 a, u16 b, u16 c) {
        touches = touches || frustum.touches(placedCorners(world, cornersOf(vertices, a, b, c)));
    });
    return touches;
}

/// In the order of their ranks.
template <class Rank>
NodeIds rankedNodes(std::vector<std::pair<Rank, NodeId>> ranked) {
    std::ranges::sort(ranked);
    NodeIds nodes(ranked.size());
    std::ranges::transform(ranked, nodes.begin(), &std::pair<Rank, NodeId>::second);
    return nodes;
}

} // namespace

Frustum frustumAround(const Camera& camera, const Vec2& pixel, float reach) {
    return {camera, pixel - Vec2::Constant(reach), pixel + Vec2::Constant(reach)};
}

std::vector<DrawItem> Picker::drawnIn(const Frustum& part, const Camera& camera, bool withMeshes) const {
    if (!m_content) {
        return {};
    }
    std::vector<DrawItem> items = m_content->source.collectIn(part, camera, m_sight().options, withMeshes);
    std::erase_if(items, [&](const DrawItem& item) { return m_scene[item.owner].locked; });
    return items;
}

NodeIds Picker::markersAt(const Camera& camera, const Vec2& pixel) const {
    const Frustum around = frustumAround(camera, pixel, markerReachPixels);
    const Section left = section();
    std::vector<std::pair<float, NodeId>> markers;
    for (const Placed& placed : m_scene.nodes()) {
        if (const auto marker = placed.hasSurface ? std::nullopt : markerPosition(placed);
            marker && !placed.locked && around.mayTouch(Box3(placed.bounds).extend(*marker))) {
            if (const float distance = markerDistance(placed, camera, left, pixel); distance < markerReachPixels) {
                markers.emplace_back(distance, placed.node->id);
            }
        }
    }
    return rankedNodes(std::move(markers));
}

NodeIds Picker::nearToFarAt(const Camera& camera, const Vec2& pixel, std::size_t limit) const {
    const Ray ray = camera.ray(pixel);
    // What is only collision comes last, and a cutter just before the side of its hole.
    std::vector<std::pair<std::tuple<bool, float, bool>, NodeId>> met;
    for (const DrawItem& item : drawnIn(frustumAround(camera, pixel, 1), camera, false)) {
        if (const auto distance = distanceTo(item, ray, false)) {
            met.push_back({{false, *distance, false}, item.owner});
        }
    }
    for (const SurfaceHit& hit : hits(ray, {[&](NodeId id) { return m_scene[id].locked; }}, limit)) {
        if (const auto cutter = cutterAt(m_scene.level(), hit); cutter && m_scene[*cutter].shown) {
            met.push_back({{false, hit.distance, false}, *cutter});
        }
        met.push_back({{hit.fragment < 0, hit.distance, true}, hit.node});
    }
    NodeIds found = m_content ? m_content->cuts.meshesAt(ray) : NodeIds();
    std::ranges::copy(rankedNodes(std::move(met)), std::back_inserter(found));
    return found;
}

NodeIds Picker::seenThroughAt(const Camera& camera, const Vec2& pixel, std::size_t limit) const {
    // Among edges that are closer than this, every click would be on one.
    constexpr float leastEdgePixels = 16;
    const Ray ray = camera.ray(pixel);
    const Section left = section();
    const std::vector<DrawItem> items = drawnIn(frustumAround(camera, pixel, edgeReachPixels), camera, true);
    // The smaller it looks, the harder it is to point at anywhere else. Of two alike, the nearer comes first.
    using Size = std::pair<float, float>;
    std::vector<std::pair<Size, const DrawItem*>> bySize;
    std::vector<std::pair<std::pair<int, Size>, NodeId>> byEdge;
    for (const DrawItem& item : items) {
        const Placed& owner = m_scene[item.owner];
        const Box3 box = owner.node->mesh() ? owner.bounds : m_content->source.boundsOf(item);
        const Vec3 sides = box.sizes();
        const Vec3 areas(sides.y() * sides.z(), sides.x() * sides.z(), sides.x() * sides.y());
        const Size size(std::round(areas.dot(ray.direction().cwiseAbs())), box.center().dot(ray.direction()));
        if (!std::isfinite(size.first + size.second)) {
            continue;
        }
        bySize.emplace_back(size, &item);
        // The first test spares finding the edges of what is far too fine.
        if (const Box3 own = m_content->source.boundsOf(item);
            item.mesh && edgeSpacing((*item.fragment)->indices.size(), own, camera) > 1 &&
            edgeSpacing(edgesOf(item).size(), own, camera) >= leastEdgePixels) {
            if (const float pixels = pixelsToEdges(item, edgesOf(item), camera, left, pixel);
                pixels < edgeReachPixels) {
                byEdge.push_back({{static_cast<int>(pixels / 2), size}, item.owner});
            }
        }
    }
    NodeIds found = rankedNodes(std::move(byEdge));
    QSet<NodeId> distinct(found.begin(), found.end());
    std::ranges::sort(bySize);
    for (const auto& [size, item] : bySize) {
        if (std::cmp_less(distinct.size(), limit) && !distinct.contains(item->owner) && distanceTo(*item, ray, true)) {
            distinct.insert(item->owner);
            found.push_back(item->owner);
        }
    }
    return found;
}

NodeIds Picker::nodesAt(const Camera& camera, const Vec2& pixel, std::size_t limit) const {
    const ViewOptions options = m_sight().options;
    NodeIds found = markersAt(camera, pixel);
    const auto add = [&](NodeId id) {
        if (found.size() < limit && !m_scene[id].locked && std::ranges::count(found, id) == 0) {
            found.push_back(id);
        }
    };
    const std::vector<WireHit> wires = wiresAt(m_scene, m_wires, options.section, camera, pixel);
    for (const WireHit& wire : wires) {
        const Ray sight = camera.ray(camera.project(wire.point).value_or(pixel));
        const auto cover = found.size() < limit && !options.seesThrough() ? distanceSeen(sight) : std::nullopt;
        if (!cover ||
            (wire.point - sight.pointAt(*cover)).dot(sight.direction()) < 2 * camera.unitsPerPixel(wire.point)) {
            add(wire.node);
        }
    }
    if (found.size() < limit && options.seesThrough()) {
        std::ranges::for_each(seenThroughAt(camera, pixel, limit), add);
    }
    if (found.size() < limit) {
        std::ranges::for_each(nearToFarAt(camera, pixel, limit), add);
    }
    for (const WireHit& wire : wires) {
        add(wire.node);
    }
    found.resize(std::min(found.size(), limit));
    return found;
}

NodeIds Picker::nodesIn(const Camera& camera, const Vec2& corner, const Vec2& oppositeCorner) const {
    const ViewOptions options = m_sight().options;
    const Frustum frustum = Frustum(camera, corner, oppositeCorner).cutBy(options.section);
    const auto touchesDrawn = [&](const Shared<plb::Fragment>& fragment, const FragmentPose* pose,
                                  const Affine& world) {
        return frustum.mayTouch(transformedBox(world, pose ? pose->bounds : m_bounds.of(fragment))) &&
               touchesFragment(frustum, *fragment, pose, world);
    };
    const auto touchesFaces = [&](const Placed& placed) {
        bool touches = std::ranges::any_of(placed.node->mesh()->fragments, [&](const auto& fragment) {
            return touchesDrawn(fragment, poseOf(placed, fragment),
                                drawnPlace(placed, *fragment, options.turnsBillboards ? &camera : nullptr));
        });
        const auto test = [&](u32 /*face*/, const Triangle& corners) {
            touches = touches || frustum.touches(placedCorners(placed.world, corners));
        };
        if (isCollisionOnly(*placed.node)) {
            forEachCollisionFace(*placed.node->collision(), test);
        }
        for (const Shared<Wire> wire = m_wires.value(placed.node->id); const auto& [from, to] : *wire) {
            test(0, {from, to, to});
        }
        return touches;
    };
    QSet<NodeId> byModel;
    for (const DrawItem& item : drawnIn(frustum, camera, false)) {
        if (!byModel.contains(item.owner) && touchesDrawn(*item.fragment, item.pose, item.world)) {
            byModel.insert(item.owner);
        }
    }
    NodeIds found;
    for (const Placed& placed : m_scene.nodes()) {
        if (!placed.shown || placed.locked || placed.node->kind() == NodeKind::Domain ||
            isCollisionPart(*placed.node) || (isCutter(placed.node) && !m_wires.contains(placed.node->id))) {
            continue;
        }
        const auto marker = markerPosition(placed);
        const Box3 bounds = drawnBounds(placed);
        if (byModel.contains(placed.node->id) ||
            (marker ? frustum.contains(Box3(*marker))
                    : frustum.contains(bounds) || (frustum.mayTouch(bounds) && touchesFaces(placed)))) {
            found.push_back(placed.node->id);
        }
    }
    return found;
}

} // namespace psy
