#include "core/level/collision_edits.h"

#include "core/level/component_type.h"
#include "core/level/queries.h"

namespace psy {
namespace {

using CollisionPieces = std::vector<Shared<plb::Collision>>;

void addParts(Level& level, NodeId mesh, std::span<const Shared<plb::Collision>> pieces) {
    const NodeIds& children = *level[mesh].children;
    auto number =
        2 + std::count_if(children.begin(), children.end(), [&](NodeId id) { return isCollisionPart(level[id]); });
    for (const auto& piece : pieces) {
        plb::MeshBody part;
        part.name = level[mesh].name() + ".collision" + QString::number(number++);
        part.collision = piece;
        Node node{part};
        node.components.set(CollisionPart());
        if (level[mesh].components.has<OctreeSettings>()) {
            node.components.set(level[mesh].components.get<OctreeSettings>());
        }
        level.add(mesh, std::move(node));
    }
}

std::vector<CollisionPieces> buildEach(std::span<const NodeId> meshes, const Progress& progress,
                                       const std::function<CollisionPieces(NodeId, const Progress&)>& build) {
    std::vector<CollisionPieces> built(meshes.size());
    const Progress inner = meshes.size() == 1 ? progress : progress.silent();
    parallelFor(
        meshes.size(), [&](std::size_t index) { built[index] = build(meshes[index], inner); }, progress);
    return built;
}

} // namespace

PSY_COMPONENT(CollisionPart);
PSY_COMPONENT(OctreeSettings);

bool isCollisionPart(const Node& node) {
    return node.collision() && node.mesh()->fragments.empty() && node.children->empty() &&
           node.components.has<CollisionPart>();
}

CollisionSoup collisionSoup(const Level& level, NodeId mesh) {
    CollisionSoup soup;
    if (const auto* own = level[mesh].collision()) {
        soup.add(*own);
    }
    for (const NodeId child : *level[mesh].children) {
        if (isCollisionPart(level[child])) {
            soup.add(*level[child].collision(), localTransform(level[child]));
        }
    }
    return soup;
}

void attachCollision(Level& level, NodeId mesh, const CollisionPieces& pieces) {
    NodeIds oldParts = *level[mesh].children;
    std::erase_if(oldParts, [&](NodeId id) { return !isCollisionPart(level[id]); });
    level.erase(oldParts);
    level.edit(mesh).mesh()->collision = pieces.empty() ? std::nullopt : std::optional(pieces.front());
    if (pieces.size() > 1) {
        addParts(level, mesh, std::span(pieces).subspan(1));
    }
}

void setCollision(Level& level, std::span<const NodeId> meshes, const std::function<CollisionSoup(const Node&)>& soupOf,
                  const Progress& progress) {
    // A part goes with its mesh, so it is not built on its own as well.
    const QSet<NodeId> given(meshes.begin(), meshes.end());
    NodeIds owners(meshes.begin(), meshes.end());
    std::erase_if(owners, [&](NodeId id) { return given.contains(level[id].parent) && isCollisionPart(level[id]); });
    const auto built = buildEach(owners, progress, [&](NodeId id, const Progress& inner) {
        return buildCollisions(soupOf(level[id]), level.conventions, level[id].components.get<OctreeSettings>(), inner);
    });
    for (std::size_t index = 0; index < owners.size(); ++index) {
        attachCollision(level, owners[index], built[index]);
    }
}

void generateCollision(Level& level, std::span<const NodeId> meshes, const Progress& progress) {
    setCollision(
        level, meshes, [](const Node& node) { return drawnSoup(*node.mesh()); }, progress);
}

void rebuildCollision(Level& level, std::span<const NodeId> meshes, const Progress& progress) {
    NodeIds solid(meshes.begin(), meshes.end());
    std::erase_if(solid, [&](NodeId id) { return !level[id].collision() || level[id].collision()->polygons.empty(); });
    const auto built = buildEach(solid, progress, [&](NodeId id, const Progress& inner) {
        const auto settings = level[id].components.get<OctreeSettings>();
        plb::Collision collision = *level[id].collision();
        if (refreshCollision(collision, level.conventions, settings, inner)) {
            return CollisionPieces{std::move(collision)};
        }
        CollisionSoup soup;
        soup.add(collision);
        return buildCollisions(soup, level.conventions, settings, inner);
    });
    for (std::size_t index = 0; index < solid.size(); ++index) {
        const CollisionPieces& pieces = built[index];
        level.edit(solid[index]).mesh()->collision = pieces.empty() ? std::nullopt : std::optional(pieces.front());
        if (pieces.size() > 1) {
            const NodeId parent = level[solid[index]].parent;
            const bool besideItself = isCollisionPart(level[solid[index]]) && level[parent].mesh() &&
                                      localTransform(level[solid[index]]).matrix() == Mat4::Identity();
            addParts(level, besideItself ? parent : solid[index], std::span(pieces).subspan(1));
        }
    }
}

void forgetNavigation(Level& level, NodeId mesh) {
    const u32 none = level.conventions.noNavigation;
    const plb::Collision* collision = level[mesh].collision();
    if (collision && std::any_of(collision->polygons.begin(), collision->polygons.end(),
                                 [&](const plb::Polygon& polygon) { return polygon.navigation != none; })) {
        for (plb::Polygon& polygon : level.edit(mesh).mesh()->collision->edit().polygons) {
            polygon.navigation = none;
        }
    }
}

} // namespace psy
