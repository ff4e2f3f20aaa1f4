#pragma once

#include "core/author/shape_edits.h"
#include "core/level/settle.h"

namespace psy::test {

/// A level, and edits of it that are settled as a document's are.
struct EditedLevel {
    Notes edit(const std::function<void()>& change) {
        const Level before = level;
        change();
        return settle(before, level);
    }
    NodeId addBox(const Box3& box) {
        NodeId id = noNode;
        edit([&] { id = addShape(level, rootNode, {.min = box.min(), .max = box.max()}, {}); });
        return id;
    }

    Level level;
};

} // namespace psy::test
