#pragma once

#include "core/install/game.h"
#include "editor/features/game/preview_cache.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace psy {

/// A pack's level, or one of its models or textures.
struct PackAsset {
    enum class Kind { Level, Model, Texture };

    const PackModel& model() const { return pack->index().models[number]; }
    const PackTexture& texture() const { return pack->index().textures[number]; }
    /// The level's name, or the stored path.
    QString name() const;
    /// Reads the level or model.
    PackScene scene() const;

    std::shared_ptr<const Pack> pack;
    Kind kind = Kind::Level;
    std::size_t number = 0;
};

/// The level, then the models, then the textures.
std::vector<PackAsset> assetsOf(const std::shared_ptr<const Pack>& pack);

/// Without case, accents or backslashes.
QString searchKey(const QString& text);
bool hasAllWords(const QString& key, const QStringList& words);

/// A list of assets, whose thumbnails are made in the background as they come into view.
class AssetModel : public QAbstractListModel {
public:
    static constexpr int thumbnailSide = 72;

    explicit AssetModel(QObject* parent = nullptr);

    void setAssets(std::vector<PackAsset> assets, const std::optional<Game>& game);
    const PackAsset& asset(const QModelIndex& index) const { return m_assets[index.row()]; }
    /// Plain text: its path, and its size or why it cannot be read.
    QString description(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    static AssetPreview previewOf(const PackAsset& asset, const std::optional<Game>& game);
    /// Null until it is made, which this asks for.
    const AssetPreview* preview(const QModelIndex& index) const;

    std::vector<PackAsset> m_assets;
    std::optional<Game> m_game;
    mutable PreviewCache m_previews{*this, 3000};
};

} // namespace psy
