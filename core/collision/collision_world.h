#pragma once

#include "core/level/level.h"
#include "core/octree/octree_view.h"

#include <limits>
#include <unordered_map>

namespace psy {

/// The point of a triangle that is nearest to `point`.
Vec3 nearestPointOnTriangle(const Vec3& point, const Triangle& corners);

/// A level's collision as the game would meet it: only through its trees, cubes and bounds, so a hole in them
/// is a hole here. It reads each tree when a query first reaches it, so it is for one thread at a time.
class CollisionWorld {
public:
    /// Names the bodies that were added as one model, and that move together.
    using ModelId = u32;
    static constexpr ModelId noModel = ~ModelId{0};

    struct Body {
        /// noNode in a referenced scene or a prop.
        NodeId node;
        Shared<plb::Collision> collision;
        Conventions conventions;
        Affine world, toLocal;
        /// What both the cube and the bounds hold, in the mesh's space and around that in the world.
        Box3 reach, worldReach;
        ModelId model = noModel;

        /// Right side out under a mirror. Nothing for a polygon that is unusable.
        std::optional<Triangle> worldTriangle(u32 polygon) const;
    };
    /// A cell or a polygon of a body.
    struct Part {
        u32 body, index;
        auto operator<=>(const Part&) const = default;
    };
    struct Contact {
        Part polygon;
        Vec3 point;
        /// Of the polygon's front, with unit length.
        Vec3 normal;
        /// From the ray's origin or the sphere's centre.
        float distance;
    };
    /// The work that a query did. A polygon is listed once for each leaf in which it was tested.
    struct Trace {
        std::vector<Part> cells, polygons;
    };
    enum class Sides { Front, Both };

    /// With the scenes that the level refers to.
    explicit CollisionWorld(const Level& level);

    /// Adds the collision of a scene that is not the level's own, such as a prop's model.
    void addScene(const Level& scene, const Affine& place = Affine::Identity());

    /// As `addScene`, for collision that will move or go.
    ModelId addModel(const Level& scene, const Affine& place);
    void placeModel(ModelId model, const Affine& place);
    /// Its bodies stay, with no reach, until another model takes them and its id over.
    void removeModel(ModelId model);
    const Affine& placeOfModel(ModelId model) const { return m_models[model].place; }
    const Box3& reachOfModel(ModelId model) const { return m_models[model].worldReach; }

    const std::vector<Body>& bodies() const { return m_bodies; }
    const OctreeView& viewOf(u32 body);
    std::size_t polygonCount() const;

    std::optional<Contact> castRay(const Ray& ray, float length = std::numeric_limits<float>::infinity(),
                                   Sides sides = Sides::Both, Trace* trace = nullptr);
    /// Each polygon that the sphere touches, once. Of a heap of models in one place, only the first 64 count.
    std::vector<Contact> touchSphere(const Vec3& centre, float radius, Trace* trace = nullptr);

private:
    struct Model {
        struct Member {
            u32 body;
            Affine inModel;
            Box3 reach;
        };
        std::vector<Member> members;
        Affine place;
        Box3 worldReach;
    };
    struct ReadTree {
        /// Keeps the address that this is found by from being used again.
        Shared<plb::Collision> collision;
        std::unique_ptr<OctreeView> view;
    };
    struct FixedBodies;

    void addBodies(const Level& level, const Affine& place, bool isOwn);
    /// Those whose `worldReach` passes the test, which must also pass any box around one that does.
    template <class Test>
    std::vector<u32> bodiesWhere(const Test& meets, std::size_t mostModels);

    std::vector<Body> m_bodies;
    std::vector<Model> m_models;
    std::vector<u32> m_freeBodies;
    std::vector<ModelId> m_freeModels;
    std::unordered_map<const plb::Collision*, ReadTree> m_trees;
    /// Made by the first query.
    std::shared_ptr<const FixedBodies> m_fixed;
};

} // namespace psy
