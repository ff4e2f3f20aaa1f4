#pragma once

#include "editor/features/cutscenes/scene_elements.h"
#include "editor/shell/property_form.h"

namespace psy {

/// What the inspector's rows of a cutscene are about.
struct InspectedParts {
    NodeId scene = noNode;
    /// The selected blocks that are of the first one's kind. The rows show the first, and change them all.
    BlockIds blocks;
    /// The selected keys, or the only key of the one block.
    std::vector<KeyPlace> keys;
    /// The selected track, or the first block's.
    int track = -1;

    InspectedParts() = default;
    explicit InspectedParts(const Document& document);
};

void addBlockSection(Workspace& workspace);
/// Those of the key, the track and the whole cutscene.
void addSceneSections(Workspace& workspace);
/// Brings the selected block's rows into sight, with the cursor in its text if that is empty or `toRetype`.
void showSelectedBlock(Workspace& workspace, bool toRetype = false);

} // namespace psy
