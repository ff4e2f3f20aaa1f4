#include "editor/features/arranging/arranging.h"

#include "editor/features/features.h"

namespace psy {

void installArranging(Workspace& workspace) {
    installGroupCommands(workspace);
    installInsideGroups(workspace);
    installAlignCommands(workspace);
    installSelectSimilar(workspace);
}

} // namespace psy
