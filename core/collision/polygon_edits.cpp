#include "core/collision/polygon_edits.h"

#include "core/geometry/fragments.h"
#include "core/geometry/vertex_picker.h"
#include "core/level/collision_edits.h"
#include "core/octree/join.h"
#include "core/octree/surface.h"

#include <meshoptimizer.h>

#include <map>

namespace psy {
namespace {

plb::Collision& editCollision(Level& level, NodeId mesh) {
    return level.edit(mesh).mesh()->collision->edit();
}

template <class Change>
void changePolygons(Level& level, NodeId mesh, std::span<const u32> polygons, const Change& change) {
    if (level[mesh].collision() && !polygons.empty()) {
        plb::Collision& collision = editCollision(level, mesh);
        for (const u32 polygon : polygons) {
            if (polygon < collision.polygons.size()) {
                change(collision.polygons[polygon]);
            }
        }
    }
}

CollisionSoup boxSoup(Box3 box) {
    constexpr float leastThickness = 10;
    // A flat floor gets its thickness below it.
    box.min() = box.min().cwiseMin(box.max() - Vec3::Constant(leastThickness));
    CollisionSoup soup;
    for (int corner = 0; corner < 8; ++corner) {
        soup.vertices.push_back(box.corner(static_cast<Box3::CornerType>(corner)));
    }
    for (int axis = 0; axis < 3; ++axis) {
        for (int side = 0; side < 2; ++side) {
            const u32 base = side << axis;
            const u32 first = 1U << (axis + 1 + side) % 3;
            const u32 second = 1U << (axis + 2 - side) % 3;
            soup.faces.push_back({{base, base + first, base + first + second}});
            soup.faces.push_back({{base, base + first + second, base + second}});
        }
    }
    return soup;
}

CollisionSoup simplifiedSoup(CollisionSoup soup, const SimplifyOptions& options) {
    weldSoup(soup);
    std::map<u32, std::vector<u32>> indicesBySurface;
    for (const auto& [corners, surface] : std::exchange(soup.faces, {})) {
        auto& indices = indicesBySurface[surface];
        indices.insert(indices.end(), corners.begin(), corners.end());
    }
    VertexPicker picker(soup.vertices.size());
    for (auto& [surface, indices] : indicesBySurface) {
        picker.restart();
        std::transform(indices.begin(), indices.end(), indices.begin(),
                       [&](u32 vertex) { return picker.pick(vertex); });
        std::vector<Vec3> used;
        for (const u32 vertex : picker.picked()) {
            used.push_back(soup.vertices[vertex]);
        }
        const float size = meshopt_simplifyScale(used.front().data(), used.size(), sizeof(Vec3));
        const auto faces = static_cast<std::size_t>(std::clamp(options.share, 0.0F, 1.0F) * indices.size() / 3);
        std::vector<u32> kept(indices.size());
        kept.resize(meshopt_simplify(kept.data(), indices.data(), indices.size(), used.front().data(), used.size(),
                                     sizeof(Vec3), 3 * std::min(faces, indices.size() / 3), options.maxError / size,
                                     meshopt_SimplifyLockBorder, nullptr));
        const std::vector<u32>& result = kept.empty() ? indices : kept;
        for (std::size_t at = 0; at < result.size(); at += 3) {
            const auto& original = picker.picked();
            soup.faces.push_back({{original[result[at]], original[result[at + 1]], original[result[at + 2]]}, surface});
        }
    }
    return soup;
}

} // namespace

void setGroundMaterial(Level& level, NodeId mesh, std::span<const u32> polygons, u32 material) {
    changePolygons(level, mesh, polygons,
                   [&](plb::Polygon& polygon) { polygon.surface = withGroundMaterial(polygon.surface, material); });
}

void flipPolygons(Level& level, NodeId mesh, std::span<const u32> polygons) {
    changePolygons(level, mesh, polygons,
                   [](plb::Polygon& polygon) { std::swap(polygon.vertices[1], polygon.vertices[2]); });
}

void removePolygons(Level& level, NodeId mesh, std::span<const u32> polygons) {
    if (!level[mesh].collision()) {
        return;
    }
    plb::Collision& collision = editCollision(level, mesh);
    const QSet<u32> doomed(polygons.begin(), polygons.end());
    std::vector<plb::Polygon> kept;
    VertexPicker picker(collision.vertices.size());
    for (u32 index = 0; index < collision.polygons.size(); ++index) {
        if (!doomed.contains(index) && collision.hasValidIndices(collision.polygons[index])) {
            for (u16& vertex : kept.emplace_back(collision.polygons[index]).vertices) {
                vertex = static_cast<u16>(picker.pick(vertex));
            }
        }
    }
    std::vector<Vec3> vertices;
    for (const u32 vertex : picker.picked()) {
        vertices.push_back(collision.vertices[vertex]);
    }
    collision.polygons = std::move(kept);
    collision.vertices = std::move(vertices);
    if (collision.polygons.empty()) {
        level.edit(mesh).mesh()->collision.reset();
    }
    rebuildCollision(level, std::array{mesh});
}

void changeOctreeSettings(Level& level, std::span<const NodeId> meshes,
                          const std::function<void(OctreeSettings&)>& change, const Progress& progress) {
    for (const NodeId id : meshes) {
        const auto before = level[id].components.get<OctreeSettings>();
        OctreeSettings settings = before;
        change(settings);
        if (settings != before && settings == OctreeSettings()) {
            level.edit(id).components.remove<OctreeSettings>();
        } else if (settings != before) {
            level.edit(id).components.set(settings);
        }
    }
    rebuildCollision(level, meshes, progress);
}

void fitCollisionBoxes(Level& level, std::span<const NodeId> meshes, const Progress& progress) {
    const auto forgetCube = [](OctreeSettings& settings) {
        settings.cubeCorner = Vec3::Zero();
        settings.cubeEdge = 0;
    };
    changeOctreeSettings(level, meshes, forgetCube, progress);
}

void setCollisionCube(Level& level, NodeId mesh, const Cube& cube) {
    if (!level[mesh].collision()) {
        return;
    }
    const plb::Collision& collision = *level[mesh].collision();
    const Box3 bounds = collision.bounds;
    const std::size_t polygonCount = collision.polygons.size();
    changeOctreeSettings(level, std::array{mesh}, [&](OctreeSettings& settings) {
        settings.cubeCorner = cube.corner;
        settings.cubeEdge = cube.edge;
    });
    if (level[mesh].collision() && level[mesh].collision()->polygons.size() == polygonCount) {
        editCollision(level, mesh).bounds = bounds;
    }
}

void setCollisionBounds(Level& level, NodeId mesh, const std::optional<Box3>& bounds) {
    if (level[mesh].collision()) {
        plb::Collision& collision = editCollision(level, mesh);
        collision.bounds = plb::storedBox(bounds.value_or(boundsOf(collision.vertices)));
    }
}

void makeBoxCollision(Level& level, std::span<const NodeId> meshes, const Progress& progress) {
    const auto boxOf = [&](const Node& node) {
        Box3 box = boundsOf(drawnSoup(*node.mesh()).vertices);
        box = box.isEmpty() ? boundsOf(collisionSoup(level, node.id).vertices) : box;
        return box.isEmpty() ? CollisionSoup() : boxSoup(box);
    };
    setCollision(level, meshes, boxOf, progress);
}

void simplifyCollision(Level& level, std::span<const NodeId> meshes, const SimplifyOptions& options,
                       const Progress& progress) {
    setCollision(
        level, meshes, [&](const Node& node) { return simplifiedSoup(collisionSoup(level, node.id), options); },
        progress);
}

} // namespace psy
