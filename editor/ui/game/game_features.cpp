#include "editor/ui/game/game_features.h"

#include "editor/ui/features.h"

namespace psy {

void installGameFeatures(Workspace& workspace) {
    for (const auto install :
         {installGameFolder, installGameBrowser, installStructurePanel, installContentDisplay, installEntityModels,
          installBlendSliders, installLevelSettings, installGameExport, installPlay, installVerifyGame}) {
        install(workspace);
    }
}

} // namespace psy
