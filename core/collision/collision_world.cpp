#include "core/collision/collision_world.h"

#include "core/base/slots.h"
#include "core/level/queries.h"
#include "core/octree/coverage.h"

#include <unsupported/Eigen/BVH>

namespace psy {
namespace {

using Vec3d = Eigen::Vector3d;

/// A cell's box, with room for the rounding of its corners.
Box3 reachOfCell(const OctreeView::Cell& cell) {
    return grownBox(cell.cube.box(), boundsSlack + 2e-7F * (cell.cube.corner.cwiseAbs().maxCoeff() + cell.cube.edge));
}

Vec3d nearestPointOnSegment(const Vec3d& point, const Vec3d& from, const Vec3d& to) {
    const double lengthSquared = (to - from).squaredNorm();
    return from +
           (to - from) * (lengthSquared > 0 ? std::clamp((point - from).dot(to - from) / lengthSquared, 0.0, 1.0) : 0);
}

/// One ray in one body's tree, nearest cells first. Distances are the world's, since the direction is not rescaled.
struct RayWalk {
    void visit(const OctreeView::Cell& cell, const std::array<float, 2>& span) {
        if (trace) {
            trace->cells.push_back({index, view.positionOf(cell)});
        }
        for (const u32 polygon : view.primitives(cell)) {
            test(polygon, span);
        }
        std::vector<std::pair<std::array<float, 2>, const OctreeView::Cell*>> met;
        for (const OctreeView::Cell& child : view.children(cell)) {
            if (const auto inChild = raySpanInBox(ray, reachOfCell(child).intersection(body.reach))) {
                met.emplace_back(*inChild, &child);
            }
        }
        std::sort(met.begin(), met.end());
        for (const auto& [inChild, child] : met) {
            if (inChild[0] <= nearest) {
                visit(*child, inChild);
            }
        }
    }

    void test(u32 polygon, const std::array<float, 2>& span) {
        const auto corners = usableTriangle(*body.collision, polygon);
        if (!corners) {
            return;
        }
        if (trace) {
            trace->polygons.push_back({index, polygon});
        }
        const auto distance = rayDistanceToTriangle(ray, *corners);
        if (distance && *distance <= nearest && *distance >= span[0] * (1 - 1e-6F) &&
            *distance <= span[1] * (1 + 1e-6F) &&
            (sides == CollisionWorld::Sides::Both || frontNormal(*corners).dot(ray.direction()) < 0)) {
            nearest = *distance;
            hit = polygon;
        }
    }

    const CollisionWorld::Body& body;
    u32 index;
    const OctreeView& view;
    Ray ray;
    CollisionWorld::Sides sides;
    CollisionWorld::Trace* trace;
    float nearest;
    std::optional<u32> hit;
};

void placeBody(CollisionWorld::Body& body, const Affine& world, const Box3& reach) {
    body.world = world;
    body.toLocal = world.inverse();
    body.reach = body.toLocal.matrix().allFinite() ? reach : Box3();
    body.worldReach = transformedBox(world, body.reach);
}

/// A body for each mesh with collision, where it stands in the scene.
std::vector<CollisionWorld::Body> bodiesOf(const Level& scene, const Affine& place, bool isOwn) {
    std::vector<CollisionWorld::Body> bodies;
    forEachPlaced(scene, [&](const Node& node, const Affine& inScene) {
        if (const plb::Collision* collision = node.collision(); collision && !collision->polygons.empty()) {
            bodies.push_back({isOwn ? node.id : noNode, *node.mesh()->collision, scene.conventions});
            placeBody(bodies.back(), place * inScene, reachOf(*collision, scene.conventions.cube));
        }
    });
    return bodies;
}

} // namespace

/// The broad phase, over the bodies that are in no model.
struct CollisionWorld::FixedBodies {
    explicit FixedBodies(const std::vector<Body>& bodies) {
        std::vector<u32> indices;
        std::vector<Box3> boxes;
        for (u32 index = 0; index < bodies.size(); ++index) {
            const Box3& box = bodies[index].worldReach;
            if (bodies[index].model != noModel || box.isEmpty()) {
                continue;
            }
            if (box.center().allFinite()) {
                indices.push_back(index);
                boxes.push_back(box);
            } else {
                unbounded.push_back(index);
            }
        }
        tree.init(indices.begin(), indices.end(), boxes.begin(), boxes.end());
    }

