#include "editor/features/collision/view_detail.h"

namespace psy {

ViewDetail::ViewDetail(std::span<const Camera> cameras) {
    for (const Camera& camera : cameras) {
        const float atPivot = 1 / camera.unitsPerPixel(camera.pivot);
        m_eyes.edit().push_back(camera.perspective > 0.5F ? Eye{camera.eye(), Vec3::Zero(), atPivot, camera.distance()}
                                                          : Eye{camera.pivot, camera.forward(), atPivot,
                                                                0.7F * camera.size.norm() / atPivot});
    }
}

ViewDetail ViewDetail::placed(const Affine& world) const {
    ViewDetail detail = *this;
    detail.m_world = world;
    detail.m_scale = world.linear().colwise().norm().maxCoeff();
    return detail;
}

float ViewDetail::pixelsPerUnit(const Vec3& centre, float radius) const {
    const Vec3 point = m_world * centre;
    float most = 0;
    for (const Eye& eye : *m_eyes) {
        const Vec3 away = point - eye.at - eye.axis * eye.axis.dot(point - eye.at);
        const float nearness = eye.reach / std::max(away.norm() - radius * m_scale, 1e-3F);
        const float inView = std::min(nearness, 1.0F);
        most = std::max(most, eye.pixelsPerUnit * (eye.axis.isZero() ? nearness : inView * inView));
    }
    return most * m_scale;
}

bool ViewDetail::servesAs(const ViewDetail& wanted, const Box3& box, float mostPixelsPerUnit) const {
    constexpr float tolerance = 1.35F;
    // The two differ most where either is finest.
    for (const ViewDetail* detail : {this, &wanted}) {
        for (const Eye& eye : *detail->m_eyes) {
            const Vec3 nearest = (detail->m_world.inverse() * eye.at).cwiseMax(box.min()).cwiseMin(box.max());
            const float ratio = std::min(pixelsPerUnit(nearest, 0), mostPixelsPerUnit) /
                                std::min(wanted.pixelsPerUnit(nearest, 0), mostPixelsPerUnit);
            if (ratio > tolerance || ratio < 1 / tolerance) {
                return false;
            }
        }
    }
    return true;
}

} // namespace psy
