#include "editor/features/game/game_browser.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/install/extract.h"
#include "core/project/open_level.h"
#include "editor/features/game/game_features.h"
#include "editor/features/game/thumbnails.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTreeWidget>

namespace psy {
namespace {

QString groupOfPack(const QString& name) {
    if (name.compare("common", Qt::CaseInsensitive) == 0) {
        return Tr::tr("Shared by all levels");
    }
    const QString area = areaName(name);
    return area.isEmpty() ? Tr::tr("Other") : area;
}

void showTexture(QWidget* parent, const QString& name, const QImage& picture) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(name);
    auto* label = new QLabel;
    label->setPixmap(QPixmap::fromImage(picture));
    (new QVBoxLayout(dialog))->addWidget(label);
    dialog->show();
}

void readScene(Workspace& workspace, const PackAsset& asset, const std::function<void(const PackScene&)>& then) {
    workspace.tasks().run(
        Tr::tr("Open"), [asset](const Progress&) { return asset.scene(); }, then);
}

} // namespace

GameBrowser::GameBrowser(Workspace& workspace) : m_workspace(workspace), m_pages(new QStackedLayout(this)) {
    setMinimumHeight(220);
    m_pages->addWidget(makeInvitation());
    m_pages->addWidget(makeLists());
    connect(&workspace, &Workspace::gameChanged, this, &GameBrowser::reload);
    connect(&workspace.documents(), &OpenDocuments::currentChanged, this, &GameBrowser::reload);
}

QWidget* GameBrowser::makeInvitation() {
    auto* page = new QWidget;
    QLabel* text = plainLabel(Tr::tr("Psychonauts was not found through Steam or GOG. Choose its folder to browse its "
                                     "levels, models and textures."));
    text->setAlignment(Qt::AlignCenter);
    auto* choose = new QPushButton(Tr::tr("Choose Game Folder…"));
    connect(choose, &QPushButton::clicked, this, [this] { chooseGameFolder(m_workspace); });
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    column->addWidget(text);
    column->addWidget(choose, 0, Qt::AlignHCenter);
    column->addStretch();
    return page;
}

QWidget* GameBrowser::makeLists() {
    m_packTree = new QTreeWidget;
    m_packTree->setHeaderHidden(true);
    m_search = new QLineEdit;
    m_search->setPlaceholderText(Tr::tr("Search all packs"));
    m_search->setClearButtonEnabled(true);
    m_kinds = new QComboBox;
    // After the first, in the order of PackAsset::Kind.
    m_kinds->addItems({Tr::tr("Everything"), Tr::tr("Levels"), Tr::tr("Models"), Tr::tr("Textures")});
    m_assetList = new QListView;
    m_assetList->setObjectName("gameAssets");
    m_assetList->setModel(&m_assets);
    m_assetList->setViewMode(QListView::IconMode);
    m_assetList->setMovement(QListView::Static);
    m_assetList->setResizeMode(QListView::Adjust);
    m_assetList->setUniformItemSizes(true);
    m_assetList->setIconSize({AssetModel::thumbnailSide, AssetModel::thumbnailSide});
    m_assetList->setGridSize(m_assetList->iconSize() + QSize(40, fontMetrics().height() + 12));
    m_assetList->setTextElideMode(Qt::ElideMiddle);
    m_assetList->setDragDropMode(QAbstractItemView::DragOnly);
    m_assetList->setContextMenuPolicy(Qt::CustomContextMenu);
    m_details = plainLabel();

    auto* right = new QWidget;
    auto* grid = new QGridLayout(right);
    grid->setContentsMargins(0, 2, 2, 2);
    grid->setSpacing(3);
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_kinds, 0, 1);
    grid->addWidget(m_assetList, 1, 0, 1, 2);
    grid->addWidget(m_details, 2, 0, 1, 2);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_packTree);
    splitter->addWidget(right);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({190, 600});

    connect(m_search, &QLineEdit::textChanged, this, &GameBrowser::showAssets);
    connect(m_kinds, &QComboBox::currentIndexChanged, this, &GameBrowser::showAssets);
    connect(m_packTree, &QTreeWidget::currentItemChanged, this,
            [this] { m_search->text().isEmpty() ? showAssets() : m_search->clear(); });
    connect(m_packTree, &QTreeWidget::itemActivated, this, [this] {
        if (const ListedPack* listed = currentPack(); listed && listed->pack && listed->pack->index().tail.size > 0) {
            openAsset({listed->pack});
        }
    });
    connect(m_assetList, &QListView::activated, this,
            [this](const QModelIndex& index) { openAsset(PackAsset(m_assets.asset(index))); });
    connect(m_assetList, &QWidget::customContextMenuRequested, this, &GameBrowser::offerCommands);
    connect(m_assetList->selectionModel(), &QItemSelectionModel::currentChanged, this, &GameBrowser::showDetails);
    connect(&m_assets, &AssetModel::dataChanged, this, &GameBrowser::showDetails);
    return splitter;
}

