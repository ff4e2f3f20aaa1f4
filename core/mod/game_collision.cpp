#include "core/mod/game_collision.h"

#include "core/octree/collision_builder.h"

#include <mutex>
#include <unordered_map>

namespace psy {
namespace {

TreeOrigin originOfPolygons(std::vector<TreeOrigin::Polygon> polygons) {
    NodeIds meshes;
    for (const TreeOrigin::Polygon& polygon : polygons) {
        if (meshes.empty() || meshes.back() != polygon.mesh) {
            meshes.push_back(polygon.mesh);
        }
    }
    std::ranges::sort(meshes);
    meshes.erase(std::unique(meshes.begin(), meshes.end()), meshes.end());
    return {std::move(meshes), std::move(polygons)};
}

/// Of a mesh that navigation pins, which keeps its polygons in their order.
TreeOrigin originInItself(const Node& mesh) {
    std::vector<TreeOrigin::Polygon> polygons;
    polygons.reserve(mesh.collision()->polygons.size());
    for (u32 number = 0; number < mesh.collision()->polygons.size(); ++number) {
        polygons.push_back({mesh.id, number});
    }
    return originOfPolygons(std::move(polygons));
}

} // namespace

/// Building never reads a face's surface word, so meanwhile that holds the face's number.
void GameCollision::Joined::build(const Conventions& conventions, const Progress& progress) {
    struct Face {
        TreeOrigin::Polygon origin;
        u32 surface;
    };
    std::size_t faceCount = 0, vertexCount = 0;
    for (const PlacedCollision& piece : pieces) {
        faceCount += piece.collision->polygons.size();
        vertexCount += piece.collision->vertices.size();
    }
    std::vector<Face> faces;
    CollisionSoup soup;
    faces.reserve(faceCount);
    soup.faces.reserve(faceCount);
    soup.vertices.reserve(vertexCount);
    for (const auto& [mesh, collision, transform] : pieces) {
        soup.add(*collision, transform);
        for (u32 number = 0; number < collision->polygons.size(); ++number) {
            if (collision->hasValidIndices(collision->polygons[number])) {
                const auto face = static_cast<u32>(faces.size());
                faces.push_back({{mesh, number}, std::exchange(soup.faces[face].surface, face)});
            }
        }
    }
    trees = buildCollisions(std::move(soup), conventions, settings, progress);
    origins.resize(trees.size());
    parallelFor(trees.size(), [&](std::size_t index) {
        std::vector<TreeOrigin::Polygon> polygons;
        polygons.reserve(trees[index]->polygons.size());
        for (plb::Polygon& polygon : trees[index].edit().polygons) {
            const Face& face = faces[polygon.surface];
            polygons.push_back(face.origin);
            polygon.surface = face.surface;
        }
        origins[index] = originOfPolygons(std::move(polygons));
    });
}

bool GameCollision::Joined::hasSameInput(const Joined& other) const {
    return settings == other.settings &&
           std::ranges::equal(pieces, other.pieces, [](const PlacedCollision& a, const PlacedCollision& b) {
               return a.mesh == b.mesh && a.collision == b.collision && a.transform.matrix() == b.transform.matrix();
           });
}

GameCollision::GameCollision(const Level& source, const Conventions& conventions, const GameCollision* earlier,
                             const Progress& progress)
    : m_source(source) {
    const bool canReuse = earlier && earlier->m_level.conventions == conventions;
    std::mutex mutex;
    const auto join = [&](std::vector<PlacedCollision> pieces, const OctreeSettings& settings, const Progress& inner) {
        const NodeId first = pieces.front().mesh;
        Joined wanted{std::move(pieces), settings};
        std::shared_ptr<const Joined> joined =
            canReuse && earlier->m_joined.contains(first) ? earlier->m_joined.at(first) : nullptr;
        if (!joined || !joined->hasSameInput(wanted)) {
            wanted.build(conventions, inner);
            joined = std::make_shared<const Joined>(std::move(wanted));
        }
        const std::scoped_lock lock(mutex);
        m_joined[first] = joined;
        return joined->trees;
    };
    m_level = buildCollisionForGame(source, conventions, join, progress);

    std::unordered_map<const plb::Collision*, Shared<TreeOrigin>> byTree;
    for (const auto& [first, joined] : m_joined) {
        for (std::size_t index = 0; index < joined->trees.size(); ++index) {
            byTree.emplace(joined->trees[index].identity(), joined->origins[index]);
        }
    }
    m_level.forEach([&](const Node& node) {
        if (node.collision() && !node.collision()->polygons.empty()) {
            const auto found = byTree.find(node.collision());
            m_origins.emplace(node.id, found == byTree.end() ? originInItself(node) : found->second);
        }
    });
}

} // namespace psy
