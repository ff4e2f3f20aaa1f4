#include "core/base/error.h"
#include "core/collision/polygon_edits.h"
#include "core/level/collision_edits.h"
#include "editor/features/collision/controls.h"
#include "editor/features/collision/workbench.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace psy {
namespace {

using MeshesEdit = std::function<void(Edit&, const NodeIds& meshes)>;

std::size_t collisionPolygonCount(const Level& level, const NodeIds& meshes) {
    std::size_t count = 0;
    for (const NodeId id : meshes) {
        count += level[id].collision() ? level[id].collision()->polygons.size() : 0;
    }
    return count;
}

void editSelectedMeshes(Document& document, const QString& label, const MeshesEdit& apply) {
    document.edit(
        label,
        [apply](Edit& edit) {
            const NodeIds meshes = editableMeshes(edit.level, edit.selection);
            if (meshes.empty()) {
                throw Error(Tr::tr("Select a mesh that is not locked."));
            }
            apply(edit, meshes);
        },
        Document::Repeatable::Yes);
}

/// A mesh that draws nothing has nothing to generate from, and keeps what it has.
void generateFromDrawn(Edit& edit, NodeIds meshes) {
    std::erase_if(meshes, [&](NodeId id) { return edit.level[id].mesh()->fragments.empty(); });
    if (meshes.empty()) {
        throw Error(Tr::tr("The selection draws nothing to make collision from."));
    }
    generateCollision(edit.level, meshes, edit.progress);
}

void removeCollisionOf(Edit& edit, const NodeIds& meshes) {
    for (const NodeId id : meshes) {
        if (edit.level.find(id) && edit.level[id].collision()) {
            attachCollision(edit.level, id, {});
        }
    }
}

void fitCubeAndBounds(Edit& edit, NodeIds meshes) {
    std::erase_if(meshes, [&](NodeId id) { return !edit.level[id].collision(); });
    fitCollisionBoxes(edit.level, meshes, edit.progress);
}

void askToSimplify(Workspace& workspace) {
    auto* dialog = new QDialog(&workspace);
    dialog->setWindowTitle(Tr::tr("Simplify Collision"));
    auto* form = new QFormLayout(dialog);
    const SimplifyOptions defaults;
    QSpinBox* percent = wholeNumberBox("simplifyPercent", 1, 99, qRound(100 * defaults.share));
    QSpinBox* error = wholeNumberBox("simplifyError", 0, 10'000, qRound(defaults.maxError));
    percent->setSuffix(Tr::tr("%"));
    form->addRow(Tr::tr("Polygons to keep"), percent);
    form->addRow(Tr::tr("Most the surface may move"), error);
    form->addRow(new QLabel(Tr::tr("Open edges and the borders between materials stay in place.")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    showDialog(workspace, dialog, [=, &workspace] {
        const SimplifyOptions options{static_cast<float>(percent->value()) / 100, static_cast<float>(error->value())};
        editSelectedMeshes(workspace.document(), dialog->windowTitle(), [options](Edit& edit, const NodeIds& meshes) {
            const std::size_t before = collisionPolygonCount(edit.level, meshes);
            simplifyCollision(edit.level, meshes, options, edit.progress);
            edit.notes.append(Tr::tr("Collision polygons: %L1 before, %L2 now.")
                                  .arg(before)
                                  .arg(collisionPolygonCount(edit.level, editableMeshes(edit.level, edit.selection))));
        });
    });
}

void addInspectorSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Collision"), 60);
    form.addCheck(
        Tr::tr("Collides"),
        [](const Level&, const Node& node) {
            const bool could = node.mesh() && (node.collision() || !node.mesh()->fragments.empty());
            return could ? std::optional(node.collision() != nullptr) : std::nullopt;
        },
        [](Level& level, NodeId id, const bool& collides) {
            if (!collides) {
                attachCollision(level, id, {});
            } else if (!level[id].collision()) {
                generateCollision(level, std::array{id});
            }
        });
    QLabel* count = plainLabel();
    form.addRow(Tr::tr("Polygons"), count, [count, &workspace] {
        const Document& document = workspace.document();
        const std::size_t polygons =
            collisionPolygonCount(document.level(), editableMeshes(document.level(), document.selection()));
        count->setText(QLocale().toString(static_cast<qulonglong>(polygons)));
        return polygons > 0;
    });
}

} // namespace

void setPickedMaterial(CollisionState& state, u32 material) {
    state.editPolygons(Tr::tr("Set Ground Material"),
                       [material](Level& level, NodeId mesh, std::span<const u32> polygons) {
                           setGroundMaterial(level, mesh, polygons, material);
                       });
    state.changeDisplay([](CollisionDisplay& display) { display.colouring = CollisionDisplay::Colouring::Material; });
}

void addCollisionEdits(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    const auto onSelection = [&](const char* id, const QString& text) {
        return Command{
            .id = id, .text = text, .menu = Menu::Collision, .group = 2, .enabled = somethingIsSelected(workspace)};
    };
    const auto addMeshEdit = [&](const char* id, const QString& text, const MeshesEdit& apply) {
        actions.add(onSelection(id, text),
                    [&workspace, text, apply] { editSelectedMeshes(workspace.document(), text, apply); });
    };
    addMeshEdit("collision.generate", Tr::tr("Generate Collision"), generateFromDrawn);
    addMeshEdit("collision.box", Tr::tr("Make Collision a Box"),
                [](Edit& edit, const NodeIds& meshes) { makeBoxCollision(edit.level, meshes, edit.progress); });
    actions.add(onSelection("collision.simplify", Tr::tr("Simplify Collision…")),
                [&workspace] { askToSimplify(workspace); });
    addMeshEdit("collision.remove", Tr::tr("Remove Collision"), removeCollisionOf);
    addMeshEdit("collision.fit", Tr::tr("Fit SSECube and Bounds"), fitCubeAndBounds);

    const auto onPolygons = [&](const QString& id, const QString& text, const QString& submenu = {}) {
        return Command{.id = id,
                       .text = text,
                       .menu = Menu::Collision,
                       .group = 3,
                       .submenu = submenu,
                       .enabled = {[&workspace] { return !workspace.state<CollisionState>().polygons().empty(); },
                                   Tr::tr("Pick collision polygons first, with Collision > Pick Polygons.")}};
    };
    actions.add(onPolygons("collision.flip", Tr::tr("&Flip Polygons")), [&workspace] {
        workspace.state<CollisionState>().editPolygons(Tr::tr("Flip Collision Polygons"), flipPolygons);
    });
    actions.add(onPolygons("collision.deletePolygons", Tr::tr("Delete Polygons")), [&workspace] {
        workspace.state<CollisionState>().editPolygons(Tr::tr("Delete Collision Polygons"), removePolygons);
    });
    for (u32 material = 0; material < groundMaterialCount; ++material) {
        actions.add(onPolygons(QString("collision.material%1").arg(material), Tr::tr("Material %1").arg(material),
                               Tr::tr("Set Ground Material")),
                    [&workspace, material] { setPickedMaterial(workspace.state<CollisionState>(), material); });
    }
    addInspectorSection(workspace);
}

} // namespace psy
