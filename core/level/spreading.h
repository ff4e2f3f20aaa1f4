#pragma once

#include "core/level/settle.h"

/// How `settle` carries an edit on to nodes that it did not name, such as the other copies of a prefab.
namespace psy {

/// Runs once the edit itself is settled, so that what was derived can be shared. What it changes is settled in turn.
using Spread = std::function<void(Settling& settling)>;
/// Sees each edit first, as it was made, and may mend or refuse it. Returns null if there is nothing to carry on.
using SpreadFinder = Spread (*)(Settling& settling);
bool registerSpreadFinder(SpreadFinder finder);

/// `settle` for a change that is no edit of the user's, and so must stay where it was made.
Notes settleAlone(const Level& before, Level& level, const Progress& progress = {});

} // namespace psy
