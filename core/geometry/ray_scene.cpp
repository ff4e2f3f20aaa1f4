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
bool canTrace(const Ray& ray, float from, float to) {
    return ray.origin().cwiseAbs().sum() + ray.direction().cwiseAbs().sum() < 1e18F && from >= 0 && from <= to;
}

RTCRay embreeRay(const Ray& ray, float from, float to) {
    const Vec3& o = ray.origin();
    const Vec3& d = ray.direction();
    return {o.x(), o.y(), o.z(), from, d.x(), d.y(), d.z(), 0, to, ~0U, 0, 0};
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

bool findHit(RTCScene scene, RTCRayHit& query, RTCFilterFunctionN filter = nullptr) {
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    intersectOne(scene, &query, filter);
    return query.hit.geomID != RTC_INVALID_GEOMETRY_ID;
}

RayScene::Hit hitOf(const RTCRayHit& query) {
    return {query.ray.tfar, query.hit.primID, {query.hit.u, query.hit.v}};
}

} // namespace

RayScene::RayScene(std::span<const Vec3> positions, std::span<const u32> indices, Use use)
    : m_scene(rtcNewScene(embreeDevice(use)), rtcReleaseScene) {
    const RTCBuildQuality quality = use == Use::FewRays ? RTC_BUILD_QUALITY_LOW : RTC_BUILD_QUALITY_MEDIUM;
    rtcSetSceneBuildQuality(m_scene.get(), quality);
    // A pick must never slip between two triangles. Among the many rays that are averaged, one in millions may.
    rtcSetSceneFlags(m_scene.get(), use == Use::FewRays ? RTC_SCENE_FLAG_ROBUST | filtersByRay : filtersByRay);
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
    RTCRayHit query{embreeRay(ray, from, to), {}};
    if (!canTrace(ray, from, to) || !findHit(m_scene.get(), query)) {
        return {};
    }
    Hit first = hitOf(query);
    if (meetsFront(query.ray, query.hit)) {
        return first;
    }
    const float rounding = 1e-5F * first.distance + 1e-3F / ray.direction().norm();
    query.ray.tnear = std::max(from, first.distance - rounding);
    query.ray.tfar = std::min(to, first.distance + rounding);
    return findHit(m_scene.get(), query, rejectBacks) ? hitOf(query) : first;
}

std::optional<RayScene::Hit> RayScene::nearestOfEither(const Ray& ray, float to) const {
    RTCRayHit query{embreeRay(ray, 0, to), {}};
    return canTrace(ray, 0, to) && findHit(m_scene.get(), query) ? std::optional(hitOf(query)) : std::nullopt;
}

std::optional<RayScene::Hit> RayScene::nearestWhere(const Ray& ray, float to,
                                                    const std::function<bool(const Hit&)>& counts) const {
    // Embree calls the filter on this thread, before it returns.
    thread_local const std::function<bool(const Hit&)>* asked = nullptr;
    asked = &counts;
    const auto filter = [](const RTCFilterFunctionNArguments* candidate) {
        if (!(*asked)(hitOf({*reinterpret_cast<const RTCRay*>(candidate->ray),
                             *reinterpret_cast<const RTCHit*>(candidate->hit)}))) {
            candidate->valid[0] = 0;
        }
    };
    RTCRayHit query{embreeRay(ray, 0, to), {}};
    return canTrace(ray, 0, to) && findHit(m_scene.get(), query, filter) ? std::optional(hitOf(query)) : std::nullopt;
}

bool RayScene::isBlocked(const Ray& ray, float to) const {
    if (!canTrace(ray, 0, to)) {
        return false;
    }
    RTCRay traced = embreeRay(ray, 0, to);
    rtcOccluded1(m_scene.get(), &traced);
    return traced.tfar < 0;
}

} // namespace psy
