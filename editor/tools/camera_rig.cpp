#include "editor/tools/camera_rig.h"

#include <cmath>

namespace psy {
namespace {

constexpr float radiansPerPixel = 0.006F;
constexpr float smallestHalfHeight = 0.25F;
constexpr float largestHalfHeight = 5e6F;

/// Slides the pivot along the line of sight to the depth of a point. The picture stays the same.
void refocus(Camera& camera, const Vec3& point) {
    const float halfHeight = camera.unitsPerPixel(point) * camera.size.y() / 2;
    if (halfHeight >= smallestHalfHeight && halfHeight <= largestHalfHeight) {
        camera.pivot = camera.unproject(camera.size / 2, point);
        camera.halfHeight = halfHeight;
    }
}

void turnAbout(Camera& camera, const Vec2& movement, const Vec3& centre) {
    const Vec3 offset = camera.axes().transpose() * (camera.pivot - centre);
    camera.yawRadians -= movement.x() * radiansPerPixel;
    camera.pitchRadians = std::clamp(camera.pitchRadians + movement.y() * radiansPerPixel, -pi / 2, pi / 2);
    camera.pivot = centre + camera.axes() * offset;
}

} // namespace

template <class Move>
void CameraRig::moveAll(Move&& move) {
    for (Camera* camera : {&m_from, &m_shown, &m_goal}) {
        move(*camera);
    }
}

void CameraRig::animateTo(const Camera& pose) {
    m_from = m_shown;
    m_goal = pose;
    setSize(m_shown.size);
    setSceneBounds(m_shown.sceneBounds);
    m_from.yawRadians = m_goal.yawRadians + std::remainder(m_shown.yawRadians - m_goal.yawRadians, 2 * pi);
    m_elapsedSeconds = 0;
}

void CameraRig::jumpTo(const Camera& pose) {
    animateTo(pose);
    finishAnimation();
}

void CameraRig::advance(float seconds) {
    m_elapsedSeconds += seconds;
    if (!isAnimating()) {
        m_from = m_shown = m_goal;
        return;
    }
    const float time = m_elapsedSeconds / animationSeconds;
    const float share = time * time * (3 - 2 * time);
    m_shown.pivot = m_from.pivot + (m_goal.pivot - m_from.pivot) * share;
    m_shown.yawRadians = std::lerp(m_from.yawRadians, m_goal.yawRadians, share);
    m_shown.pitchRadians = std::lerp(m_from.pitchRadians, m_goal.pitchRadians, share);
    m_shown.halfHeight = std::lerp(m_from.halfHeight, m_goal.halfHeight, share);
    m_shown.perspective = std::lerp(m_from.perspective, m_goal.perspective, share);
}

void CameraRig::frame(const Box3& bounds, std::vector<Vec3> points) {
    constexpr float smallestRadius = 1;
    constexpr float radiusForAPoint = 200;
    constexpr float margin = 1.08F;
    if (bounds.isEmpty() || !(bounds.center().norm() < 1e9F)) {
        return;
    }
    Camera pose = m_goal;
    pose.pivot = bounds.center();
    pose.halfHeight = 1;
    const float nearing = pose.perspective / pose.distance();
    const float aspect = pose.size.x() / pose.size.y();
    float needed = bounds.sizes().isZero() ? radiusForAPoint : smallestRadius;
    for (int corner = points.empty() ? 0 : 8; corner < 8; ++corner) {
        points.push_back(bounds.corner(static_cast<Box3::CornerType>(corner)));
    }
    const Mat3 toView = pose.axes().transpose();
    for (const Vec3& point : points) {
        const Vec3 seen = toView * (point - pose.pivot);
        needed =
            std::max(needed, margin * std::max(std::abs(seen.x()) / aspect, std::abs(seen.y())) + seen.z() * nearing);
    }
    pose.halfHeight = std::min(needed, largestHalfHeight);
    animateTo(pose);
}

void CameraRig::lookFrom(int axis, bool positive) {
    Camera pose = m_goal;
    const float sign = positive ? 1 : -1;
    pose.pitchRadians = axis == 1 ? sign * pi / 2 : 0;
    pose.yawRadians = axis == 0 ? sign * pi / 2 : (axis == 2 && !positive ? pi : 0);
    m_perspectiveOnOrbit = m_perspectiveOnOrbit || pose.perspective > 0;
    pose.perspective = 0;
    animateTo(pose);
}

void CameraRig::toggleProjection() {
    Camera pose = m_goal;
    pose.perspective = pose.perspective > 0 ? 0 : 1;
    m_perspectiveOnOrbit = false;
    animateTo(pose);
}

void CameraRig::orbit(const Vec2& movement, const Vec3& centre) {
    if (m_perspectiveOnOrbit) {
        moveAll([&](Camera& camera) { refocus(camera, centre); });
        toggleProjection();
    }
    moveAll([&](Camera& camera) { turnAbout(camera, movement, centre); });
}

void CameraRig::look(const Vec2& movement) {
    moveAll([&](Camera& camera) { turnAbout(camera, movement * 0.6F, camera.eye()); });
}

void CameraRig::pan(const Vec2& movement, const Vec3& anchor) {
    const Vec3 shift = m_shown.axes() * Vec3(-movement.x(), movement.y(), 0) * m_shown.unitsPerPixel(anchor);
    moveAll([&](Camera& camera) { camera.pivot += shift; });
}

void CameraRig::zoom(float steps, const Vec3& anchor) {
    moveAll([&](Camera& camera) {
        refocus(camera, anchor);
        const float halfHeight =
            std::clamp(camera.halfHeight * std::pow(0.82F, steps), smallestHalfHeight, largestHalfHeight);
        camera.pivot = anchor + (camera.pivot - anchor) * (halfHeight / camera.halfHeight);
        camera.halfHeight = halfHeight;
    });
}

void CameraRig::fly(const Vec3& movement) {
    const Vec3 shift =
        m_shown.axes().col(0) * movement.x() + Vec3::UnitY() * movement.y() + m_shown.forward() * movement.z();
    moveAll([&](Camera& camera) { camera.pivot += shift; });
}

} // namespace psy
