#pragma once

#include "core/lighting/lightmap_texels.h"

namespace psy {

/// Gives each texel its direct light. One ray to each light does for most. Where neighbours disagree there is a
/// shadow's edge, which is followed across its whole width with up to `edgeSamples` rays for each texel.
void lightTexelsDirectly(LightTexels& texels, u32 edgeSamples, const Progress& progress);

} // namespace psy
