#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/logic/mover_edits.h"
#include "core/logic/mover_wiring.h"
#include "editor/document/selection_edits.h"
#include "editor/features/features.h"
#include "editor/features/movers/add_stops_tool.h"
#include "editor/features/movers/mover_handles.h"
#include "editor/features/movers/mover_overlays.h"
#include "editor/features/movers/mover_preview.h"
#include "editor/features/movers/mover_section.h"
#include "editor/features/movers/stop_elements.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

constexpr int moverMenuGroup = 5;

/// noNode if there is none, or it is locked.
NodeId editableMover(const Level& level, const NodeIds& selection) {
    const NodeId id = activeMover(level, selection);
    return id == noNode || isLocked(level, id) ? noNode : id;
}

Requirement moverIsEditable(Workspace& workspace) {
    return {[&workspace] {
                return editableMover(workspace.document().level(), workspace.document().selection()) != noNode;
            },
            [&workspace] {
                return activeMover(workspace.document().level(), workspace.document().selection()) == noNode
                           ? Tr::tr("Select a mover first. Object > Make Mover makes one.")
                           : Tr::tr("The mover is locked.");
            }};
}

Command moverCommand(Workspace& workspace, const QString& name, const QString& text) {
    return {.id = "mover." + name,
            .text = text,
            .menu = Menu::Object,
            .group = moverMenuGroup,
            .submenu = Tr::tr("Mover"),
            .enabled = moverIsEditable(workspace)};
}

void addMoverEdit(Workspace& workspace, const Command& command, const std::function<void(Edit&, NodeId)>& apply) {
    workspace.actions().add(command, [&workspace, label = command.text, apply] {
        workspace.document().edit(label, [apply](Edit& edit) {
            if (const NodeId id = editableMover(edit.level, edit.selection); id != noNode) {
                apply(edit, id);
            }
        });
    });
}

void addMakeCommands(Workspace& workspace) {
    const QString submenu = Tr::tr("Make Mover");
    // In the order of Mover::Kind.
    const std::array names{"slidingDoor", "swingingDoor", "lift", "spinner", "platform"};
    for (int kind = 0; kind < std::ssize(names); ++kind) {
        Command command = moverCommand(workspace, QString("make.") + names[kind], moverKindLabels()[kind]);
        command.submenu = submenu;
        command.enabled = {
            [&workspace] { return workspace.document().activeNode() && workspace.document().activeNode()->mesh(); },
            Tr::tr("Select a mesh, or a group that holds no entity, first.")};
        workspace.actions().add(command, [&workspace, submenu, kind] {
            const auto make = [kind](Edit& edit) {
                if (const NodeIds ids = movableNodes(edit.level, edit.selection); !ids.empty()) {
                    edit.selection = {makeOneMover(edit.level, ids, static_cast<Mover::Kind>(kind))};
                    edit.elements = {};
                } else {
                    edit.notes = {Tr::tr("Locked objects were left as they are.")};
                }
            };
            // As straight after drawing the mesh.
            if (!workspace.state<MoverHandles>().suitTheTool()) {
                workspace.actions().find("tool.move")->trigger();
            }
            workspace.document().edit(submenu, make, Document::Repeatable::Yes);
        });
    }
    Command remove = moverCommand(workspace, "remove", Tr::tr("Remove Mover"));
    remove.submenu = submenu;
    addMoverEdit(workspace, remove, [](Edit& edit, NodeId active) {
        removeMover(edit.level, active);
        for (const NodeId id : movableNodes(edit.level, edit.selection)) {
            removeMover(edit.level, id);
        }
    });
}

