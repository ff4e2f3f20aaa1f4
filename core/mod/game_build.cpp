#include "core/mod/game_build.h"

#include "core/author/cutting/finished_level.h"
#include "core/base/error.h"
#include "core/base/names.h"
#include "core/level/collision_edits.h"
#include "core/level/component_type.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/transform_edits.h"
#include "core/lighting/bake.h"
#include "core/lighting/bake_settings.h"
#include "core/logic/script/logic_plan.h"
#include "core/octree/collision_builder.h"
#include "core/octree/octree_view.h"

namespace psy {

/// Keeps a mesh among the `actorMeshes` of a game build, which has lost the editor-only nodes that held its rules.
struct BuiltActor {
    static constexpr const char* key = "builtActor";
    static NodeIds actedOn(NodeId owner) { return {owner}; }
    void fields(auto&& /*field*/) {}
    bool operator==(const BuiltActor&) const = default;
};

PSY_COMPONENT(BuiltActor);

namespace {

/// The name of a mesh that draws nothing and holds its domain's collision. That the game collides with such a mesh is
/// an assumption.
QString collisionHolderName(const Node& domain) {
    return domain.name() + "_collision";
}

/// Whether a mesh draws anything still counts, so one that does keeps an empty fragment.
void keepOnlyCollision(Node& mesh) {
    Fragments& fragments = mesh.mesh()->fragments;
    fragments = Fragments(fragments.empty() ? 0 : 1);
    const Components all = std::exchange(mesh.components, {});
    for (const ComponentType* type : {&componentType<OctreeSettings>(), &componentType<CollisionPart>()}) {
        if (const ComponentType::Value* value = all.find(*type)) {
            mesh.components.set(*type, *value);
        }
    }
}

Level withoutEditorNodes(Level level) {
    for (const NodeId id : actorMeshes(level)) {
        level.edit(id).components.set(BuiltActor());
    }
    return withoutCutters(withoutHelpers(std::move(level)));
}

class GameBuild {
public:
    GameBuild(Level& level, const Conventions& conventions, Notes& notes, CollisionJoiner join)
        : m_level(level), m_from(level.conventions), m_to(conventions), m_notes(notes), m_join(std::move(join)),
          m_bakeable(bakeableMeshes(level)) {}

    void run(const Progress& progress) {
        bakeAndJoin(progress);
        refitBounds();
        if (m_level.scene.hasVisibility() && !m_to.singleCellOnly) {
            plb::Octree& tree = m_level.scene.visibility.edit().octree;
            tree = convertedOctree(std::move(tree), m_from, m_to);
        }
    }

    void runForCollision(const Progress& progress) {
        for (const NodeId id : nodesOfKind(m_level, NodeKind::Mesh)) {
            keepOnlyCollision(m_level.edit(id));
        }
        bakeAndJoin(progress);
    }

private:
    void bakeAndJoin(const Progress& progress) {
        findNavigation();
        // Trees that baking rebuilds on the way must not be split, and are all built again at the end.
        m_level.conventions = {};
        bakeTransforms(progress.part(0, 0.15F));
        bakeWhatMovingMeshesInherited();
        m_level.conventions = m_to;
        gatherUnjoined();
        buildGroups(progress.part(0.15F, 0.95F));
        rebuildPinned(progress.part(0.95F, 1));
    }

    /// A mesh's collision with that of its parts.
    struct Owner {
        NodeId mesh;
        std::vector<PlacedCollision> pieces;
    };
    /// Collision that goes into the same trees.
    struct Group {
        OctreeSettings settings;
        std::vector<Owner> owners;
        std::vector<Shared<plb::Collision>> built;
    };

    /// Navigation numbers the meshes that have collision, so all up to the last that it uses are pinned in place.
    void findNavigation() {
        if (m_level.scene.navigation->empty()) {
            return;
        }
        m_navigated = navigationMeshes(m_level);
        NodeIds meshes = collisionMeshes(m_level);
        for (const NodeId id : meshes) {
            const auto& polygons = m_level[id].collision()->polygons;
            if (std::any_of(polygons.begin(), polygons.end(),
                            [&](const plb::Polygon& polygon) { return isNavigationLink(polygon.navigation); })) {
                m_navigated.insert(id);
            }
        }
        while (!meshes.empty() && !m_navigated.contains(meshes.back())) {
            meshes.pop_back();
        }
        for (const NodeId id : meshes) {
            m_pinned.emplace(id, *m_level[id].mesh()->collision);
        }
    }

    bool isNavigationLink(u32 word) const {
        const auto& navigation = *m_level.scene.navigation;
        return word != m_from.noNavigation && (word & 0xFF) < navigation.size() &&
               word >> 8 < navigation[word & 0xFF].polygons.size();
    }

