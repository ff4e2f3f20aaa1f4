#include "core/base/names.h"
#include "core/base/tr.h"
#include "editor/features/author/author_features.h"
#include "editor/features/author/entity_catalogue.h"
#include "editor/features/author/place_tool.h"
#include "editor/features/game/game_mime.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace psy {
namespace {

/// Carries a key: an entity's class, or one of the two below, which no class can be.
constexpr QLatin1StringView paletteMimeType("application/x-psyedit-placeable");
constexpr QLatin1StringView pointLightKey("\npoint"), spotLightKey("\nspot");

Placeable placeableFor(const QString& key, const EntityClasses& classes) {
    constexpr float pickupLift = 60;
    if (key == pointLightKey || key == spotLightKey) {
        return placeableLight(key == pointLightKey ? plb::Light::point : plb::Light::spot);
    }
    const EntityClass* known = classes.find(key);
    return placeableEntity(known ? known->label() : key, key,
                           known && known->category == EntityClass::Category::Pickups ? pickupLift : 0);
}

/// Without case or accents.
QString searchForm(const QString& text) {
    return withoutAccents(text).toLower();
}

class PaletteTree : public QTreeWidget {
public:
    PaletteTree() {
        setObjectName("palette");
        setHeaderHidden(true);
        setIndentation(12);
        setDragDropMode(DragOnly);
    }

    static QString keyOf(const QTreeWidgetItem* item) { return item->data(0, Qt::UserRole).toString(); }

    void fill(const EntityClasses& classes) {
        clear();
        const auto addHeading = [this](const QString& title) {
            auto* heading = new QTreeWidgetItem(this, {title});
            heading->setFlags(Qt::ItemIsEnabled);
            heading->setForeground(0, palette().placeholderText());
            return heading;
        };
        const auto addItem = [](QTreeWidgetItem* heading, const QString& label, const QString& key,
                                const QIcon& picture) {
            auto* item = new QTreeWidgetItem(heading, {label});
            item->setData(0, Qt::UserRole, key);
            item->setIcon(0, picture);
            return item;
        };
        std::vector<QTreeWidgetItem*> headings;
        for (int category = 0; category <= static_cast<int>(EntityClass::Category::Found); ++category) {
            headings.push_back(addHeading(categoryLabel(static_cast<EntityClass::Category>(category))));
            if (category == 0) {
                QTreeWidgetItem* lights = addHeading(Tr::tr("Lights"));
                for (const QString& key : {QString(pointLightKey), QString(spotLightKey)}) {
                    addItem(lights, placeableFor(key, classes).label, key, icon("kind-light"));
                }
            }
        }
        const QIcon entityIcon = icon("kind-entity");
        for (const EntityClass& known : classes.all()) {
            QStringList tip{known.name};
            if (known.uses > 0) {
                tip.append(Tr::tr("Uses in the game: %1").arg(known.uses));
            }
            if (known.caveat == "line") {
                tip.append(Tr::tr("It follows a line that PsyEdit cannot make. Copy one from a level of the game."));
            }
            addItem(headings[static_cast<int>(known.category)], known.label(), known.name, entityIcon)
                ->setToolTip(0, plainToolTip(tip.join('\n')));
        }
        headings.back()->sortChildren(0, Qt::AscendingOrder);
        expandAll();
    }

    /// Shows what has every word in its label, class or heading, and returns the first of those.
    QTreeWidgetItem* filter(const QString& search) {
        const QStringList words = searchForm(search).split(' ', Qt::SkipEmptyParts);
        QTreeWidgetItem* first = nullptr;
        QTreeWidgetItem* exact = nullptr;
        for (int group = 0; group < topLevelItemCount(); ++group) {
            QTreeWidgetItem* heading = topLevelItem(group);
            const auto hasWords = [&](const QString& text) {
                return std::all_of(words.begin(), words.end(),
                                   [form = searchForm(text)](const QString& word) { return form.contains(word); });
            };
            bool any = false;
            for (int row = 0; row < heading->childCount(); ++row) {
                QTreeWidgetItem* item = heading->child(row);
                item->setHidden(!hasWords(item->text(0) + ' ' + keyOf(item) + ' ' + heading->text(0)));
                any = any || !item->isHidden();
                first = first || item->isHidden() ? first : item;
                exact = exact || !hasWords(item->text(0)) ? exact : item;
            }
            heading->setHidden(!any);
        }
        return exact ? exact : first;
    }

protected:
    QStringList mimeTypes() const override { return {paletteMimeType}; }
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override {
        auto* data = new QMimeData;
        data->setData(paletteMimeType, keyOf(items.front()).toUtf8());
        return data;
    }
};

} // namespace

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

    const auto chosen = std::make_shared<Placeable>(placeableFor("GEN_respawnpoint", catalogue.classes()));
    QAction* useTool =
        workspace.addTool({"tool.place", Tr::tr("Place by Clicking"), Menu::Add, 1, {}, "place", Toolbar::Tools},
                          toolOf<PlaceTool>(chosen));
    const auto startPlacing = [=, &catalogue](const QString& key) {
        if (!key.isEmpty()) {
            *chosen = placeableFor(key, catalogue.classes());
            useTool->trigger();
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
