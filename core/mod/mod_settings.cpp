#include "core/mod/mod_settings.h"

#include "core/level/component_type.h"

namespace psy {

PSY_COMPONENT(ModSettings);

} // namespace psy
