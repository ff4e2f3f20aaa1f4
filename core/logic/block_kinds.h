#pragma once

#include "core/logic/cutscene.h"

/// One description of each kind of block, which the timeline, the checks and the level's Lua all go by.
namespace psy {

/// A member of Block, other than its times and keys, that a kind uses.
struct BlockParameter {
    std::variant<float Block::*, bool Block::*, QString Block::*, Vec3 Block::*, Mover::Easing Block::*, Who Block::*>
        member;
    FieldHint hint;
};

/// What blocks compete for. Blocks of one lane and one actor should not overlap, and those of different lanes may.
enum class Lane { Camera, Motion, Turn, Clip, Line, Fade, Action };

struct BlockTraits {
    /// Which of its keys give a position.
    enum class Keys { None, First, All };

    /// Marked with QT_TRANSLATE_NOOP.
    const char* label;
    /// An action may also be on a track of sounds or music.
    TrackKind track;
    Lane lane;
    Keys keys;
    /// It happens as it begins, and its length only keeps the cutscene going.
    bool isMoment;
    std::vector<BlockParameter> parameters;
};

/// In the order of the enum.
std::span<const BlockTraits> blockKinds();
/// A file may hold any number. The traits of an unknown kind say so, and have no parameter.
const BlockTraits& traitsOf(BlockKind kind);

/// With the values that a designer would want to start from, but no id and no key.
Block newBlock(BlockKind kind, float start = 0);

/// The range of a key's field of view and shake.
inline constexpr float narrowestView = 1, widestView = 120, strongestShake = 20;

} // namespace psy
