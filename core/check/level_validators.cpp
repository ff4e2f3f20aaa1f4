#include "core/author/place_edits.h"
#include "core/author/player_start.h"
#include "core/base/tr.h"
#include "core/check/enclosure.h"
#include "core/check/validators.h"
#include "core/collision/collision_world.h"
#include "core/collision/walker.h"
#include "core/level/queries.h"
#include "core/octree/coverage.h"

namespace psy {
namespace {

/// The game empties a name that takes this many bytes with its NUL.
constexpr qsizetype textureNameBytesLimit = 260;
constexpr qsizetype jointNameBytesLimit = 255;

bool hasOverlongName(const plb::Joint& joint) {
    return joint.name.text.size() + 1 >= jointNameBytesLimit ||
           std::any_of(joint.children.begin(), joint.children.end(), hasOverlongName);
}

bool liesWithin(const Node& node, const Affine& world, const Box3& bounds) {
    const Box3 allowed = grownBox(bounds, boundsSlack);
    if (node.extent.isEmpty() || allowed.contains(transformedBox(world, node.extent))) {
        return true;
    }
    // A turned box overstates where its vertices are.
    const auto isInside = [&](const Vec3& point) { return !point.allFinite() || allowed.contains(world * point); };
    const auto& fragments = node.mesh()->fragments;
    return (!node.collision() ||
            std::all_of(node.collision()->vertices.begin(), node.collision()->vertices.end(), isInside)) &&
           std::all_of(fragments.begin(), fragments.end(), [&](const auto& fragment) {
               return std::all_of(fragment->vertices.begin(), fragment->vertices.end(),
                                  [&](const plb::Vertex& vertex) { return isInside(vertex.position); });
           });
}

void checkMeshRecord(const Level& level, const Node& node, const Box3& place, Problems& problems) {
    const plb::MeshBody& mesh = *node.mesh();
    const auto report = [&](ProblemKind kind, const QString& message, const QString& fix) {
        problems.push_back({kind, node.id, message, fix, place});
    };
    if (mesh.bounds.sizes().allFinite() && !node.extent.isEmpty() &&
        !grownBox(mesh.bounds, boundsSlack).contains(node.extent)) {
        report(ProblemKind::MeshBounds, Tr::tr("The mesh's bounds are too small, so the game may skip it."),
               Tr::tr("Fit Bounds"));
    }
    if ((mesh.scale.array() == 0).any()) {
        report(ProblemKind::BadScale, Tr::tr("The mesh is scaled to nothing."), Tr::tr("Reset Scale"));
    } else if (mesh.scale.prod() < 0) {
        report(ProblemKind::BadScale, Tr::tr("The mesh's scale is a mirror, which may turn it inside out in the game."),
               isRigged(mesh) ? QString() : Tr::tr("Bake Mirror"));
    }
    bool unknownTexture = false;
    for (const auto& fragment : mesh.fragments) {
        plb::forEachTextureIndex(
            fragment->material, [&](u32 index) { unknownTexture = unknownTexture || index >= level.textures->size(); });
    }
    if (unknownTexture) {
        report(ProblemKind::IndexOutOfRange, Tr::tr("A material names a texture that the level does not list."),
               Tr::tr("Clear It"));
    }
    if (std::any_of(mesh.skeletons.begin(), mesh.skeletons.end(),
                    [](const plb::Skeleton& skeleton) { return hasOverlongName(skeleton.root); })) {
        report(ProblemKind::LimitExceeded,
               Tr::tr("A joint's name is longer than the 253 characters that the game keeps."), {});
    }
}

bool hasFiniteFields(const Node& node) {
    return std::visit(
        [](const auto& record) {
            bool finite = true;
            if constexpr (requires { record.position; }) {
                finite = record.position.allFinite();
            }
            if constexpr (requires { record.rotation; }) {
                finite = finite && record.rotation.allFinite();
            }
            if constexpr (requires { record.scale; }) {
                finite = finite && record.scale.allFinite();
            }
            if constexpr (requires { record.bounds; }) {
                finite = finite && record.bounds.min().allFinite() && record.bounds.max().allFinite();
            }
            if constexpr (requires { record.extent; }) {
                finite = finite && record.extent.sizes().allFinite();
            }
            return finite;
        },
        node.record);
}

void checkDomainBounds(const Level& level, Problems& problems) {
    std::map<NodeId, Box3> outside;
    forEachPlaced(level, [&](const Node& node, const Affine& world) {
        if (!node.mesh() || !world.matrix().allFinite()) {
            return;
        }
        for (NodeId id = domainOf(level, node.id); id != noNode; id = level[id].parent) {
            const Box3& bounds = level[id].as<plb::DomainBody>()->bounds;
            if (bounds.sizes().allFinite() && !liesWithin(node, world, bounds)) {
                outside[id].extend(transformedBox(world, node.extent));
            }
        }
    });
    for (const auto& [domain, place] : outside) {
        problems.push_back({ProblemKind::DomainBounds, domain,
                            Tr::tr("The domain's bounds are too small, so the game may skip what is outside them."),
                            Tr::tr("Fit Bounds"), place});
    }
}

void checkTextures(const Level& level, Problems& problems) {
    std::vector<NodeId> users(level.textures->size(), rootNode);
    level.forEach([&](const Node& node) {
        for (const auto& fragment :
             node.mesh() ? std::span(node.mesh()->fragments) : std::span<const Shared<plb::Fragment>>()) {
            plb::forEachTextureIndex(fragment->material, [&](u32 index) {
                if (index < users.size() && users[index] == rootNode) {
                    users[index] = node.id;
                }
            });
        }
    });
    for (std::size_t index = 0; index < users.size(); ++index) {
        const LevelTexture& texture = (*level.textures)[index];
        const QString& path = texture.ref.path.text;
        const auto report = [&](ProblemKind kind, const QString& message) {
            const Node& user = level[users[index]];
            problems.push_back(
                {kind, user.id, message.arg(path), {}, transformedBox(worldTransform(level, user.id), user.extent)});
        };
        if (path.size() + 1 >= textureNameBytesLimit) {
            report(ProblemKind::LimitExceeded,
                   Tr::tr("The texture path '%1' is longer than the 258 characters that the game keeps."));
        } else if (texture.origin == LevelTexture::Origin::Missing && !path.isEmpty()) {
            report(ProblemKind::MissingTexture, Tr::tr("The texture '%1' was not found."));
        }
    }
}

void checkEntities(const Level& level, Problems& problems) {
    CollisionWorld world(level);
    const NodeIds meshes = nodesOfKind(level, NodeKind::Mesh);
    if (world.bodies().empty()) {
        const bool drawsSomething =
            std::any_of(meshes.begin(), meshes.end(), [&](NodeId id) { return !level[id].mesh()->fragments.empty(); });
        problems.push_back({ProblemKind::NoCollision, rootNode,
                            Tr::tr("The level has no collision, so Raz would fall through it."),
                            drawsSomething ? Tr::tr("Generate") : QString()});
    }
    QSet<QString> names;
    bool hasStart = false;
    for (const NodeId id : nodesOfKind(level, NodeKind::Entity)) {
        const Node& node = level[id];
        const Vec3 position = node.as<plb::Entity>()->position;
        if (!node.name().isEmpty() && names.contains(node.name())) {
            problems.push_back({ProblemKind::DuplicateEntityName,
                                id,
                                Tr::tr("Another entity has the same name, so a script can find only one of them."),
                                Tr::tr("Rename"),
                                {position, position}});
        }
        names.insert(node.name());
        hasStart = hasStart || isPlayerStart(node);
        if (!isPlayerStart(node) || !position.allFinite() || world.bodies().empty()) {
            continue;
        }
        if (topOfSolidAround(world, position)) {
            problems.push_back({ProblemKind::StartInSolid,
                                id,
                                Tr::tr("The player start is inside something solid."),
                                Tr::tr("Move on Top"),
                                {position, position}});
        } else if (!floorUnder(world, position)) {
            problems.push_back({ProblemKind::StartWithoutFloor,
                                id,
                                Tr::tr("The player start has no floor below it."),
                                Tr::tr("Move to Floor"),
                                {position, position}});
        }
    }
    for (const Level& scene : *level.referenced) {
        scene.forEach([&](const Node& node) { hasStart = hasStart || isPlayerStart(node); });
    }
    if (!hasStart) {
        problems.push_back(
            {ProblemKind::NoStart, rootNode, Tr::tr("The level has no player start."), Tr::tr("Add Start")});
    }
}

} // namespace

void checkRecord(const Level& level, const Node& node, const Affine& world, Problems& problems) {
    const Box3 place = transformedBox(world, node.extent.isEmpty() ? plb::zeroBox() : node.extent);
    if (!hasFiniteFields(node)) {
        problems.push_back({ProblemKind::NotFinite, node.id, Tr::tr("Its transform or bounds are not finite numbers."),
                            Tr::tr("Reset")});
    }
    if (node.mesh()) {
        checkMeshRecord(level, node, place, problems);
    } else if (const auto* entity = node.as<plb::Entity>()) {
        const std::size_t dataCount = level[node.parent].as<plb::DomainBody>()->entityData.size();
        if ((node.linkedMesh == noNode && entity->mesh != plb::noIndex) ||
            (entity->data != plb::noIndex && entity->data >= dataCount)) {
            problems.push_back({ProblemKind::IndexOutOfRange, node.id,
                                Tr::tr("The entity points at a mesh or data that its domain does not have."),
                                Tr::tr("Clear It"), place});
        }
    }
}

void checkWholeLevel(const Level& level, Problems& problems) {
    checkDomainBounds(level, problems);
    checkTextures(level, problems);
    checkEntities(level, problems);
}

} // namespace psy
