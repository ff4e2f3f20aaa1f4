#include "core/base/tr.h"
#include "editor/features/author/author_features.h"
#include "editor/features/author/entity_catalogue.h"
#include "editor/features/author/palette_tree.h"
#include "editor/features/game/game_mime.h"
#include "editor/features/library/library_shelf.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace psy {
namespace {

QToolButton* libraryButton(Workspace& workspace) {
    auto* button = new QToolButton;
    button->setObjectName("libraryButton");
    button->setIcon(icon("open"));
    button->setToolTip(Tr::tr("Library Folder"));
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, button, [&workspace, button] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const char* id : {"library.save", "library.open", "library.choose"}) {
            menu->addAction(workspace.actions().find(id));
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

/// `then` may come later, or not at all, if a file has to be read.
void findPlaceable(const QString& key, const EntityCatalogue& catalogue, LibraryShelf& shelf,
                   const std::function<void(const Placeable&)>& then) {
    const auto& entries = shelf.entries();
    const auto entry = std::ranges::find(entries, libraryPathOf(key), [](const auto& each) { return each.file.path; });
    if (entry != entries.end()) {
        shelf.read(entry->file.path,
                   [label = entry->file.label, then](const Level& source) { then(placeablePrefab(label, source)); });
    } else if (!key.isEmpty() && libraryPathOf(key).isEmpty()) {
        then(placeableFor(key, catalogue.classes()));
    }
}

} // namespace

void installPalette(Workspace& workspace, EntityCatalogue& catalogue) {
    auto* panel = new QWidget;
    auto* search = new QLineEdit;
    LibraryShelf& shelf = installLibrary(workspace);
    auto* tree = new PaletteTree([&shelf] { shelf.refresh(); });
    search->setObjectName("paletteSearch");
    search->setPlaceholderText(Tr::tr("Search, then drag into the view"));
    search->setClearButtonEnabled(true);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 4, 4, 4);
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(search);
    top->addWidget(libraryButton(workspace));
    column->addLayout(top);
    column->addWidget(tree);
    workspace.addPanel({"place", Tr::tr("Place"), "tutorial.md#place", Qt::LeftDockWidgetArea, true}, panel);

    const auto chosen =
        std::make_shared<Placeable>(withOutline(placeableFor(pieceKey("checkpoint"), catalogue.classes())));
    QAction* useTool =
        workspace.addTool({"tool.place", Tr::tr("Place by Clicking"), Menu::Add, 1, {}, "place", Toolbar::Tools},
                          toolOf<PlaceTool>(chosen));
    const auto startPlacing = [=, &workspace, &catalogue, &shelf](const QString& key) {
        findPlaceable(key, catalogue, shelf, [=, &workspace](const Placeable& thing) {
            *chosen = thing.outline.empty() ? withOutline(thing) : thing;
            workspace.refreshActions();
            useTool->trigger();
            workspace.views().resketch();
        });
    };

    workspace.actions().add({"add.entity", Tr::tr("Entity…"), Menu::Add, 2, "Shift+A", "kind-entity"}, [=, &workspace] {
        workspace.showPanel("place");
        search->setFocus();
        search->selectAll();
    });
    workspace.actions().add({"add.prefab", Tr::tr("Prefab or Model…"), Menu::Add, 2, {}, "kind-prefab"},
                            [=, &workspace] {
                                workspace.showPanel("place");
                                search->clear();
                                search->setFocus();
                                tree->scrollToLibrary();
                            });
    workspace.actions().add({"add.pointLight", Tr::tr("Point Light"), Menu::Add, 2, "L", "kind-light"},
                            [=] { startPlacing(pointLightKey); });
    workspace.actions().add({"add.spotLight", Tr::tr("Spot Light"), Menu::Add, 2, {}, "kind-light"},
                            [=] { startPlacing(spotLightKey); });

    const auto refillLibrary = [=, &shelf] {
        tree->fillLibrary(shelf);
        tree->filter(search->text());
    };
    const auto refill = [=, &catalogue] {
        tree->fill(catalogue.classes());
        refillLibrary();
    };
    QObject::connect(&shelf, &LibraryShelf::changed, tree, refillLibrary);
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
         [&workspace, &catalogue, &shelf](const QMimeData& data, const Pointer& pointer) {
             const auto place = [&views = workspace.views(), pointer](const Placeable& thing) {
                 placeAt(views.toolContext(), thing, pointer);
             };
             if (const auto model = gameAssetIn(data)) {
                 place(placeableProp(model->storedPath));
             } else {
                 findPlaceable(data.data(paletteMimeType), catalogue, shelf, place);
             }
         }});
}

} // namespace psy
