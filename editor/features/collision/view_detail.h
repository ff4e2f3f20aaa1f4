#pragma once

#include "core/base/shared.h"
#include "render/camera.h"

#include <span>
#include <vector>

namespace psy {

/// How large the parts of a mesh are in the view that shows them largest. It does not depend on where a view looks,
/// so what is made for it serves while the camera turns.
class ViewDetail {
public:
    ViewDetail() = default;
    explicit ViewDetail(std::span<const Camera> cameras);

    /// The same views, for a mesh that stands there.
    ViewDetail placed(const Affine& world) const;

    /// At the nearest part of a ball. All is in the mesh's space.
    float pixelsPerUnit(const Vec3& centre, float radius) const;
    /// Whether what was made for this would do for `wanted`, in a box where nothing needs more than
    /// `mostPixelsPerUnit`.
    bool servesAs(const ViewDetail& wanted, const Box3& box, float mostPixelsPerUnit) const;

private:
    struct Eye {
        /// The pivot, for an orthographic view.
        Vec3 at;
        /// Zero in perspective.
        Vec3 axis;
        /// A unit is this large as far as `reach` from the axis, or at that distance from the eye.
        float pixelsPerUnit, reach;
    };

    Shared<std::vector<Eye>> m_eyes;
    Affine m_world = Affine::Identity();
    float m_scale = 1;
};

} // namespace psy
