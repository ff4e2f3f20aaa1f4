#include "core/exchange/link/link.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/exchange/link/mesh_update.h"
#include "core/level/collision_edits.h"
#include "core/level/component_type.h"
#include "core/level/copy_edits.h"
#include "core/level/entity_data.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/texture_edits.h"
#include "core/level/transform_edits.h"

#include <QDateTime>
#include <QFileInfo>
#include <ranges>

namespace psy {
namespace {

QString linkIdOf(const Node& node) {
    const auto* baseline = node.components.find<Baseline>();
    return baseline ? baseline->link : QString();
}

class Reimport {
public:
    Reimport(Level& level, Level fresh, const ImportLink& link, Report& report)
        : m_level(level), m_before(level), m_fresh(std::move(fresh)), m_hasher(level), m_link(link), m_report(report) {
        m_known = {link.objects.begin(), link.objects.end()};
        m_before.forEach([&](const Node& node) {
            m_names[node.record.index()].reserve(node.name());
            if (linkIdOf(node) == link.id && node.id != rootNode) {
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
        adoptTextures();
        match();
        for (const NodeId freshId : m_freshOrder) {
            if (!m_counterparts.contains(freshId) && !m_known.contains(freshBaseline(freshId).object)) {
                add(freshId);
            }
        }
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

    void adoptTextures() {
        std::vector<u32> indices;
        for (const LevelTexture& texture : *m_fresh.textures) {
            indices.push_back(addTexture(m_level, texture));
        }
        for (const NodeId id : nodesOfKind(m_fresh, NodeKind::Mesh)) {
            remapTextures(m_fresh, id, [&](u32 index) { return index < indices.size() ? indices[index] : index; });
        }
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
                m_counterparts.insert(freshId, m_counterparts.value(freshId, id));
            } else {
                // An object that became another kind of node is new.
                m_known.remove(was.object);
            }
        }
    }

    NodeId home() const { return m_linked.empty() ? rootNode : domainOf(m_before, m_before[m_linked.front()].parent); }

    void add(NodeId freshId) {
        Node node = m_fresh[freshId];
        const QString name = m_names[node.record.index()].claim(node.name());
        node.setName(name);
        node.components.set(freshBaseline(freshId));
        node.linkedMesh = m_counterparts.value(node.linkedMesh, noNode);
        NodeId id = noNode;
        if (node.parent == rootNode || m_counterparts.contains(node.parent)) {
            id = m_level.add(m_counterparts.value(node.parent, home()), node);
        } else {
            id = addNode(m_level, home(), node.record, worldTransform(m_fresh, freshId));
            m_level.edit(id).components = node.components;
        }
        if (node.mesh()) {
            attachCollision(m_level, id, collisionPieces(m_fresh, freshId));
        } else if (const plb::EntityData* data = entityDataOf(m_fresh, freshId)) {
            giveEntityData(m_level, id, *data);
        }
        m_counterparts.insert(freshId, id);
        m_report.add(Tr::tr("New in the file: %1."), name);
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
        }
        if (now.object != was.object && m_level[id].name() == storableName(was.object)) {
            renameNode(m_level, id, m_fresh[freshId].name());
        }
        m_level.edit(id).components.set(now);
    }

    /// For a node that the editor has left where the file put it.
    void follow(NodeId id, NodeId freshId, bool newParent) {
        const Node& fresh = m_fresh[freshId];
        const NodeId parent = fresh.parent == rootNode ? home() : m_counterparts.value(fresh.parent, noNode);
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
    std::array<UniqueNames, std::variant_size_v<Node::Record>> m_names;
    NodeIds m_linked;
    NodeIds m_freshOrder;
    std::map<NodeId, Baseline> m_baselines;
    QHash<QString, NodeId> m_freshIds;
    /// From the level to the file, and back to the first of any copies.
    QHash<NodeId, NodeId> m_matches;
    QHash<NodeId, NodeId> m_counterparts;
};

} // namespace

PSY_COMPONENT(ImportLinks);

void ImportLinks::add(const ImportLink& link) {
    const auto held = std::ranges::find(files, link.id, &ImportLink::id);
    (held == files.end() ? files.emplace_back() : *held) = link;
}

void ImportLinks::gain(const ImportLinks& other) {
    for (const ImportLink& link : other.files) {
        add(link);
    }
}

std::vector<ImportLink> importLinks(const Level& level) {
    std::vector<ImportLink> links = level.components.get<ImportLinks>().files;
    std::erase_if(links, [&](const ImportLink& link) {
        for (NodeId id = rootNode; id < level.idLimit(); ++id) {
            if (level.find(id) && linkIdOf(level[id]) == link.id) {
                return false;
            }
        }
        return true;
    });
    return links;
}

bool hasChangedOnDisk(const ImportLink& link) {
    const QString stamp = fileStamp(link.file.path);
    return !stamp.isEmpty() && stamp != link.stamp;
}

void reimport(Level& level, const ImportLink& link, Notes& notes, const Progress& progress) {
    Level fresh = importModel(link.file.path, {link.scale, level.conventions}, notes, progress.part(0, 0.8F));
    ImportLink renewed = fresh.components.get<ImportLinks>().files.back();
    renewed.id = link.id;
    Report report;
    Reimport(level, std::move(fresh), link, report).run(progress.part(0.8F, 1));
    auto links = level.components.get<ImportLinks>();
    links.add(renewed);
    level.components.set(links);
    notes += report.notes();
}

void removeLink(Level& level, const QString& id) {
    auto links = level.components.get<ImportLinks>();
    std::erase_if(links.files, [&](const ImportLink& link) { return link.id == id; });
    if (links.files.empty()) {
        level.components.remove<ImportLinks>();
    } else {
        level.components.set(links);
    }
    Level(level).forEach([&](const Node& node) {
        if (linkIdOf(node) == id) {
            level.edit(node.id).components.remove<Baseline>();
        }
    });
}

} // namespace psy
