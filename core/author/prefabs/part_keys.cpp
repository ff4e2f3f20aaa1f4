#include "core/author/prefabs/part_keys.h"

#include "core/level/collision_edits.h"

#include <QRandomGenerator>

namespace psy {
namespace {

/// A node that has lost its id, as when another program has changed the PLB, matches no other.
PartKey ownKeyOf(const Node& node) {
    const qint64 id = partIdOf(node);
    return id != 0 ? id : (qint64{1} << 60) + node.id;
}

void visitParts(const Level& level, const Node& parent, PartKey scope,
                const std::function<void(const Node&, PartKey)>& visit) {
    for (const NodeId child : *parent.children) {
        if (const Node& node = level[child]; !isCollisionPart(node)) {
            const PartKey key = scope ^ ownKeyOf(node);
            visit(node, key);
            visitParts(level, node, isPrefabCopy(&node) ? key : scope, visit);
        }
    }
}

void gatherDirectParts(const Level& level, NodeId parent, NodeIds& parts) {
    for (const NodeId child : *level[parent].children) {
        if (!isCollisionPart(level[child])) {
            parts.push_back(child);
            if (!isPrefabCopy(&level[child])) {
                gatherDirectParts(level, child, parts);
            }
        }
    }
}

} // namespace

qint64 partIdOf(const Node& node) {
    return node.components.get<PrefabPart>().id;
}

qint64 newPartId() {
    return partIdFrom(QRandomGenerator::global()->generate64());
}

qint64 partIdFrom(quint64 number) {
    return std::max<qint64>(static_cast<qint64>(number >> 12), 1);
}

PartKey keyIn(const Level& level, NodeId id, NodeId copy) {
    PartKey key = 0;
    for (; id != copy && id != noNode; id = copyAbove(level, id)) {
        key ^= ownKeyOf(level[id]);
    }
    return key;
}

void forEachPart(const Level& level, NodeId copy, const std::function<void(const Node&, PartKey)>& visit) {
    visit(level[copy], 0);
    visitParts(level, level[copy], 0, visit);
}

PartIndex partIndexOf(const Level& level, NodeId copy) {
    PartIndex index;
    forEachPart(level, copy, [&](const Node& node, PartKey key) {
        if (NodeId& held = index[key]; held == noNode) {
            held = node.id;
        }
    });
    return index;
}

NodeIds directParts(const Level& level, NodeId group) {
    NodeIds parts;
    gatherDirectParts(level, group, parts);
    return parts;
}

} // namespace psy
