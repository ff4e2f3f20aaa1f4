#pragma once

#include "core/base/progress.h"
#include "core/exchange/link/link.h"
#include "core/level/report.h"

namespace psy {

/// Takes what has changed in a file, which `fresh` is a new import of, into the nodes of its link.
void takeChanges(Level& level, Level fresh, const ImportLink& link, Report& report, const Progress& progress);

} // namespace psy
