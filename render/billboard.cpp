#include "render/billboard.h"

#include "core/geometry/fragments.h"

namespace psy {
namespace {

Vec3 billboardFront(const plb::Fragment& fragment, const Mat3& linear) {
    // It is asked in every frame, and nothing larger is a flat picture.
    constexpr std::size_t mostIndices = 3000;
    Vec3 sum = Vec3::Zero();
    float area = 0;
    if (fragment.indices.size() <= mostIndices) {
        forEachTriangle(fragment, [&](u16 a, u16 b, u16 c) {
            const auto& at = fragment.vertices;
            const Vec3 normal = frontNormal({at[a].position, at[b].position, at[c].position});
            sum += normal;
            area += normal.norm();
        });
    }
    const Vec3 front = sum.norm() > 0.8F * area ? sum : Vec3(Vec3::UnitZ());
    return (linear.inverse().transpose() * front).normalized();
}

} // namespace

Affine facingCamera(const plb::Fragment& fragment, const Affine& world, const Camera& camera) {
    const Mat3 linear = world.linear();
    const Vec3 front = billboardFront(fragment, linear);
    const Vec3 upright = linear.col(1).normalized();
    const Vec3 top = std::abs(upright.dot(front)) < 0.99F ? upright : Vec3(-linear.col(2));
    const Vec3 right = top.cross(front).normalized();
    Mat3 own;
    own << right, front.cross(right), front;
    Affine turned = world;
    turned.linear() = camera.axes() * own.transpose() * linear;
    return turned.matrix().allFinite() ? turned : world;
}

Box3 turningBounds(const Box3& bounds, const Vec3& origin) {
    if (bounds.isEmpty()) {
        return bounds;
    }
    const Vec3 radius = Vec3::Constant(((bounds.center() - origin).cwiseAbs() + bounds.sizes() / 2).norm());
    return {origin - radius, origin + radius};
}

} // namespace psy
