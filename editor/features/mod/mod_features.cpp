#include "editor/features/mod/mod_features.h"

#include "editor/features/features.h"

namespace psy {

void installMod(Workspace& workspace) {
    installLevelSettings(workspace);
    installGameExport(workspace);
    installOwnScript(workspace);
    installPlay(workspace);
}

} // namespace psy
