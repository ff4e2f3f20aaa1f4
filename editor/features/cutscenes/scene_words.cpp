#include "editor/features/cutscenes/scene_words.h"

#include "core/level/own_clips.h"
#include "core/logic/rule_kinds.h"

namespace psy {

QString nameOf(const Level& level, const Who& who) {
    if (const Node* node = level.find(who.node.id); node || who.isRaz) {
        return who.isRaz ? Tr::tr("Raz") : node->name();
    }
    return who.isSet() ? Tr::tr("(deleted)") : Tr::tr("(nothing)");
}

QString trackKindLabel(TrackKind kind) {
    return QStringList{Tr::tr("Camera"), Tr::tr("Actor"), Tr::tr("Fades"),
                       Tr::tr("Sounds"), Tr::tr("Music"), Tr::tr("Actions")}
        .value(static_cast<int>(kind));
}

QString trackIconName(TrackKind kind) {
    return QStringList{"cutscene-camera", "entity-actor", "cutscene-fade", "entity-sound", "piece-music", "kind-logic"}
        .value(static_cast<int>(kind));
}

QString choiceLabel(BlockChoice choice) {
    return Tr::tr(choice.kind == BlockKind::Action ? kindOf(choice.verb).label : traitsOf(choice.kind).label);
}

QString blockLabel(const Level& level, const Block& block) {
    if (block.kind == BlockKind::Action) {
        return describeAction(level, block.action);
    }
    if (block.kind == BlockKind::Fade) {
        return block.coverTo < block.coverFrom ? Tr::tr("Fade in") : Tr::tr("Fade out");
    }
    if (block.kind == BlockKind::Line && !block.text.isEmpty()) {
        return Tr::tr("“%1”").arg(block.text.left(200).simplified());
    }
    if (block.kind == BlockKind::Clip && !block.text.isEmpty()) {
        return clipName(block.text);
    }
    const QString kind = Tr::tr(traitsOf(block.kind).label);
    return block.target.isSet() ? Tr::tr("%1: %2").arg(kind, nameOf(level, block.target)) : kind;
}

QColor blockColour(const Block& block) {
    if (block.kind == BlockKind::Action && (block.action.verb == Verb::Sound || block.action.verb == Verb::Music)) {
        return {0xa8783a};
    }
    // In the order of Lane.
    constexpr std::array<QRgb, 7> colours{0x3f6db5, 0x3c8a58, 0x2f8585, 0x8157ad, 0xa85272, 0x5d6473, 0x3f93ad};
    return {block.kind == BlockKind::GameCamera ? 0x4a5f85U
                                                : colours[static_cast<std::size_t>(traitsOf(block.kind).lane)]};
}

} // namespace psy
