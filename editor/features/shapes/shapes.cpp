#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/features/shapes/outline_tool.h"
#include "editor/features/shapes/point_elements.h"
#include "editor/features/shapes/point_handles.h"
#include "editor/features/shapes/shape_features.h"
#include "editor/features/shapes/sweep_tool.h"
#include "editor/shell/tool_settings.h"
#include "editor/shell/workspace.h"

namespace psy {

void installShapes(Workspace& workspace) {
    const auto addTool = [&](ShapeKind kind, const char* shortcut, const ToolFactory& make) {
        const QString name = shapeName(kind);
        workspace.addTool({"add." + name, shapeLabel(kind), Menu::Add, 0, shortcut, "draw-" + name, Toolbar::Tools},
                          make);
    };
    const auto settings = std::make_shared<SweepSettings>();
    addTool(ShapeKind::Outline, "Shift+B", toolOf<OutlineTool>());
    addTool(ShapeKind::Sweep, "Shift+W", toolOf<SweepTool>(settings));
    addToolSettings(workspace, {"add.sweep"}, [&workspace, settings] { return makeSweepPanel(workspace, settings); });

    workspace.documents().forEach(&workspace, [](Document& document) { document.state<PointHandles>(); });
    workspace.actions().add(
        {.id = "shape.insertPoint",
         .text = Tr::tr("Insert Point"),
         .menu = Menu::Mesh,
         .group = 8,
         .enabled = {[&workspace] { return !workspace.document().elements().of(pointElements()).empty(); },
                     Tr::tr("Click a point of a path or an outline first.")}},
        [&workspace] {
            const auto& [id, points] = *workspace.document().elements().of(pointElements()).begin();
            workspace.document().edit(Tr::tr("Insert Point"), pointInsertion(id, points.back() + 1));
        });
    installDeformers(workspace);
}

} // namespace psy
