#include "core/author/shape_edits.h"

#include "core/author/face_set.h"
#include "core/author/place_edits.h"
#include "core/author/uv_mapping.h"
#include "core/level/collision_edits.h"
#include "core/level/component_type.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"

#include <map>

namespace psy {
namespace {

/// Finds the old face that was where a new one is, measured as if both shapes filled a unit box.
class FacePlaces {
public:
    explicit FacePlaces(const Box3& oldBox) : m_oldBox(oldBox) {}

    void add(const Triangle& corners, u32 tag) {
        m_allAlike = m_allAlike && (m_faces.empty() || m_faces.front().second == tag);
        m_faces.emplace_back(placeOf(corners, m_oldBox), tag);
    }

    u32 tagAt(const Triangle& corners, const Box3& newBox) const {
        if (m_allAlike) {
            return m_faces.empty() ? 0 : m_faces.front().second;
        }
        const Place place = placeOf(corners, newBox);
        return std::min_element(m_faces.begin(), m_faces.end(),
                                [&](const auto& a, const auto& b) {
                                    return (a.first - place).squaredNorm() < (b.first - place).squaredNorm();
                                })
            ->second;
    }

private:
    /// The centre, then the normal.
    using Place = Eigen::Matrix<float, 6, 1>;

    static Place placeOf(Triangle corners, const Box3& box) {
        for (Vec3& corner : corners) {
            corner = (corner - box.min()).cwiseQuotient(box.sizes().cwiseMax(1));
        }
        return (Place() << (corners[0] + corners[1] + corners[2]) / 3, frontNormal(corners).normalized()).finished();
    }

    Box3 m_oldBox;
    std::vector<std::pair<Place, u32>> m_faces;
    bool m_allAlike = true;
};

void redrawShape(Node& node, const Geometry& geometry, const Box3& oldBox, const Box3& newBox) {
    const std::vector<UvMapping> oldMappings = uvMappings(node);
    const Fragments old = std::exchange(node.mesh()->fragments, {});
    FacePlaces places(oldBox);
    for (u32 index = 0; index < old.size(); ++index) {
        for (const Triangle& corners : trianglesOf(*old[index])) {
            places.add(corners, index);
        }
    }
    std::map<u32, std::vector<u32>> facesOf;
    for (u32 face = 0; face < geometry.triangleCount(); ++face) {
        facesOf[places.tagAt(geometry.triangle(face), newBox)].push_back(face);
    }
    std::vector<UvMapping> mappings;
    for (const auto& [index, faces] : facesOf) {
        Geometry part = pickFaces(geometry, faces);
        for (Vec2& uv : part.uvSets[0]) {
            uv = oldMappings[index].applied(uv);
        }
        part.uvSets.resize(std::max(old[index]->uvSets, 1U), part.uvSets[0]);
        if (old[index]->material.has(plb::material_flag::vertexColours)) {
            part.colours.assign(part.positions.size(), neutralColour);
        }
        for (auto& fragment : packFragments(part, old[index]->material)) {
            node.mesh()->fragments.push_back(std::move(fragment));
            mappings.push_back(oldMappings[index]);
        }
    }
    storeUvMappings(node, mappings);
}

void refitShapeCollision(Level& level, NodeId id, const Box3& oldBox, const Box3& newBox) {
    const auto triangleOf = [](const CollisionSoup& soup, const CollisionSoup::Face& face) -> Triangle {
        return {soup.vertices[face.vertices[0]], soup.vertices[face.vertices[1]], soup.vertices[face.vertices[2]]};
    };
    const CollisionSoup old = collisionSoup(level, id);
    FacePlaces places(oldBox);
    for (const auto& face : old.faces) {
        places.add(triangleOf(old, face), face.surface);
    }
    setCollision(level, std::array{id}, [&](const Node& node) {
        CollisionSoup soup = drawnSoup(*node.mesh());
        for (auto& face : soup.faces) {
            face.surface = places.tagAt(triangleOf(soup, face), newBox);
        }
        return soup;
    });
}

} // namespace

PSY_COMPONENT(Shape);

std::optional<Shape> shapeOf(const Node& node) {
    if (!node.mesh() || !node.components.has<Shape>()) {
        return {};
    }
    const Shape shape = validShape(node.components.get<Shape>());
    const Geometry expected = shapeGeometry(shape);
    // The corners' sum tells a mirrored shape from the original, whatever the order of the faces.
    Eigen::Vector3d imbalance = Eigen::Vector3d::Zero();
    std::size_t cornerCount = 0;
    Box3 bounds;
    for (const u32 index : expected.indices) {
        imbalance -= expected.positions[index].cast<double>();
    }
    for (const auto& fragment : node.mesh()->fragments) {
        for (const Triangle& corners : trianglesOf(*fragment)) {
            for (const Vec3& corner : corners) {
                imbalance += corner.cast<double>();
                bounds.extend(corner);
                ++cornerCount;
            }
        }
    }
    const float tolerance = 1e-5F * (shape.min.norm() + shape.max.norm()) + 0.01F;
    const bool matches = cornerCount == expected.indices.size() && imbalance.norm() < tolerance * cornerCount &&
                         (bounds.min() - shape.min).norm() + (bounds.max() - shape.max).norm() < tolerance;
    return matches ? std::optional(shape) : std::nullopt;
}

NodeId addShape(Level& level, NodeId near, Shape shape, const plb::Material& material, const Affine& frame) {
    shape = validShape(shape);
    const Vec3 origin(shape.box().center().x(), shape.min.y(), shape.box().center().z());
    shape.min -= origin;
    shape.max -= origin;
    // Whole repeats are left out, since stored UVs lose precision as they grow.
    shape.textureOrigin = origin.unaryExpr([](float value) { return std::fmod(value, 4 * unitsPerRepeat); });

    plb::MeshBody mesh;
    mesh.name = freeName(level, shapeName(shape.kind));
    mesh.fragments = packFragments(shapeGeometry(shape), material);
    const NodeId id = addNode(level, domainOf(level, near), mesh, frame * Eigen::Translation3f(origin));
    level.edit(id).components.set(shape);
    level.edit(id).extent = shape.box(); // A preview is drawn without being settled.
    generateCollision(level, std::array{id});
    return id;
}

void setShape(Level& level, NodeId id, const Shape& shape) {
    const Box3 oldBox = shapeOf(level[id]).value().box();
    const Shape valid = validShape(shape);
    const Vec3 scale = worldTransform(level, id).linear().colwise().norm().cwiseMax(1e-6F);
    redrawShape(level.edit(id), shapeGeometry(valid, scale), oldBox, valid.box());
    level.edit(id).components.set(valid);
    if (level[id].collision()) {
        refitShapeCollision(level, id, oldBox, valid.box());
    }
}

bool resizeShape(Level& level, NodeId id, const Box3& newLocalBox) {
    auto shape = shapeOf(level[id]);
    if (shape) {
        shape->min = newLocalBox.min();
        shape->max = newLocalBox.max();
        setShape(level, id, *shape);
    }
    return shape.has_value();
}

} // namespace psy
