#pragma once

#include "core/mesh/editing/operations.h"

#include <random>

namespace psy::test {

/// Seeded edits of every sort, with selections that they can mostly apply to.
class RandomMeshEdits {
public:
    struct Step {
        MeshSelection selection;
        MeshOperation operation;
    };

    explicit RandomMeshEdits(unsigned seed) : m_random(seed) {}

    /// Unless `mayOpen`, none that opens a closed mesh.
    Step next(const Topology& topology, bool mayOpen) {
        using namespace mesh_op;
        const MeshSelection any = some(topology, static_cast<ElementType>(below(3)));
        const MeshSelection faces = some(topology, ElementType::Face);
        const MeshSelection edges = some(topology, ElementType::Edge);
        const MeshSelection all = selectAll(topology, ElementType::Face);
        const Vec3 step = offset(40);
        const float size = between(1, 40);
        const bool flag = below(2) == 0;
        const int count = 1 + static_cast<int>(below(3));
        switch (below(mayOpen ? 22 : 19)) {
        case 0:
            return {any, Transform{composeTransform(step, step / 500, Vec3::Ones() + step / 900)}};
        case 1:
            return {any, Transform{composeTransform(step, step / 500, Vec3::Ones()), {10 * size, {}, flag}}};
        case 2:
            return {faces, Extrude{step}};
        case 3:
            return {any, Extrude{count == 1 ? step : Vec3::Zero(), size, flag}};
        case 4:
            return {faces, Inset{size, count == 1 ? step.x() : 0, flag}};
        case 5:
        case 6:
            return {any, Bevel{size, count}};
        case 7:
            return {any, LoopCut{pick(edges.ids), count, step.x() / 40}};
        case 8:
        case 9:
            return {any, knife(topology, grown(topology, faces), count + 1)};
        case 10:
            return {any, Subdivide{1, flag}};
        case 11:
            return {flag ? MeshSelection{ElementType::Edge, {pick(edges.ids)}} : any, Weld{}};
        case 12:
            return {all, WeldByDistance{size / 2}};
        case 13:
            return {{ElementType::Face, sortedSet<u32>({pick(all.ids), pick(all.ids)})}, Bridge{}};
        case 14:
            return {flag ? selectAll(topology, ElementType::Edge) : any, Fill{}};
        case 15:
            return {faces, Shade{flag, 4 * size}};
        case 16:
            return {any, Dissolve{}};
        case 17:
            return {flag ? all : faces, count == 1 ? MeshOperation(Triangulate{}) : JoinTriangles{}};
        case 18:
            return {mayOpen ? faces : all, Flip{}};
        case 19:
            return {selectAll(topology, ElementType::Edge), Bridge{}};
        default:
            return {any, Delete{}};
        }
    }

private:
    /// Not std's distributions, which differ between libraries.
    std::size_t below(std::size_t count) { return m_random() % count; }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(below(100003)) / 100003; }
    Vec3 offset(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
    u32 pick(const std::vector<u32>& ids) { return ids[below(ids.size())]; }

    MeshSelection some(const Topology& topology, ElementType type) {
        const std::vector<u32> all = selectAll(topology, type).ids;
        std::vector<u32> ids(1 + below(3));
        std::generate(ids.begin(), ids.end(), [&] { return pick(all); });
        const MeshSelection chosen{type, sortedSet(std::move(ids))};
        const std::size_t way = below(6);
        if (way == 0 && type == ElementType::Edge) {
            return edgeLoop(topology, chosen.ids[0]);
        }
        return way == 1 ? grown(topology, chosen) : way == 2 ? touching(topology, chosen, type) : chosen;
    }

    /// At corners, on edges and inside faces.
    mesh_op::Knife knife(const Topology& topology, const MeshSelection& faces, int count) {
        const std::vector<Triangle> triangles = placesOf(topology.mesh(), trianglesNamed(topology.mesh(), faces.ids));
        mesh_op::Knife cut;
        while (count-- > 0) {
            const auto [a, b, c] = triangles[below(triangles.size())];
            const std::size_t sort = below(3);
            const float first = sort > 0 ? between(0.1F, 0.5F) : 0;
            const float second = sort > 1 ? between(0.1F, 0.4F) : 0;
            cut.points.push_back({a + first * (b - a) + second * (c - a)});
        }
        return cut;
    }

    std::mt19937 m_random;
};

} // namespace psy::test
