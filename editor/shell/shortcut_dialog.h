#pragma once

namespace psy {

class Workspace;

/// The reference of all shortcuts, where they can be changed. A shortcut is taken from another command only on request.
void showShortcutDialog(Workspace& workspace);

} // namespace psy