void GameBrowser::showEvent(QShowEvent* /*event*/) {
    reload();
}

GameBrowser::ListedPack GameBrowser::listPack(const QString& path, const std::optional<Game>& game) {
    ListedPack listed{path};
    try {
        listed.pack = game ? game->pack(path) : std::make_shared<const Pack>(path);
        listed.problem = listed.pack->index().problem;
        listed.assets = assetsOf(listed.pack);
    } catch (const Error& error) {
        listed.problem = error.message();
    }
    for (const PackAsset& asset : listed.assets) {
        const bool isLevel = asset.kind == PackAsset::Kind::Level;
        listed.keys.append(searchKey(isLevel ? asset.name() + ' ' + areaName(asset.name()) : asset.name()));
    }
    return listed;
}

void GameBrowser::reload() {
    const std::optional<Game>& game = m_workspace.game();
    QStringList paths = game ? game->packPaths() : QStringList();
    // A pack that was opened from elsewhere is listed with the install's.
    if (const QString source = QFileInfo(m_workspace.document().source()).canonicalFilePath(); isPackPath(source)) {
        m_openedPack = source;
    }
    if (!m_openedPack.isEmpty() && !paths.contains(m_openedPack)) {
        paths.append(m_openedPack);
    }
    m_pages->setCurrentIndex(game || !paths.isEmpty() ? 1 : 0);
    if (!isVisible() || std::exchange(m_listedPaths, paths) == paths) {
        return;
    }
    m_details->setText(Tr::tr("Reading the packs…"));
    m_listing.start(
        [paths, game](const Progress& progress) {
            std::vector<ListedPack> packs(paths.size());
            parallelFor(
                packs.size(),
                [&](std::size_t index) { packs[index] = listPack(paths[static_cast<qsizetype>(index)], game); },
                progress);
            return packs;
        },
        [this](std::vector<ListedPack> packs) { showPacks(std::move(packs)); });
}

void GameBrowser::showPacks(std::vector<ListedPack> packs) {
    m_packTree->clear();
    m_packs = std::move(packs);
    QHash<QString, QTreeWidgetItem*> groups;
    for (int number = 0; number < std::ssize(m_packs); ++number) {
        const QString name = QFileInfo(m_packs[number].path).completeBaseName();
        QTreeWidgetItem*& group = groups[groupOfPack(name)];
        group = group ? group : new QTreeWidgetItem(m_packTree, {groupOfPack(name)});
        auto* row = new QTreeWidgetItem(group, {name});
        row->setData(0, Qt::UserRole, number);
        if (!m_packs[number].problem.isEmpty()) {
            row->setIcon(0, style()->standardIcon(QStyle::SP_MessageBoxWarning));
            row->setToolTip(0, plainToolTip(m_packs[number].problem));
        }
    }
    m_packTree->sortItems(0, Qt::AscendingOrder);
    m_packTree->insertTopLevelItem(0, new QTreeWidgetItem({Tr::tr("All levels")}));
    m_packTree->expandAll();
    m_packTree->setCurrentItem(m_packTree->topLevelItem(0));
}

const GameBrowser::ListedPack* GameBrowser::currentPack() const {
    const QTreeWidgetItem* row = m_packTree->currentItem();
    return row && row->parent() ? &m_packs[row->data(0, Qt::UserRole).toInt()] : nullptr;
}

