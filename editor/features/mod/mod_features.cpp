#include "editor/features/mod/mod_features.h"

#include "editor/features/features.h"

namespace psy {

void installMod(Workspace& workspace) {
    installLevelSettings(workspace);
    installGameExport(workspace);
    installPlay(workspace);
}

} // namespace psy
