#include "editor/ui/features.h"

namespace psy {

void installCollisionWorkbench(Workspace& /*workspace*/) {}

} // namespace psy
