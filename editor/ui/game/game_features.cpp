#include "editor/ui/features.h"

namespace psy {

void installGameFeatures(Workspace& /*workspace*/) {}

} // namespace psy
