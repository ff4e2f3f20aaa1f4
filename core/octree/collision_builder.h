#pragma once

#include "core/base/progress.h"
#include "core/octree/octree_builder.h"

namespace psy {

/// Clockwise triangles on their way to being collision: not welded, and of any number.
struct CollisionSoup {
    struct Face {
        std::array<u32, 3> vertices;
        u32 surface = 0;
    };

    void add(const plb::Fragment& fragment, u32 surface = 0);
    /// Keeps the polygons' surfaces, and keeps them right side out under a mirror.
    void add(const plb::Collision& collision, const Affine& transform = Affine::Identity());
    Triangle triangle(const Face& face) const {
        return {vertices[face.vertices[0]], vertices[face.vertices[1]], vertices[face.vertices[2]]};
    }

    std::vector<Vec3> vertices;
    std::vector<Face> faces;
};

/// The triangles of a mesh's nearest level of detail.
CollisionSoup drawnSoup(const plb::MeshBody& mesh);

/// 1 / |cross product|, or 0 for a triangle with no area.
float planeFactor(const Triangle& corners);
bool hasArea(const Triangle& corners);

/// Welds, and makes as few collisions, each with its tree, as the limits allow. Building their polygons again gives the
/// same collisions.
std::vector<Shared<plb::Collision>> buildCollisions(CollisionSoup soup, const Conventions& conventions,
                                                    const OctreeSettings& settings = {}, const Progress& progress = {});

/// Refits the plane factors, the bounds and the tree, keeping the polygons and their order. Returns false, with the
/// old tree still in place, if they do not fit in one tree.
[[nodiscard]] bool refreshCollision(plb::Collision& collision, const Conventions& conventions,
                                    const OctreeSettings& settings = {}, const Progress& progress = {});

/// Moves the vertices, and reverses the polygons under a mirror. Follow it with refreshCollision.
void transformCollision(plb::Collision& collision, const Affine& transform);

} // namespace psy
