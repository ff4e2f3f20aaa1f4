#pragma once

#include "core/logic/cutscenes/cutscene.h"

#include <map>

namespace psy {

/// From this time an actor plays a clip from its beginning.
struct ClipCue {
    double time;
    QString clip;
    bool loops;
    float blendSeconds;
};

/// All the clips that a cutscene begins, by blocks, actions and rests: for each actor that exists, in the order of
/// time. Raz has noNode.
std::map<NodeId, std::vector<ClipCue>> clipCues(const Level& level, const Cutscene& scene);

} // namespace psy
