#pragma once

#include "core/plb/records.h"
#include "render/camera.h"

namespace psy {

inline bool isBillboard(const plb::Fragment& fragment) {
    return fragment.material.has(plb::material_flag::billboard);
}

/// Where a billboard is drawn. Assumed: it turns freely about its mesh's origin, until its front looks at the screen
/// with its Y upwards. Its front is the way that its faces look, or +Z if it is not flat.
Affine facingCamera(const plb::Fragment& fragment, const Affine& world, const Camera& camera);

/// Around all the places to which a box in the world can turn about a point.
Box3 turningBounds(const Box3& bounds, const Vec3& origin);

} // namespace psy
