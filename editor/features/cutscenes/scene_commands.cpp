#include "editor/features/cutscenes/scene_commands.h"

#include "core/base/error.h"
#include "core/logic/cutscenes/cutscene_wiring.h"
#include "core/logic/rule_kinds.h"
#include "editor/document/selection_edits.h"
#include "editor/features/cutscenes/block_card.h"
#include "editor/features/cutscenes/cutscene_panel.h"
#include "editor/features/cutscenes/scene_words.h"
#include "editor/features/cutscenes/shot_view.h"
#include "editor/shell/viewport.h"

namespace psy {
namespace {

/// Blocks name nodes by their ids, so each level has a clipboard of its own.
struct BlockClipboard {
    std::optional<CopiedBlocks> copied;
};

TimelineCanvas& sceneCanvas(Workspace& workspace) {
    return workspace.document().state<CutscenePanel>(workspace).canvas();
}

/// Scrolls the timeline to what an edit has selected.
std::function<void()> revealInScene(Workspace& workspace, const std::function<void()>& then = {}) {
    return [&workspace, &document = workspace.document(), then] {
        if (document.isCurrent() && !sceneCanvas(workspace).selection().empty()) {
            sceneCanvas(workspace).reveal(sceneCanvas(workspace).selection().front());
            if (then) {
                then();
            }
        }
    };
}

/// Under the pointer, or else at the playhead on the current track.
TimelineSpot spotForCommand(Workspace& workspace) {
    const TimelineCanvas& canvas = sceneCanvas(workspace);
    const auto under = canvas.spotUnderPointer();
    if (under && under->track >= 0) {
        return *under;
    }
    return {canvas.currentTrack(), under ? under->seconds : workspace.state<OpenCutscene>().seconds()};
}

void makeCutscene(Workspace& workspace) {
    const auto make = [at = workspace.state<ShotView>().cues().focus](Edit& edit) {
        const NodeId id = addCutscene(edit.level, placeForNewNodes(edit), at, edit.selection);
        NodeIds triggers = edit.selection;
        std::erase_if(triggers, [&](NodeId each) { return !suits(edit.level[each], Role::Trigger); });
        if (!triggers.empty()) {
            playWhen(edit.level, id, Event::Enters, triggers);
        }
        selectInScene(edit, id, {});
    };
    workspace.document().edit(Tr::tr("New Cutscene"), make);
    workspace.showPanel(cutscenePanelId);
}

void addUsualBlock(Workspace& workspace) {
    TimelineSpot spot = spotForCommand(workspace);
    spot.track = std::max(spot.track, 0);
    if (const std::vector<Track>& tracks = workspace.state<OpenCutscene>().scene().tracks;
        spot.track < std::ssize(tracks)) {
        addBlockAt(workspace, spot, usualBlock(tracks[spot.track]));
    }
}

void setKeyFromView(Workspace& workspace) {
    auto& open = workspace.state<OpenCutscene>();
    const auto set = [view = workspace.state<ShotView>().cues().view, time = open.seconds()](Edit& edit, NodeId id) {
        const KeyPlace place = setCameraKey(edit.level, id, time, view);
        const bool isMove = traitsOf(findBlock(edit.level, id, place.block)->kind).keys == BlockTraits::Keys::All;
        selectInScene(edit, id, {isMove ? keyElement(place) : blockElement(place.block)});
    };
    open.edit(Tr::tr("Set Camera Key"), set, revealInScene(workspace));
}

void copySelectedBlocks(Workspace& workspace) {
    const auto& open = workspace.state<OpenCutscene>();
    workspace.state<BlockClipboard>().copied =
        copyBlocks(workspace.document().committed(), open.id(), open.selectedParts().blocksConcerned());
}

void cutSelectedBlocks(Workspace& workspace) {
    copySelectedBlocks(workspace);
    workspace.state<OpenCutscene>().edit(Tr::tr("Cut Blocks"), [](Edit& edit, NodeId id) {
        changeCutscene(edit.level, id,
                       [&](Cutscene& scene) { removeBlocks(scene, SceneParts(edit.elements, id).blocksConcerned()); });
    });
}

void duplicateSelectedBlocks(Workspace& workspace) {
    const auto duplicate = [](Edit& edit, NodeId id) {
        changeCutscene(edit.level, id, [&](Cutscene& scene) {
            const BlockIds copies = duplicateBlocks(scene, SceneParts(edit.elements, id).blocksConcerned());
            const auto [first, last] = spanOfBlocks(scene, copies);
            moveBlocks(scene, copies, last - first);
            selectInScene(edit, id, blockElements(copies));
        });
    };
    workspace.state<OpenCutscene>().edit(Tr::tr("Duplicate Blocks"), duplicate, revealInScene(workspace));
}

void addViewingCommands(Workspace& workspace, const std::function<Command(const char*, const QString&)>& command) {
    Command play = command("play", Tr::tr("Play or Pause the Cutscene"));
    play.shortcuts = "Space";
    play.worksWhileBusy = true;
    QAction* plays = workspace.actions().add(play, [&workspace] {
        Playhead& playhead = workspace.state<OpenCutscene>().playhead();
        playhead.setPlaying(!playhead.isPlaying());
    });
    // Elsewhere Space presses the button that has the focus.
    plays->setShortcutContext(Qt::WidgetShortcut);
    workspace.removeAction(plays);
    workspace.viewport().addAction(plays);
    Command look = command("look", Tr::tr("Look through the Cutscene's Camera"));
    look.shortcuts = "0";
    look.icon = "cutscene-camera";
    look.worksWhileBusy = true;
    QAction* looks =
        workspace.actions().addToggle(look, false, [&workspace](bool on) { workspace.state<ShotView>().setOn(on); });
    workspace.follow(&ShotView::toggled, looks,
                     [&workspace, looks] { looks->setChecked(workspace.state<ShotView>().isOn()); });
}

} // namespace

void addBlockAt(Workspace& workspace, const TimelineSpot& spot, BlockChoice choice) {
    const auto add = [=, cues = workspace.state<ShotView>().cues()](Edit& edit, NodeId id) {
        selectInScene(edit, id, {blockElement(addNewBlock(edit.level, id, spot.track, choice, spot.seconds, cues))});
    };
    if (traitsOf(choice.kind).lane == Lane::Camera) {
        workspace.state<OpenCutscene>().playhead().seek(spot.seconds);
    }
    sceneCanvas(workspace).setFocus();
    sceneCanvas(workspace).setCurrentTrack(spot.track);
    workspace.state<OpenCutscene>().edit(Tr::tr("Add %1").arg(choiceLabel(choice)), add,
                                         revealInScene(workspace, [&workspace] { showSelectedBlock(workspace); }));
}

void addTrackOf(Workspace& workspace, const Track& track) {
    workspace.state<OpenCutscene>().edit(Tr::tr("Add Track"), [track](Edit& edit, NodeId id) {
        changeCutscene(edit.level, id,
                       [&](Cutscene& scene) { selectInScene(edit, id, {trackElement(addTrack(scene, track))}); });
    });
}

void addKeyAt(Workspace& workspace, u32 block, double time) {
    auto& open = workspace.state<OpenCutscene>();
    open.edit(Tr::tr("Add Key"), [=](Edit& edit, NodeId id) {
        changeBlocks(edit.level, id, {block}, [&](Block& changed) {
            selectInScene(edit, id, {keyElement({block, insertKey(changed, time)})});
        });
    });
    open.playhead().seek(time);
}

void splitAt(Workspace& workspace, double time) {
    workspace.state<OpenCutscene>().edit(Tr::tr("Split Blocks"), [time](Edit& edit, NodeId id) {
        changeCutscene(edit.level, id, [&](Cutscene& scene) {
            BlockIds later = splitBlocks(scene, SceneParts(edit.elements, id).blocksConcerned(), time);
            if (SceneParts(edit.elements, id).blocksConcerned().empty()) {
                later = splitBlocks(scene, SceneParts(sceneElements().all(edit.level[id])).blocks, time);
            }
            if (later.empty()) {
                edit.notes = {Tr::tr("Put the playhead inside the block that you want to split.")};
            } else {
                selectInScene(edit, id, blockElements(later));
            }
        });
    });
}

bool hasCopiedBlocks(Workspace& workspace) {
    return workspace.state<BlockClipboard>().copied.has_value();
}

void pasteAt(Workspace& workspace, const TimelineSpot& spot) {
    const auto paste = [spot, copied = workspace.state<BlockClipboard>().copied](Edit& edit, NodeId id) {
        if (!copied) {
            throw Error(Tr::tr("No block has been copied in this level."));
        }
        selectInScene(edit, id, blockElements(pasteBlocks(edit.level, id, *copied, spot.seconds, spot.track)));
    };
    workspace.state<OpenCutscene>().edit(Tr::tr("Paste Blocks"), paste, revealInScene(workspace));
}

void addCutsceneCommands(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    actions.add({"add.cutscene", Tr::tr("Cutscene"), Menu::Add, 3, {}, "kind-cutscene"},
                [&] { makeCutscene(workspace); });

    const Requirement isShown{[&workspace] { return workspace.state<OpenCutscene>().isShown(); },
                              Tr::tr("Open a cutscene first, in Window > Cutscenes.")};
    const Requirement hasBlocks{[&workspace] {
                                    const auto& open = workspace.state<OpenCutscene>();
                                    return open.isShown() && !open.selectedParts().blocksConcerned().empty();
                                },
                                Tr::tr("Select blocks in a cutscene's timeline first.")};
    const auto command = [&](const char* name, const QString& text) {
        return Command{.id = QString("cutscene.") + name,
                       .text = text,
                       .menu = Menu::Game,
                       .group = 1,
                       .submenu = Tr::tr("Cutscene"),
                       .enabled = isShown};
    };
    const auto add = [&](const char* name, const QString& text, const char* shortcuts, const char* icon,
                         const Requirement& enabled, void (*run)(Workspace&)) {
        Command made = command(name, text);
        made.shortcuts = shortcuts;
        made.icon = icon;
        made.enabled = enabled;
        actions.add(made, [&workspace, run] { run(workspace); });
    };
    addViewingCommands(workspace, command);
    add("setKey", Tr::tr("Set a Camera Key from the View"), "Shift+I; Ctrl+Alt+0", "cutscene-key", isShown,
        setKeyFromView);
    add("addBlock", Tr::tr("Add a Block under the Pointer"), "A", "", isShown, addUsualBlock);
    add("split", Tr::tr("Split Blocks at the Playhead"), "S", "cutscene-split", isShown,
        [](Workspace& its) { splitAt(its, its.state<OpenCutscene>().seconds()); });
    add("cut", Tr::tr("Cut Blocks"), "", "", hasBlocks, cutSelectedBlocks);
    add("copy", Tr::tr("Copy Blocks"), "", "", hasBlocks, copySelectedBlocks);
    add("paste", Tr::tr("Paste Blocks"), "", "", isShown, [](Workspace& its) { pasteAt(its, spotForCommand(its)); });
    add("duplicate", Tr::tr("Duplicate Blocks"), "", "", hasBlocks, duplicateSelectedBlocks);
}

} // namespace psy
