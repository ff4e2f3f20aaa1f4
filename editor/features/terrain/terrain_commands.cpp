#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/mesh/terrain/height_map.h"
#include "editor/features/features.h"
#include "editor/features/terrain/add_terrain_tool.h"
#include "editor/features/terrain/sculpt_panel.h"
#include "editor/features/terrain/terrain_section.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/tool_settings.h"
#include "editor/shell/workspace.h"
#include "editor/tools/arithmetic.h"

namespace psy {
namespace {

void installTerrainTools(Workspace& workspace) {
    const auto settings = std::make_shared<BrushSettings>(400.0F, 0.5F, 0.8F);
    const auto choice = std::make_shared<SculptChoice>();
    const QString sculptId = "tool.sculpt";
    const ToolFactory makeSculpt = toolOf<SculptTool>(settings, choice);
    workspace.addTool({"add.terrain", Tr::tr("Add Terrain"), Menu::Terrain, 0, "", "draw-terrain", Toolbar::Tools},
                      [=](Views& views) {
                          return std::make_unique<AddTerrainTool>(views.toolContext(),
                                                                  [=, &views] { views.useTool(sculptId, makeSculpt); });
                      });
    QAction* sculpt = workspace.addTool(
        {sculptId, Tr::tr("Sculpt Terrain"), Menu::Terrain, 0, "Y", "sculpt", Toolbar::Tools}, makeSculpt);
    for (int index = 0; index < sculptModeCount; ++index) {
        const auto mode = static_cast<SculptMode>(index);
        const QString id = sculptCommandId(mode);
        QAction* action =
            workspace.actions().addChoice({id, sculptLabel(mode), Menu::Terrain, 1, "", QString(id).replace('.', '-')},
                                          "sculptMode", mode == choice->mode, [=, &workspace] {
                                              choice->mode = mode;
                                              workspace.views().resketch();
                                          });
        action->setIconVisibleInMenu(false);
        QObject::connect(action, &QAction::triggered, sculpt, &QAction::trigger);
    }
    addToolSettings(workspace, {sculptId}, [=, &workspace] { return new SculptPanel(workspace, settings, choice); });
}

const Terrain* activeTerrain(const Document& document) {
    return document.activeNode() ? terrainOf(*document.activeNode()) : nullptr;
}

/// Into the selected terrain, or else as a new one.
void importHeightMap(Document& document, const QString& path) {
    document.edit(Tr::tr("Import Height Map"), [path](Edit& edit) {
        const NodeId id = edit.selection.empty() ? rootNode : edit.selection.back();
        if (const Terrain* terrain = terrainOf(edit.level[id])) {
            if (isLocked(edit.level, id)) {
                throw Error(Tr::tr("'%1' is locked.").arg(edit.level[id].name()));
            }
            setGround(edit.level, id, withHeightMap(terrain->ground, path), edit.progress);
            return;
        }
        constexpr float usualLength = 100 * unitsPerMetre;
        HeightField ground = withHeightMap(HeightField({2, 2}, {usualLength, usualLength}), path);
        const Vec2 cells = ground.allPoints().max().cast<float>();
        ground.setSize(cells * usualLength / cells.maxCoeff());
        addUsualTerrain(edit, Vec3::Zero(), ground);
    });
}

void exportHeightMap(Workspace& workspace, NodeId id, const QString& path) {
    workspace.document().read(
        Tr::tr("Export Height Map"),
        [=](const Level& level, const Progress&) { return writeHeightMap(terrainIn(level, id).ground, path); },
        [&workspace](const HeightRange& range) {
            workspace.notify({Tr::tr("The height map is written. Black is a height of %1, and white is %2.")
                                  .arg(formatNumber(range[0]), formatNumber(range[1]))});
        });
}

void installHeightMaps(Workspace& workspace) {
    workspace.actions().add({"terrain.import", Tr::tr("Import Height Map…"), Menu::Terrain, 2}, [&workspace] {
        askForFile(workspace, Tr::tr("Import Height Map"),
                   Tr::tr("Height maps (%1)").arg("*.png *.raw *.r16 *.tga *.bmp *.jpg *.jpeg"),
                   [&workspace](const QString& path) { importHeightMap(workspace.document(), path); });
    });
    workspace.actions().add(
        {.id = "terrain.export",
         .text = Tr::tr("Export Height Map…"),
         .menu = Menu::Terrain,
         .group = 2,
         .enabled = {[&workspace] { return activeTerrain(workspace.document()) != nullptr; },
                     Tr::tr("Select a terrain first.")}},
        [&workspace] {
            const Node& node = *workspace.document().activeNode();
            askWhereToSave(workspace, Tr::tr("Export Height Map"),
                           Tr::tr("16-bit PNG (*.png);;16-bit RAW (*.raw *.r16)"),
                           safeRelativePath(node.name()).replace('/', '_') + ".png",
                           [&workspace, id = node.id](const QString& path) { exportHeightMap(workspace, id, path); });
        });
}

} // namespace

void installTerrain(Workspace& workspace) {
    installTerrainTools(workspace);
    installHeightMaps(workspace);
    installTerrainSection(workspace);
}

} // namespace psy
