#pragma once

#include "core/exchange/model/model.h"

namespace psy {

/// Gives a part the first UV set with which a texture that only repeats looks as `texture` does. Where it is clamped,
/// faces are cut along its edges. `size` is that of the stored image, in pixels.
void layTexture(ModelPart& part, const ModelTexture& texture, const Vec2& size);

} // namespace psy
