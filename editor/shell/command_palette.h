#pragma once

namespace psy {

class Workspace;

/// A search box over every command that can run now.
void showCommandPalette(Workspace& workspace);

} // namespace psy
