#include "core/author/note.h"
#include "editor/features/author/place_tool.h"
#include "editor/features/features.h"
#include "editor/shell/workspace.h"
#include "editor/tools/markers.h"

#include <QPainter>

namespace psy {
namespace {

void sketchNotes(Sketch& sketch, const Views& views) {
    constexpr std::size_t mostNotes = 40;
    constexpr int widestText = 260;
    const Frustum frustum(sketch.camera());
    std::vector<std::pair<float, const Placed*>> near;
    for (const NodeId id : views.markedNodes()) {
        const Placed& placed = views.scene()[id];
        const Vec3 at = placed.world.translation();
        if (placed.shown && placed.node->components.has<Note>() && frustum.mayTouch(Box3(at))) {
            near.emplace_back((at - sketch.camera().eye()).squaredNorm(), &placed);
        }
    }
    std::ranges::sort(near);
    near.resize(std::min(near.size(), mostNotes));
    std::for_each(near.rbegin(), near.rend(), [&](const auto& entry) {
        const QString text = entry.second->node->components.template get<Note>().text.left(widestText);
        if (const auto pixel = sketch.camera().project(entry.second->world.translation()); pixel && !text.isEmpty()) {
            sketch.label(Vec2(*pixel + Vec2(14, -10)),
                         sketch.painter().fontMetrics().elidedText(text, Qt::ElideRight, widestText),
                         toColour(kindColour(NodeKind::Helper)));
        }
    });
}

} // namespace

void installNotes(Workspace& workspace) {
    constexpr float lift = 100;
    const auto note = std::make_shared<Placeable>(Placeable{
        Tr::tr("Note"), lift, [](Level& level, NodeId near, const Vec3& at) { return addNote(level, near, at); }});
    workspace.addTool({"add.note", Tr::tr("Note"), Menu::Add, 3, "N", "kind-helper"}, toolOf<PlaceTool>(note));
    const QAction* shown = workspace.actions().addToggle({"show.notes", Tr::tr("Notes"), Menu::Show}, true,
                                                         [&workspace](bool) { workspace.views().resketch(); });
    workspace.addSketcher([&workspace, shown](Sketch& sketch) {
        if (shown->isChecked()) {
            sketchNotes(sketch, workspace.views());
        }
    });
}

} // namespace psy