void GameBrowser::showAssets() {
    const QStringList words = searchKey(m_search->text()).split(' ', Qt::SkipEmptyParts);
    const QTreeWidgetItem* row = m_packTree->currentItem();
    const ListedPack* chosen = words.isEmpty() ? currentPack() : nullptr;
    const QString group = words.isEmpty() && row && row->childCount() > 0 ? row->text(0) : QString();
    // Above a single pack, the levels are the overview.
    const int kind = m_kinds->currentIndex() == 0 && words.isEmpty() && !chosen && group != groupOfPack("common")
                         ? 0
                         : m_kinds->currentIndex() - 1;
    std::vector<PackAsset> assets;
    QSet<QStringView> seen;
    for (const ListedPack& listed : m_packs) {
        if (chosen ? chosen != &listed
                   : !group.isEmpty() && groupOfPack(QFileInfo(listed.path).completeBaseName()) != group) {
            continue;
        }
        for (int number = 0; number < listed.keys.size(); ++number) {
            const QString& key = listed.keys[number];
            const PackAsset& asset = listed.assets[number];
            if ((kind < 0 || kind == static_cast<int>(asset.kind)) && hasAllWords(key, words) &&
                (chosen || asset.kind == PackAsset::Kind::Level ||
                 !seen.contains(key))) { // Many packs hold the same assets.
                seen.insert(key);
                assets.push_back(asset);
            }
        }
    }
    m_assets.setAssets(std::move(assets), m_workspace.game());
    showDetails();
}

void GameBrowser::showDetails() {
    const ListedPack* listed = currentPack();
    if (const QModelIndex current = m_assetList->currentIndex(); current.isValid()) {
        m_details->setText(m_assets.description(current));
    } else if (listed && !listed->problem.isEmpty()) {
        m_details->setText(listed->problem);
    } else {
        m_details->setText(Tr::tr("Found: %L1. Double-click to open, or drag a model or texture into the view.")
                               .arg(m_assets.rowCount({})));
    }
}

void GameBrowser::openAsset(const PackAsset& asset) {
    const QString path = asset.pack->path();
    if (asset.kind == PackAsset::Kind::Level) {
        m_workspace.files().open(path);
    } else if (asset.kind == PackAsset::Kind::Texture) {
        m_workspace.tasks().run(
            Tr::tr("Open"),
            [asset](const Progress&) { return textureThumbnail(asset.pack->texture(asset.texture()), 512); },
            [this, asset](const QImage& picture) { showTexture(this, asset.name(), picture); });
    } else {
        readScene(m_workspace, asset, [this, path](const PackScene& scene) {
            if (!scene.scene) {
                showStructure(m_workspace, scene.name, scene.bytes);
                return;
            }
            m_workspace.files().openWith(path + '/' + safeRelativePath(scene.name),
                                         [path, scene](const Game* game, Notes& notes, const Progress& progress) {
                                             return openPackScene(path, scene, game, notes, progress);
                                         });
        });
    }
}

void GameBrowser::offerCommands(const QPoint& at) {
    const QModelIndex index = m_assetList->indexAt(at);
    if (!index.isValid()) {
        return;
    }
    const PackAsset asset = m_assets.asset(index);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Open"), [this, asset] { openAsset(asset); });
    if (asset.kind != PackAsset::Kind::Texture) {
        menu->addAction(Tr::tr("Show Structure"), [this, asset] {
            readScene(m_workspace, asset,
                      [this](const PackScene& scene) { showStructure(m_workspace, scene.name, scene.bytes); });
        });
    }
    menu->addAction(Tr::tr("Copy Path"), [asset] { QApplication::clipboard()->setText(asset.name()); });
    menu->addAction(Tr::tr("Extract Its Pack…"), [this, asset] { extract(asset.pack); });
    menu->popup(m_assetList->viewport()->mapToGlobal(at));
}

void GameBrowser::extract(const std::shared_ptr<const Pack>& pack) {
    askForFolder(m_workspace, Tr::tr("Extract Into"), {}, [this, pack](const QString& folder) {
        m_workspace.tasks().run(
            Tr::tr("Extract"),
            [pack, folder](const Progress& progress) { return extractPack(*pack, folder, progress); },
            [this, folder](const Extraction& done) { m_workspace.notify(Notes{done.summary(folder)} + done.notes); });
    });
}

void installGameBrowser(Workspace& workspace) {
    workspace.addPanel({"game", Tr::tr("Game Browser"), "controls.md#browse-the-game", Qt::BottomDockWidgetArea, false,
                        "F8", "game-browser"},
                       new GameBrowser(workspace));
    workspace.actions().add({"game.browse", Tr::tr("&Browse the Game's Levels"), Menu::Game, 3},
                            [&workspace] { workspace.showPanel("game"); });
}

} // namespace psy
