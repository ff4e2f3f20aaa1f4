#include "core/mesh/shape.h"

#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/mesh/outline_shape.h"
#include "core/mesh/shape_builder.h"
#include "core/mesh/sweep_shape.h"

#include <algorithm>
#include <cmath>

namespace psy {
namespace {

void buildStairs(ShapeBuilder& builder, int steps) {
    const Vec2 span(builder.size.z(), builder.size.y());
    const auto corner = [&](int run, int rise) { return Vec2(span.x() * run / steps, span.y() * rise / steps); };
    std::vector<Vec2> outline{Vec2::Zero(), corner(0, steps)};
    for (int step = 1; step <= steps; ++step) {
        outline.push_back(corner(step, steps - step + 1));
        outline.push_back(corner(step, steps - step));
    }
    builder.sweep(outline);
}

/// Few sides are meant as a prism or pyramid, and are shaded flat.
constexpr int fewestSmoothSides = 9;

/// A regular polygon, stretched to fill the base of a shape's box.
struct RoundBase {
    RoundBase(const ShapeBuilder& builder, int sides) {
        Box3 around;
        for (int side = 0; side < sides; ++side) {
            const float angle = 2 * pi * (side + 0.5F) / sides;
            around.extend(ring.emplace_back(std::cos(angle), 0, std::sin(angle)));
        }
        stretch = {builder.size.x() / around.sizes().x(), 0, builder.size.z() / around.sizes().z()};
        axis = -around.min().cwiseProduct(stretch);
        along = repeatsOver(sides, true, [&](int side) { return builder.worldLength(foot(side + 1) - foot(side)); });
    }

    Vec3 spoke(int side) const { return ring[(side + ring.size()) % ring.size()].cwiseProduct(stretch); }
    Vec3 foot(int side) const { return axis + spoke(side); }

