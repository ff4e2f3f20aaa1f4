#include "core/exchange/link/reimport.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/exchange/link/mesh_update.h"
#include "core/exchange/link/model_copies.h"
#include "core/exchange/link/saved_textures.h"
#include "core/level/collision_edits.h"
#include "core/level/entity_data.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/texture_edits.h"
#include "core/level/transform_edits.h"
#include "core/lighting/bake_settings.h"

#include <map>
#include <ranges>

namespace psy {
namespace {

class Reimport {
public:
    Reimport(Level& level, Level fresh, const ImportLink& link, Report& report)
        : m_level(level), m_before(level), m_fresh(std::move(fresh)), m_hasher(level), m_link(link), m_report(report) {
        m_known = {link.objects.begin(), link.objects.end()};
        m_before.forEach([&](const Node& node) {
            m_names.reserve(node.kind(), node.name());
            if (linkIdOf(node) != link.id || node.id == rootNode) {
                return;
            }
            if (node.components.has<ImportParent>()) {
                m_counterparts[rootNode].push_back(node.id);
            } else {
                m_linked.push_back(node.id);
                m_baselines[node.id] = node.components.get<Baseline>();
            }
        });
        m_fresh.forEach([&](const Node& node) {
            if (const auto* baseline = node.components.find<Baseline>()) {
                m_freshIds.insert(baseline->object, node.id);
                m_freshOrder.push_back(node.id);
            }
        });
    }

    void run(const Progress& progress) {
        adoptTextures(m_level, m_fresh, m_linked, m_report);
        match();
        for (const NodeId freshId : m_freshOrder) {
            if (!m_counterparts.contains(freshId) && !m_known.contains(freshBaseline(freshId).object)) {
                add(freshId);
            }
        }
        mendNewReferences();
        NodeIds gone;
        for (std::size_t index = 0; index < m_linked.size(); ++index) {
            progress.report(static_cast<float>(index) / static_cast<float>(m_linked.size()));
            const NodeId id = m_linked[index];
            if (m_matches.contains(id)) {
                update(id, m_matches[id]);
            } else {
                gone.push_back(id);
            }
        }
        remove(gone);
        removeUnusedTextures(m_level);
    }

private:
    Baseline freshBaseline(NodeId freshId) const {
        Baseline baseline = m_fresh[freshId].components.get<Baseline>();
        baseline.link = m_link.id;
        return baseline;
    }

    /// By name, or for an object that was renamed, by being the same in the same place.
    void match() {
        const auto contentOf = [](const Baseline& baseline) {
            return baseline.place + baseline.drawn + baseline.collision;
        };
        QMultiHash<QString, NodeId> newByContent;
        for (const NodeId freshId : m_freshOrder) {
            if (const Baseline baseline = freshBaseline(freshId); !m_known.contains(baseline.object)) {
                newByContent.insert(contentOf(baseline), freshId);
            }
        }
        for (const NodeId id : m_linked) {
            const Baseline& was = m_baselines[id];
            const NodeId renamed =
                newByContent.count(contentOf(was)) == 1 ? newByContent.value(contentOf(was)) : noNode;
            const NodeId freshId = m_freshIds.value(was.object, renamed);
            if (freshId != noNode && m_fresh[freshId].kind() == m_before[id].kind()) {
                m_matches.insert(id, freshId);
                m_counterparts[freshId].push_back(id);
            } else {
                // An object that became another kind of node is new.
                m_known.remove(was.object);
            }
        }
    }

    /// The nearest node above that did not come from the file, which tells one copy of the model from another.
    NodeId homeOf(NodeId id) const {
        while (m_level[id].components.has<Baseline>() && linkIdOf(m_level[id]) == m_link.id && id != rootNode) {
            id = m_level[id].parent;
        }
        return id;
    }

    /// In the same copy as `near` if it is there. noNode if the level does not have it.
    NodeId counterpartOf(NodeId freshId, NodeId near) const {
        const NodeIds all = m_counterparts.value(freshId);
        const auto same = std::ranges::find(all, homeOf(near), [&](NodeId id) { return homeOf(id); });
        return same != all.end() ? *same : all.empty() ? noNode : all.front();
    }

