#include "editor/ui/features.h"

namespace psy {

void installExchange(Workspace& /*workspace*/) {}

} // namespace psy
