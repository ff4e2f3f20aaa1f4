#include "core/base/tr.h"
#include "editor/features/author/author_features.h"
#include "editor/features/author/draw_tool.h"
#include "editor/features/author/entity_catalogue.h"
#include "editor/features/author/face_selection.h"
#include "editor/features/author/ruler_tool.h"
#include "editor/features/features.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

void installDrawTools(Workspace& workspace) {
    const auto add = [&](const QString& name, const QString& text, int group, const char* shortcut,
                         std::optional<ShapeKind> kind) {
        workspace.addTool({"add." + name, text, Menu::Add, group, shortcut, "draw-" + name, Toolbar::Tools},
                          toolOf<DrawTool>(kind));
    };
    for (int index = 0; index < shapeKindCount; ++index) {
        const auto kind = static_cast<ShapeKind>(index);
        add(shapeName(kind), shapeLabel(kind), 0, kind == ShapeKind::Box ? "B" : "", kind);
    }
    add("trigger", Tr::tr("Trigger"), 1, "", std::nullopt);
}

void installFaceCommands(Workspace& workspace) {
    workspace.documents().forEach(&workspace, [](Document& document) { document.state<FaceSelection>(); });
    const auto faces = [&workspace]() -> FaceSelection& { return workspace.state<FaceSelection>(); };
    const auto add = [&](const char* id, const QString& text, const char* shortcut, const std::function<void()>& run) {
        workspace.actions().add(
            {id,
             text,
             Menu::Object,
             6,
             shortcut,
             {},
             Toolbar::None,
             Tr::tr("Faces"),
             {[&workspace, faces] { return !workspace.document().elements().of(faces().kind()).empty(); },
              Tr::tr("Select faces first, with the face tool.")}},
            run);
    };
    add("faces.extrude", Tr::tr("Extrude by One Grid Step"), "Shift+E",
        [&workspace, faces] { faces().extrude(workspace.views().toolOptions().gridStep); });
    add("faces.detach", Tr::tr("Detach Faces"), "Shift+V", [faces] { faces().detach(); });
    add("faces.delete", Tr::tr("Delete Faces"), "",
        [&workspace] { workspace.actions().find("edit.delete")->trigger(); });
}

} // namespace

void installAuthoring(Workspace& workspace) {
    auto& catalogue = *new EntityCatalogue(workspace);
    installDrawTools(workspace);
    installFaceCommands(workspace);
    workspace.addTool(
        {"tool.ruler", Tr::tr("Ruler and Raz-Sized Figure"), Menu::Object, 0, "M", "ruler", Toolbar::Tools},
        [](Views& views) { return std::make_unique<RulerTool>(views); });
    installShapeProperties(workspace);
    installPalette(workspace, catalogue);
    installEntitySection(workspace);
    installVariablesEditor(workspace, catalogue);
}

} // namespace psy
