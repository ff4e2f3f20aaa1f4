#include "core/level/copy_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/level/box_pairs.h"
#include "core/level/clip_fitting.h"
#include "core/level/collision_edits.h"
#include "core/level/entity_data.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/texture_edits.h"
#include "core/level/transform_edits.h"

namespace psy {
namespace {

/// Copies subtrees from one snapshot into a level, and then mends the references between them.
class NodeCopier {
public:
    enum class Names { Keep, MakeDistinct };

    NodeCopier(Level source, Level& target, Names names) : m_source(std::move(source)), m_target(target) {
        if (names == Names::MakeDistinct) {
            m_names.emplace(target);
            m_pairs.emplace(m_source);
            target.forEach([&](const Node& node) {
                if (node.kind() == NodeKind::Trigger || mayOwnBox(node)) {
                    m_pairNames.insert((mayOwnBox(node) ? node.name() : entityNameFor(node.name())).toLower());
                }
            });
        }
    }

    NodeId copy(NodeId id, NodeId parent) {
        const NodeId top = copyTree(id, parent);
        if (const auto* data = entityDataOf(m_source, id)) {
            giveEntityData(m_target, top, *data);
        }
        return top;
    }

    /// Call once everything is copied. Another round of copies may follow.
    void finish() {
        // A reference to a node that was not copied stays, where its id still means that node.
        const bool sameIds = m_source.lineage == m_target.lineage;
        m_namesThisRound.clear();
        m_numberedThisRound.clear();
        NodeIds meshes;
        for (const NodeId id : std::exchange(m_made, {})) {
            if (m_target[id].linkedMesh != noNode) {
                m_target.edit(id).linkedMesh = m_copies.value(m_target[id].linkedMesh, noNode);
            }
            m_target.edit(id).components.remap(
                [&](NodeId named) { return m_copies.value(named, sameIds ? named : noNode); });
            if (m_target[id].mesh()) {
                meshes.push_back(id);
                adoptFragments(id);
                forgetNavigation(m_target, id);
            }
        }
        if (m_source.conventions != m_target.conventions) {
            rebuildCollision(m_target, meshes);
        }
    }

private:
    /// An entity and the mesh that it points at go on sharing a name, if they did.
    QString numberedName(const Node& node) {
        const Node* mesh = m_source.find(node.linkedMesh);
        QString& name = m_numberedThisRound[mesh && mesh->name() == node.name() ? mesh->id : node.id];
        if (name.isEmpty()) {
            name = m_names->numbered(node.kind(), node.name());
        }
        return name;
    }

    /// An entity and its box need a name that is free for both.
    QString distinctName(const Node& node) {
        const NodeId partner = m_pairs->partnerOf(node);
        if (partner == noNode) {
            return m_names->isTaken(node.kind(), node.name()) ? numberedName(node) : node.name();
        }
        const Node& entity = node.kind() == NodeKind::Entity ? node : m_source[partner];
        QString& name = m_namesThisRound[entity.id];
        if (name.isEmpty()) {
            const bool isTaken =
                m_names->isTaken(NodeKind::Entity, entity.name()) || m_pairNames.contains(entity.name().toLower());
            name = isTaken ? numberedName(entity) : entity.name();
            m_pairNames.insert(name.toLower());
            m_names->reserve(NodeKind::Trigger, boxNameFor(name));
        }
        return node.kind() == NodeKind::Entity ? name : boxNameFor(name);
    }

    NodeId copyTree(NodeId id, NodeId parent) {
        Node node = m_source[id];
        if (m_names && !node.name().isEmpty()) {
            node.setName(distinctName(node));
            m_names->reserve(node.kind(), node.name());
        }
        const NodeId made = m_target.add(parent, std::move(node));
        m_copies.insert(id, made);
        m_made.push_back(made);
        for (const NodeId child : *m_source[id].children) {
            copyTree(child, made);
        }
        return made;
    }

    u32 textureInTarget(u32 index) {
        if (index >= m_source.textures->size()) {
            return plb::noIndex;
        }
        if (!m_textures.contains(index)) {
            m_textures.insert(index, addTexture(m_target, (*m_source.textures)[index]));
        }
        return m_textures.value(index);
    }

    void adoptFragments(NodeId id) {
        if (m_source.textures != m_target.textures) {
            remapTextures(m_target, id, [&](u32 index) { return textureInTarget(index); });
        }
        for (auto& fragment : m_target.edit(id).mesh()->fragments) {
            if (m_source.scene.version != m_target.scene.version && !fragment->blendShapes.empty()) {
                makeShapesDense(fragment.edit());
            }
        }
    }