    std::vector<Vec3> ring;
    Vec3 stretch, axis;
    /// Repeats of the texture.
    std::vector<float> along;
};

void buildRound(ShapeBuilder& builder, int sides, bool pointed) {
    const RoundBase base(builder, sides);
    const Vec3& axis = base.axis;
    const Vec3 up(0, builder.size.y(), 0);
    const auto foot = [&](int side) { return base.foot(side); };
    const auto head = [&](int side) -> Vec3 { return (pointed ? axis : foot(side)) + up; };
    const auto normal = [&](int side) -> Vec3 {
        return (head(side) - foot(side)).cross(foot(side + 1) - foot(side - 1));
    };
    const float top = -builder.worldLength(head(0) - foot(0)) / unitsPerRepeat;
    for (int side = 0; side < sides; ++side) {
        const float from = -base.along[side];
        const float to = -base.along[side + 1];
        std::vector<Vec3> corners{foot(side), foot(side + 1), head(side + 1), head(side)};
        std::vector<Vec3> normals{normal(side), normal(side + 1), normal(side + 1), normal(side)};
        std::vector<Vec2> uvs{{from, 0}, {to, 0}, {pointed ? (from + to) / 2 : to, top}, {from, top}};
        if (pointed) {
            corners.pop_back();
            normals[2] += normals[3];
        } else {
            builder.polygon({axis + up, head(side), head(side + 1)});
        }
        builder.polygon(corners, sides < fewestSmoothSides ? std::vector<Vec3>() : normals, uvs);
        builder.polygon({axis, foot(side + 1), foot(side)});
    }
}

void buildSphere(ShapeBuilder& builder, int sides) {
    const RoundBase base(builder, sides);
    // An even number, so that there is an equator.
    const int bands = (sides + 3) / 4 * 2;
    const Vec3 radii(base.stretch.x(), builder.size.y() / 2, base.stretch.z());
    const auto spoke = [&](int band, int side) -> Vec3 {
        const Vec2 onCurve = archCorner(band, bands);
        return base.spoke(side) * onCurve.y() + Vec3(0, radii.y() * onCurve.x(), 0);
    };
    const std::vector<float> down =
        repeatsOver(bands, false, [&](int band) { return builder.worldLength(spoke(band + 1, 0) - spoke(band, 0)); });
    for (int quad = 0; quad < bands * sides; ++quad) {
        const int band = quad / sides, side = quad % sides;
        std::vector<Vec3> corners, normals;
        std::vector<Vec2> uvs;
        for (const auto& [row, column] :
             {std::pair(band + 1, side), {band + 1, side + 1}, {band, side + 1}, {band, side}}) {
            const bool isPole = row % bands == 0;
            if (!isPole || column == side) {
                corners.emplace_back(base.axis + Vec3(0, radii.y(), 0) + spoke(row, column));
                normals.emplace_back(spoke(row, column).cwiseQuotient(radii.cwiseAbs2()));
                uvs.emplace_back(isPole ? -(base.along[side] + base.along[side + 1]) / 2 : -base.along[column],
                                 down[row]);
            }
        }
        builder.polygon(corners, sides < fewestSmoothSides ? std::vector<Vec3>() : normals, uvs);
    }
}

void buildArch(ShapeBuilder& builder, const Shape& shape) {
    const Vec3& size = builder.size;
    const Vec2 radius(size.x() / 2, std::min(size.y(), size.x() / 2));
    const float legs = size.y() - radius.y();
    const auto curve = [&](float inset) {
        std::vector<Vec3> points;
        for (int side = 0; side <= shape.sides; ++side) {
            const Vec2 onCurve = archCorner(side, shape.sides);
            points.emplace_back(radius.x() - (radius.x() - inset) * onCurve.x(),
                                legs + (radius.y() - inset) * onCurve.y(), 0);
        }
        if (legs > 0.01F) {
            points.insert(points.begin(), Vec3(points.front().x(), 0, 0));
            points.push_back(Vec3(points.back().x(), 0, 0));
        }
        return points;
    };
    const std::vector<Vec3> outer = curve(0);
    const std::vector<Vec3> inner = curve(std::min(shape.thickness, 0.9F * radius.minCoeff()));
    const Vec3 depth(0, 0, size.z());
    const auto wall = [&](const Vec3& from, const Vec3& to) { builder.polygon({from, to, to + depth, from + depth}); };
    if (shape.isOpenSpace) {
        std::vector<Vec3> front;
        for (std::size_t at = 0; at < outer.size(); ++at) {
            wall(outer[at], outer[(at + 1) % outer.size()]);
            front.emplace_back(outer[at] + depth);
        }
        builder.polygon(front);
        builder.polygon({outer.rbegin(), outer.rend()});
        return;
    }
    for (std::size_t at = 0; at + 1 < outer.size(); ++at) {
        builder.polygon({outer[at], inner[at], inner[at + 1], outer[at + 1]});
        builder.polygon({outer[at] + depth, outer[at + 1] + depth, inner[at + 1] + depth, inner[at] + depth});
        wall(outer[at], outer[at + 1]);
        wall(inner[at + 1], inner[at]);
    }
    wall(inner.front(), outer.front());
    wall(outer.back(), inner.back());
}

/// Cuts the box into cells, and makes a face wherever a solid cell meets an empty one.
void buildRoom(ShapeBuilder& builder, const Shape& shape) {
    const Vec3& size = builder.size;
    const float wall = std::min(shape.thickness, size.minCoeff() / 4);
    const Vec2 door(std::min(200.0F, (size.x() - 2 * wall) * 0.6F), std::min(250.0F, (size.y() - 2 * wall) * 0.8F));
    const std::array<std::vector<float>, 3> cuts{
        {{0, wall, (size.x() - door.x()) / 2, (size.x() + door.x()) / 2, size.x() - wall, size.x()},
         {0, wall, wall + door.y(), size.y() - wall, size.y()},
         {0, wall, size.z() - wall, size.z()}}};
    using Cell = Eigen::Vector3i;
    using Cells = Eigen::AlignedBox3i;
    const Cells all(Cell::Zero(), Cell(4, 3, 2));
    const Cells hollow(Cell::Ones(), Cell(3, shape.ceiling ? 2 : 3, 1));
    const auto isSolid = [&](const Cell& cell) {
        return all.contains(cell) && !hollow.contains(cell) && !(shape.doorway && cell == Cell(2, 1, 2));
    };
    const auto at = [&](const Cell& cell) { return Vec3(cuts[0][cell.x()], cuts[1][cell.y()], cuts[2][cell.z()]); };
    for (int index = 0; index < 6 * 5 * 4; ++index) {
        const Cell cell(index % 6, index / 6 % 5, index / 30);
        for (int axis = 0; axis < 3; ++axis) {
            if (isSolid(cell) != isSolid(cell - Cell::Unit(axis))) {
                const Cell u = Cell::Unit((axis + (isSolid(cell) ? 1 : 2)) % 3);
                const Cell v = Cell::Ones() - Cell::Unit(axis) - u;
                builder.polygon({at(cell), at(cell + u), at(cell + u + v), at(cell + v)});
            }
        }
    }
}

Shape withNumbersInRange(Shape shape) {
    const auto inRange = [](const Vec3& point) -> Vec3 {
        return point.array().isFinite().select(point, 0).cwiseMax(-1e6F).cwiseMin(1e6F);
    };
    const auto length = [](float value) { return value > 1 ? std::min(value, 1e6F) : 1; };
    shape.kind = std::clamp(shape.kind, ShapeKind::Box, ShapeKind::Sweep);
    shape.min = inRange(shape.min);
    shape.max = inRange(shape.max).cwiseMax(shape.min + Vec3::Ones());
    if (shape.kind == ShapeKind::Plane) {
        shape.max.y() = shape.min.y();
    }
    shape.quarterTurns &= hasPath(shape.kind) ? 0 : 3;
    shape.sides = std::clamp(shape.sides, Shape::minSides, hasPath(shape.kind) ? ShapePath::maxSides : Shape::maxSides);
    shape.steps = std::clamp(shape.steps, 1, Shape::maxSteps);
    shape.thickness = length(shape.thickness);
    shape.textureOrigin = inRange(shape.textureOrigin);

    ShapePath& path = shape.path;
    path.points.resize(hasPath(shape.kind) ? std::min(path.points.size(), ShapePath::maxPoints) : 0);
    for (Vec3& point : path.points) {
        point = inRange(point);
        point.y() = shape.kind == ShapeKind::Outline ? shape.max.y() : point.y();
    }
    path.profile = std::clamp(path.profile, ShapePath::Profile::Tunnel, ShapePath::Profile::Pipe);
    path.width = length(path.width);
    path.height = length(path.height);
    return shape;
}

} // namespace

QString shapeName(ShapeKind kind) {
    static constexpr std::array names{"box",   "ramp", "stairs", "cylinder", "cone", "arch",
                                      "plane", "room", "sphere", "outline",  "sweep"};
    return names[static_cast<int>(kind)];
}

QString shapeLabel(ShapeKind kind) {
    const std::array labels{Tr::tr("Box"),    Tr::tr("Ramp"),    Tr::tr("Stairs"), Tr::tr("Cylinder"),
                            Tr::tr("Cone"),   Tr::tr("Arch"),    Tr::tr("Plane"),  Tr::tr("Room"),
                            Tr::tr("Sphere"), Tr::tr("Outline"), Tr::tr("Sweep")};
    return labels[static_cast<int>(kind)];
}

QString shapeProblem(const Shape& shape) {
    if (shape.path.points.size() > ShapePath::maxPoints) {
        return Tr::tr("A shape can have at most %1 points.").arg(ShapePath::maxPoints);
    }
    return shape.kind == ShapeKind::Outline ? outlineProblem(withNumbersInRange(shape).path.points)
           : shape.kind == ShapeKind::Sweep ? sweepProblem(withNumbersInRange(shape))
                                            : QString();
}

Shape validShape(Shape shape) {
    shape = withNumbersInRange(std::move(shape));
    if (!shapeProblem(shape).isEmpty()) {
        shape.kind = ShapeKind::Box;
        shape.path = {};
    } else if (shape.kind == ShapeKind::Outline) {
        const Box3 top = boundsOf(shape.path.points);
        shape.min = {top.min().x(), shape.min.y(), top.min().z()};
        shape.max = top.max();
    } else if (shape.kind == ShapeKind::Sweep) {
        Box3 around;
        for (const std::vector<Vec3>& section : sweepSections(shape)) {
            around.extend(boundsOf(section));
        }
        shape.min = around.min();
        shape.max = around.max();
    }
    return shape;
}

PolyMesh shapeMesh(const Shape& shape, const Vec3& scale) {
    const Shape valid = validShape(shape);
    ShapeBuilder builder(valid, scale);
    const Vec3 size = builder.size;
    switch (valid.kind) {
    case ShapeKind::Box:
        buildStairs(builder, 1);
        break;
    case ShapeKind::Ramp:
        builder.sweep({Vec2::Zero(), {0, size.y()}, {size.z(), 0}});
        break;
    case ShapeKind::Stairs:
        buildStairs(builder, valid.steps);
        break;
    case ShapeKind::Cylinder:
    case ShapeKind::Cone:
        buildRound(builder, valid.sides, valid.kind == ShapeKind::Cone);
        break;
    case ShapeKind::Arch:
        buildArch(builder, valid);
        break;
    case ShapeKind::Plane:
        builder.polygon({Vec3::Zero(), {size.x(), 0, 0}, size, {0, 0, size.z()}});
        break;
    case ShapeKind::Room:
        valid.isOpenSpace ? buildStairs(builder, 1) : buildRoom(builder, valid);
        break;
    case ShapeKind::Sphere:
        buildSphere(builder, valid.sides);
        break;
    case ShapeKind::Outline:
        buildOutline(builder, valid);
        break;
    case ShapeKind::Sweep:
        buildSweep(builder, valid);
        break;
    }
    return builder.finish();
}

} // namespace psy
