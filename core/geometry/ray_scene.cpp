#include "core/geometry/ray_scene.h"

#if EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <cstring>

namespace psy {
namespace {

RTCDevice embreeDevice(RayScene::Use use) {
    // Many rays bake light. Each set of instructions rounds in its own way, so they use the one that every build has.
    if (use == RayScene::Use::ManyRays) {
        static RTCDevice plain = rtcNewDevice("set_affinity=0,max_isa=sse2");
        return plain;
    }
    static RTCDevice device = rtcNewDevice("set_affinity=0"); // Some builds would pin threads to cores.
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

/// Embree's normal is that of an anticlockwise triangle, so it points along a ray that meets our front.
bool meetsFront(const RTCRay& ray, const RTCHit& hit) {
    return ray.dir_x * hit.Ng_x + ray.dir_y * hit.Ng_y + ray.dir_z * hit.Ng_z > 0;
}

/// For a single ray.
void rejectBacks(const RTCFilterFunctionNArguments* candidate) {
    if (!meetsFront(*reinterpret_cast<const RTCRay*>(candidate->ray),
                    *reinterpret_cast<const RTCHit*>(candidate->hit))) {
        candidate->valid[0] = 0;
    }
}

#if EMBREE_MAJOR >= 4
constexpr RTCSceneFlags filtersByRay = RTC_SCENE_FLAG_FILTER_FUNCTION_IN_ARGUMENTS;

void intersectOne(RTCScene scene, RTCRayHit* query, RTCFilterFunctionN filter) {
    RTCIntersectArguments arguments;
    rtcInitIntersectArguments(&arguments);
    arguments.flags = filter ? RTC_RAY_QUERY_FLAG_INVOKE_ARGUMENT_FILTER : arguments.flags;
    arguments.filter = filter;
    rtcIntersect1(scene, query, &arguments);
}
#else
constexpr RTCSceneFlags filtersByRay = RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION;

void intersectOne(RTCScene scene, RTCRayHit* query, RTCFilterFunctionN filter) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.filter = filter;
    rtcIntersect1(scene, &context, query);
}
void rtcOccluded1(RTCScene scene, RTCRay* query) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    ::rtcOccluded1(scene, &context, query);
}
#endif

std::optional<RTCRayHit> nearestHit(RTCScene scene, const RTCRay& ray, RTCFilterFunctionN filter = nullptr) {
    RTCRayHit query{ray, {}};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    intersectOne(scene, &query, filter);
    return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? std::nullopt : std::optional(query);
}

} // namespace

RayScene::RayScene(std::span<const Vec3> positions, std::span<const u32> indices, Use use)
    : m_scene(rtcNewScene(embreeDevice(use)), rtcReleaseScene) {
    const RTCBuildQuality quality = use == Use::FewRays ? RTC_BUILD_QUALITY_LOW : RTC_BUILD_QUALITY_MEDIUM;
    rtcSetSceneBuildQuality(m_scene.get(), quality);
    rtcSetSceneFlags(m_scene.get(), RTC_SCENE_FLAG_ROBUST | filtersByRay);
    if (!indices.empty()) {
        RTCGeometry geometry = rtcNewGeometry(embreeDevice(use), RTC_GEOMETRY_TYPE_TRIANGLE);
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
    auto traced = embreeRay(ray, from, to);
    auto found = traced ? nearestHit(m_scene.get(), *traced) : std::nullopt;
    if (!found) {
        return {};
    }
    if (!meetsFront(found->ray, found->hit)) {
        const float rounding = 1e-5F * found->ray.tfar + 1e-3F / ray.direction().norm();
        traced->tnear = std::max(from, found->ray.tfar - rounding);
        traced->tfar = std::min(to, found->ray.tfar + rounding);
        found = nearestHit(m_scene.get(), *traced, rejectBacks).value_or(*found);
    }
    return Hit{found->ray.tfar, found->hit.primID, {found->hit.u, found->hit.v}};
}

bool RayScene::isBlocked(const Ray& ray, float to) const {
    auto traced = embreeRay(ray, 0, to);
    if (traced) {
        rtcOccluded1(m_scene.get(), &*traced);
    }
    return traced && traced->tfar < 0;
}

} // namespace psy
