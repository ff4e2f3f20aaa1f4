#include "core/base/field_walk.h"
#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/base/tr.h"
#include "core/level/collision_edits.h"
#include "core/level/migration.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/project/old_groups.h"
#include "core/project/record_keys.h"
#include "core/project/side_file.h"

#include <QJsonDocument>
#include <deque>

namespace psy {
namespace {

struct SideEntry {
    NodeId id = noNode;
    /// The node of the level that it turns out to be.
    NodeId node = noNode;
    QJsonObject json;
    Components components;
    QStringList problems;

    QJsonValue operator[](const char* name) const { return json.value(QLatin1StringView(name)); }
    bool holdsData() const { return !components.isEmpty() || (*this)["hidden"].toBool() || (*this)["locked"].toBool(); }
};

NodeId storedId(const QJsonValue& json) {
    const qint64 id = json.toInteger();
    return id > 0 && id < std::numeric_limits<i32>::max() ? static_cast<NodeId>(id) : noNode;
}

/// Works on the ids that the PLB gave the nodes, and gives them their stored ones last.
class SideFileReader {
public:
    SideFileReader(Level& level, const QJsonObject& root, const QString& folder) : m_level(level), m_root(root) {
        const QJsonArray entries = root["nodes"].toArray();
        m_entries.resize(entries.size());
        parallelFor(m_entries.size(), [&](std::size_t index) {
            SideEntry& entry = m_entries[index];
            entry.json = entries[static_cast<qsizetype>(index)].toObject();
            entry.id = storedId(entry["id"]);
            entry.components = Components::fromJson(entry["components"].toObject(), folder, entry.problems);
        });
        level.components = Components::fromJson(root["components"].toObject(), folder, m_problems);
    }

    QStringList apply(bool isSamePlb) {
        if (!isSamePlb || !matchByOrder()) {
            m_nodeOfId = {{rootNode, rootNode}};
            matchByRecord();
        }
        for (SideEntry& entry : m_entries) {
            m_problems += entry.problems;
            if (entry["helper"].isObject()) {
                addHelper(entry);
            }
            if (entry.node != noNode) {
                applyEntry(entry);
            }
        }
        for (const SideEntry& entry : m_entries) {
            if (const QJsonValue order = entry["children"]; order.isArray() && m_nodeOfId.contains(entry.id)) {
                orderChildren(m_nodeOfId[entry.id], order.toArray());
            }
        }
        restoreIds();
        m_problems.removeDuplicates();
        return m_problems;
    }

private:
    /// False if the id is none or is taken.
    bool claim(NodeId id, NodeId node) {
        const bool isFree = id != noNode && !m_nodeOfId.contains(id) && (id == rootNode) == (node == rootNode);
        if (isFree) {
            m_nodeOfId.insert(id, node);
        }
        return isFree;
    }

    bool matchByOrder() {
        const QJsonArray runs = m_root["ids"].toArray();
        NodeId node = rootNode;
        m_nodeOfId.reserve(m_level.idLimit());
        for (qsizetype at = 0; at + 1 < runs.size(); at += 2) {
            const NodeId first = storedId(runs[at]);
            for (NodeId step = 0, count = storedId(runs[at + 1]); step < count; ++step) {
                if (node == m_level.idLimit() || !claim(first + step, node++)) {
                    return false;
                }
            }
        }
        if (node != m_level.idLimit()) {
            return false;
        }
        for (SideEntry& entry : m_entries) {
            entry.node = m_nodeOfId.value(entry.id, noNode);
        }
        // What the names suggested gives way to what is stored.
        for (node = rootNode; node < m_level.idLimit(); ++node) {
            if (!m_level[node].components.isEmpty()) {
                m_level.edit(node).components = {};
            }
        }
        return true;
    }

    void matchByRecord() {
        QSet<QString> wanted;
        for (const SideEntry& entry : m_entries) {
            if (entry["path"].isString()) {
                wanted.insert(entry["path"].toString());
            }
        }
        const std::vector<QString> paths = recordPaths(m_level);
        QHash<QString, NodeId> byKey;
        for (const RecordKey& key : recordKeys(m_level, paths, wanted)) {
            byKey.insert(key.text(), key.id);
        }
        std::vector<const SideEntry*> unmatched;
        for (SideEntry& entry : m_entries) {
            const RecordKey key{noNode, entry["path"].toString(), entry["hash"].toString(), entry["repeat"].toInt()};
            entry.node = byKey.take(key.text());
            if (entry.node != noNode) {
                claim(entry.id, entry.node);
            } else if (entry["path"].isString() && !entry["optional"].toBool()) {
                unmatched.push_back(&entry);
            }
        }

        // A record that has changed is still the node that others refer to, if only one has its path.
        QMultiHash<QString, NodeId> byPath;
        for (const NodeId node : std::as_const(byKey)) {
            byPath.insert(paths[node], node);
        }
        QStringList names;
        for (const SideEntry* entry : unmatched) {
            const QString path = (*entry)["path"].toString();
            if (const auto [first, last] = byPath.equal_range(path); first != last && std::next(first) == last) {
                claim(entry->id, byPath.take(path));
            }
            if (entry->holdsData()) {
                names.append(path);
            }
        }
        if (!names.isEmpty()) {
            names.sort();
            m_problems.append(
                Tr::tr("These objects were changed by another program, so their editor settings were not applied: %1")
                    .arg(names.mid(0, 10).join(", ") + (names.size() > 10 ? ", …" : "")));
        }
    }

