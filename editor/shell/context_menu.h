#pragma once

namespace psy {

class Workspace;

/// The commands for the selection, at the pointer.
void showObjectMenu(Workspace& workspace);

} // namespace psy
