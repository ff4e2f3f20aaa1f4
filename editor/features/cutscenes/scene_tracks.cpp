#include "editor/features/cutscenes/scene_tracks.h"

#include "core/logic/cutscenes/cutscene_faults.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/cutscenes/scene_words.h"

namespace psy {
namespace {

TimelineItem timelineItemOf(Document& document, const Track& track, const Block& block) {
    const BlockTraits& traits = traitsOf(block.kind);
    TimelineItem item{blockElement(block.id), block.start, traits.isMoment ? 0 : block.seconds,
                      blockLabel(document.level(), block), track.isOn ? blockColour(block) : QColor(0x444955)};
    if (takesKeys(block) || block.kind == BlockKind::Clip) {
        item.leadIn = block.motionStart() + block.blendSeconds - block.start;
    }
    item.fault = blockFault(document, track, block);
    const bool showsKeys = takesKeys(block) && (block.keys.size() > 1 || traits.keys == BlockTraits::Keys::All);
    for (int key = 0; showsKeys && key < std::ssize(block.keys); ++key) {
        if (isKeyWithin(block, key)) {
            item.keys.push_back({keyElement({block.id, key}), block.timeOf(block.keys[key].at)});
        }
    }
    return item;
}

} // namespace

QString blockFault(Document& document, const Track& track, const Block& block) {
    const Level& level = document.level();
    for (const QString& fault : {trackFault(level, track), blockFault(level, track, block)}) {
        if (!fault.isEmpty()) {
            return fault;
        }
    }
    if (block.kind == BlockKind::Clip && !track.actor.isRaz) {
        return document.state<ClipLibrary>().faultOf(block.text);
    }
    return {};
}

std::vector<TimelineTrack> timelineTracks(Document& document, const Cutscene& scene, const QString& addKey) {
    const QString hint = addKey.isEmpty() ? Tr::tr("Double-click to add a block")
                                          : Tr::tr("Double-click or press %1 to add a block").arg(addKey);
    std::vector<TimelineTrack> tracks;
    for (const Track& track : scene.tracks) {
        const QString title =
            track.kind == TrackKind::Actor ? nameOf(document.level(), track.actor) : trackKindLabel(track.kind);
        TimelineTrack& shown =
            tracks.emplace_back(TimelineTrack{title, track.isOn ? trackIconName(track.kind) : "hidden", hint});
        for (const Block& block : track.blocks) {
            shown.items.push_back(timelineItemOf(document, track, block));
        }
    }
    return tracks;
}

QString dragLabel(const TimelineDrag& drag) {
    if (drag.part == TimelineDrag::Part::Whole) {
        return drag.copies ? Tr::tr("Duplicate Blocks") : Tr::tr("Move Blocks");
    }
    return drag.part == TimelineDrag::Part::Key ? Tr::tr("Move Keys") : Tr::tr("Resize Blocks");
}

EditFunction dragEdit(NodeId scene, const TimelineDrag& drag) {
    using enum TimelineDrag::Part;
    return [=](Edit& edit) {
        const SceneParts parts(edit.elements, scene);
        if (drag.part == Key) {
            changeBlocks(edit.level, scene, parts.blocksConcerned(),
                         [&](Block& block) { moveKeys(block, parts.keysOf(block.id), drag.seconds); });
            return;
        }
        changeCutscene(edit.level, scene, [&](Cutscene& changed) {
            if (drag.part != Whole) {
                resizeBlocks(changed, parts.blocks, drag.part == End ? BlockEnd::End : BlockEnd::Start, drag.seconds);
                return;
            }
            const BlockIds moved = drag.copies ? duplicateBlocks(changed, parts.blocks) : parts.blocks;
            moveBlocks(changed, moved, drag.seconds);
            if (drag.toTrack != drag.fromTrack) {
                moveBlocksToTrack(changed, moved, drag.toTrack);
            }
            selectInScene(edit, scene, blockElements(moved));
        });
    };
}

} // namespace psy