    void addHelper(SideEntry& entry) {
        Helper helper;
        entry.node = noNode;
        try {
            fields::fromJson(entry["helper"], helper, {});
        } catch (const Error& error) {
            m_problems.append(Tr::tr("The setting '%1' is damaged. %2").arg("helper", error.message()));
            return;
        }
        const NodeId parent = m_nodeOfId.value(storedId(entry["parent"]), rootNode);
        const bool fits =
            canHold(m_level[parent].kind(), NodeKind::Helper) && depthOf(m_level, parent) < limits::nesting;
        entry.node = m_level.add(fits ? parent : rootNode, {std::move(helper)});
        claim(entry.id, entry.node);
    }

    void applyEntry(const SideEntry& entry) {
        Node& node = m_level.edit(entry.node);
        node.hidden = entry["hidden"].toBool();
        node.locked = entry["locked"].toBool();
        // Only version 1 has no ids, and it left out what a collision part's name said.
        const bool staysPart = entry.id == noNode && node.components.has<CollisionPart>();
        node.components = entry.components;
        if (staysPart) {
            node.components.set(CollisionPart());
        }
    }

    /// Takes only the sequence of kinds from `order`, so that the children of each kind stay as the PLB has them.
    void orderChildren(NodeId parent, const QJsonArray& order) {
        std::array<std::deque<NodeId>, nodeKindCount> waiting;
        for (const NodeId child : *m_level[parent].children) {
            waiting[m_level[child].record.index()].push_back(child);
        }
        NodeIds children;
        for (const auto& id : order) {
            const Node* listed = m_level.find(m_nodeOfId.value(storedId(id), noNode));
            if (auto* kind = listed ? &waiting[listed->record.index()] : nullptr; kind && !kind->empty()) {
                children.push_back(kind->front());
                kind->pop_front();
            }
        }
        for (const std::deque<NodeId>& rest : waiting) {
            children.insert(children.end(), rest.begin(), rest.end());
        }
        m_level.edit(parent).children = std::move(children);
    }

    void restoreIds() {
        NodeIds ids(m_level.idLimit(), noNode);
        NodeId limit = storedId(m_root["nextId"]);
        for (auto entry = m_nodeOfId.cbegin(); entry != m_nodeOfId.cend(); ++entry) {
            ids[entry.value()] = entry.key();
            limit = std::max(limit, entry.key() + 1);
        }
        if (limit > limits::unusedIds + 8 * std::size_t{m_level.idLimit()}) {
            // Ids size tables, so a level that has used up very many starts again from those of its PLB.
            m_level.remapReferences([&](NodeId id) { return m_nodeOfId.value(id, noNode); });
            return;
        }
        for (NodeId node = rootNode; node < ids.size(); ++node) {
            ids[node] = ids[node] == noNode ? limit++ : ids[node];
        }
        m_level.renumber(ids);
        m_level.reserveIds(limit);
    }

    Level& m_level;
    const QJsonObject& m_root;
    std::vector<SideEntry> m_entries;
    /// From stored ids to the level's.
    QHash<NodeId, NodeId> m_nodeOfId;
    QStringList m_problems;
};

} // namespace

QJsonObject parseSideFile(const QByteArray& bytes) {
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &failure);
    if (failure.error != QJsonParseError::NoError) {
        throw Error(Tr::tr("It is damaged at offset %1: %2.").arg(failure.offset).arg(failure.errorString()));
    }
    if (const int version = document["version"].toInt(); version < 1 || version > sideFileVersion) {
        throw Error(Tr::tr("It is not a side file that this version of PsyEdit can read."));
    }
    return document.object();
}

bool belongsTo(const QJsonObject& sideFile, quint64 plbHash) {
    return sideFile["plb"] == hashText(plbHash);
}

QStringList applySideFile(Level& level, const QJsonObject& sideFile, quint64 plbHash, const QString& folder) {
    if (sideFile.isEmpty()) {
        return {};
    }
    const QJsonObject root = migration::currentSideFile(sideFile, folder);
    QStringList problems = SideFileReader(level, root, folder).apply(belongsTo(root, plbHash));
    if (!root["marksGroups"].toBool()) {
        markOldGroups(level);
    }
    return problems;
}

} // namespace psy
