#include "core/base/math.h"

#include <cmath>

namespace psy {
namespace {

using Mat3d = Eigen::Matrix3d;

Eigen::Vector3d nearestTurn(const Eigen::Vector3d& angles, const Eigen::Vector3d& near) {
    constexpr double turn = 2 * std::numbers::pi;
    return angles + ((near - angles) / turn).array().round().matrix() * turn;
}

Mat3d orthonormalised(const Mat3d& linear) {
    Mat3d axes;
    axes.col(0) = linear.col(0).normalized();
    axes.col(2) = axes.col(0).cross(linear.col(1)).normalized();
    axes.col(1) = axes.col(2).cross(axes.col(0));
    return axes;
}

} // namespace

Mat3 rotationFromEuler(const Vec3& radians) {
    if (radians == Vec3::Zero()) {
        return Mat3::Identity();
    }
    const Eigen::Array3d s = radians.cast<double>().array().sin();
    const Eigen::Array3d c = radians.cast<double>().array().cos();
    const Mat3d rotation{{c[1] * c[2], s[0] * s[1] * c[2] - c[0] * s[2], c[0] * s[1] * c[2] + s[0] * s[2]},
                         {c[1] * s[2], s[0] * s[1] * s[2] + c[0] * c[2], c[0] * s[1] * s[2] - s[0] * c[2]},
                         {-s[1], s[0] * c[1], c[0] * c[1]}};
    return rotation.cast<float>();
}

Vec3 eulerFromRotation(const Mat3& rotation, const Vec3& nearRadians) {
    const Mat3d r = rotation.cast<double>();
    const Eigen::Vector3d near = nearRadians.allFinite() ? nearRadians.cast<double>().eval() : Eigen::Vector3d::Zero();
    const double cosY = std::hypot(r(0, 0), r(1, 0));
    const double y = std::atan2(-r(2, 0), cosY);
    // At 90° pitch Z is free. X is read from what is left after taking Z out, so it makes up for any error in Z.
    const double z = cosY > 1e-6 ? std::atan2(r(1, 0), r(0, 0)) : near.z();
    const double x =
        std::atan2(std::sin(z) * r(0, 2) - std::cos(z) * r(1, 2), std::cos(z) * r(1, 1) - std::sin(z) * r(0, 1));
    constexpr double half = std::numbers::pi;
    const Eigen::Vector3d first = nearestTurn({x, y, z}, near);
    const Eigen::Vector3d second = nearestTurn({x + half, half - y, z + half}, near);
    const Eigen::Array3d best = (first - near).lpNorm<1>() <= (second - near).lpNorm<1>() ? first : second;
    return (best.abs() < 2e-7).select(0, best).cast<float>();
}

Mat3 rotationBetween(const Vec3& from, const Vec3& to) {
    const Vec3 a = from.normalized();
    const Vec3 b = to.normalized();
    if (!(a.squaredNorm() > 0.5F && b.squaredNorm() > 0.5F)) {
        return Mat3::Identity();
    }
    const Vec3 axis = a.cross(b);
    return Eigen::AngleAxisf(std::atan2(axis.norm(), a.dot(b)),
                             axis.norm() > 1e-6F ? axis.normalized() : a.unitOrthogonal())
        .toRotationMatrix();
}

Affine composeTransform(const Vec3& position, const Vec3& eulerRadians, const Vec3& scale) {
    Affine transform = Affine::Identity();
    transform.linear() = rotationFromEuler(eulerRadians) * scale.asDiagonal();
    transform.translation() = position;
    return transform;
}

Decomposition decompose(const Mat3& linear, const Mat3& nearRotation) {
    const Mat3d matrix = linear.cast<double>();
    Eigen::Vector3d flip = Eigen::Vector3d::Ones();
    const Eigen::Vector3d scale = matrix.colwise().norm();
    if (matrix.determinant() < 0) {
        const Eigen::Vector3d agreement =
            (nearRotation.cast<double>().transpose() * matrix).diagonal().cwiseQuotient(scale);
        int worst = 0;
        agreement.minCoeff(&worst);
        flip[worst] = -1;
        if (agreement.dot(flip) < -agreement.sum()) {
            flip.setConstant(-1);
        }
    }
    const Mat3d rotation = orthonormalised(matrix * flip.asDiagonal());
    Decomposition parts{rotation.cast<float>(), scale.cast<float>(), {}};
    const Mat3d rest = rotation.transpose() * matrix;
    if (((rest * scale.cwiseInverse().asDiagonal()) - Mat3d(flip.asDiagonal())).cwiseAbs().maxCoeff() > 2e-5) {
        parts.remainder = (scale.cwiseInverse().asDiagonal() * rest).cast<float>();
    } else if (flip.minCoeff() < 0) {
        parts.remainder = Mat3(flip.cast<float>().asDiagonal());
    }
    return parts;
}

Box3 transformedBox(const Affine& transform, const Box3& box) {
    if (box.isEmpty()) {
        return box;
    }
    const Mat3 low = transform.linear() * box.min().asDiagonal();
    const Mat3 high = transform.linear() * box.max().asDiagonal();
    return {low.cwiseMin(high).rowwise().sum() + transform.translation(),
            low.cwiseMax(high).rowwise().sum() + transform.translation()};
}

std::optional<std::array<float, 2>> raySpanInBox(const Ray& ray, const Box3& box) {
    float enter = 0;
    float leave = std::numeric_limits<float>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const float low = box.min()[axis] - ray.origin()[axis];
        const float high = box.max()[axis] - ray.origin()[axis];
        const float step = ray.direction()[axis];
        if (!(low <= high) || (step == 0 && (low > 0 || high < 0))) {
            return {};
        }
        if (step != 0) {
            enter = std::max(enter, std::min(low / step, high / step));
            leave = std::min(leave, std::max(low / step, high / step));
        }
        if (!(enter <= leave)) {
            return {};
        }
    }
    return std::array{enter, leave};
}

std::optional<float> rayDistanceToTriangle(const Ray& ray, const Triangle& corners) {
    constexpr double edgeSlack = 1e-7; // So that a ray along a shared edge meets one of its triangles.
    const Eigen::Vector3d base = corners[0].cast<double>();
    const Eigen::Vector3d first = corners[1].cast<double>() - base;
    const Eigen::Vector3d second = corners[2].cast<double>() - base;
    const Eigen::Vector3d direction = ray.direction().cast<double>();
    const Eigen::Vector3d offset = ray.origin().cast<double>() - base;
    const Eigen::Vector3d across = direction.cross(second);
    const Eigen::Vector3d along = offset.cross(first);
    const double determinant = first.dot(across);
    if (determinant == 0) {
        return {};
    }
    const double u = offset.dot(across) / determinant;
    const double v = direction.dot(along) / determinant;
    const double distance = second.dot(along) / determinant;
    const bool hits = u >= -edgeSlack && v >= -edgeSlack && u + v <= 1 + edgeSlack && distance >= 0;
    return hits ? std::optional(static_cast<float>(distance)) : std::nullopt;
}

} // namespace psy
