#pragma once

#include "core/author/shape_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"

namespace psy::test {

inline NodeId addBlock(Level& level, const Vec3& min, const Vec3& max, ShapeKind kind = ShapeKind::Box,
                       const plb::Material& material = {}) {
    const Level before = level;
    const NodeId id = addShape(level, rootNode, {.kind = kind, .min = min, .max = max}, material);
    settle(before, level);
    return id;
}

inline Box3 boxAround(const Level& level, NodeId id) {
    return worldBounds(level, std::array{id});
}

/// Such as "group(box light)".
inline QString treeText(const Level& level, NodeId id = rootNode) {
    QStringList children;
    for (const NodeId child : *level[id].children) {
        children.append(treeText(level, child));
    }
    if (id == rootNode) {
        return children.join(' ');
    }
    return children.isEmpty() ? level[id].name() : level[id].name() + '(' + children.join(' ') + ')';
}

} // namespace psy::test
