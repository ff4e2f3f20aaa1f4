#pragma once

#include "core/author/terrain/editing/terrain_draft.h"

namespace psy {

/// Makes the collision of tiles that have been drawn anew, where its triangles or their ground materials differ. Each
/// tile's is a part of its own. A terrain whose collision has been taken away gets none.
void followWithCollision(Level& level, NodeId id, const TileNumbers& drawn, const Progress& progress);

} // namespace psy
