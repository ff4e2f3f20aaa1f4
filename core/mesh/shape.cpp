#include "core/mesh/shape.h"

#include "core/base/tr.h"
#include "core/mesh/matching.h"

#include <cmath>

namespace psy {
namespace {

/// Collects polygons in a box from the origin to `size`, and turns and places them as the shape says.
class ShapeBuilder {
public:
    ShapeBuilder(const Shape& shape, const Vec3& scale) : m_shape(shape), m_scale(scale) {
        size = shape.box().sizes();
        if (shape.quarterTurns % 2 != 0) {
            std::swap(size.x(), size.z());
        }
        m_wedges.uvSets.resize(1);
    }

    /// A clockwise polygon. Flat and box-mapped unless `normals` and `uvs` say otherwise.
    void polygon(const std::vector<Vec3>& corners, const std::vector<Vec3>& normals = {},
                 const std::vector<Vec2>& uvs = {}) {
        const Vec3 flat = polygonNormal(corners);
        Face& face = m_faces.emplace_back(Face{.firstCorner = static_cast<u32>(m_wedges.positions.size()),
                                               .cornerCount = static_cast<u32>(corners.size())});
        if (uvs.empty()) {
            face.frame = worldFrame(turned(flat).cwiseQuotient(m_scale).normalized())
                             .after(Eigen::Translation3f(m_shape.textureOrigin) * Eigen::Scaling(m_scale));
        }
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const Vec3 position = placed(corners[corner]);
            m_wedges.positions.push_back(position);
            m_wedges.normals.push_back(turned(normals.empty() ? flat : normals[corner]).normalized());
            m_wedges.uvSets[0].push_back(face.frame ? face.frame->uvAt(position) : uvs[corner]);
        }
    }

    /// Sweeps an outline of (z, y) points across X.
    void sweep(const std::vector<Vec2>& outline) {
        const auto at = [&](float x, std::size_t index) {
            const Vec2& point = outline[index % outline.size()];
            return Vec3(x, point.y(), point.x());
        };
        std::vector<Vec3> left, right;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            left.push_back(at(0, index));
            right.push_back(at(size.x(), outline.size() - index));
            polygon({at(0, index), at(size.x(), index), at(size.x(), index + 1), at(0, index + 1)});
        }
        polygon(left);
        polygon(right);
    }

    float worldLength(const Vec3& span) const { return turned(span).cwiseProduct(m_scale).norm(); }

    PolyMesh finish() {
        PolyMesh mesh;
        const std::vector<VertexId> vertices = numberPoints(m_wedges.positions);
        for (Face face : m_faces) {
            std::vector<Corner> corners;
            for (u32 wedge = face.firstCorner; corners.size() < face.cornerCount; ++wedge) {
                if (vertices[wedge] == mesh.positions->size()) {
                    mesh.addVertex(m_wedges.positions[wedge]);
                }
                corners.push_back({vertices[wedge], wedge});
            }
            face.id = mesh.nextFaceId;
            mesh.addFace(face, corners);
        }
        mesh.wedges.emplace_back(std::move(m_wedges));
        return mesh;
    }

    Vec3 size;

private:
    Vec3 turned(Vec3 direction) const {
        for (int turn = 0; turn < m_shape.quarterTurns; ++turn) {
            direction = Vec3(direction.z(), direction.y(), -direction.x());
        }
        return direction;
    }
    Vec3 placed(const Vec3& point) const { return turned(point) - turned(size).cwiseMin(0) + m_shape.min; }

    const Shape& m_shape;
    Vec3 m_scale;
    /// One for each corner of each face in turn.
    Geometry m_wedges;
    std::vector<Face> m_faces;
};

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

