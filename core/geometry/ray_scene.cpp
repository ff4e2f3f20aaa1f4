#include "core/geometry/ray_scene.h"

#if EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <cstring>

namespace psy {
namespace {

RTCDevice embreeDevice() {
    static RTCDevice device = rtcNewDevice(nullptr);
    return device;
}

/// Embree's results are undefined for a ray that is not finite.
std::optional<RTCRay> embreeRay(const Ray& ray, float from, float to) {
    if (!(ray.origin().cwiseAbs().sum() + ray.direction().cwiseAbs().sum() < 1e18F) || !(from >= 0 && from <= to)) {
        return {};
    }
    const Vec3& o = ray.origin();
    const Vec3& d = ray.direction();
    return RTCRay{o.x(), o.y(), o.z(), from, d.x(), d.y(), d.z(), 0, to, ~0U, 0, 0};
}

#if EMBREE_MAJOR < 4
template <class Query>
void traceWithContext(void (*trace)(RTCScene, RTCIntersectContext*, Query*), RTCScene scene, Query* query) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    trace(scene, &context, query);
}
void rtcIntersect1(RTCScene scene, RTCRayHit* query) {
    traceWithContext(::rtcIntersect1, scene, query);
}
void rtcOccluded1(RTCScene scene, RTCRay* query) {
    traceWithContext(::rtcOccluded1, scene, query);
}
#endif

} // namespace

RayScene::RayScene(std::span<const Vec3> positions, std::span<const u32> indices, Use use)
    : m_scene(rtcNewScene(embreeDevice()), rtcReleaseScene) {
    const RTCBuildQuality quality = use == Use::FewRays ? RTC_BUILD_QUALITY_LOW : RTC_BUILD_QUALITY_MEDIUM;
    rtcSetSceneBuildQuality(m_scene.get(), quality);
    rtcSetSceneFlags(m_scene.get(), RTC_SCENE_FLAG_ROBUST);
    if (!indices.empty()) {
        RTCGeometry geometry = rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);
        rtcSetGeometryBuildQuality(geometry, quality);
        std::memcpy(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(Vec3),
                                            positions.size()),
                    positions.front().data(), positions.size_bytes());
        std::memcpy(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(u32),
                                            indices.size() / 3),
                    indices.data(), indices.size_bytes());
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(m_scene.get(), geometry);
        rtcReleaseGeometry(geometry);
    }
    rtcCommitScene(m_scene.get());
}

std::optional<RayScene::Hit> RayScene::nearest(const Ray& ray, float from, float to) const {
    const auto traced = embreeRay(ray, from, to);
    if (!traced) {
        return {};
    }
    RTCRayHit query{*traced, {}};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(m_scene.get(), &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
        return {};
    }
    return Hit{query.ray.tfar, query.hit.primID, {query.hit.u, query.hit.v}};
}

bool RayScene::isBlocked(const Ray& ray, float to) const {
    auto traced = embreeRay(ray, 0, to);
    if (traced) {
        rtcOccluded1(m_scene.get(), &*traced);
    }
    return traced && traced->tfar < 0;
}

} // namespace psy
