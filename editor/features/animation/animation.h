#pragma once

#include "editor/shell/workspace.h"

/// The parts of installAnimation.
namespace psy {

void installBlendSliders(Workspace& workspace);

} // namespace psy
