#include "core/optimise/merge.h"

#include "core/author/cutting/cutter_reach.h"
#include "core/author/cutting/finished_level.h"
#include "core/author/material_edits.h"
#include "core/author/prefabs/prefab.h"
#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/lighting/bake_settings.h"
#include "core/logic/rules.h"
#include "core/optimise/welding.h"
#include "core/plb/serializer.h"

#include <ranges>

namespace psy {
namespace {

bool canMerge(const plb::Fragment& fragment) {
    return !fragment.material.has(plb::material_flag::skinned | plb::material_flag::billboard) &&
           fragment.blendShapes.empty();
}

using MergeKey = std::tuple<QByteArray, u8, u32, u8, u32, int, bool, bool>;

MergeKey mergeKeyOf(const plb::Fragment& fragment) {
    // A fragment's UVs share one scale, so those that tile far more than the rest would make them coarse.
    const int uvRange = fragment.uvSets > 0 && fragment.uvScale > 1 ? std::ilogb(fragment.uvScale) / 4 : 0;
    return {materialKey(fragment.material),
            fragment.lod,
            fragment.modelFlags,
            fragment.blendFlags,
            fragment.uvSets,
            uvRange,
            fragment.colours.has_value(),
            fragment.basis.has_value()};
}

Fragments merged(const Fragments& fragments, const Progress& progress) {
    std::vector<Fragments> groups;
    std::map<MergeKey, std::size_t> groupByKey;
    for (const auto& fragment : fragments) {
        const std::size_t group = canMerge(*fragment)
                                      ? groupByKey.emplace(mergeKeyOf(*fragment), groups.size()).first->second
                                      : groups.size();
        groups.resize(std::max(groups.size(), group + 1));
        groups[group].push_back(fragment);
    }
    const auto mergeGroup = [&](std::size_t index) {
        Fragments& group = groups[index];
        const plb::Fragment& first = *group.front();
        // Blended triangles are drawn in their order, and a strip is smaller than a list.
        const bool keepsOrder = blendingOf(first.material) == Blending::Blended;
        if (group.size() == 1 && (keepsOrder || !canMerge(first) || first.material.has(plb::material_flag::strip))) {
            return;
        }
        Geometry geometry;
        for (const auto& fragment : group) {
            append(geometry, unpackFragment(*fragment));
        }
        weldVertices(geometry);
        if (!keepsOrder) {
            orderForCache(geometry);
        }
        // The widest UVs set the scale, so that none has to be split off.
        const auto& widest =
            *std::ranges::max_element(group, {}, [](const auto& fragment) { return fragment->uvScale; });
        if (Fragments packed = repackLike(geometry, *widest); packed.size() <= group.size()) {
            group = std::move(packed);
        }
    };
    parallelFor(groups.size(), mergeGroup, progress);
    Fragments result;
    for (const Fragments& group : groups) {
        result.insert(result.end(), group.begin(), group.end());
    }
    return result;
}

/// The nodes that hold logic, or that something refers to.
QSet<NodeId> nodesInUse(const Level& level) {
    const NodeIds ofLevel = level.components.references();
    QSet<NodeId> used(ofLevel.begin(), ofLevel.end());
    level.forEach([&](const Node& node) {
        for (const NodeId id : node.components.references()) {
            used.insert(id);
        }
        if (node.components.has<Rules>() || node.components.has<Timer>() || node.components.has<Counter>()) {
            used.insert(node.id);
        }
    });
    return used;
}

/// Meshes that can become one: in one domain, lit in one way, and each sharing a material with another.
std::vector<NodeIds> joinableGroups(const Level& level, std::span<const NodeId> meshes) {
    const QSet<NodeId> bakeable = bakeableMeshes(level) - nodesInUse(level);
    std::map<std::tuple<NodeId, MeshLighting::Bake, bool, bool>, NodeIds> candidates;
    const CutterIndex cutters(level);
    for (const NodeId id : meshes) {
        // What cutters spare now, they would cut as a part of the joined mesh. A prefab would lose what left it.
        if (level[id].components.has<NeverCut>() || cutters.hasAnyRound(id) || copyAt(level, id) != noNode) {
            continue;
        }
        const plb::MeshBody& mesh = *level[id].mesh();
        // Levels of detail go by the distance to their own mesh.
        const auto isAlwaysDrawn = [](const auto& fragment) { return fragment->lod == 0; };
        const auto isLit = [](const auto& fragment) {
            return fragment->colours || fragment->material.has(plb::material_flag::lightmap);
        };
        if (bakeable.contains(id) && mesh.flags == 0 && !mesh.fragments.empty() &&
            std::ranges::all_of(mesh.fragments, isAlwaysDrawn) && !isHidden(level, id) && !isLocked(level, id)) {
            const auto lighting = level[id].components.get<MeshLighting>();
            candidates[{domainOf(level, id), lighting.bake, lighting.castsShadows,
                        std::ranges::any_of(mesh.fragments, isLit)}]
                .push_back(id);
        }
    }
    std::vector<NodeIds> groups;
    for (auto& [kind, ids] : candidates) {
        std::map<MergeKey, QSet<NodeId>> users;
        for (const NodeId id : ids) {
            for (const auto& fragment : level[id].mesh()->fragments) {
                users[mergeKeyOf(*fragment)].insert(id);
            }
        }
        QSet<NodeId> sharing;
        for (const auto& [key, some] : users) {
            sharing += some.size() > 1 ? some : QSet<NodeId>();
        }
        std::erase_if(ids, [&](NodeId id) { return !sharing.contains(id); });
        if (!ids.empty()) {
            groups.push_back(std::move(ids));
        }
    }
    return groups;
}

/// Returns the new mesh. One of the old that still holds something of the game's stays, drawing nothing.
NodeId join(Level& level, const NodeIds& meshes, const QString& name, const Progress& progress) {
    // Navigation numbers the meshes that have collision, so there it must stay where it is.
    const bool movesCollision = level.scene.navigation->empty();
    plb::MeshBody mesh;
    mesh.name = name;
    CollisionSoup soup;
    for (const NodeId id : meshes) {
        const Affine world = worldTransform(level, id);
        for (auto& fragment : std::exchange(level.edit(id).mesh()->fragments, {})) {
            transformFragment(fragment.edit(), world);
            mesh.fragments.push_back(std::move(fragment));
        }
        if (movesCollision && !level[id].components.has<OctreeSettings>()) {
            forEachPlaced(
                level,
                [&](const Node& node, const Affine& place) {
                    if (node.collision() && (node.id == id || (node.parent == id && isCollisionPart(node)))) {
                        soup.add(*node.collision(), place);
                    }
                },
                id);
            attachCollision(level, id, {});
        }
    }
    Node node{std::move(mesh)};
    if (const auto* lighting = level[meshes.front()].components.find<MeshLighting>()) {
        node.components.set(*lighting);
    }
    const NodeId joined = level.add(domainOf(level, meshes.front()), std::move(node));
    attachCollision(level, joined, buildCollisions(soup, level.conventions, {}, progress));
    // An editor-only node moves to the new mesh, unless it would then have to hold a shear.
    const auto isHelper = [&](NodeId id) {
        return level[id].kind() == NodeKind::Helper && !decompose(worldTransform(level, id).linear()).remainder;
    };
    QSet<NodeId> emptied;
    NodeIds helpers;
    for (const NodeId id : meshes | std::views::reverse) {
        const NodeIds& children = *level[id].children;
        if (!level[id].collision() &&
            std::ranges::all_of(children, [&](NodeId child) { return emptied.contains(child) || isHelper(child); })) {
            emptied.insert(id);
            std::ranges::copy_if(children, std::back_inserter(helpers), isHelper);
        }
    }
    reparentNodes(level, helpers, joined);
    removeNodes(level, NodeIds(emptied.begin(), emptied.end()));
    return joined;
}

} // namespace

QByteArray materialKey(plb::Material material) {
    material.flags &= ~plb::material_flag::structural;
    plb::Scene scene;
    scene.root.meshes.emplace_back().fragments = {plb::Fragment{.material = std::move(material)}};
    return plb::write(scene);
}

void mergeFragments(Level& level, std::span<const NodeId> meshes, const MergeOptions& options, Notes& notes,
                    const Progress& progress) {
    NodeIds ids = withoutModified(level, meshes, notes);
    NodeNames names(level);
    for (const NodeIds& group : options.joinMeshes ? joinableGroups(level, ids) : std::vector<NodeIds>()) {
        ids.push_back(join(level, group, names.claim(NodeKind::Mesh, "merged"), progress.part(0, 0.4F)));
        notes.append(Tr::tr("%1 static meshes were joined as '%2'.").arg(group.size()).arg(level[ids.back()].name()));
    }
    std::erase_if(ids, [&](NodeId id) { return !level.find(id) || level[id].mesh()->fragments.empty(); });
    std::vector<Fragments> results(ids.size());
    parallelFor(
        ids.size(),
        [&](std::size_t index) { results[index] = merged(level[ids[index]].mesh()->fragments, progress.silent()); },
        progress.part(0.4F, 1));
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (results[index] != level[ids[index]].mesh()->fragments) {
            level.edit(ids[index]).mesh()->fragments = std::move(results[index]);
        }
    }
}

} // namespace psy
