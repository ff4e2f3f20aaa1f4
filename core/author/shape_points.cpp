#include "core/author/shape_points.h"

#include "core/geometry/fragments.h"

namespace psy {

bool isClosedPath(const Shape& shape) {
    return shape.kind == ShapeKind::Outline || shape.path.isLoop;
}

Vec3 insertedPoint(const Shape& shape, std::size_t index) {
    const std::vector<Vec3>& points = shape.path.points;
    const std::size_t count = points.size();
    if (isClosedPath(shape) || (index > 0 && index < count)) {
        return (points[(index + count - 1) % count] + points[index % count]) / 2;
    }
    const Vec3 &end = points[index == 0 ? 0 : count - 1], &before = points[index == 0 ? 1 : count - 2];
    return end + (end - before).normalized() * std::max(shape.path.width, unitsPerMetre);
}

Shape fittedToBox(Shape shape, const Box3& box) {
    ShapePath& path = shape.path;
    const Box3 spread = boundsOf(path.points);
    for (int axis = 0; axis < 3 && hasPath(shape.kind); ++axis) {
        const float growth = box.sizes()[axis] - shape.box().sizes()[axis];
        const float size = spread.sizes()[axis];
        float shift = box.min()[axis] - shape.min[axis];
        // Where the points lie in a plane, it is the profile that grows.
        if (size < 1 && shape.kind == ShapeKind::Sweep) {
            const bool isSlab = path.profile == ShapePath::Profile::Road && !shape.isOpenSpace;
            (axis != 1 ? path.width : isSlab ? shape.thickness : path.height) += growth;
            shift += axis != 1 || path.profile == ShapePath::Profile::Pipe ? growth / 2 : isSlab ? growth : 0;
        }
        const float stretch = size < 1 ? 0 : std::max(growth, 1 - size) / size;
        for (Vec3& point : path.points) {
            point[axis] += shift + (point[axis] - spread.min()[axis]) * stretch;
        }
    }
    shape.min = box.min();
    shape.max = box.max();
    return shape;
}

} // namespace psy
