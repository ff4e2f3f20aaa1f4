#include "core/mesh/texture_frame.h"

#include "core/octree/collision_builder.h"

#include <cmath>

namespace psy {

TextureFrame TextureFrame::after(const Affine& transform) const {
    return {transform.linear().transpose() * u, transform.linear().transpose() * v, uvAt(transform.translation()),
            laying};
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

std::optional<TextureFrame> inheritedFrame(const std::optional<TextureFrame>& made,
                                           const std::optional<TextureFrame>& old, const Triangle& was,
                                           const Triangle& is, const Affine& stretch) {
    if (!old) {
        return made;
    }
    const Vec3 normal = frontNormal(is).normalized();
    const bool isParallel = frontNormal(was).normalized().dot(normal) > 0.99999F;
    if (!old->isByHand()) {
        const bool isAsLarge = made && std::abs(old->u.norm() - made->u.norm()) < 1e-3F * made->u.norm() &&
                               std::abs(old->v.norm() - made->v.norm()) < 1e-3F * made->v.norm();
        return isParallel && isAsLarge ? old : made;
    }
    const Triangle stretched{stretch * was[0], stretch * was[1], stretch * was[2]};
    if (!isParallel && frontNormal(stretched).normalized().dot(normal) < 0.9999F) {
        return made;
    }
    if (old->laying == TextureFrame::Laying::Fitted) {
        return old->carriedBy(stretch);
    }
    const Affine tilt(rotationBetween(frontNormal(was), normal));
    return isParallel ? *old : old->carriedBy(Eigen::Translation3f(is[0]) * tilt * Eigen::Translation3f(-was[0]));
}

Affine stretchBetween(const Box3& from, const Box3& to) {
    const Vec3 factors =
        (from.sizes().array() > 0 && to.sizes().array() > 0).select(to.sizes().cwiseQuotient(from.sizes()), 1);
    return Eigen::Translation3f(to.min()) * Eigen::Scaling(factors) * Eigen::Translation3f(-from.min());
}

} // namespace psy
