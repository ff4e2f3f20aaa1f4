#include "core/project/side_file.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/progress.h"
#include "core/plb/serializer.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace psy {
namespace {

constexpr int sideFileVersion = 1;

/// Of the record as a file would hold it, without the nodes under it.
QString recordHash(const Node& node, u32 version) {
    plb::Scene scene;
    scene.version = version;
    if (const auto* domain = node.as<plb::DomainBody>()) {
        scene.root = {*domain};
    } else if (const auto* entity = node.as<plb::Entity>()) {
        scene.root.entities.push_back(*entity);
    } else if (const auto* trigger = node.as<plb::Trigger>()) {
        scene.root.meshes.emplace_back().triggers.push_back(*trigger);
    } else if (const auto* light = node.as<plb::Light>()) {
        scene.root.meshes.emplace_back().lights.push_back(*light);
    } else {
        scene.root.meshes.push_back({*node.mesh()});
    }
    XXH3_state_t state{};
    XXH3_64bits_reset(&state);
    plb::write(scene, [&](QByteArrayView piece) { XXH3_64bits_update(&state, piece.data(), piece.size()); });
    return QString::number(XXH3_64bits_digest(&state), 16);
}

bool hasSideData(const Node& node) {
    return node.hidden || node.locked || !node.settings.isEmpty();
}

struct KeyedNode {
    NodeId id;
    QString path;
    QString hash;
    /// How many nodes before it have the same path and hash.
    int repeat = 0;
};

std::vector<KeyedNode> nodesWithPaths(const Level& level) {
    std::vector<KeyedNode> nodes;
    std::vector<QString> paths(level.idLimit());
    level.forEach([&](const Node& node) {
        paths[node.id] = node.id == rootNode ? QString() : paths[node.parent] + '/' + node.name();
        nodes.push_back({node.id, paths[node.id]});
    });
    return nodes;
}

/// Keeps the nodes at the wanted paths, and completes their keys.
void keyNodes(const Level& level, std::vector<KeyedNode>& nodes, const QSet<QString>& wanted) {
    std::erase_if(nodes, [&](const KeyedNode& node) { return !wanted.contains(node.path); });
    parallelFor(nodes.size(), [&](std::size_t index) {
        nodes[index].hash = recordHash(level[nodes[index].id], level.scene.version);
    });
    QHash<QString, int> seen;
    for (KeyedNode& node : nodes) {
        node.repeat = seen[node.hash + node.path]++;
    }
}

QString entryKey(const QString& path, const QString& hash, int repeat) {
    return hash + ' ' + QString::number(repeat) + path;
}

QJsonObject entryFor(const Node& node, const KeyedNode& key) {
    QJsonObject entry{{"hash", key.hash}, {"path", key.path}, {"settings", node.settings}};
    if (key.repeat > 0) {
        entry.insert("repeat", key.repeat);
    }
    if (node.hidden) {
        entry.insert("hidden", true);
    }
    if (node.locked) {
        entry.insert("locked", true);
    }
    return entry;
}

} // namespace

QByteArray writeSideFile(const Level& level) {
    std::vector<KeyedNode> nodes = nodesWithPaths(level);
    QSet<QString> wanted;
    for (const KeyedNode& node : nodes) {
        if (hasSideData(level[node.id])) {
            wanted.insert(node.path);
        }
    }
    keyNodes(level, nodes, wanted);
    std::erase_if(nodes, [&](const KeyedNode& node) { return !hasSideData(level[node.id]); });
    if (nodes.empty() && level.settings.isEmpty()) {
        return {};
    }
    std::vector<QJsonObject> entries(nodes.size());
    parallelFor(nodes.size(),
                [&](std::size_t index) { entries[index] = entryFor(level[nodes[index].id], nodes[index]); });
    return "{\"version\":" + QByteArray::number(sideFileVersion) + ",\n\"settings\":" + compactJson(level.settings) +
           ",\n\"nodes\":" + jsonList(std::move(entries)) + "}\n";
}

QByteArray mergeSideFiles(const QByteArray& older, const QByteArray& newer) {
    QJsonObject root = parseSideFile(newer);
    QJsonArray entries = root["nodes"].toArray();
    for (const auto& entry : QJsonDocument::fromJson(older)["nodes"].toArray()) {
        entries.append(entry);
    }
    root.insert("nodes", entries);
    root.insert("midSave", true);
    return compactJson(root);
}

QJsonObject parseSideFile(const QByteArray& bytes) {
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &failure);
    if (failure.error != QJsonParseError::NoError) {
        throw Error(Tr::tr("It is damaged at offset %1: %2.").arg(failure.offset).arg(failure.errorString()));
    }
    if (document["version"].toInt() != sideFileVersion) {
        throw Error(Tr::tr("It is not a side file that this version of PsyEdit can read."));
    }
    return document.object();
}

QStringList applySideFile(Level& level, const QJsonObject& root) {
    level.settings = root["settings"].toObject();
    QHash<QString, QJsonObject> entries;
    QSet<QString> wanted;
    for (const auto& value : root["nodes"].toArray()) {
        const QJsonObject entry = value.toObject();
        const QString path = entry["path"].toString();
        const QString key = entryKey(path, entry["hash"].toString(), entry["repeat"].toInt());
        if (!entries.contains(key)) {
            entries.insert(key, entry);
        }
        wanted.insert(path);
    }
    std::vector<KeyedNode> nodes = nodesWithPaths(level);
    keyNodes(level, nodes, wanted);
    for (const KeyedNode& keyed : nodes) {
        if (const QJsonObject entry = entries.take(entryKey(keyed.path, keyed.hash, keyed.repeat)); !entry.isEmpty()) {
            Node& node = level.edit(keyed.id);
            node.hidden = entry["hidden"].toBool();
            node.locked = entry["locked"].toBool();
            node.settings = entry["settings"].toObject();
        }
    }
    QStringList unmatched;
    if (!root["midSave"].toBool()) {
        for (const QJsonObject& entry : std::as_const(entries)) {
            unmatched.append(entry["path"].toString());
        }
    }
    unmatched.sort();
    return unmatched;
}

} // namespace psy