void addStopCommands(Workspace& workspace) {
    addMoverEdit(workspace, moverCommand(workspace, "addStop", Tr::tr("Add Stop")), [](Edit& edit, NodeId id) {
        // The last leg once more.
        const MoverFigure figure(edit.level, id);
        const auto count = static_cast<int>(figure.mover.stops.size());
        MoverStop stop = figure.mover.stop(count);
        const MoverStop before = figure.mover.stop(std::max(count - 1, 0));
        stop.offset +=
            count == 0 ? MoverMeasures(edit.level, id).slideTo(DoorSide::Right) : Vec3(stop.offset - before.offset);
        stop.turnDegrees += stop.turnDegrees - before.turnDegrees;
        stopInsertion(id, count + 1, stop)(edit);
    });
    addMoverEdit(workspace, moverCommand(workspace, "insertStop", Tr::tr("Insert Stop")), [](Edit& edit, NodeId id) {
        const std::vector<WayLeg> way = wayOf(MoverFigure(edit.level, id).mover);
        const int number = std::max(currentStop(edit.level, id, edit.elements), 1);
        stopInsertion(id, number, way.empty() ? MoverStop() : way[number - 1].at(0.5))(edit);
    });
    addMoverEdit(workspace, moverCommand(workspace, "removeStop", Tr::tr("Remove Stop")), [](Edit& edit, NodeId id) {
        edit.notes = removeStop(edit.level, id, currentStop(edit.level, id, edit.elements));
    });
    workspace.actions().add(moverCommand(workspace, "addStops", Tr::tr("Add Stops by Clicking")), [&workspace] {
        workspace.views().useTool("mover.addStops", toolOf<AddStopsTool>());
        workspace.viewport().setFocus();
    });
}

void addPreviewCommands(Workspace& workspace) {
    Command command = moverCommand(workspace, "preview", Tr::tr("Play or Pause the Preview"));
    command.shortcuts = "Shift+Space";
    command.icon = "preview-play";
    command.enabled = {
        [&workspace] { return activeMover(workspace.document().level(), workspace.document().selection()) != noNode; },
        Tr::tr("Select a mover first. Object > Make Mover makes one.")};
    QAction* play = workspace.actions().add(command, [&workspace] {
        if (auto& preview = workspace.state<MoverPreview>(); preview.isPlaying()) {
            preview.pause();
        } else {
            preview.play();
        }
    });
    command = moverCommand(workspace, "endPreview", Tr::tr("End the Preview"));
    command.icon = "preview-end";
    command.enabled = {[&workspace] { return workspace.state<MoverPreview>().isShown(); },
                       Tr::tr("No mover is being previewed.")};
    QAction* end = workspace.actions().add(command, [&workspace] { workspace.state<MoverPreview>().end(); });
    const std::array icons{icon("preview-play"), icon("preview-pause")};
    workspace.follow(&MoverPreview::changed, play, [&workspace, play, end, icons] {
        const MoverPreview& preview = workspace.state<MoverPreview>();
        if (const QIcon& wanted = icons[preview.isPlaying() ? 1 : 0]; wanted.cacheKey() != play->icon().cacheKey()) {
            play->setIcon(wanted);
        }
        end->setEnabled(preview.isShown());
    });
}

} // namespace

void installMovers(Workspace& workspace) {
    addMakeCommands(workspace);
    addPreviewCommands(workspace);
    addStopCommands(workspace);
    addMoverEdit(workspace, moverCommand(workspace, "startWhenNear", Tr::tr("Start When Raz Comes Near")),
                 [](Edit& edit, NodeId id) { startWhenNear(edit.level, id); });
    addMoverEdit(workspace, moverCommand(workspace, "startWhenSteppedOn", Tr::tr("Start When Raz Steps On")),
                 [](Edit& edit, NodeId id) { startWhenSteppedOn(edit.level, id); });
    addMoverSection(workspace);

    const QAction* paths =
        workspace.actions().addToggle({"show.moverPaths", Tr::tr("Paths of All Movers"), Menu::Show}, true,
                                      [&workspace](bool on) { workspace.state<MoverOverlays>().setShowsAllPaths(on); });
    workspace.documents().forEach(&workspace, [](Document& document) {
        document.state<MoverOverlays>();
        document.state<MoverHandles>();
    });
    QObject::connect(&workspace.documents(), &OpenDocuments::currentChanged, &workspace,
                     [&workspace, paths] { workspace.state<MoverOverlays>().setShowsAllPaths(paths->isChecked()); });
}

} // namespace psy
