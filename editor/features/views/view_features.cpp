#include "editor/features/views/view_features.h"

#include "editor/features/features.h"

namespace psy {

void installViewFeatures(Workspace& workspace) {
    addModeCommands(workspace);
    addSectionCommands(workspace);
    addSectionFields(workspace);
    addBookmarkCommands(workspace);
    addSelectionSizes(workspace);
    addViewHeaders(workspace);
}

} // namespace psy
