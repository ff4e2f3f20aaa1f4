#include "core/level/queries.h"

#include "core/base/tr.h"
#include "core/level/scene_conversion.h"
#include "core/octree/inference.h"

namespace psy {
namespace {

void visitPlaced(const Level& level, const std::function<void(const Node&, const Affine&)>& visit, const Node& node,
                 const Affine& world) {
    visit(node, world);
    for (const NodeId child : *node.children) {
        visitPlaced(level, visit, level[child], world * localTransform(level[child]));
    }
}

template <class Test>
bool holdsForAnyAbove(const Level& level, NodeId id, Test&& test) {
    for (; id != noNode; id = level[id].parent) {
        if (test(level[id])) {
            return true;
        }
    }
    return false;
}

/// As a cutter on a wall is, which does not make the wall any larger.
bool isUndrawnPartOfParent(const Level& level, const Node& node) {
    return node.mesh() && node.extent.isEmpty() && !node.mesh()->fragments.empty() &&
           !level[node.parent].extent.isEmpty();
}

} // namespace

Affine localTransform(const Node& node) {
    Affine local = Affine::Identity();
    if (const auto* mesh = node.mesh()) {
        local = composeTransform(mesh->position, mesh->rotation, mesh->scale);
        if (node.remainder) {
            local.linear() *= *node.remainder;
        }
    } else if (const auto* entity = node.as<plb::Entity>()) {
        local = composeTransform(entity->position, entity->rotation, entity->scale);
    } else if (const auto* helper = node.as<Helper>()) {
        local = composeTransform(helper->position, helper->rotation, helper->scale);
    } else if (const auto* trigger = node.as<plb::Trigger>()) {
        local = composeTransform(trigger->position, trigger->rotation, Vec3::Ones());
    } else if (const auto* light = node.as<plb::Light>()) {
        local.translation() = light->position;
        if (light->hasDirection()) {
            local.linear() = rotationBetween(-Vec3::UnitY(), light->direction);
        }
    }
    return local;
}

Affine worldTransform(const Level& level, NodeId id) {
    const Node& node = level[id];
    if (node.parent == noNode || level[node.parent].kind() == NodeKind::Domain) {
        return localTransform(node);
    }
    return worldTransform(level, node.parent) * localTransform(node);
}

void forEachPlaced(const Level& level, const std::function<void(const Node&, const Affine&)>& visit, NodeId top) {
    visitPlaced(level, visit, level[top], worldTransform(level, top));
}

Box3 localBounds(const Node& node) {
    const auto* trigger = node.as<plb::Trigger>();
    return trigger ? trigger->extent : (node.extent.isEmpty() ? node.components.bounds() : node.extent);
}

Box3 worldBounds(const Level& level, std::span<const NodeId> ids) {
    Box3 bounds;
    NodeId top = noNode;
    const auto add = [&](const Node& node, const Affine& world) {
        if (node.id != top && isUndrawnPartOfParent(level, node)) {
            return;
        }
        Box3 box = transformedBox(world, localBounds(node));
        if (box.isEmpty() && node.kind() != NodeKind::Domain && node.children->empty()) {
            box.extend(world.translation());
        }
        if (box.sizes().allFinite()) {
            bounds.extend(box);
        }
    };
    for (const NodeId id : ids) {
        forEachPlaced(level, add, top = id);
    }
    return bounds;
}

NodeId domainOf(const Level& level, NodeId id) {
    return level[id].kind() == NodeKind::Domain ? id : domainOf(level, level[id].parent);
}

int depthOf(const Level& level, NodeId id) {
    return id == noNode ? 0 : 1 + depthOf(level, level[id].parent);
}

int heightOf(const Level& level, NodeId id) {
    int height = 0;
    for (const NodeId child : *level[id].children) {
        height = std::max(height, heightOf(level, child));
    }
    return height + 1;
}

bool isWithin(const Level& level, NodeId id, NodeId top) {
    return holdsForAnyAbove(level, id, [&](const Node& node) { return node.id == top; });
}

bool isHidden(const Level& level, NodeId id) {
    return holdsForAnyAbove(level, id, [](const Node& node) { return node.hidden; });
}

bool isLocked(const Level& level, NodeId id) {
    return holdsForAnyAbove(level, id, [](const Node& node) { return node.locked; });
}

QString kindName(NodeKind kind) {
    const std::array names{Tr::tr("domain"),  Tr::tr("mesh"),  Tr::tr("entity"),
                           Tr::tr("trigger"), Tr::tr("light"), Tr::tr("editor object")};
    return names[static_cast<int>(kind)];
}

QString nodePath(const Level& level, NodeId id) {
    const Node& node = level[id];
    return id == rootNode
               ? QStringLiteral("root")
               : QString("%1 > %2 '%3'").arg(nodePath(level, node.parent), kindName(node.kind()), node.name());
}

NodeIds topmost(const Level& level, std::span<const NodeId> ids) {
    const QSet<NodeId> given(ids.begin(), ids.end());
    QSet<NodeId> seen;
    NodeIds tops;
    for (const NodeId id : ids) {
        if (level.find(id) && !seen.contains(id) &&
            !holdsForAnyAbove(level, level[id].parent, [&](const Node& node) { return given.contains(node.id); })) {
            seen.insert(id);
            tops.push_back(id);
        }
    }
    return tops;
}

NodeIds withLinked(const Level& level, std::span<const NodeId> ids) {
    NodeIds all = topmost(level, ids);
    QSet<NodeId> meshes;
    QSet<NodeId> domains;
    for (const NodeId id : NodeIds(all)) {
        const Node& node = level[id];
        const NodeId mesh = node.mesh() ? id : node.linkedMesh;
        if (mesh != noNode && level[node.parent].kind() == NodeKind::Domain) {
            meshes.insert(mesh);
            domains.insert(node.parent);
            all.push_back(mesh);
        }
    }
    const auto unlinkedCount = std::ssize(all);
    for (const NodeId domain : domains) {
        for (const NodeId child : *level[domain].children) {
            if (const NodeId mesh = level[child].linkedMesh; mesh != noNode && meshes.contains(mesh)) {
                all.push_back(child);
            }
        }
    }
    std::sort(all.begin() + unlinkedCount, all.end()); // A set's order differs from run to run.
    return topmost(level, all);
}

NodeIds nodesUnder(const Level& level, std::span<const NodeId> ids) {
    NodeIds found;
    for (const NodeId top : topmost(level, ids)) {
        level.forEach([&](const Node& node) { found.push_back(node.id); }, top);
    }
    return found;
}

NodeIds nodesOfKind(const Level& level, NodeKind kind, std::span<const NodeId> ids) {
    NodeIds found = nodesUnder(level, ids);
    std::erase_if(found, [&](NodeId id) { return level[id].kind() != kind; });
    return found;
}

NodeIds nodesOfKind(const Level& level, NodeKind kind) {
    return nodesOfKind(level, kind, std::array{rootNode});
}

const QString* scriptClassOf(const Node& node) {
    if (const auto* entity = node.as<plb::Entity>()) {
        return &entity->scriptClass.text;
    }
    return node.mesh() ? &node.mesh()->scriptClass.text : nullptr;
}

bool isRigged(const plb::MeshBody& mesh) {
    return !mesh.skeletons.empty() ||
           std::any_of(mesh.fragments.begin(), mesh.fragments.end(),
                       [](const auto& fragment) { return fragment->material.has(plb::material_flag::skinned); });
}

QSet<NodeId> actorMeshes(const Level& level) {
    QSet<NodeId> actedOn;
    level.forEach([&](const Node& node) {
        for (const NodeId id : node.components.actedOn(node.id)) {
            actedOn.insert(id);
        }
    });
    QSet<NodeId> found;
    if (!actedOn.empty()) {
        level.forEach([&](const Node& node) {
            if (node.mesh() &&
                (actedOn.contains(node.id) || (actedOn.contains(node.parent) && !level[node.parent].mesh()))) {
                found.insert(node.id);
            }
        });
    }
    return found;
}

QSet<NodeId> staticMeshes(const Level& level) {
    QSet<NodeId> linked = actorMeshes(level);
    level.forEach([&](const Node& node) { linked.insert(node.linkedMesh); });
    QSet<NodeId> found;
    level.forEach([&](const Node& node) {
        const auto* mesh = node.mesh();
        if (mesh && (!level[node.parent].mesh() || found.contains(node.parent)) && !linked.contains(node.id) &&
            (mesh->flags & plb::MeshBody::hasScriptFlag) == 0 && mesh->affectors.empty() && !isRigged(*mesh) &&
            std::all_of(mesh->fragments.begin(), mesh->fragments.end(),
                        [](const auto& fragment) { return fragment->blendShapes.empty(); })) {
            found.insert(node.id);
        }
    });
    return found;
}

QSet<NodeId> bakeableMeshes(const Level& level) {
    QSet<NodeId> found = staticMeshes(level);
    const auto isBillboard = [](const auto& fragment) { return fragment->material.has(plb::material_flag::billboard); };
    level.forEach([&](const Node& node) {
        if (node.mesh() && (std::ranges::any_of(node.mesh()->fragments, isBillboard) ||
                            (level[node.parent].mesh() && !found.contains(node.parent)))) {
            found.remove(node.id);
        }
    });
    return found;
}

Level withoutHelpers(Level level) {
    level.erase(topmost(level, nodesOfKind(level, NodeKind::Helper)));
    return level;
}

Collisions collisionsOf(const Level& level) {
    Collisions found;
    level.forEach([&](const Node& node) {
        if (node.collision()) {
            found.push_back(node.collision());
        }
    });
    return found;
}

Conventions levelConventions(const Level& level, const Conventions& fallback) {
    return sceneConventions(collisionsOf(level), *level.scene.navigation, fallback);
}

NodeIds collisionMeshes(const Level& level) {
    NodeIds found = nodesInFileOrder(level);
    std::erase_if(found, [&](NodeId id) { return !level[id].collision(); });
    return found;
}

QSet<NodeId> navigationMeshes(const Level& level) {
    QSet<NodeId> found;
    if (!level.scene.navigation->empty()) {
        const NodeIds meshes = collisionMeshes(level);
        for (const plb::NavMesh& navMesh : *level.scene.navigation) {
            for (const plb::NavPolygon& polygon : navMesh.polygons) {
                if (polygon.collisionMesh() < meshes.size()) {
                    found.insert(meshes[polygon.collisionMesh()]);
                }
            }
        }
    }
    return found;
}

} // namespace psy
