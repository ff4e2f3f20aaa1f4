#pragma once

#include "core/exchange/model/model.h"
#include "core/level/report.h"

namespace psy {

/// Takes the tags off the names of a level that we exported. If it has lost its custom properties or its lights on the
/// way through Blender, puts back what its names tell, and says what to switch on.
void recogniseOurExport(Model& model, Report& report);

} // namespace psy
