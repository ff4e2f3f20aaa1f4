#pragma once

#include "core/mesh/shape.h"

#include <functional>

namespace psy {

/// Collects polygons in a box from the origin to `size`, and turns and places them as the shape says. Those of a shape
/// that has a path are in place already.
class ShapeBuilder {
public:
    ShapeBuilder(const Shape& shape, const Vec3& scale);

    /// A clockwise polygon. Flat and box-mapped unless `normals` and `uvs` say otherwise.
    void polygon(const std::vector<Vec3>& corners, const std::vector<Vec3>& normals = {},
                 const std::vector<Vec2>& uvs = {});
    /// Sweeps an outline of (z, y) points across X.
    void sweep(const std::vector<Vec2>& outline);

    float worldLength(const Vec3& span) const { return turned(span).cwiseProduct(m_scale).norm(); }
    PolyMesh finish();

    Vec3 size;

private:
    Vec3 turned(Vec3 direction) const;
    Vec3 placed(const Vec3& point) const;

    const Shape& m_shape;
    Vec3 m_scale;
    /// One for each corner of each face in turn.
    Geometry m_wedges;
    std::vector<Face> m_faces;
};

/// How often a texture has repeated at the start of each of some lengths, and at the end of the last. Round a loop it
/// is a whole number of times, which leaves no seam.
std::vector<float> repeatsOver(int count, bool isLoop, const std::function<float(int)>& lengthOf);

/// On a half circle from (1, 0) over to (-1, 0). With an odd number of sides no corner is at the top, so the curve is
/// stretched to reach it.
Vec2 archCorner(int corner, int sides);

} // namespace psy
