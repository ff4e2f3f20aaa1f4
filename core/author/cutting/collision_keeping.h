#pragma once

#include "core/level/level.h"

namespace psy {

/// For a modified mesh whose collision an edit changed directly: makes the same change to what that is derived from,
/// so that it lasts. A ground type goes to the whole face of the mesh or of the cutter that it was painted on. Returns
/// the cutters that this changed. Throws an Error if the change is one that cannot last.
NodeIds keepCollisionEdit(const Level& before, Level& level, NodeId id);

} // namespace psy
