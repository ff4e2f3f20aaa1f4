#pragma once

#include "core/lighting/soft_light.h"

namespace psy {

/// The light of each texel of a sheet, row by row, made fit for filtering. What is buried or off its chart has the
/// light of what is seen beside it, and a texel that shows on both sides of a thin wall has that of the darker.
std::vector<Radiance> lightOfSheet(const LightTexels& texels, const CellLinks& links, const SoftLight& soft, u32 sheet,
                                   const Progress& progress);

} // namespace psy
