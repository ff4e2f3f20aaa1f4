#pragma once

#include <QString>
#include <functional>

namespace psy {

class Workspace;

/// Opens the current level's own script, which is made if there is none. An untitled level is saved first. It shows
/// `line`, or else the function of that name, which is added if the script lacks it.
void showOwnScript(Workspace& workspace, int line = 0, const QString& addFunction = {});

/// Saves what has been typed into the current level's script. `then` follows unless that fails or is cancelled.
void withOwnScriptSaved(Workspace& workspace, const std::function<void()>& then);

} // namespace psy
