#include "core/author/cutter.h"

#include "core/level/component_type.h"

namespace psy {

PSY_COMPONENT(Cutter);

} // namespace psy
