#include "render/camera.h"

#include <algorithm>
#include <cmath>

namespace psy {
namespace {

/// The sine and cosine, exact at quarter turns so that axis views are exactly axis views.
Vec2 exactSineCosine(float radians) {
    const Eigen::Array2f values(std::sin(radians), std::cos(radians));
    return (values.abs() < 1e-6F).select(0, values);
}

} // namespace

Mat3 Camera::axes() const {
    const Vec2 yaw = exactSineCosine(yawRadians);
    const Vec2 pitch = exactSineCosine(pitchRadians);
    Mat3 turn{{yaw[1], -yaw[0] * pitch[0], yaw[0] * pitch[1]},
              {0, pitch[1], pitch[0]},
              {-yaw[0], -yaw[1] * pitch[0], yaw[1] * pitch[1]}};
    if (rollRadians != 0) {
        turn *= Eigen::AngleAxisf(rollRadians, Vec3::UnitZ()).toRotationMatrix();
    }
    return turn;
}

void Camera::lookThrough(const Vec3& from, const Mat3& turn, float fieldOfViewRadians) {
    const float kept = distance();
    const Vec3 back = turn.col(2);
    yawRadians = std::atan2(back.x(), back.z());
    pitchRadians = std::atan2(back.y(), std::hypot(back.x(), back.z()));
    rollRadians = 0;
    const Vec3 right = axes().transpose() * turn.col(0);
    rollRadians = std::atan2(right.y(), right.x());
    halfViewTangent = std::tan(fieldOfViewRadians / 2);
    perspective = 1;
    setDistance(kept);
    pivot = from - back * kept;
}

float Camera::distance() const {
    return halfHeight / halfViewTangent;
}

void Camera::setDistance(float distance) {
    halfHeight = distance * halfViewTangent;
}

std::optional<int> Camera::alignedAxis() const {
    int axis = 0;
    return forward().cwiseAbs().maxCoeff(&axis) > 0.99999F ? std::optional(axis) : std::nullopt;
}

float Camera::reach() const {
    const float farthest = (sceneBounds.center() - pivot).norm() + sceneBounds.sizes().norm() / 2;
    return std::max(1.5F * farthest + 1000, 100 * halfHeight);
}

float Camera::nearDepth() const {
    const float gap = std::clamp(distance() / 200, 0.005F, 10.0F);
    return perspective > 0 ? std::min(reach(), distance() / perspective - gap) : reach();
}

Eigen::Matrix4d Camera::viewProjection() const {
    Eigen::Matrix4d view = Eigen::Matrix4d::Identity();
    view.topLeftCorner<3, 3>() = axes().transpose().cast<double>();
    view.topRightCorner<3, 1>() = view.topLeftCorner<3, 3>() * -pivot.cast<double>();
    const double convergence = static_cast<double>(perspective) / distance();
    const double depthScale = (1 - nearDepth() * convergence) / (nearDepth() + reach());
    const Eigen::Matrix4d projection{{size.y() / (size.x() * halfHeight), 0, 0, 0},
                                     {0, 1 / halfHeight, 0, 0},
                                     {0, 0, depthScale, depthScale * reach()},
                                     {0, 0, -convergence, 1}};
    return projection * view;
}

Vec2 Camera::depthBias() const {
    const float step = 0.1F * unitsPerPixel(pivot);
    const float depthScale = spreadAt(nearDepth()) / (nearDepth() + reach());
    return {step * perspective / distance(), std::max(step * depthScale, 1e-7F * (1 - perspective))};
}

std::optional<Vec2> Camera::project(const Vec3& point) const {
    const Vec3 seen = axes().transpose() * (point - pivot);
    const float spread = spreadAt(seen.z());
    if (!(spread > 1e-5F) || !seen.allFinite()) {
        return {};
    }
    return size / 2 + Vec2(seen.x(), -seen.y()) * (size.y() / (2 * halfHeight * spread));
}

std::optional<std::array<Vec2, 2>> Camera::projectSegment(Vec3 from, Vec3 to) const {
    constexpr float least = 1e-3F;
    const float atFrom = spreadAt(depthOf(from));
    const float atTo = spreadAt(depthOf(to));
    if (atFrom < least && atTo < least) {
        return {};
    }
    if (atFrom < least || atTo < least) {
        (atFrom < least ? from : to) = from + (to - from) * ((least - atFrom) / (atTo - atFrom));
    }
    const auto start = project(from);
    const auto end = project(to);
    return start && end ? std::optional(std::array{*start, *end}) : std::nullopt;
}

Vec3 Camera::pointAt(const Vec2& pixel, float depth) const {
    const Vec2 across = (pixel - size / 2) * (2 * halfHeight * spreadAt(depth) / size.y());
    return pivot + axes() * Vec3(across.x(), -across.y(), depth);
}

Vec3 Camera::unproject(const Vec2& pixel, const Vec3& atDepthOf) const {
    return pointAt(pixel, depthOf(atDepthOf));
}

Vec3 Camera::directionTo(const Vec3& point) const {
    return (forward() + (point - pivot) * (perspective / distance())).normalized();
}

Ray Camera::ray(const Vec2& pixel) const {
    const Vec2 across = (pixel - size / 2) * (2 * halfViewTangent * perspective / size.y());
    return {pointAt(pixel, nearDepth()), (axes() * Vec3(across.x(), -across.y(), -1)).normalized()};
}

float Camera::unitsPerPixel(const Vec3& at) const {
    return 2 * halfHeight * std::max(spreadAt(depthOf(at)), 1e-4F) / size.y();
}

bool Camera::operator==(const Camera& other) const {
    return pivot == other.pivot && yawRadians == other.yawRadians && pitchRadians == other.pitchRadians &&
           rollRadians == other.rollRadians && halfViewTangent == other.halfViewTangent &&
           halfHeight == other.halfHeight && perspective == other.perspective && size == other.size &&
           sceneBounds.min() == other.sceneBounds.min() && sceneBounds.max() == other.sceneBounds.max();
}

Frustum::Frustum(const Camera& camera) : Frustum(camera, Vec2::Zero(), camera.size) {}

Frustum::Frustum(const Camera& camera, const Vec2& corner, const Vec2& oppositeCorner) {
    const Eigen::Matrix4d clip = camera.viewProjection();
    const Eigen::Array2d low = (2 * corner.cwiseMin(oppositeCorner).array() / camera.size.array() - 1).cast<double>();
    const Eigen::Array2d high = (2 * corner.cwiseMax(oppositeCorner).array() / camera.size.array() - 1).cast<double>();
    const auto side = [&](int row, double sign, double limit) -> Vec4 {
        return (sign * clip.row(row) - limit * clip.row(3)).cast<float>();
    };
    m_planes.fill(Vec4::UnitW());
    std::ranges::copy(std::array{side(0, 1, low.x()), side(0, -1, -high.x()), side(1, -1, low.y()),
                                 side(1, 1, -high.y()), side(2, -1, -1)},
                      m_planes.begin());
}

Frustum Frustum::cutBy(const Section& section) const {
    Frustum cut = *this;
    cut.m_count = viewSides;
    for (const Vec4& plane : section.planes()) {
        if (plane != Vec4::UnitW()) {
            cut.m_planes[cut.m_count++] = plane;
        }
    }
    return cut;
}

u32 Frustum::sidesBeyond(const Vec3& point) const {
    u32 sides = 0;
    for (const Vec4& plane : planes()) {
        sides = sides << 1 | (plane.head<3>().dot(point) + plane.w() < 0 ? 1U : 0U);
    }
    return sides;
}

bool Frustum::mayTouch(const Box3& box) const {
    const Vec3 centre = box.center();
    const Vec3 half = box.sizes() / 2;
    return !box.isEmpty() && std::ranges::all_of(planes(), [&](const Vec4& plane) {
        return plane.head<3>().dot(centre) + plane.head<3>().cwiseAbs().dot(half) + plane.w() >= 0;
    });
}

bool Frustum::contains(const Box3& box) const {
    return !box.isEmpty() && std::ranges::all_of(planes(), [&](const Vec4& plane) {
        return plane.head<3>().dot(box.center()) - plane.head<3>().cwiseAbs().dot(box.sizes() / 2) + plane.w() >= 0;
    });
}

bool Frustum::touches(const Triangle& corners) const {
    std::array<Vec3, 16> polygon{corners[0], corners[1], corners[2]};
    std::size_t count = 3;
    for (const Vec4& plane : planes()) {
        std::array<Vec3, 16> clipped;
        std::size_t kept = 0;
        for (std::size_t at = 0; at < count && kept + 2 <= clipped.size(); ++at) {
            const Vec3& from = polygon[at];
            const Vec3& to = polygon[(at + 1) % count];
            const float atFrom = plane.head<3>().dot(from) + plane.w();
            const float atTo = plane.head<3>().dot(to) + plane.w();
            if (atFrom >= 0) {
                clipped[kept++] = from;
            }
            if ((atFrom >= 0) != (atTo >= 0)) {
                clipped[kept++] = from + (to - from) * (atFrom / (atFrom - atTo));
            }
        }
        if (kept == 0) {
            return false;
        }
        std::copy_n(clipped.begin(), kept, polygon.begin());
        count = kept;
    }
    return true;
}

} // namespace psy
