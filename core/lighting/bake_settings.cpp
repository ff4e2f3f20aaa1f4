#include "core/lighting/bake_settings.h"

#include "core/level/component_type.h"

namespace psy {

PSY_COMPONENT(Lighting);
PSY_COMPONENT(LampSettings);
PSY_COMPONENT(MeshLighting);

} // namespace psy
