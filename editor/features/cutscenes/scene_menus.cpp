#include "editor/features/cutscenes/scene_menus.h"

#include "core/logic/cutscenes/cutscene_wiring.h"
#include "editor/features/cutscenes/scene_commands.h"
#include "editor/features/cutscenes/scene_words.h"
#include "editor/features/cutscenes/shot_view.h"
#include "editor/features/cutscenes/who_field.h"
#include "editor/features/logic/rule_commands.h"
#include "editor/features/logic/verb_menu.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QMenu>

namespace psy {
namespace {

/// It closes when another cutscene is opened, since its entries act on the open one.
QMenu* forOpenCutscene(Workspace& workspace, QMenu* menu) {
    menu->setObjectName("cutsceneMenu");
    QObject::connect(&workspace.state<OpenCutscene>(), &OpenCutscene::opened, menu, &QWidget::close);
    QObject::connect(&workspace.documents(), &OpenDocuments::switching, menu, &QWidget::close);
    return menu;
}

QString asMenuText(const QString& text) {
    constexpr int longest = 80;
    return text.left(longest).simplified().replace('&', "&&");
}

/// With the shortcut of the command that does the same while the timeline has the focus.
QString withShortcutOf(Workspace& workspace, const QString& text, const QString& id) {
    return text + '\t' + workspace.actions().find(id)->shortcut().toString(QKeySequence::NativeText);
}

void addTrackEntries(Workspace& workspace, QMenu& menu, int track) {
    const auto add = [&](const QString& text, const std::function<void(Edit&, NodeId, std::vector<Track>&)>& change) {
        return menu.addAction(text, [=, &workspace] {
            workspace.state<OpenCutscene>().edit(text, [=](Edit& edit, NodeId id) {
                changeCutscene(edit.level, id, [&](Cutscene& scene) {
                    if (track < std::ssize(scene.tracks)) {
                        change(edit, id, scene.tracks);
                    }
                });
            });
        });
    };
    const std::vector<Track>& now = workspace.state<OpenCutscene>().scene().tracks;
    add(now[track].isOn ? Tr::tr("Turn the Track Off") : Tr::tr("Turn the Track On"),
        [track](Edit&, NodeId, std::vector<Track>& tracks) { tracks[track].isOn = !tracks[track].isOn; });
    for (const int other : {track - 1, track + 1}) {
        const auto swap = [=](Edit& edit, NodeId id, std::vector<Track>& tracks) {
            std::swap(tracks[track], tracks[std::min<std::size_t>(other, tracks.size() - 1)]);
            selectInScene(edit, id, {trackElement(other)});
        };
        add(other < track ? Tr::tr("Move Up") : Tr::tr("Move Down"), swap)
            ->setEnabled(other >= 0 && other < std::ssize(now));
    }
    add(Tr::tr("Delete the Track"), [track](Edit& edit, NodeId id, std::vector<Track>& tracks) {
        tracks.erase(tracks.begin() + track);
        selectInScene(edit, id, {});
    });
}

void addBlockEntries(Workspace& workspace, QMenu& menu, const Block& block, double time) {
    if (takesKeys(block)) {
        menu.addAction(Tr::tr("Add a Key Here"), [=, &workspace, id = block.id] { addKeyAt(workspace, id, time); });
    }
    menu.addAction(Tr::tr("Split Here"), [=, &workspace] { splitAt(workspace, time); })
        ->setEnabled(canSplit(block, time));
    menu.addSeparator();
    for (const QString name : {"cut", "copy", "duplicate"}) {
        QAction* action = workspace.actions().find("cutscene." + name);
        menu.addAction(withShortcutOf(workspace, action->text(), "edit." + name), action, &QAction::trigger);
    }
    menu.addAction(workspace.actions().find("edit.delete"));
}

void addStartRule(Workspace& workspace, Event event, const NodeIds& subjects = {}) {
    workspace.state<OpenCutscene>().edit(Tr::tr("Add Rule"),
                                         [=](Edit& edit, NodeId id) { playWhen(edit.level, id, event, subjects); });
}

} // namespace

QMenu* blockMenu(Workspace& workspace, QWidget& parent, const TimelineSpot& spot) {
    const Track& track = workspace.state<OpenCutscene>().scene().tracks[spot.track];
    if (track.kind == TrackKind::Action) {
        const auto add = [=, &workspace](Verb verb) { addBlockAt(workspace, spot, {BlockKind::Action, verb}); };
        return forOpenCutscene(workspace, verbMenu(parent, add, false));
    }
    auto* menu = new QMenu(&parent);
    for (const BlockChoice choice : blockChoices(track)) {
        menu->addAction(choiceLabel(choice), [=, &workspace] { addBlockAt(workspace, spot, choice); });
    }
    return forOpenCutscene(workspace, menu);
}

QMenu* trackMenu(Workspace& workspace, QWidget& parent) {
    auto* menu = new QMenu(&parent);
    const WhoTaker cast = [&workspace](const Who& who) { addTrackOf(workspace, {TrackKind::Actor, who}); };
    const QIcon actorIcon = icon(trackIconName(TrackKind::Actor));
    const Level& level = workspace.document().committed();
    const Node* active = workspace.document().activeNode();
    if (const Who who = active ? actorOf(level, active->id) : Who(); !who.isRaz && canAct(level, who)) {
        menu->addAction(actorIcon, asMenuText(active->name()), [=] { cast(who); });
    }
    menu->addAction(icon("entity-start"), Tr::tr("Raz"), [cast] { cast({.isRaz = true}); });
    menu->addAction(icon("pick"), Tr::tr("Pick an Actor in the View"),
                    [=, &workspace] { pickWho(workspace, Role::Thing, cast); });
    menu->addAction(actorIcon, Tr::tr("Choose an Actor…"),
                    [=, &workspace, &parent] { chooseWho(workspace, parent, Role::Thing, cast); });
    menu->addSeparator();
    using enum TrackKind;
    for (const TrackKind kind : {Camera, Fade, Sound, Music, Action}) {
        menu->addAction(icon(trackIconName(kind)), trackKindLabel(kind),
                        [=, &workspace] { addTrackOf(workspace, {kind}); });
    }
    return forOpenCutscene(workspace, menu);
}

QMenu* spotMenu(Workspace& workspace, QWidget& parent, const TimelineSpot& spot, u32 under) {
    if (spot.track < 0) {
        return trackMenu(workspace, parent);
    }
    const Block* block = findBlock(workspace.state<OpenCutscene>().scene(), under);
    QMenu* menu =
        block || spot.isOnTitle ? forOpenCutscene(workspace, new QMenu(&parent)) : blockMenu(workspace, parent, spot);
    if (block || spot.isOnTitle) {
        block ? addBlockEntries(workspace, *menu, *block, spot.seconds) : addTrackEntries(workspace, *menu, spot.track);
        menu->addSeparator();
        QAction* add = menu->addMenu(blockMenu(workspace, *menu, spot));
        add->setText(block ? Tr::tr("Add Here") : Tr::tr("Add at the Playhead"));
    }
    menu->addSeparator();
    menu->addAction(withShortcutOf(workspace, Tr::tr("Paste Blocks"), "edit.paste"),
                    [=, &workspace] { pasteAt(workspace, spot); })
        ->setEnabled(hasCopiedBlocks(workspace));
    return menu;
}

QMenu* startMenu(Workspace& workspace, QWidget& parent) {
    constexpr std::size_t mostRules = 12;
    auto* menu = new QMenu(&parent);
    const Level& level = workspace.document().committed();
    const std::vector<RulePlace> rules = rulesPlaying(level, workspace.state<OpenCutscene>().id());
    for (const RulePlace place : std::span(rules).first(std::min(rules.size(), mostRules))) {
        menu->addAction(icon("kind-logic"), asMenuText(describeEvent(level, *findRule(level, place))),
                        [=, &workspace] { openRule(workspace, place); });
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("Play When the Level Starts"),
                    [&workspace] { addStartRule(workspace, Event::LevelStarts); });
    menu->addAction(Tr::tr("Play When Raz Enters a Trigger…"), [&workspace] {
        pickWho(workspace, Role::Trigger,
                [&workspace](const Who& trigger) { addStartRule(workspace, Event::Enters, {trigger.node.id}); });
    });
    menu->addAction(Tr::tr("Play When Raz Comes to the Middle of the View"), [&workspace] {
        const auto add = [at = workspace.state<ShotView>().cues().focus](Edit& edit, NodeId id) {
            edit.selection = {playWhenNear(edit.level, id, at)};
        };
        workspace.state<OpenCutscene>().edit(Tr::tr("Add Rule"), add);
    });
    return forOpenCutscene(workspace, menu);
}

QMenu* cutsceneMenu(Workspace& workspace, QWidget& parent) {
    auto* menu = new QMenu(&parent);
    for (const char* id : {"edit.rename", "edit.duplicate", "view.frameSelection", "edit.delete"}) {
        QAction* action = workspace.actions().find(id);
        menu->addAction(action->text(), [&workspace, action] {
            workspace.document().select({workspace.state<OpenCutscene>().id()});
            action->trigger();
        });
    }
    return forOpenCutscene(workspace, menu);
}

} // namespace psy
