#pragma once

#include "core/plb/records.h"

namespace psy {

float linearFromSrgb(float value);
float srgbFromLinear(float value);

/// The vertex colour that leaves a texture as it is, which a model's white becomes.
inline constexpr float neutralVertexLevel = 127;

/// From sRGB and alpha. 1 becomes `white`.
plb::Bgra vertexColour(const Vec4& rgba, float white = neutralVertexLevel);

} // namespace psy
