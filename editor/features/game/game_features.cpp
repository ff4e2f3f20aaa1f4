#include "editor/features/game/game_features.h"

#include "editor/features/features.h"

namespace psy {

void installGameFeatures(Workspace& workspace) {
    for (const auto install : {installGameFolder, installGameBrowser, installStructurePanel, installContentDisplay,
                               installEntityModels, installVerifyGame}) {
        install(workspace);
    }
}

} // namespace psy
