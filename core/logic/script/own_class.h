#pragma once

#include "core/logic/own_script.h"
#include "core/logic/script/runtime.h"

namespace psy {

/// If the designer's script has a function of this name, it makes the class that the level script derives from.
inline constexpr QLatin1StringView ownLevelClassFunction{"levelClass"};

/// What a global of the designer's script is called in the game, where all scripts share their globals.
QString ownGlobalName(const QString& levelName, const QString& name);

/// The designer's script, line for line, as a class between LevelScript and the level's: the game loads only classes.
/// Each global that it sets has its `ownGlobalName`.
ScriptClass ownScriptClass(const QString& levelName, const OwnScript& script);
QString ownScriptClassName(const QString& levelName);

} // namespace psy
