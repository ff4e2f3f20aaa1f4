#include "core/collision/collision_world.h"

#include "core/level/queries.h"
#include "core/octree/coverage.h"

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

} // namespace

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
    forEachPlaced(level, [&](const Node& node, const Affine& inScene) {
        const plb::Collision* collision = node.collision();
        if (!collision || collision->polygons.empty()) {
            return;
        }
        const Affine world = place * inScene;
        const Affine toLocal = world.inverse();
        const Box3 reach = toLocal.matrix().allFinite() ? reachOf(*collision, level.conventions.cube) : Box3();
        m_bodies.push_back({isOwn ? node.id : noNode, *node.mesh()->collision, level.conventions, world, toLocal, reach,
                            transformedBox(world, reach)});
    });
    m_views.resize(m_bodies.size());
}

const OctreeView& CollisionWorld::viewOf(u32 body) {
    if (!m_views[body]) {
        m_views[body] = std::make_unique<OctreeView>(m_bodies[body].collision->octree, m_bodies[body].conventions);
    }
    return *m_views[body];
}

std::size_t CollisionWorld::polygonCount() const {
    std::size_t count = 0;
    for (const Body& body : m_bodies) {
        count += body.collision->polygons.size();
    }
    return count;
}

std::optional<CollisionWorld::Contact> CollisionWorld::castRay(const Ray& ray, float length, Sides sides,
                                                               Trace* trace) {
    std::vector<std::pair<float, u32>> met;
    for (u32 index = 0; index < m_bodies.size() && std::isfinite((ray.origin() + ray.direction()).sum()); ++index) {
        if (const auto span = raySpanInBox(ray, m_bodies[index].worldReach)) {
            met.emplace_back((*span)[0], index);
        }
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
    for (u32 index = 0; index < m_bodies.size(); ++index) {
        const Body& body = m_bodies[index];
        if (!body.worldReach.intersects(around) || viewOf(index).cells().empty()) {
            continue;
        }
        const OctreeView& view = viewOf(index);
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