    bool isOwner(const Level& level, const Node& node) const {
        const bool followsParent = node.parent != noNode && level[node.parent].collision() &&
                                   !m_pinned.contains(node.parent) && isCollisionPart(node);
        return node.collision() && !m_pinned.contains(node.id) && !followsParent;
    }

    static Owner ownerOf(const Level& level, const Node& node, const Affine& transform) {
        Owner owner{node.id, {{node.id, *node.mesh()->collision, transform}}};
        for (const NodeId child : *node.children) {
            if (isCollisionPart(level[child])) {
                owner.pieces.push_back(
                    {child, *level[child].mesh()->collision, transform * localTransform(level[child])});
            }
        }
        return owner;
    }

    void bakeTransforms(const Progress& progress) {
        const NodeIds domains = nodesOfKind(m_level, NodeKind::Domain);
        for (std::size_t at = 0; at < domains.size(); ++at) {
            const std::size_t firstGroup = m_groups.size();
            for (const NodeId top : NodeIds(*m_level[domains[at]].children)) {
                progress.report(static_cast<float>(at) / static_cast<float>(domains.size()));
                for (Owner& owner : m_bakeable.contains(top) ? tryBakingTree(top) : std::vector<Owner>()) {
                    const auto settings = m_level[owner.mesh].components.get<OctreeSettings>();
                    const auto group = std::find_if(m_groups.begin() + firstGroup, m_groups.end(),
                                                    [&](const Group& other) { return other.settings == settings; });
                    (group == m_groups.end() ? m_groups.emplace_back(Group{settings}) : *group)
                        .owners.push_back(std::move(owner));
                }
            }
        }
    }

    std::vector<Owner> tryBakingTree(NodeId top) {
        // A mesh with nothing under it is refused before anything is changed, and needs no way back.
        const std::optional<Level> backup = m_level[top].children->empty() ? std::nullopt : std::optional(m_level);
        try {
            return bakeTree(top);
        } catch (const Error& error) {
            if (backup) {
                m_level = *backup;
            }
            m_notes.append(Tr::tr("'%1' keeps its transform. %2").arg(m_level[top].name(), error.message()));
            return {};
        }
    }

    /// Bakes the meshes that allow it at and under `top`, and takes from them the collision that can be joined.
    std::vector<Owner> bakeTree(NodeId top) {
        NodeIds meshes;
        std::vector<Owner> owners;
        const auto inspect = [&](const Node& node, const Affine& world) {
            if (m_navigated.contains(node.id) && m_bakeable.contains(node.id) && world.matrix() != Mat4::Identity()) {
                throw Error(Tr::tr("Navigation refers to the collision of '%1'.").arg(node.name()));
            }
            if (!m_bakeable.contains(node.id)) {
                return;
            }
            if (!world.matrix().allFinite() || !std::isnormal(world.linear().determinant())) {
                throw Error(Tr::tr("'%1' is scaled to nothing, or its transform is not a number.").arg(node.name()));
            }
            meshes.push_back(node.id);
            if (isOwner(m_level, node) && !(node.components.get<OctreeSettings>().cubeEdge > 0)) {
                owners.push_back(ownerOf(m_level, node, world));
            }
        };
        forEachPlaced(m_level, inspect, top);
        for (const Owner& owner : owners) {
            attachCollision(m_level, owner.mesh, {});
        }
        for (const NodeId id : meshes) {
            if (const Node* node = m_level.find(id); node && localTransform(*node).matrix() != Mat4::Identity()) {
                const Affine change = localTransform(*node);
                m_level.edit(id).remainder.reset();
                plb::MeshBody& mesh = *m_level.edit(id).mesh();
                mesh.position = mesh.rotation = Vec3::Zero();
                mesh.scale = Vec3::Ones();
                transformContents(m_level, id, change);
            }
        }
        return owners;
    }

    void bakeWhatMovingMeshesInherited() {
        bool sheared = false;
        m_level.forEach([&](const Node& node) { sheared = sheared || node.remainder.has_value(); });
        if (sheared) {
            settle(Level(), m_level);
        }
    }

    /// Collision that is still on a mesh stays there, in that mesh's space.
    void gatherUnjoined() {
        m_level.forEach([&](const Node& node) {
            if (isOwner(m_level, node)) {
                m_groups.push_back(
                    {node.components.get<OctreeSettings>(), {ownerOf(m_level, node, Affine::Identity())}});
            }
        });
    }

