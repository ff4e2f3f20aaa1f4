#include "core/mesh/outline_shape.h"

#include "core/base/tr.h"
#include "core/geometry/segment.h"

#include <algorithm>

namespace psy {
namespace {

struct OutlineEdge {
    using Point = Eigen::Vector2d;

    OutlineEdge(const Vec3& start, const Vec3& end) : from(start.x(), start.z()), to(end.x(), end.z()) {}

    double sideOf(const Point& point) const {
        return (to.x() - from.x()) * (point.y() - from.y()) - (to.y() - from.y()) * (point.x() - from.x());
    }
    bool touches(const Point& point) const {
        constexpr double nearest = 0.25;
        return squaredDistanceToSegment(point, from, to) < nearest * nearest;
    }
    bool parts(const OutlineEdge& other) const { return sideOf(other.from) * sideOf(other.to) < 0; }

    Point from, to;
};

} // namespace

bool crossesItself(std::span<const Vec3> corners, bool isClosed) {
    const std::size_t count = corners.size();
    const std::size_t edges = isClosed || count == 0 ? count : count - 1;
    const auto edgeAt = [&](std::size_t at) { return OutlineEdge(corners[at], corners[(at + 1) % count]); };
    for (std::size_t at = 0; at < edges; ++at) {
        const OutlineEdge edge = edgeAt(at);
        for (std::size_t other = 0; other < count; ++other) {
            const OutlineEdge next = edgeAt(other);
            if (other != at && other != (at + 1) % count &&
                (edge.touches(next.from) ||
                 (other < edges && (other + 1) % count != at && edge.parts(next) && next.parts(edge)))) {
                return true;
            }
        }
    }
    return false;
}

QString outlineProblem(std::span<const Vec3> corners) {
    if (corners.size() < 3) {
        return Tr::tr("An outline needs at least three corners.");
    }
    return crossesItself(corners, true) ? Tr::tr("An outline cannot cross or touch itself.") : QString();
}

void buildOutline(ShapeBuilder& builder, const Shape& shape) {
    std::vector<Vec3> top = shape.path.points;
    if (polygonNormal(top).y() < 0) {
        std::ranges::reverse(top);
    }
    std::vector<Vec3> base = top;
    for (Vec3& corner : base) {
        corner.y() = shape.min.y();
    }
    for (std::size_t at = 0; at < top.size(); ++at) {
        const std::size_t next = (at + 1) % top.size();
        builder.polygon({top[next], top[at], base[at], base[next]});
    }
    builder.polygon(top);
    std::ranges::reverse(base);
    builder.polygon(base);
}

} // namespace psy
