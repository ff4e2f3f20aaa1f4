#include "core/logic/block_kinds.h"

namespace psy {

std::span<const BlockTraits> blockKinds() {
    using Keys = BlockTraits::Keys;
    static const BlockParameter easing{
        &Block::easing,
        {.label = QT_TRANSLATE_NOOP("psy::Tr", "Easing"),
         .choices = {QT_TRANSLATE_NOOP("psy::Tr", "None"), QT_TRANSLATE_NOOP("psy::Tr", "Starts slowly"),
                     QT_TRANSLATE_NOOP("psy::Tr", "Ends slowly"),
                     QT_TRANSLATE_NOOP("psy::Tr", "Starts and ends slowly")}}};
    static const BlockParameter curved{&Block::isCurved, {QT_TRANSLATE_NOOP("psy::Tr", "Curved path")}};
    static const BlockParameter lookAt{&Block::target, {QT_TRANSLATE_NOOP("psy::Tr", "Looks at")}};
    static const BlockParameter aim{&Block::aimHeight, {QT_TRANSLATE_NOOP("psy::Tr", "Aims above it"), -1e5F, 1e5F}};
    static const BlockParameter blend{&Block::blendSeconds, {QT_TRANSLATE_NOOP("psy::Tr", "Blends in"), 0, 600, 0.02}};
    static const BlockParameter rate{&Block::shakeRate, {QT_TRANSLATE_NOOP("psy::Tr", "Shakes a second"), 0, 15, 0.05}};
    static const std::vector<BlockTraits> kinds{
        {QT_TRANSLATE_NOOP("psy::Tr", "Fixed Shot"),
         TrackKind::Camera,
         Lane::Camera,
         Keys::First,
         false,
         {lookAt, aim, blend, easing, rate}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Camera Move"),
         TrackKind::Camera,
         Lane::Camera,
         Keys::All,
         false,
         {lookAt, aim, curved, blend, easing, rate}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Orbit"),
         TrackKind::Camera,
         Lane::Camera,
         Keys::First,
         false,
         {{&Block::target, {QT_TRANSLATE_NOOP("psy::Tr", "Goes round")}},
          aim,
          {&Block::degrees, {QT_TRANSLATE_NOOP("psy::Tr", "Degrees"), -3600, 3600, 0.5}},
          {&Block::distance, {QT_TRANSLATE_NOOP("psy::Tr", "Rises by"), -1e5F, 1e5F, 2}},
          blend,
          easing,
          rate}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Sideways Track"),
         TrackKind::Camera,
         Lane::Camera,
         Keys::First,
         false,
         {{&Block::distance, {QT_TRANSLATE_NOOP("psy::Tr", "To the right"), -1e5F, 1e5F, 2}},
          lookAt,
          aim,
          blend,
          easing,
          rate}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Follow"),
         TrackKind::Camera,
         Lane::Camera,
         Keys::All,
         false,
         {{&Block::target, {QT_TRANSLATE_NOOP("psy::Tr", "Follows")}},
          aim,
          {&Block::turnsAlong, {QT_TRANSLATE_NOOP("psy::Tr", "Swings round as it turns")}},
          blend,
          easing,
          rate}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Back to the Game's Camera"),
         TrackKind::Camera,
         Lane::Camera,
         Keys::None,
         false,
         {easing}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Place"), TrackKind::Actor, Lane::Motion, Keys::First, true, {}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Move"),
         TrackKind::Actor,
         Lane::Motion,
         Keys::All,
         false,
         {curved,
          {&Block::turnsAlong, {QT_TRANSLATE_NOOP("psy::Tr", "Faces the way it goes")}},
          {&Block::blendSeconds, {QT_TRANSLATE_NOOP("psy::Tr", "Turns to it in"), 0, 600, 0.02}},
          easing}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Turn"),
         TrackKind::Actor,
         Lane::Turn,
         Keys::None,
         false,
         {{&Block::target, {QT_TRANSLATE_NOOP("psy::Tr", "Turns towards")}}, easing}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Play Clip"),
         TrackKind::Actor,
         Lane::Clip,
         Keys::None,
         false,
         {{&Block::text, {QT_TRANSLATE_NOOP("psy::Tr", "Animation")}},
          {&Block::loops, {QT_TRANSLATE_NOOP("psy::Tr", "Loop")}},
          blend}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Spoken Line"),
         TrackKind::Actor,
         Lane::Line,
         Keys::None,
         false,
         {{&Block::text, {QT_TRANSLATE_NOOP("psy::Tr", "Text")}}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Fade"),
         TrackKind::Fade,
         Lane::Fade,
         Keys::None,
         false,
         {{&Block::coverFrom, {QT_TRANSLATE_NOOP("psy::Tr", "Cover at first"), 0, 1, 0.005}},
          {&Block::coverTo, {QT_TRANSLATE_NOOP("psy::Tr", "Cover at last"), 0, 1, 0.005}},
          {&Block::colour, {.label = QT_TRANSLATE_NOOP("psy::Tr", "Colour"), .isColour = true}}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Action"), TrackKind::Action, Lane::Action, Keys::None, true, {}},
    };
    return kinds;
}

const BlockTraits& traitsOf(BlockKind kind) {
    static const BlockTraits unknown{QT_TRANSLATE_NOOP("psy::Tr", "(from a newer PsyEdit)"),
                                     TrackKind::Action,
                                     Lane::Action,
                                     BlockTraits::Keys::None,
                                     true,
                                     {}};
    const auto number = static_cast<std::size_t>(kind);
    return number < blockKinds().size() ? blockKinds()[number] : unknown;
}

Block newBlock(BlockKind kind, float start) {
    Block block{.kind = kind, .start = start, .seconds = traitsOf(kind).isMoment ? 0.5F : 2};
    if (kind == BlockKind::SideTrack) {
        block.distance = 500;
    } else if (kind == BlockKind::Move || kind == BlockKind::Clip) {
        block.easing = Mover::Easing::None;
        block.blendSeconds = 0.2F;
    } else if (kind == BlockKind::Turn) {
        block.seconds = 0.5F;
    } else if (kind == BlockKind::Fade) {
        block.seconds = 1;
    }
    return block;
}

} // namespace psy
