#include "core/project/record_keys.h"

#include "core/base/hash.h"
#include "core/base/progress.h"
#include "core/level/scene_conversion.h"
#include "core/plb/serializer.h"

#include <QHash>

namespace psy {

std::vector<QString> recordPaths(const Level& level) {
    std::vector<QString> paths(level.idLimit());
    level.forEach([&](const Node& node) {
        paths[node.id] = node.id == rootNode ? QString() : paths[node.parent] + '/' + node.name();
    });
    return paths;
}

std::vector<RecordKey> recordKeys(const Level& level, const std::vector<QString>& paths, const QSet<QString>& wanted,
                                  const std::function<QString(NodeId)>& knownHash) {
    std::vector<RecordKey> keys;
    for (const NodeId id : nodesInFileOrder(level)) {
        if (wanted.contains(paths[id])) {
            keys.push_back({id, paths[id], knownHash ? knownHash(id) : QString()});
        }
    }
    parallelFor(keys.size(), [&](std::size_t index) {
        if (!keys[index].hash.isEmpty()) {
            return;
        }
        plb::Scene scene = sceneOf(level[keys[index].id].record);
        scene.version = level.scene.version;
        StreamHash hash;
        plb::write(scene, [&](QByteArrayView piece) { hash.add(piece); });
        keys[index].hash = hashText(hash.value());
    });
    QHash<std::pair<QString, QString>, int> seen;
    seen.reserve(std::ssize(keys));
    for (RecordKey& key : keys) {
        key.repeat = seen[{key.hash, key.path}]++;
    }
    return keys;
}

} // namespace psy