void buildRound(ShapeBuilder& builder, int sides, bool pointed) {
    // Few sides are meant as a prism or pyramid, and are shaded flat.
    constexpr int fewestSmoothSides = 9;
    std::vector<Vec3> ring;
    Box3 around;
    for (int side = 0; side < sides; ++side) {
        const float angle = 2 * pi * (side + 0.5F) / sides;
        around.extend(ring.emplace_back(std::cos(angle), 0, std::sin(angle)));
    }
    const Vec3 stretch(builder.size.x() / around.sizes().x(), 0, builder.size.z() / around.sizes().z());
    const Vec3 axis = -around.min().cwiseProduct(stretch);
    const Vec3 up(0, builder.size.y(), 0);
    const auto foot = [&](int side) -> Vec3 { return axis + ring[(side + sides) % sides].cwiseProduct(stretch); };
    const auto head = [&](int side) -> Vec3 { return (pointed ? axis : foot(side)) + up; };
    const auto normal = [&](int side) -> Vec3 {
        return (head(side) - foot(side)).cross(foot(side + 1) - foot(side - 1));
    };
    std::vector<float> along{0};
    for (int side = 0; side < sides; ++side) {
        along.push_back(along.back() + builder.worldLength(foot(side + 1) - foot(side)) / unitsPerRepeat);
    }
    // A whole number of repeats leaves no seam.
    const float fit = std::max(1.0F, std::round(along.back())) / along.back();
    const float top = -builder.worldLength(head(0) - foot(0)) / unitsPerRepeat;
    for (int side = 0; side < sides; ++side) {
        const float from = -along[side] * fit;
        const float to = -along[side + 1] * fit;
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

void buildArch(ShapeBuilder& builder, int sides, float thickness) {
    const Vec3& size = builder.size;
    const Vec2 radius(size.x() / 2, std::min(size.y(), size.x() / 2));
    const float legs = size.y() - radius.y();
    const auto curve = [&](float inset) {
        std::vector<Vec3> points;
        // With an odd number of sides no corner is at the top, so the curve is stretched to reach it.
        const int highestCorner = sides / 2;
        const float crown = std::sin(pi * highestCorner / sides);
        for (int side = 0; side <= sides; ++side) {
            const float angle = pi * side / sides;
            points.emplace_back(radius.x() - (radius.x() - inset) * std::cos(angle),
                                legs + (radius.y() - inset) * (side == sides ? 0 : std::sin(angle) / crown), 0);
        }
        if (legs > 0.01F) {
            points.insert(points.begin(), Vec3(points.front().x(), 0, 0));
            points.push_back(Vec3(points.back().x(), 0, 0));
        }
        return points;
    };
    const std::vector<Vec3> outer = curve(0);
    const std::vector<Vec3> inner = curve(std::min(thickness, 0.9F * radius.minCoeff()));
    const Vec3 depth(0, 0, size.z());
    const auto wall = [&](const Vec3& from, const Vec3& to) { builder.polygon({from, to, to + depth, from + depth}); };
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

} // namespace

QString shapeName(ShapeKind kind) {
    static constexpr std::array names{"box", "ramp", "stairs", "cylinder", "cone", "arch", "plane", "room"};
    return names[static_cast<int>(kind)];
}

QString shapeLabel(ShapeKind kind) {
    const std::array labels{Tr::tr("Box"),  Tr::tr("Ramp"), Tr::tr("Stairs"), Tr::tr("Cylinder"),
                            Tr::tr("Cone"), Tr::tr("Arch"), Tr::tr("Plane"),  Tr::tr("Room")};
    return labels[static_cast<int>(kind)];
}

Shape validShape(Shape shape) {
    const auto inRange = [](const Vec3& point) -> Vec3 {
        return point.array().isFinite().select(point, 0).cwiseMax(-1e6F).cwiseMin(1e6F);
    };
    shape.kind = static_cast<ShapeKind>(std::clamp(static_cast<int>(shape.kind), 0, shapeKindCount - 1));
    shape.min = inRange(shape.min);
    shape.max = inRange(shape.max).cwiseMax(shape.min + Vec3::Ones());
    if (shape.kind == ShapeKind::Plane) {
        shape.max.y() = shape.min.y();
    }
    shape.quarterTurns &= 3;
    shape.sides = std::clamp(shape.sides, Shape::minSides, Shape::maxSides);
    shape.steps = std::clamp(shape.steps, 1, Shape::maxSteps);
    shape.thickness = shape.thickness > 1 ? shape.thickness : 1;
    shape.textureOrigin = inRange(shape.textureOrigin);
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
        buildArch(builder, valid.sides, valid.thickness);
        break;
    case ShapeKind::Plane:
        builder.polygon({Vec3::Zero(), {size.x(), 0, 0}, size, {0, 0, size.z()}});
        break;
    case ShapeKind::Room:
        buildRoom(builder, valid);
        break;
    }
    return builder.finish();
}

} // namespace psy