    Eigen::KdBVH<float, 3, u32> tree;
    std::vector<u32> unbounded;
};

Vec3 nearestPointOnTriangle(const Vec3& point, const Triangle& corners) {
    const Vec3d from = point.cast<double>();
    const std::array<Vec3d, 3> at{corners[0].cast<double>(), corners[1].cast<double>(), corners[2].cast<double>()};
    const Vec3d normal = (at[1] - at[0]).cross(at[2] - at[0]);
    bool above = normal.squaredNorm() > 0;
    Vec3d nearest = at[0];
    for (int edge = 0; edge < 3; ++edge) {
        const Vec3d& next = at[(edge + 1) % 3];
        above = above && (next - at[edge]).cross(from - at[edge]).dot(normal) >= 0;
        const Vec3d onEdge = nearestPointOnSegment(from, at[edge], next);
        nearest = (onEdge - from).squaredNorm() < (nearest - from).squaredNorm() ? onEdge : nearest;
    }
    if (above) {
        nearest = from - normal * (normal.dot(from - at[0]) / normal.squaredNorm());
    }
    return nearest.cast<float>();
}

std::optional<Triangle> CollisionWorld::Body::worldTriangle(u32 polygon) const {
    const auto corners = usableTriangle(*collision, polygon);
    if (!corners) {
        return {};
    }
    const int swap = world.linear().determinant() < 0 ? 1 : 0;
    return Triangle{world * (*corners)[0], world * (*corners)[1 + swap], world * (*corners)[2 - swap]};
}

CollisionWorld::CollisionWorld(const Level& level) {
    addBodies(level, Affine::Identity(), true);
    for (const Level& scene : *level.referenced) {
        addScene(scene);
    }
}

void CollisionWorld::addScene(const Level& scene, const Affine& place) {
    addBodies(scene, place, false);
}

void CollisionWorld::addBodies(const Level& level, const Affine& place, bool isOwn) {
    std::ranges::move(bodiesOf(level, place, isOwn), std::back_inserter(m_bodies));
    m_fixed.reset();
}

CollisionWorld::ModelId CollisionWorld::addModel(const Level& scene, const Affine& place) {
    const ModelId id = takeSlot(m_models, m_freeModels);
    for (Body& body : bodiesOf(scene, Affine::Identity(), false)) {
        const u32 index = takeSlot(m_bodies, m_freeBodies);
        m_models[id].members.push_back({index, body.world, body.reach});
        body.model = id;
        m_bodies[index] = std::move(body);
    }
    placeModel(id, place);
    return id;
}

void CollisionWorld::placeModel(ModelId id, const Affine& place) {
    Model& model = m_models[id];
    model.place = place;
    model.worldReach.setEmpty();
    for (const Model::Member& member : model.members) {
        placeBody(m_bodies[member.body], place * member.inModel, member.reach);
        model.worldReach.extend(m_bodies[member.body].worldReach);
    }
}

void CollisionWorld::removeModel(ModelId id) {
    for (const Model::Member& member : std::exchange(m_models[id].members, {})) {
        m_bodies[member.body].reach = m_bodies[member.body].worldReach = Box3();
        m_freeBodies.push_back(member.body);
    }
    m_models[id].worldReach.setEmpty();
    m_freeModels.push_back(id);
}

const OctreeView& CollisionWorld::viewOf(u32 index) {
    const Body& body = m_bodies[index];
    ReadTree& read = m_trees[body.collision.identity()];
    if (!read.view) {
        read = {body.collision, std::make_unique<OctreeView>(body.collision->octree, body.conventions)};
    }
    return *read.view;
}

std::size_t CollisionWorld::polygonCount() const {
    std::size_t count = 0;
    for (const Body& body : m_bodies) {
        count += body.collision->polygons.size();
    }
    for (const u32 index : m_freeBodies) {
        count -= m_bodies[index].collision->polygons.size();
    }
    return count;
}

template <class Test>
std::vector<u32> CollisionWorld::bodiesWhere(const Test& meets, std::size_t mostModels) {
    struct Search {
        bool intersectVolume(const Box3& box) const { return test(box); }
        bool intersectObject(u32 index) {
            if (test(bodies[index].worldReach)) {
                found.push_back(index);
            }
            return false;
        }
        const Test& test;
        const std::vector<Body>& bodies;
        std::vector<u32> found;
    } search{meets, m_bodies};

    if (!m_fixed) {
        m_fixed = std::make_shared<FixedBodies>(m_bodies);
    }
    Eigen::BVIntersect(m_fixed->tree, search);
    for (const u32 index : m_fixed->unbounded) {
        search.intersectObject(index);
    }
    for (const Model& model : m_models) {
        if (mostModels > 0 && meets(model.worldReach)) {
            --mostModels;
            for (const Model::Member& member : model.members) {
                search.intersectObject(member.body);
            }
        }
    }
    return std::move(search.found);
}

std::optional<CollisionWorld::Contact> CollisionWorld::castRay(const Ray& ray, float length, Sides sides,
                                                               Trace* trace) {
    if (!std::isfinite((ray.origin() + ray.direction()).sum())) {
        return {};
    }
    std::vector<std::pair<float, u32>> met;
    const auto isOnRay = [&](const Box3& box) { return raySpanInBox(ray, box).has_value(); };
    for (const u32 index : bodiesWhere(isOnRay, m_models.size())) {
        met.emplace_back((*raySpanInBox(ray, m_bodies[index].worldReach))[0], index);
    }
    std::sort(met.begin(), met.end());
    std::optional<Contact> nearest;
    for (const auto& [enter, index] : met) {
        const Body& body = m_bodies[index];
        const Ray local(body.toLocal * ray.origin(), body.toLocal.linear() * ray.direction());
        const auto span = raySpanInBox(local, body.reach);
        if (enter > length || !span || viewOf(index).cells().empty()) {
            continue;
        }
        RayWalk walk{body, index, viewOf(index), local, sides, trace, length};
        walk.visit(walk.view.cells().front(), *span);
        if (walk.hit) {
            length = walk.nearest;
            nearest = {{index, *walk.hit},
                       ray.pointAt(length),
                       frontNormal(*body.worldTriangle(*walk.hit)).normalized(),
                       length};
        }
    }
    return nearest;
}

std::vector<CollisionWorld::Contact> CollisionWorld::touchSphere(const Vec3& centre, float radius, Trace* trace) {
    std::vector<Contact> contacts;
    const Box3 around = grownBox({centre, centre}, radius);
    constexpr std::size_t mostModels = 64;
    for (const u32 index : bodiesWhere([&](const Box3& box) { return box.intersects(around); }, mostModels)) {
        const Body& body = m_bodies[index];
        const OctreeView& view = viewOf(index);
        if (view.cells().empty()) {
            continue;
        }
        const Vec3 localCentre = body.toLocal * centre;
        const Vec3 localRadii = radius * body.toLocal.linear().rowwise().norm();
        const Box3 localAround = Box3(localCentre - localRadii, localCentre + localRadii).intersection(body.reach);
        std::vector<const OctreeView::Cell*> pending{view.cells().data()};
        while (!pending.empty() && !localAround.isEmpty()) {
            const OctreeView::Cell& cell = *pending.back();
            pending.pop_back();
            const Box3 reach = reachOfCell(cell).intersection(body.reach);
            if (!reach.intersects(localAround)) {
                continue;
            }
            if (trace) {
                trace->cells.push_back({index, view.positionOf(cell)});
            }
            for (const OctreeView::Cell& child : view.children(cell)) {
                pending.push_back(&child);
            }
            for (const u32 polygon : view.primitives(cell)) {
                const auto corners = body.worldTriangle(polygon);
                if (!corners) {
                    continue;
                }
                if (trace) {
                    trace->polygons.push_back({index, polygon});
                }
                const Vec3 point = nearestPointOnTriangle(centre, *corners);
                if (const float distance = (point - centre).norm();
                    distance <= radius && reach.contains(body.toLocal * point)) {
                    contacts.push_back({{index, polygon}, point, frontNormal(*corners).normalized(), distance});
                }
            }
        }
    }
    std::sort(contacts.begin(), contacts.end(),
              [](const Contact& a, const Contact& b) { return a.polygon < b.polygon; });
    contacts.erase(std::unique(contacts.begin(), contacts.end(),
                               [](const Contact& a, const Contact& b) { return a.polygon == b.polygon; }),
                   contacts.end());
    return contacts;
}

} // namespace psy
