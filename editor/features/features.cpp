#include "editor/features/features.h"

#include <array>

namespace psy {

std::span<void (*const)(Workspace&)> allFeatures() {
    static constexpr std::array features{installHierarchy,      installEditCommands,
                                         installTransformTools, installViewCommands,
                                         installViewFeatures,   installRecordProperties,
                                         installNodeIcons,      installArranging,
                                         installAuthoring,      installTextures,
                                         installCutting,        installShapes,
                                         installPrefabs,        installElements,
                                         installComponents,     installTerrain,
                                         installPainting,       installMovers,
                                         installLighting,       installCollisionWorkbench,
                                         installExchange,       installGameFeatures,
                                         installAnimation,      installMod,
                                         installPlaytest,       installNotes,
                                         installLogic,          installCutscenes,
                                         installHistoryPanel,   installLogPanel,
                                         installHelpCommands};
    return features;
}

} // namespace psy
