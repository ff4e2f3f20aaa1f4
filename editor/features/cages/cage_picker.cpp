#include "editor/features/cages/cage_picker.h"

#include "core/geometry/fragments.h"
#include "core/geometry/segment.h"
#include "core/octree/coverage.h"

#include <numeric>

namespace psy {
namespace {

void forEachPatchIn(const Frustum& frustum, const PlacedCage& placed, const auto& visit) {
    for (const auto& patch : placed.cage->patches()) {
        if (frustum.mayTouch(transformedBox(placed.world, patch->bounds))) {
            visit(*patch);
        }
    }
}

/// How far along a segment it comes nearest to a ray, from 0 to 1.
float shareNearestTo(const Ray& ray, const Vec3& from, const Vec3& to) {
    const auto across = [&](const Vec3& vector) -> Vec3 {
        return vector - ray.direction() * ray.direction().dot(vector);
    };
    return shareAlongSegment(across(ray.origin() - from), across(to - from));
}

/// The ray on which the view sees a point, and the distance before which a surface hides it.
std::pair<Ray, float> sightLine(const Camera& camera, const Vec3& point) {
    const Ray ray = camera.ray(camera.project(point).value_or(Vec2::Zero()));
    const float distance = (point - ray.origin()).norm();
    return {ray, distance * (1 - 1e-5F) - 2 * camera.unitsPerPixel(point)};
}

/// What is drawn in a part of the view, for asking about many points at less cost than the Picker's for each.
RayScene drawnIn(const PlacedScene& scene, const Camera& camera, const Frustum& frustum) {
    std::vector<Vec3> positions;
    std::vector<u32> indices;
    const Vec3 forward = camera.forward();
    const float convergence = camera.perspective / camera.distance();
    for (const Placed& placed : scene.nodes()) {
        if (!placed.shown || !placed.node->mesh() || !frustum.mayTouch(placed.bounds)) {
            continue;
        }
        for (const auto& fragment : placed.node->mesh()->fragments) {
            if (!fragment->isNearestLod() ||
                !frustum.mayTouch(transformedBox(placed.world, boundsOf(fragment->vertices)))) {
                continue;
            }
            const auto first = static_cast<u32>(positions.size());
            for (const plb::Vertex& vertex : fragment->vertices) {
                positions.push_back(placed.world * vertex.position);
            }
            const bool bothSides = fragment->material.has(plb::material_flag::doubleSided);
            forEachTriangle(*fragment, [&](u16 a, u16 b, u16 c) {
                const Triangle corners{positions[first + a], positions[first + b], positions[first + c]};
                if (bothSides || frontNormal(corners).dot(forward + (corners[0] - camera.pivot) * convergence) < 0) {
                    indices.insert(indices.end(), {first + a, first + b, first + c});
                }
            });
        }
    }
    return {positions, indices, RayScene::Use::FewRays};
}

Vec3 middleOf(std::span<const Vec3> points) {
    return std::accumulate(points.begin(), points.end(), Vec3::Zero().eval()) / static_cast<float>(points.size());
}

} // namespace

bool CagePicker::isSeen(const PlacedCage& cage, const Vec3& point) const {
    if (cage.isSeenThrough) {
        return true;
    }
    const auto [ray, clear] = sightLine(m_camera, cage.world * point);
    return m_picker.distanceSeen(ray).value_or(clear) >= clear;
}

std::optional<CagePick> CagePicker::bestSeen(std::vector<Candidate> candidates) const {
    constexpr std::size_t mostTried = 48;
    const Section section = m_picker.section();
    std::erase_if(candidates,
                  [&](const Candidate& each) { return !section.keeps(each.cage->world * each.pick.point); });
    const Vec3 forward = m_camera.forward();
    const auto rank = [&](const Candidate& each) {
        return std::tuple(std::round(each.cost), std::round(forward.dot(each.cage->world * each.pick.point)),
                          each.cage);
    };
    const auto tried = std::span(candidates).first(std::min(candidates.size(), mostTried));
    std::partial_sort(candidates.begin(), candidates.begin() + std::ssize(tried), candidates.end(),
                      [&](const Candidate& a, const Candidate& b) { return rank(a) < rank(b); });
    const auto seen =
        std::ranges::find_if(tried, [&](const Candidate& each) { return isSeen(*each.cage, each.pick.point); });
    return seen == tried.end() ? std::nullopt : std::optional(seen->pick);
}

std::optional<CagePick> CagePicker::vertexAt(const Vec2& pixel, float reachPixels, const VertexFilter& isWanted) const {
    const Frustum frustum = frustumAround(m_camera, pixel, reachPixels);
    std::vector<Candidate> inReach;
    for (const PlacedCage& placed : m_cages) {
        forEachPatchIn(frustum, placed, [&](const Cage::Patch& patch) {
            placed.cage->forEachVertex(patch, [&](VertexId vertex) {
                const Vec3& point = placed.cage->topology().position(vertex);
                const auto seen = m_camera.project(placed.world * point);
                if (seen && (*seen - pixel).norm() <= reachPixels && (!isWanted || isWanted(placed.mesh, vertex))) {
                    inReach.push_back({(*seen - pixel).norm(), &placed, {placed.mesh, vertex, point}});
                }
            });
        });
    }
    return bestSeen(std::move(inReach));
}

std::optional<CagePick> CagePicker::edgeAt(const Vec2& pixel, float reachPixels) const {
    const Frustum frustum = frustumAround(m_camera, pixel, reachPixels);
    const Ray ray = m_camera.ray(pixel);
    std::vector<Candidate> inReach;
    for (const PlacedCage& placed : m_cages) {
        forEachPatchIn(frustum, placed, [&](const Cage::Patch& patch) {
            placed.cage->forEachEdge(patch, [&](EdgeName edge) {
                const auto [from, to] = placed.cage->endsOf(edge);
                const Vec3 start = placed.world * from, end = placed.world * to;
                const auto seen =
                    frustum.mayTouch(Box3(start).extend(end)) ? m_camera.projectSegment(start, end) : std::nullopt;
                if (const float distance = seen ? distanceToSegment(pixel, (*seen)[0], (*seen)[1]) : reachPixels;
                    distance < reachPixels) {
                    const Vec3 point = from + (to - from) * shareNearestTo(ray, start, end);
                    inReach.push_back({distance, &placed, {placed.mesh, edge, point}});
                }
            });
        });
    }
    return bestSeen(std::move(inReach));
}

std::optional<CagePick> CagePicker::faceAt(const Vec2& pixel) const {
    const Ray ray = m_camera.ray(pixel);
    std::vector<Candidate> met;
    for (const PlacedCage& placed : m_cages) {
        const Ray local = rayInNode({.world = placed.world}, ray);
        const PolyMesh& mesh = placed.cage->mesh();
        for (const auto& patch : placed.cage->patches()) {
            if (!raySpanInBox(local, grownBox(patch->bounds, 0.05F))) {
                continue;
            }
            for (const u32 face : *patch->faces) {
                for (u32 triangle = 0; triangle < mesh[face].triangleCount(); ++triangle) {
                    const Triangle corners = mesh.triangle(mesh[face], triangle);
                    const Vec3 normal = frontNormal(corners).normalized();
                    const auto distance = rayDistanceToTriangle(local, corners);
                    if (distance && normal.dot(local.direction()) < 0) {
                        // A long ray rounds, so the point is put back on the face.
                        const Vec3 point = local.pointAt(*distance);
                        met.push_back({placed.isSeenThrough ? 0.0F : 1.0F,
                                       &placed,
                                       {placed.mesh, face, point - normal * normal.dot(point - corners[0]), triangle}});
                    }
                }
            }
        }
    }
    return bestSeen(std::move(met));
}

ElementsByNode CagePicker::verticesOn(const Vec3& point) const {
    const Frustum frustum = frustumAround(m_camera, m_camera.project(point).value_or(Vec2::Zero()), 2);
    ElementsByNode found;
    for (const PlacedCage& placed : m_cages) {
        forEachPatchIn(frustum, placed, [&](const Cage::Patch& patch) {
            placed.cage->forEachVertex(patch, [&](VertexId vertex) {
                if ((placed.world * placed.cage->topology().position(vertex) - point).norm() < 0.01F) {
                    found[placed.mesh] = {vertex};
                }
            });
        });
    }
    return found;
}

ElementsByNode CagePicker::within(ElementType type, const Vec2& corner, const Vec2& oppositeCorner) const {
    constexpr std::size_t mostAskedSingly = 300;
    const Section section = m_picker.section();
    const Frustum frustum = Frustum(m_camera, corner, oppositeCorner).cutBy(section);
    std::vector<Candidate> inside, partly;
    for (const PlacedCage& placed : m_cages) {
        const Cage& cage = *placed.cage;
        const auto holds = [&](const Vec3& point) { return frustum.contains(Box3(placed.world * point)); };
        const auto addVertex = [&](VertexId vertex) {
            if (const Vec3& point = cage.topology().position(vertex); holds(point)) {
                inside.push_back({0, &placed, {placed.mesh, vertex, point}});
            }
        };
        const auto addEdge = [&](EdgeName edge) {
            if (const auto ends = cage.endsOf(edge); holds(middleOf(ends))) {
                (holds(ends[0]) && holds(ends[1]) ? inside : partly)
                    .push_back({0, &placed, {placed.mesh, edge, middleOf(ends)}});
            }
        };
        const auto addFace = [&](u32 index) {
            // Unlike the face's own middle, that of a triangle of it is always on it.
            const Face& face = cage.mesh()[index];
            const Triangle first = cage.mesh().triangle(face, 0);
            const auto looksAway = [&] {
                const Triangle seen = placedCorners(placed.world, first);
                return frontNormal(seen).normalized().dot(m_camera.directionTo(seen[0])) > -1e-3F;
            };
            if (holds(middleOf(cage.mesh().outline(face))) && (placed.isSeenThrough || !looksAway())) {
                inside.push_back({0, &placed, {placed.mesh, face.id, middleOf(first)}});
            }
        };
        forEachPatchIn(frustum, placed, [&](const Cage::Patch& patch) {
            if (type == ElementType::Vertex) {
                cage.forEachVertex(patch, addVertex);
            } else if (type == ElementType::Edge) {
                cage.forEachEdge(patch, addEdge);
            } else {
                std::ranges::for_each(*patch.faces, addFace);
            }
        });
    }
    const std::vector<Candidate>& candidates = inside.empty() ? partly : inside;
    std::optional<RayScene> drawn;
    const auto isSeenAmongMany = [&](const Candidate& each) {
        if (!drawn) {
            drawn = drawnIn(m_picker.scene(), m_camera, frustum);
        }
        const auto [ray, clear] = sightLine(m_camera, each.cage->world * each.pick.point);
        const float uncut = section.spanOf(ray).value_or(std::array{0.0F, 0.0F})[0];
        return uncut >= clear || !drawn->isBlocked({ray.pointAt(uncut), ray.direction()}, clear - uncut);
    };
    ElementsByNode found;
    for (const Candidate& each : candidates) {
        const bool isOneOfMany = candidates.size() > mostAskedSingly && !each.cage->isSeenThrough;
        if (isOneOfMany ? isSeenAmongMany(each) : isSeen(*each.cage, each.pick.point)) {
            found[each.pick.mesh].push_back(each.pick.id);
        }
    }
    for (auto& [mesh, ids] : found) {
        std::ranges::sort(ids);
    }
    return found;
}

} // namespace psy
