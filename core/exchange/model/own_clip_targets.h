#pragma once

#include "core/exchange/model/clip_target.h"
#include "core/exchange/model/rigs.h"

namespace psy {

/// The skeletons and blend shapes of a level that was just made of the model. `made` has, for each of the model's
/// nodes, the level's node that it became or went into.
std::vector<ClipTarget> ownClipTargets(const Model& model, const Rigs& rigs, const Level& level, const NodeIds& made);

} // namespace psy
