#include "core/author/note.h"
#include "editor/features/author/place_tool.h"
#include "editor/features/features.h"
#include "editor/shell/workspace.h"
#include "editor/tools/marker_labels.h"

namespace psy {

void installNotes(Workspace& workspace) {
    constexpr float lift = 100;
    const auto note = std::make_shared<Placeable>(placeablePoint(
        Tr::tr("Note"), lift, [](Level& level, NodeId near, const Vec3& at) { return addNote(level, near, at); }));
    workspace.addTool({"add.note", Tr::tr("Note"), Menu::Add, 3, "N", "kind-helper"}, toolOf<PlaceTool>(note));
    const QAction* shown = workspace.actions().addToggle({"show.notes", Tr::tr("Notes"), Menu::Show}, true,
                                                         [&workspace](bool) { workspace.views().resketch(); });
    workspace.addSketcher([&workspace, shown](Sketch& sketch) {
        if (shown->isChecked()) {
            sketchMarkerLabels(
                sketch, workspace.views(), [](const Node& node) { return node.components.has<Note>(); },
                [](const Node& node) { return node.components.get<Note>().text; });
        }
    });
}

} // namespace psy
