#include "core/octree/join.h"

#include "core/geometry/vertex_picker.h"

#include <meshoptimizer.h>

namespace psy {

void weldSoup(CollisionSoup& soup) {
    std::erase_if(soup.faces, [&](const CollisionSoup::Face& face) { return !hasArea(soup.triangle(face)); });
    for (Vec3& vertex : soup.vertices) {
        vertex.array() += 0.0F; // Turns -0 into 0, since welding compares bytes.
    }
    const std::size_t count = soup.vertices.size();
    std::vector<u32> remap(count);
    const std::size_t distinct =
        meshopt_generateVertexRemap(remap.data(), nullptr, count, soup.vertices.data(), count, sizeof(Vec3));
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        soup.vertices[remap[vertex]] = soup.vertices[vertex];
    }
    soup.vertices.resize(distinct);
    for (CollisionSoup::Face& face : soup.faces) {
        face.vertices = {remap[face.vertices[0]], remap[face.vertices[1]], remap[face.vertices[2]]};
    }
}

plb::Collision collisionOfFaces(std::span<const Vec3> vertices, std::span<const CollisionSoup::Face> faces,
                                u32 noNavigation) {
    plb::Collision collision;
    VertexPicker picker(vertices.size());
    const auto pick = [&](u32 vertex) { return static_cast<u16>(picker.pick(vertex)); };
    collision.polygons.reserve(faces.size());
    for (const auto& [corners, surface] : faces) {
        collision.polygons.push_back(
            {surface, {pick(corners[0]), pick(corners[1]), pick(corners[2])}, 0, 0, noNavigation});
    }
    collision.vertices.resize(picker.picked().size());
    std::transform(picker.picked().begin(), picker.picked().end(), collision.vertices.begin(),
                   [&](u32 vertex) { return vertices[vertex]; });
    return collision;
}

} // namespace psy
