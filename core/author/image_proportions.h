#pragma once

#include "core/level/level.h"

/// A texture's sides are powers of two, so the level remembers the proportions of an image that had others.
namespace psy {

/// The width over the height of a texture's image as it was made, or of a material's first. 1 if there is none.
float proportionsOf(const Level& level, u32 texture);
float proportionsOf(const Level& level, const plb::Material& material);

void recordProportions(Level& level, u32 texture, float widthOverHeight);

} // namespace psy
