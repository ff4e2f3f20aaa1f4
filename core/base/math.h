#pragma once

#include <Eigen/Geometry>

#include <array>
#include <cstdint>
#include <numbers>
#include <optional>

namespace psy {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using i16 = std::int16_t;
using i32 = std::int32_t;

using Vec2 = Eigen::Vector2f;
using Vec3 = Eigen::Vector3f;
using Vec4 = Eigen::Vector4f;
using Mat3 = Eigen::Matrix3f;
using Mat4 = Eigen::Matrix4f;
using Quat = Eigen::Quaternionf;
using Affine = Eigen::Affine3f;
using Box3 = Eigen::AlignedBox3f;
/// The direction has unit length unless a function says otherwise.
using Ray = Eigen::ParametrizedLine<float, 3>;
/// Corners that run clockwise seen from the front, as everywhere in a PLB.
using Triangle = std::array<Vec3, 3>;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float unitsPerMetre = 100;

constexpr float toRadians(float degrees) {
    return degrees * (pi / 180);
}
constexpr float toDegrees(float radians) {
    return radians * (180 / pi);
}

/// Points out of the front face, and is twice the triangle's area long.
inline Vec3 frontNormal(const Triangle& corners) {
    return (corners[2] - corners[0]).cross(corners[1] - corners[0]);
}

/// R = Rz·Ry·Rx.
Mat3 rotationFromEuler(const Vec3& radians);
/// Of all angles that give `rotation`, those nearest to `nearRadians`. Right at 90° pitch too.
Vec3 eulerFromRotation(const Mat3& rotation, const Vec3& nearRadians = Vec3::Zero());
/// The shortest turn that takes one direction to another.
Mat3 rotationBetween(const Vec3& from, const Vec3& to);
Affine composeTransform(const Vec3& position, const Vec3& eulerRadians, const Vec3& scale);

/// linear = rotation · scale · remainder. The scale is positive; the remainder holds any shear or mirror.
struct Decomposition {
    Mat3 rotation;
    Vec3 scale;
    std::optional<Mat3> remainder;
};
/// `linear` must be invertible. Of the ways to take out a mirror, picks the one nearest to `nearRotation`.
Decomposition decompose(const Mat3& linear, const Mat3& nearRotation = Mat3::Identity());

/// The box around a transformed box. Empty stays empty.
Box3 transformedBox(const Affine& transform, const Box3& box);
/// The distances at which a ray enters and leaves a box, the first being 0 from inside. Any length of direction.
std::optional<std::array<float, 2>> raySpanInBox(const Ray& ray, const Box3& box);
/// The distance to either side of a triangle, in lengths of the ray's direction.
std::optional<float> rayDistanceToTriangle(const Ray& ray, const Triangle& corners);

} // namespace psy
