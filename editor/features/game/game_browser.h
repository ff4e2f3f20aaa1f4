#pragma once

#include "editor/features/game/asset_model.h"
#include "editor/shell/workspace.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;
class QStackedLayout;
class QTreeWidget;

namespace psy {

/// The install's levels by area, and the models and textures of each pack. It reads nothing until it is shown.
class GameBrowser : public QWidget {
    Q_OBJECT

public:
    explicit GameBrowser(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct ListedPack {
        QString path;
        /// Null if it is no pack at all.
        std::shared_ptr<const Pack> pack;
        QString problem;
        std::vector<PackAsset> assets;
        /// What each asset is searched by.
        QStringList keys;
    };

    static ListedPack listPack(const QString& path, const std::optional<Game>& game);
    QWidget* makeInvitation();
    QWidget* makeLists();
    void reload();
    void showPacks(std::vector<ListedPack> packs);
    void showAssets();
    void showDetails();
    void openAsset(const PackAsset& asset);
    void offerCommands(const QPoint& at);
    void extract(const std::shared_ptr<const Pack>& pack);
    /// The pack of the tree's current row, or null for an area.
    const ListedPack* currentPack() const;

    Workspace& m_workspace;
    QStackedLayout* m_pages;
    QLineEdit* m_search = nullptr;
    QComboBox* m_kinds = nullptr;
    QTreeWidget* m_packTree = nullptr;
    QListView* m_assetList = nullptr;
    QLabel* m_details = nullptr;
    AssetModel m_assets;
    QString m_openedPack;
    QStringList m_listedPaths;
    std::vector<ListedPack> m_packs;
    BackgroundJob m_listing;
};

} // namespace psy
