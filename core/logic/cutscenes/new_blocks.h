#pragma once

#include "core/logic/cutscenes/cutscene_edits.h"

namespace psy {

/// What the designer is looking at, from which a new block takes its values. All is in the world.
struct BlockCues {
    Stance view;
    /// The ground in the middle of the view.
    Vec3 focus = Vec3::Zero();
    /// The objects that are selected.
    NodeIds selection;
};

/// What a track's menu offers.
struct BlockChoice {
    BlockKind kind = BlockKind::Action;
    /// Of an action.
    Verb verb = Verb::Message;
};

/// Every kind that suits the track, but of actions only sound and music.
std::vector<BlockChoice> blockChoices(const Track& track);
/// What a key makes there.
BlockChoice usualBlock(const Track& track);

/// Adds a block that does something sensible as it is, and returns its id. Throws as `changeCutscene` does.
u32 addNewBlock(Level& level, NodeId id, int track, BlockChoice choice, double time, const BlockCues& cues);

} // namespace psy
