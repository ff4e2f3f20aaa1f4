#pragma once

#include "core/logic/cutscenes/key_edits.h"
#include "editor/document/document.h"

namespace psy {

/// A cutscene's blocks, keys and tracks. The timeline knows them by the same ids.
const ElementKind& sceneElements();
u32 blockElement(u32 block);
u32 keyElement(KeyPlace place);
u32 trackElement(int track);
ElementIds blockElements(const BlockIds& blocks);

/// What some of those ids stand for. Each list is in rising order.
struct SceneParts {
    BlockIds blocks;
    std::vector<KeyPlace> keys;
    std::vector<int> tracks;

    SceneParts() = default;
    explicit SceneParts(const ElementIds& ids);
    /// Those that are selected.
    SceneParts(const Elements& elements, NodeId scene);

    /// The blocks, and those of the keys.
    BlockIds blocksConcerned() const;
    std::vector<int> keysOf(u32 block) const;
};

void selectInScene(Document& document, NodeId scene, ElementIds ids);
void selectInScene(Edit& edit, NodeId scene, ElementIds ids);

} // namespace psy
