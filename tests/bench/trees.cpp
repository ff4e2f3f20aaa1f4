#include "core/base/error.h"
#include "core/collision/collision_world.h"
#include "core/exchange/import.h"
#include "core/level/queries.h"
#include "core/octree/octree_builder.h"
#include "tests/bench/stopwatch.h"

#include <assimp/Importer.hpp>
#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace psy::bench {
namespace {

/// With the best instructions that this processor has, which RayScene denies to a tree of this quality.
void buildWithEmbree(const std::vector<Vec3>& positions, const std::vector<u32>& indices) {
    static RTCDevice device = rtcNewDevice(nullptr);
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    std::ranges::copy(positions,
                      static_cast<Vec3*>(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                                 sizeof(Vec3), positions.size())));
    rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, indices.data(), 0, 3 * sizeof(u32),
                               indices.size() / 3);
    rtcCommitGeometry(mesh);
    rtcAttachGeometry(scene, mesh);
    rtcReleaseGeometry(mesh);
    rtcCommitScene(scene);
    rtcReleaseScene(scene);
}

} // namespace

Figures timeAssimp(const QString& model, const QString& /*scratch*/) {
    Assimp::Importer importer;
    return {{"assimp", milliseconds([&] {
                 if (!importer.ReadFile(model.toStdString(), 0)) {
                     throw Error(model, importer.GetErrorString());
                 }
             })}};
}

Figures timeTrees(const QString& model, const QString& /*scratch*/) {
    Notes notes;
    const Level level = importModel(model, {}, notes);
    const NodeIds meshes = collisionMeshes(level);
    std::vector<Vec3> positions;
    std::vector<u32> indices;
    double primitives = 0;
    for (const NodeId id : meshes) {
        const plb::Collision& collision = *level[id].collision();
        for (const plb::Polygon& polygon : collision.polygons) {
            for (const u16 vertex : polygon.vertices) {
                indices.push_back(static_cast<u32>(positions.size() + vertex));
            }
        }
        const Affine world = worldTransform(level, id);
        for (const Vec3& vertex : collision.vertices) {
            positions.push_back(world * vertex);
        }
        primitives += static_cast<double>(collision.octree.primitives.size());
    }

    const std::size_t polygons = indices.size() / 3;
    CollisionWorld world(level);
    double tested = 0;
    double probes = 0;
    for (std::size_t face = 0; face < polygons; face += polygons / 1000 + 1, ++probes) {
        CollisionWorld::Trace trace;
        world.touchSphere(
            (positions[indices[3 * face]] + positions[indices[3 * face + 1]] + positions[indices[3 * face + 2]]) / 3,
            1e-3F, &trace);
        tested += static_cast<double>(trace.polygons.size());
    }
    const auto buildTrees = [&] {
        parallelFor(meshes.size(), [&](std::size_t index) { buildOctree(*level[meshes[index]].collision(), {}); });
    };
    return {{"octrees", median(5, [&](int) { return milliseconds(buildTrees); })},
            {"embree", median(5, [&](int) { return milliseconds([&] { buildWithEmbree(positions, indices); }); })},
            {"Octree: polygons tested at a surface point", tested / probes},
            {"Octree: primitives to a polygon", primitives / static_cast<double>(polygons)}};
}

} // namespace psy::bench
