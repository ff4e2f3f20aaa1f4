#include "core/base/tr.h"
#include "editor/features/author/author_features.h"
#include "editor/features/author/draw_tool.h"
#include "editor/features/author/entity_catalogue.h"
#include "editor/features/author/face_tool.h"
#include "editor/features/author/ruler_tool.h"
#include "editor/features/features.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

void installDrawTools(Workspace& workspace) {
    const auto add = [&](const QString& name, const QString& text, int group, const char* shortcut,
                         std::optional<ShapeKind> kind) {
        auto tool = std::make_unique<DrawTool>(workspace.views().toolContext(), kind);
        QObject::connect(&workspace.document(), &Document::replaced, &workspace,
                         [drawing = tool.get()] { drawing->cancel(); });
        workspace.addTool({"add." + name, text, Menu::Add, group, shortcut, "draw-" + name, Toolbar::Tools},
                          std::move(tool));
    };
    for (int index = 0; index < shapeKindCount; ++index) {
        const auto kind = static_cast<ShapeKind>(index);
        add(shapeName(kind), shapeLabel(kind), 0, kind == ShapeKind::Box ? "B" : "", kind);
    }
    add("trigger", Tr::tr("Trigger"), 1, "", std::nullopt);
}

void installFaceTool(Workspace& workspace, FaceSelection& faces) {
    Views& views = workspace.views();
    workspace.addTool({"tool.faces", Tr::tr("Edit Faces"), Menu::Object, 0, "V", "faces", Toolbar::Tools},
                      std::make_unique<FaceTool>(views, faces));
    const auto add = [&](const char* id, const QString& text, const char* shortcut, const std::function<void()>& run) {
        workspace.actions().add(
            {id, text, Menu::Object, 6, shortcut, {}, Toolbar::None, Tr::tr("Faces"), [&] { return !faces.empty(); }},
            run);
    };
    add("faces.extrude", Tr::tr("Extrude by One Grid Step"), "Shift+E",
        [&] { faces.extrude(views.toolOptions().gridStep); });
    add("faces.detach", Tr::tr("Detach Faces"), "Shift+V", [&] { faces.detach(); });
    add("faces.delete", Tr::tr("Delete Faces"), "", [&] { faces.remove(); });
    QObject::connect(&faces, &FaceSelection::changed, &workspace, [&] {
        workspace.refreshActions();
        views.resketch();
    });
}

void installRuler(Workspace& workspace) {
    auto ruler = std::make_unique<RulerTool>(workspace.views());
    QObject::connect(&workspace.document(), &Document::replaced, &workspace, [tool = ruler.get()] {
        tool->cancel();
        tool->setStandingFigure({});
    });
    workspace.addTool(
        {"tool.ruler", Tr::tr("Ruler and Raz-Sized Figure"), Menu::Object, 0, "M", "ruler", Toolbar::Tools},
        std::move(ruler));
}

} // namespace

void installAuthoring(Workspace& workspace) {
    auto& faces = *new FaceSelection(workspace.document());
    faces.setParent(&workspace);
    auto& catalogue = *new EntityCatalogue(workspace);
    installDrawTools(workspace);
    installFaceTool(workspace, faces);
    installRuler(workspace);
    installArrayCommand(workspace);
    installShapeProperties(workspace);
    installPalette(workspace, catalogue);
    installVariablesEditor(workspace, catalogue);
    installMaterials(workspace, faces);
    installLighting(workspace);
}

} // namespace psy