    void buildGroups(const Progress& progress) {
        const auto build = [&](std::size_t index) {
            Group& group = m_groups[index];
            std::vector<PlacedCollision> pieces;
            for (Owner& owner : group.owners) {
                std::ranges::move(owner.pieces, std::back_inserter(pieces));
            }
            group.built =
                m_join(std::move(pieces), group.settings, m_groups.size() == 1 ? progress : progress.silent());
        };
        parallelFor(m_groups.size(), build, progress);

        UniqueNames names;
        NodeIds emptied;
        for (const Group& group : m_groups) {
            if (group.owners.size() == 1) {
                attachCollision(m_level, group.owners.front().mesh, group.built);
                continue;
            }
            for (const Owner& owner : group.owners) {
                if (const Node& node = m_level[owner.mesh]; node.mesh()->fragments.empty() && node.children->empty()) {
                    emptied.push_back(owner.mesh);
                }
            }
            if (!group.built.empty()) {
                attachCollision(m_level, addHolder(group, names), group.built);
            }
        }
        m_level.erase(emptied);
    }

    NodeId addHolder(const Group& group, UniqueNames& names) {
        const NodeId domain = domainOf(m_level, group.owners.front().mesh);
        plb::MeshBody mesh;
        mesh.name = names.claim(collisionHolderName(m_level[domain]));
        Node holder{mesh};
        if (group.settings != OctreeSettings()) {
            holder.components.set(group.settings);
        }
        return m_level.add(domain, std::move(holder));
    }

    void rebuildPinned(const Progress& progress) {
        for (const auto& [id, original] : m_pinned) {
            progress.report(0);
            const bool moved = m_level[id].collision() != original.identity();
            plb::Collision collision = *m_level[id].collision();
            for (plb::Polygon& polygon : collision.polygons) {
                polygon.navigation = isNavigationLink(polygon.navigation) ? polygon.navigation : m_to.noNavigation;
            }
            if (!collision.polygons.empty() &&
                !refreshCollision(collision, m_to, m_level[id].components.get<OctreeSettings>(), progress.silent())) {
                if (moved || m_from.leaf != m_to.leaf) {
                    throw Error(Tr::tr("The collision of '%1' is too large for one tree, and splitting it would break "
                                       "the navigation mesh. Simplify it, which removes the navigation.")
                                    .arg(m_level[id].name()));
                }
                collision.octree = convertedOctree(original->octree, m_from, m_to.singleCellOnly ? m_from : m_to);
                m_notes.append(Tr::tr("'%1' keeps the cells of its tree, since splitting its collision would break the "
                                      "navigation mesh.")
                                   .arg(m_level[id].name()));
            }
            m_level.edit(id).mesh()->collision = std::move(collision);
        }
    }

    /// Settling as a new level fits every mesh, and keeps navigation and visibility, which nothing here has moved.
    void refitBounds() {
        settle(Level(), m_level);
        for (const auto& [id, bounds] : m_roomyBounds) {
            if (m_level.find(id) && bounds.contains(m_level[id].extent)) {
                m_level.edit(id).mesh()->bounds = bounds;
            }
        }
        fitDomainBounds(m_level);
    }

    /// The stored bounds of what can move or bend, which may leave room for that.
    std::vector<std::pair<NodeId, Box3>> roomyBounds() const {
        std::vector<std::pair<NodeId, Box3>> found;
        m_level.forEach([&](const Node& node) {
            if (node.mesh() && !m_bakeable.contains(node.id)) {
                found.emplace_back(node.id, node.mesh()->bounds);
            }
        });
        return found;
    }

    Level& m_level;
    const Conventions m_from, m_to;
    Notes& m_notes;
    const CollisionJoiner m_join;
    const QSet<NodeId> m_bakeable;
    const std::vector<std::pair<NodeId, Box3>> m_roomyBounds = roomyBounds();
    QSet<NodeId> m_navigated;
    std::map<NodeId, Shared<plb::Collision>> m_pinned;
    std::vector<Group> m_groups;
};

} // namespace

Level buildForGame(Level level, const Conventions& conventions, Notes& notes, const Progress& progress) {
    const float bakeShare = level.components.get<Lighting>().enabled ? 0.8F : 0;
    applyBakedLight(level, progress.part(0, bakeShare));
    level = withoutEditorNodes(std::move(level));
    const auto join = [&](std::vector<PlacedCollision> pieces, const OctreeSettings& settings, const Progress& inner) {
        CollisionSoup soup;
        for (const PlacedCollision& piece : std::exchange(pieces, {})) {
            soup.add(*piece.collision, piece.transform);
        }
        return buildCollisions(std::move(soup), conventions, settings, inner);
    };
    GameBuild(level, conventions, notes, join).run(progress.part(bakeShare, 1));
    return level;
}

Level buildCollisionForGame(Level level, const Conventions& conventions, const CollisionJoiner& join,
                            const Progress& progress) {
    level = withoutEditorNodes(std::move(level));
    Notes unused;
    GameBuild(level, conventions, unused, join).runForCollision(progress);
    return level;
}

Notes logicLeftOutOfPlb(const Level& level) {
    return planLogic(level).isEmpty()
               ? Notes()
               : Notes{
                     Tr::tr("A PLB on its own holds no rules, and its movers stand still. Export a mod to get them.")};
}

} // namespace psy
