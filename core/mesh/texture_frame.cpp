#include "core/mesh/texture_frame.h"

#include "core/octree/collision_builder.h"

#include <cmath>

namespace psy {

TextureFrame TextureFrame::after(const Affine& transform) const {
    return {transform.linear().transpose() * u, transform.linear().transpose() * v, uvAt(transform.translation())};
}

TextureFrame worldFrame(const Vec3& normal, float repeatsPerUnit) {
    const Vec3 right = std::abs(normal.y()) > 0.999F ? Vec3::UnitX() : Vec3::UnitY().cross(normal).normalized();
    return {right * repeatsPerUnit, right.cross(normal) * repeatsPerUnit};
}

std::optional<TextureFrame> frameThrough(const Triangle& corners, const std::array<Vec2, 3>& uvs) {
    if (!hasArea(corners)) {
        return {};
    }
    const Vec3 first = corners[1] - corners[0];
    const Vec3 second = corners[2] - corners[0];
    const Vec3 normal = first.cross(second);
    const Eigen::Matrix<float, 3, 2> axes =
        (second.cross(normal) * (uvs[1] - uvs[0]).transpose() + normal.cross(first) * (uvs[2] - uvs[0]).transpose()) /
        normal.squaredNorm();
    TextureFrame frame{axes.col(0), axes.col(1)};
    frame.offset = uvs[0] - frame.change(corners[0]);
    return frame;
}

} // namespace psy
