#include "editor/tools/constraints.h"

#include <cmath>

namespace psy {
namespace {

/// The screen direction in which a point moves, in pixels for each pixel's worth of `direction`.
Vec2 screenDirection(const Camera& camera, const Vec3& at, const Vec3& direction) {
    const Vec3 sight = camera.directionTo(at);
    const Vec3 seen = camera.axes().transpose() *
                      (direction - sight * (direction.dot(camera.forward()) / sight.dot(camera.forward())));
    return {seen.x(), -seen.y()};
}

} // namespace

std::optional<Vec3> positionOnPlane(const Pointer& pointer, const Vec3& origin, const Vec3& normal) {
    const Camera& camera = pointer.camera;
    // Starts beside the origin and not at the eye, which keeps the precision when the eye is far.
    const Vec3 near = camera.unproject(pointer.pixel, origin);
    const Vec3 sight = camera.directionTo(near);
    const float facing = sight.dot(normal);
    if (std::abs(facing) < 0.004F || facing * camera.directionTo(origin).dot(normal) <= 0) {
        return {};
    }
    return near + sight * (normal.dot(origin - near) / facing);
}

std::optional<float> positionOnLine(const Pointer& pointer, const Vec3& origin, const Vec3& direction) {
    const Camera& camera = pointer.camera;
    const auto start = camera.project(origin);
    const Vec2 along = screenDirection(camera, origin, direction);
    if (!start || along.norm() < 0.01F) {
        return {};
    }
    const Vec3 sight = camera.directionTo(origin);
    const Pointer onLine{camera, *start + along * (along.dot(pointer.pixel - *start) / along.squaredNorm()), {}};
    const auto point = positionOnPlane(onLine, origin, (sight - direction * sight.dot(direction)).normalized());
    return point ? std::optional(direction.dot(*point - origin)) : std::nullopt;
}

CircleConstraint::CircleConstraint(const Pointer& press, const Vec3& centre, const Vec3& axis, float radiusPixels)
    : m_centre(centre), m_axis(axis), m_pressPixel(press.pixel) {
    constexpr float edgeOnCosine = 0.2F;
    const Vec3 sight = press.camera.directionTo(centre);
    if (std::abs(sight.dot(axis)) < edgeOnCosine) {
        m_start = (axis * sight.dot(axis) - sight).normalized();
        m_edgeOnRate = screenDirection(press.camera, centre, axis.cross(m_start)).normalized() / radiusPixels;
    } else {
        const Vec3 direction = directionAt(press);
        m_start = direction.isZero(0) ? axis.unitOrthogonal() : direction;
    }
}

/// The direction to the pointer's place on the circle's plane, in a form that carries on past the horizon.
Vec3 CircleConstraint::directionAt(const Pointer& pointer) const {
    const Vec3 near = pointer.camera.unproject(pointer.pixel, m_centre);
    const Vec3 sight = pointer.camera.directionTo(near);
    const Vec3 direction = (near - m_centre) * sight.dot(m_axis) - sight * m_axis.dot(near - m_centre);
    return direction.normalized() * (pointer.camera.directionTo(m_centre).dot(m_axis) < 0 ? -1 : 1);
}

float CircleConstraint::follow(const Pointer& pointer) {
    if (m_edgeOnRate) {
        return m_edgeOnRate->dot(pointer.pixel - m_pressPixel);
    }
    if (const Vec3 direction = directionAt(pointer); !direction.isZero(0)) {
        const float withinTurn = std::atan2(m_axis.dot(m_start.cross(direction)), m_start.dot(direction));
        m_angleRadians = withinTurn + 2 * pi * std::round((m_angleRadians - withinTurn) / (2 * pi));
    }
    return m_angleRadians;
}

} // namespace psy
