#include "core/base/field_walk.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/progress.h"
#include "core/level/scene_conversion.h"
#include "core/project/record_keys.h"
#include "core/project/side_file.h"

#include <QJsonDocument>

namespace psy {
namespace {

bool hasOwnOrder(const Level& level, const Node& node) {
    return !node.children->empty() && *node.children != childrenInFileOrder(level, node.id);
}

/// Those that have something to store, and those that others name. In the order of the hierarchy.
NodeIds nodesWithEntries(const Level& level) {
    std::vector<bool> isNamed(level.idLimit());
    const auto mark = [&](const Components& components) {
        for (const NodeId id : components.references()) {
            if (level.find(id)) {
                isNamed[id] = true;
            }
        }
    };
    mark(level.components);
    level.forEach([&](const Node& node) { mark(node.components); });
    NodeIds ids;
    level.forEach([&](const Node& node) {
        if (isNamed[node.id] || node.hidden || node.locked || !node.components.isEmpty() ||
            node.kind() == NodeKind::Helper || hasOwnOrder(level, node)) {
            ids.push_back(node.id);
        }
    });
    return ids;
}

QJsonObject entryFor(const Level& level, const Node& node, const RecordKey& key, const QString& folder) {
    QJsonObject entry;
    const auto add = [&](const char* name, const QJsonValue& value) { entry.insert(QLatin1StringView(name), value); };
    // In alphabetical order, in which a QJsonObject takes them fastest.
    if (hasOwnOrder(level, node)) {
        add("children", fields::toJson(*node.children, folder));
    }
    Components components = node.components;
    if (node.mesh()) {
        components.removeUnfitting(*node.mesh());
    }
    if (!components.isEmpty()) {
        add("components", components.toJson(folder));
    }
    const Helper* helper = node.as<Helper>();
    if (!helper) {
        add("hash", key.hash);
    } else {
        add("helper", fields::toJson(*helper, folder));
    }
    if (node.hidden) {
        add("hidden", true);
    }
    add("id", qint64{node.id});
    if (node.locked) {
        add("locked", true);
    }
    if (helper) {
        add("parent", qint64{node.parent});
        return entry;
    }
    add("path", key.path);
    if (key.repeat > 0) {
        add("repeat", key.repeat);
    }
    return entry;
}

/// Pairs of a first id and a count.
NodeIds idRuns(const NodeIds& ids) {
    NodeIds runs;
    for (const NodeId id : ids) {
        if (!runs.empty() && id == runs[runs.size() - 2] + runs.back()) {
            ++runs.back();
        } else {
            runs.insert(runs.end(), {id, 1});
        }
    }
    return runs;
}

} // namespace

std::vector<SideFileWriter::Entry> SideFileWriter::entriesFor(const Level& level, const NodeIds& ids,
                                                              const QString& folder) const {
    const bool isAlike = folder == m_folder && level.scene.version == m_level.scene.version;
    const auto known = [&](NodeId id) {
        return isAlike && id < m_entries.size() && level.find(id) == m_level.find(id) ? m_entries[id] : Entry();
    };
    const std::vector<QString> paths = recordPaths(level);
    QSet<QString> wanted;
    for (const NodeId id : ids) {
        wanted.insert(paths[id]);
    }
    std::vector<Entry> entries(level.idLimit());
    for (RecordKey& key : recordKeys(level, paths, wanted, [&](NodeId id) { return known(id).key.hash; })) {
        entries[key.id].key = std::move(key);
    }
    parallelFor(ids.size(), [&](std::size_t index) {
        Entry& entry = entries[ids[index]];
        const Entry last = known(ids[index]);
        entry.line = !last.line.isEmpty() && last.key == entry.key
                         ? last.line
                         : compactJson(entryFor(level, level[ids[index]], entry.key, folder));
    });
    return entries;
}

QByteArray SideFileWriter::write(const Level& level, quint64 plbHash, const QString& folder) {
    const NodeIds ids = nodesWithEntries(level);
    const NodeIds runs = idRuns(nodesInFileOrder(level));
    if (ids.empty() && level.components.isEmpty() && runs == NodeIds{rootNode, level.idLimit() - rootNode}) {
        return {};
    }
    QByteArray bytes = QString(R"({"version":%1,"plb":"%2","nextId":%3,"marksGroups":true,)")
                           .arg(sideFileVersion)
                           .arg(hashText(plbHash))
                           .arg(level.idLimit())
                           .toLatin1();
    bytes += "\n\"components\":" + compactJson(level.components.toJson(folder));
    bytes += ",\n\"ids\":" + QJsonDocument(fields::toJson(runs, folder).toArray()).toJson(QJsonDocument::Compact);
    m_entries = entriesFor(level, ids, folder);
    m_level = level;
    m_folder = folder;
    QByteArrayList lines;
    for (const NodeId id : ids) {
        lines.append(m_entries[id].line);
    }
    bytes += ",\n\"nodes\":" + jsonList(lines) + "}\n";
    m_hashes = {hashOf(bytes), plbHash};
    return bytes;
}

} // namespace psy
