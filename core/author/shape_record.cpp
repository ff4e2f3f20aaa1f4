#include "core/author/shape_record.h"

#include "core/author/mesh_source.h"
#include "core/geometry/fragments.h"
#include "core/level/component_type.h"

namespace psy {

/// How much texture a shape had when it was last drawn here. UVs that were laid out anew, as on an atlas, have another
/// amount.
struct ShapeUvs {
    static constexpr const char* key = "shapeUvs";
    float area = 0;

    void fields(auto&& field) { field("area", area); }
    bool operator==(const ShapeUvs&) const = default;
};
PSY_COMPONENT(ShapeUvs);
PSY_COMPONENT(Shape);
PSY_COMPONENT(ShapePath);

namespace {

float uvAreaOf(const Fragments& fragments) {
    double area = 0;
    for (const auto& fragment : fragments) {
        if (fragment->uvSets > 0) {
            forEachTriangle(*fragment, [&](u16 a, u16 b, u16 c) {
                const Vec2 first = uvAt(*fragment, b, 0) - uvAt(*fragment, a, 0);
                const Vec2 second = uvAt(*fragment, c, 0) - uvAt(*fragment, a, 0);
                area += std::abs(first.x() * second.y() - first.y() * second.x()) / 2;
            });
        }
    }
    return static_cast<float>(area);
}

/// What tells triangles from others, whatever their order.
struct TriangleSums {
    void add(const Triangle& corners, const Vec3& below) {
        ++count;
        for (const Vec3& corner : corners) {
            sum += corner.cast<double>();
            bounds.extend(corner);
        }
        volume += frontNormal(corners).dot(corners[0] - below);
    }

    std::size_t count = 0;
    /// Tells a mirrored shape from the original.
    Eigen::Vector3d sum = Eigen::Vector3d::Zero();
    /// Tells one that is inside out.
    double volume = 0;
    Box3 bounds;
};

TriangleSums sumsOf(const PolyMesh& mesh, const Vec3& below) {
    TriangleSums sums;
    for (const Face& face : *mesh.faces) {
        for (u32 triangle = 0; triangle < face.triangleCount(); ++triangle) {
            sums.add(mesh.triangle(face, triangle), below);
        }
    }
    return sums;
}

TriangleSums sumsOf(const Fragments& fragments, const Vec3& below) {
    TriangleSums sums;
    for (const auto& fragment : fragments) {
        forEachTriangle(*fragment, [&, &vertices = fragment->vertices](u16 a, u16 b, u16 c) {
            sums.add({vertices[a].position, vertices[b].position, vertices[c].position}, below);
        });
    }
    return sums;
}

template <class Triangles>
bool hasTrianglesOf(const Triangles& triangles, const Shape& shape) {
    const Vec3 below = shape.min - Vec3::UnitY();
    const TriangleSums expected = sumsOf(shapeMesh(shape), below), actual = sumsOf(triangles, below);
    const float tolerance = 1e-5F * (shape.min.norm() + shape.max.norm()) + 0.01F;
    return actual.count == expected.count && (actual.sum - expected.sum).norm() < 3 * tolerance * actual.count &&
           actual.volume > 0 &&
           (actual.bounds.min() - shape.min).norm() + (actual.bounds.max() - shape.max).norm() < tolerance;
}

} // namespace

std::optional<Shape> shapeOf(const Node& node) {
    if (!node.mesh() || !node.components.has<Shape>()) {
        return {};
    }
    Shape shape = node.components.get<Shape>();
    shape.path = node.components.get<ShapePath>();
    shape = validShape(std::move(shape));
    const Fragments& fragments = node.mesh()->fragments;
    if (const auto* source = node.components.find<MeshSource>(); source && source->modified && currentSource(node)) {
        return hasTrianglesOf(source->mesh, shape) ? std::optional(shape) : std::nullopt;
    }
    const auto* uvs = node.components.find<ShapeUvs>();
    const bool hasItsUvs = !uvs || std::abs(uvAreaOf(fragments) - uvs->area) <= 0.02F * uvs->area + 1e-4F;
    return hasItsUvs && hasTrianglesOf(fragments, shape) ? std::optional(shape) : std::nullopt;
}

void recordShape(Node& mesh, const std::optional<Shape>& shape) {
    mesh.components.remove<ShapePath>();
    if (shape) {
        Shape withoutPath = *shape;
        if (ShapePath path = std::exchange(withoutPath.path, {}); hasPath(shape->kind)) {
            mesh.components.set(std::move(path));
        }
        mesh.components.set(std::move(withoutPath));
        mesh.components.set(ShapeUvs{uvAreaOf(mesh.mesh()->fragments)});
    } else {
        mesh.components.remove<Shape>();
        mesh.components.remove<ShapeUvs>();
    }
}

} // namespace psy
