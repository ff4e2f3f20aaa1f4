#pragma once

#include "editor/tools/picker.h"

/// Where a section starts out. `selected` is round the selection; if that is empty, what the camera looks at counts.
namespace psy {

/// Just under the ceiling, or above Raz's head where there is none.
float firstCutHeight(const Picker& picker, const Camera& camera, const Box3& selected);
/// Just under the next ceiling above or below a height.
float nextCutHeight(const Picker& picker, const Camera& camera, const Box3& selected, float height, bool upwards);

Box3 firstSectionBox(const Picker& picker, const Camera& camera, const Box3& selected);

} // namespace psy
