#include "editor/ui/features.h"

namespace psy {

void installAuthoring(Workspace& /*workspace*/) {}

} // namespace psy