    /// The one form of blend shapes that every version stores.
    static void makeShapesDense(plb::Fragment& fragment) {
        fragment.blendFlags = (fragment.blendFlags & ~plb::blend_flag::sparse) | plb::blend_flag::hasShapes;
        for (plb::BlendShape& shape : fragment.blendShapes) {
            shape.deltas.resize(fragment.vertices.size());
            for (const plb::SparseShapeDelta& delta : std::exchange(shape.sparseDeltas, {})) {
                if (delta.vertex < shape.deltas.size()) {
                    shape.deltas[delta.vertex] = {delta.packedOffset, delta.packedNormal};
                }
            }
        }
    }

    Level m_source;
    Level& m_target;
    std::optional<NodeNames> m_names;
    std::optional<BoxPairs> m_pairs;
    /// In lower case, the entity names that some entity or box in the target stands for.
    QSet<QString> m_pairNames;
    /// By the entity of a pair.
    QHash<NodeId, QString> m_namesThisRound;
    QHash<NodeId, QString> m_numberedThisRound;
    QHash<NodeId, NodeId> m_copies;
    NodeIds m_made;
    QHash<u32, u32> m_textures;
};

/// The root cannot be copied, so it stands for its children. Partners come first, so that a copy of what the user chose
/// is the active one.
NodeIds copyableTops(const Level& level, std::span<const NodeId> ids) {
    const NodeIds chosen = withLinked(level, ids);
    const QSet<NodeId> isChosen(chosen.begin(), chosen.end());
    NodeIds all = partnersOf(level, chosen);
    std::erase_if(all, [&](NodeId id) { return isChosen.contains(id); });
    all.insert(all.end(), chosen.begin(), chosen.end());
    const NodeIds tops = withLinked(level, all);
    return tops == NodeIds{rootNode} ? *level[rootNode].children : tops;
}

} // namespace

NodeIds duplicateNodes(Level& level, std::span<const NodeId> ids) {
    return duplicateNodesRepeatedly(level, ids, 1).front();
}

std::vector<NodeIds> duplicateNodesRepeatedly(Level& level, std::span<const NodeId> ids, int times) {
    NodeCopier copier(level, level, NodeCopier::Names::MakeDistinct);
    const NodeIds tops = copyableTops(level, ids);
    std::vector<NodeIds> rounds(std::max(times, 0));
    for (NodeIds& copies : rounds) {
        for (const NodeId id : tops) {
            copies.push_back(copier.copy(id, level[id].parent));
        }
        copier.finish();
    }
    return rounds;
}

Level extractNodes(const Level& level, std::span<const NodeId> ids) {
    Level extract;
    extract.scene.version = level.scene.version;
    extract.conventions = level.conventions;
    extract.lineage = level.lineage;
    extract.reserveIds(level.idLimit());
    const Level empty = extract;
    NodeCopier copier(level, extract, NodeCopier::Names::Keep);
    for (const NodeId id : copyableTops(level, ids)) {
        const Node& node = level[id];
        const Affine parentWorld = worldTransform(level, node.parent);
        const Affine world = parentWorld * localTransform(node);
        const bool rigid = canHold(NodeKind::Domain, node.kind()) && !decompose(world.linear()).remainder;
        if (parentWorld.matrix() == Mat4::Identity() && canHold(NodeKind::Domain, node.kind())) {
            copier.copy(id, rootNode);
        } else if (rigid) {
            setWorldTransform(extract, copier.copy(id, rootNode), world);
        } else {
            // An empty mesh stands in for the parent, which a trigger or light needs and which keeps any shear exact.
            plb::MeshBody holder;
            holder.name = level[node.parent].name();
            copier.copy(id, addNode(extract, rootNode, holder, parentWorld));
        }
    }
    copier.finish();
    settle(empty, extract);
    if (level.components.has<OwnClips>()) {
        addOwnClips(extract, clipsThatFit(ownClips(level), extract));
    }
    return extract;
}

NodeIds graft(Level& level, NodeId near, const Level& source) {
    const NodeId domain = domainOf(level, near);
    if (depthOf(level, domain) + heightOf(source, rootNode) - 1 > limits::nesting) {
        throw Error(Tr::tr("Nodes can be nested at most %1 deep.").arg(limits::nesting));
    }
    NodeCopier copier(source, level, NodeCopier::Names::MakeDistinct);
    NodeIds added;
    for (const NodeId id : *source[rootNode].children) {
        added.push_back(copier.copy(id, domain));
    }
    copier.finish();
    level.components.gain(source.components);
    return added;
}

} // namespace psy
