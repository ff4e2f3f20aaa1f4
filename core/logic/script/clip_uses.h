#pragma once

#include "core/level/level.h"

/// The clips that a level's rules and cutscenes name.
namespace psy {

struct ClipUse {
    /// The node that has the rule or the cutscene.
    NodeId owner = noNode;
    /// Raz is noNode.
    NodeId actor = noNode;
    QString path;
};

/// Each once. Rules and tracks that are off name none.
std::vector<ClipUse> clipUses(const Level& level);

/// For a level that has just come from a model, whose clips have new paths. What played a clip on a mesh now plays the
/// level's own clip of that name.
void followImportedClips(Level& level);

} // namespace psy
