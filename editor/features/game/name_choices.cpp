#include "editor/features/game/name_choices.h"

#include "core/mod/known_names.h"
#include "core/mod/sound_banks.h"
#include "editor/shell/workspace.h"

namespace psy {

QStringList namesToChoose(Workspace& workspace, NameKind kind) {
    switch (kind) {
    case NameKind::Sound:
        return knownSounds() + knownAmbience();
    case NameKind::Music:
        return knownMusic();
    case NameKind::Level:
        return loadableLevels(workspace.document().source(), gameOrNull(workspace.game()));
    case NameKind::Model:
        return usableModels(workspace.document().source(), gameOrNull(workspace.game()));
    }
    return {};
}

} // namespace psy
