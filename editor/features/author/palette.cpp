#include "core/base/tr.h"
#include "editor/features/author/author_features.h"
#include "editor/features/author/entity_catalogue.h"
#include "editor/features/author/palette_tree.h"
#include "editor/features/game/game_mime.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace psy {

void installPalette(Workspace& workspace, EntityCatalogue& catalogue) {
    auto* panel = new QWidget;
    auto* search = new QLineEdit;
    auto* tree = new PaletteTree;
    search->setObjectName("paletteSearch");
    search->setPlaceholderText(Tr::tr("Search, then drag into the view"));
    search->setClearButtonEnabled(true);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(search);
    column->addWidget(tree);
    workspace.addPanel({"place", Tr::tr("Place"), "tutorial.md#place", Qt::LeftDockWidgetArea, true}, panel);

    const auto chosen =
        std::make_shared<Placeable>(withOutline(placeableFor(pieceKey("checkpoint"), catalogue.classes())));
    QAction* useTool =
        workspace.addTool({"tool.place", Tr::tr("Place by Clicking"), Menu::Add, 1, {}, "place", Toolbar::Tools},
                          toolOf<PlaceTool>(chosen));
    const auto startPlacing = [=, &workspace, &catalogue](const QString& key) {
        if (!key.isEmpty()) {
            *chosen = withOutline(placeableFor(key, catalogue.classes()));
            useTool->trigger();
            workspace.views().resketch();
        }
    };

    workspace.actions().add({"add.entity", Tr::tr("Entity…"), Menu::Add, 2, "Shift+A", "kind-entity"}, [=, &workspace] {
        workspace.showPanel("place");
        search->setFocus();
        search->selectAll();
    });
    workspace.actions().add({"add.pointLight", Tr::tr("Point Light"), Menu::Add, 2, "L", "kind-light"},
                            [=] { startPlacing(pointLightKey); });
    workspace.actions().add({"add.spotLight", Tr::tr("Spot Light"), Menu::Add, 2, {}, "kind-light"},
                            [=] { startPlacing(spotLightKey); });

    const auto refill = [=, &catalogue] {
        tree->fill(catalogue.classes());
        tree->filter(search->text());
    };
    refill();
    QObject::connect(&catalogue, &EntityCatalogue::changed, tree, refill);
    QObject::connect(search, &QLineEdit::textChanged, tree,
                     [=](const QString& text) { tree->setCurrentItem(tree->filter(text)); });
    QObject::connect(search, &QLineEdit::returnPressed, tree,
                     [=] { startPlacing(tree->currentItem() ? PaletteTree::keyOf(tree->currentItem()) : QString()); });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        QObject::connect(tree, signal, tree, [=](QTreeWidgetItem* item) { startPlacing(PaletteTree::keyOf(item)); });
    }

    workspace.addDropHandler(
        {[](const QMimeData& data) { return data.hasFormat(paletteMimeType) || data.hasFormat(gameModelMimeType); },
         [&workspace, &catalogue](const QMimeData& data, const Pointer& pointer) {
             const auto model = gameAssetIn(data);
             placeAt(workspace.views().toolContext(),
                     model ? placeableProp(model->storedPath)
                           : placeableFor(data.data(paletteMimeType), catalogue.classes()),
                     pointer);
         }});
}

} // namespace psy