    /// Where the new children of one of the file's nodes go. Worked out once, from the level as it was.
    const std::vector<ModelCopy>& copiesOf(NodeId freshParent) {
        if (const auto known = m_copies.find(freshParent); known != m_copies.end()) {
            return known->second;
        }
        // A domain has no transform, so only the meshes in it show where it has been moved to.
        std::vector<PlacedPart> parts;
        for (const NodeId child :
             m_fresh[freshParent].kind() == NodeKind::Domain ? *m_fresh[freshParent].children : NodeIds()) {
            for (const NodeId id : m_counterparts.value(child)) {
                if (m_matches.contains(id) && m_fresh[child].mesh() && !m_baselines[id].isHolder()) {
                    const Affine shift = isMoved(id)
                                             ? localTransform(m_before[id]) * localTransform(m_fresh[child]).inverse()
                                             : Affine::Identity();
                    parts.push_back({child, m_before[id].parent, shift});
                }
            }
        }
        std::vector<ModelCopy> copies = findModelCopies(parts, m_counterparts.value(freshParent));
        if (copies.empty() && freshParent == rootNode) {
            copies.push_back({m_linked.empty() ? rootNode : domainOf(m_before, homeOf(m_linked.front()))});
        } else if (copies.empty()) {
            // Its parent was deleted in the editor, so it goes where that would be.
            for (const ModelCopy& above : copiesOf(m_fresh[freshParent].parent)) {
                copies.push_back({above.parent, above.shift * localTransform(m_fresh[freshParent])});
            }
        }
        return m_copies[freshParent] = std::move(copies);
    }

    bool isMoved(NodeId id) { return placeHash(m_before[id].record) != m_baselines[id].place; }

    void add(NodeId freshId) {
        const Node& fresh = m_fresh[freshId];
        std::vector<ModelCopy> inside;
        for (const ModelCopy& copy : copiesOf(fresh.parent)) {
            Node node = fresh;
            node.setName(m_names.keepOrNumber(node.kind(), node.name()));
            node.components.set(freshBaseline(freshId));
            const Affine world = worldTransform(m_level, copy.parent) * copy.shift;
            NodeId id = noNode;
            if (copy.shift.matrix().isIdentity(0) && canHold(m_level[copy.parent].kind(), node.kind())) {
                id = m_level.add(copy.parent, node);
            } else {
                id = addNode(m_level, copy.parent, node.record, Affine::Identity());
                m_level.edit(id).components = node.components;
                place(id, world * localTransform(fresh));
            }
            if (node.mesh()) {
                attachCollision(m_level, id, collisionPieces(m_fresh, freshId));
            } else if (const plb::EntityData* data = entityDataOf(m_fresh, freshId)) {
                giveEntityData(m_level, id, *data);
            }
            inside.push_back({id, node.kind() == NodeKind::Domain ? world : Affine::Identity()});
            m_counterparts[freshId].push_back(id);
            m_added.emplace_back(id, freshId);
        }
        m_copies[freshId] = std::move(inside);
        m_report.add(Tr::tr("New in the file: %1."), fresh.name());
    }

    /// Only a mesh can follow a copy that was mirrored or sheared.
    void place(NodeId id, Affine world) {
        if (const Decomposition parts = decompose(world.linear()); parts.remainder && !m_level[id].mesh()) {
            world.linear() = parts.rotation * parts.scale.asDiagonal();
        }
        if (m_level[id].kind() != NodeKind::Domain) {
            setWorldTransform(m_level, id, world);
        }
    }

    void mendNewReferences() {
        for (const auto& added : m_added) {
            const NodeId id = added.first;
            const NodeId mesh = counterpartOf(m_fresh[added.second].linkedMesh, id);
            m_level.edit(id).linkedMesh = mesh != noNode && m_level[mesh].parent == m_level[id].parent ? mesh : noNode;
            m_level.edit(id).components.remap([&](NodeId named) { return counterpartOf(named, id); });
        }
    }

