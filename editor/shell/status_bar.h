#pragma once

namespace psy {

class Workspace;

/// The tool's hint, the progress of long work with its Cancel, and the size of the selection.
void installStatusBar(Workspace& workspace);

} // namespace psy
