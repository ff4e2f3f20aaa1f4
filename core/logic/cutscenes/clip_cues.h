#pragma once

#include "core/logic/cutscene.h"
#include "core/logic/playing_clips.h"

#include <map>

namespace psy {

/// All the clips that a cutscene begins, by blocks, actions and rests: for each actor that exists, in the order of
/// time. Raz has noNode.
std::map<NodeId, std::vector<ClipCue>> clipCues(const Level& level, const Cutscene& scene);

} // namespace psy
