#pragma once

namespace psy {

class Workspace;

/// The commands for the selected elements, or else objects, at the pointer.
void showObjectMenu(Workspace& workspace);

} // namespace psy