    void update(NodeId id, NodeId freshId) {
        const Baseline& was = m_baselines[id];
        const Baseline now = freshBaseline(freshId);
        if (now == was) {
            return;
        }
        const Baseline edited = m_hasher.baselineOf(id);
        const auto parent = m_baselines.find(m_before[id].parent);
        const bool sameParent = (parent == m_baselines.end() ? QString() : parent->second.object) == was.parent;
        if (edited.place == was.place && sameParent && (now.place != was.place || now.parent != was.parent)) {
            follow(id, freshId, now.parent != was.parent);
        }
        if (m_fresh[freshId].mesh()) {
            MeshUpdate{m_before, m_hasher, m_fresh, m_report}.apply(m_level, id, freshId, was, edited);
        } else if (const auto* lamp = m_fresh[freshId].components.find<LampSettings>();
                   lamp && edited.drawn == was.drawn) {
            m_level.edit(id).components.set(*lamp);
        }
        if (now.object != was.object && m_level[id].name() == storableName(was.object)) {
            m_level.edit(id).setName(m_fresh[freshId].name());
        }
        m_level.edit(id).components.set(now);
    }

    /// For a node that the editor has left where the file put it.
    void follow(NodeId id, NodeId freshId, bool newParent) {
        const Node& fresh = m_fresh[freshId];
        const NodeId parent = fresh.parent == rootNode ? homeOf(id) : counterpartOf(fresh.parent, id);
        if (newParent && (parent == noNode || reparentRefusal(m_level, std::array{id}, parent))) {
            return;
        }
        if (newParent && parent != m_level[id].parent) {
            m_level.relink(withLinked(m_level, std::array{id}), parent);
        }
        Node& node = m_level.edit(id);
        if (plb::MeshBody* mesh = node.mesh()) {
            std::tie(mesh->position, mesh->rotation, mesh->scale) =
                std::tie(fresh.mesh()->position, fresh.mesh()->rotation, fresh.mesh()->scale);
        } else if (node.kind() != NodeKind::Domain) {
            const QString name = node.name();
            const u32 data = node.as<plb::Entity>() ? node.as<plb::Entity>()->data : plb::noIndex;
            node.record = fresh.record;
            node.setName(name);
            if (auto* entity = node.as<plb::Entity>()) {
                entity->data = data;
            }
        }
    }

    /// One that holds something that stays is left as an empty.
    void remove(const NodeIds& gone) {
        QSet<NodeId> doomed;
        for (const NodeId id : gone | std::views::reverse) {
            m_report.add(Tr::tr("No longer in the file, and removed: %1."), m_level[id].name());
            m_level.edit(id).components.remove<Baseline>();
            if (m_level[id].mesh()) {
                attachCollision(m_level, id, {});
                m_level.edit(id).mesh()->fragments.clear();
            }
            if (std::ranges::all_of(*m_level[id].children, [&](NodeId child) { return doomed.contains(child); })) {
                doomed.insert(id);
                m_level.edit(id).setName({}); // Or an entity or box that the file still has would go with it.
            }
        }
        if (!doomed.isEmpty()) {
            removeNodes(m_level, NodeIds(doomed.begin(), doomed.end()));
        }
    }

    Level& m_level;
    const Level m_before;
    Level m_fresh;
    const NodeHasher m_hasher;
    const ImportLink& m_link;
    Report& m_report;
    QSet<QString> m_known;
    NodeNames m_names;
    NodeIds m_linked;
    NodeIds m_freshOrder;
    std::map<NodeId, Baseline> m_baselines;
    QHash<QString, NodeId> m_freshIds;
    /// From the level to the file, and back to all copies. The file's root stands for the nodes that hold the model.
    QHash<NodeId, NodeId> m_matches;
    QHash<NodeId, NodeIds> m_counterparts;
    std::map<NodeId, std::vector<ModelCopy>> m_copies;
    /// Each new node, with the file's.
    std::vector<std::pair<NodeId, NodeId>> m_added;
};

} // namespace

void takeChanges(Level& level, Level fresh, const ImportLink& link, Report& report, const Progress& progress) {
    Reimport(level, std::move(fresh), link, report).run(progress);
}

} // namespace psy
