#include "editor/features/game/asset_model.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/install/resources.h"
#include "core/install/scene_counts.h"
#include "core/level/scene_conversion.h"
#include "editor/features/game/game_mime.h"
#include "editor/features/game/thumbnails.h"

#include <QApplication>
#include <QStyle>

namespace psy {

QString PackAsset::name() const {
    if (kind == Kind::Level) {
        return pack->name();
    }
    return kind == Kind::Model ? model().name : texture().name;
}

PackScene PackAsset::scene() const {
    return kind == Kind::Level ? pack->levelScenes().front() : pack->model(model());
}

std::vector<PackAsset> assetsOf(const std::shared_ptr<const Pack>& pack) {
    std::vector<PackAsset> assets;
    const auto add = [&](PackAsset::Kind kind, std::size_t count) {
        for (std::size_t number = 0; number < count; ++number) {
            assets.push_back({pack, kind, number});
        }
    };
    add(PackAsset::Kind::Level, pack->index().tail.size > 0 ? 1 : 0);
    add(PackAsset::Kind::Model, pack->index().models.size());
    add(PackAsset::Kind::Texture, pack->index().textures.size());
    return assets;
}

QString searchKey(const QString& text) {
    return withoutAccents(text).toLower().replace('\\', '/');
}

bool hasAllWords(const QString& key, const QStringList& words) {
    return std::ranges::all_of(words, [&](const QString& word) { return key.contains(word); });
}

AssetModel::AssetModel(QObject* parent) : QAbstractListModel(parent) {}

void AssetModel::setAssets(std::vector<PackAsset> assets, const std::optional<Game>& game) {
    beginResetModel();
    m_previews.forgetWaiting();
    m_assets = std::move(assets);
    m_game = game;
    endResetModel();
}

AssetPreview AssetModel::previewOf(const PackAsset& asset, const std::optional<Game>& game) {
    if (asset.kind == PackAsset::Kind::Texture) {
        if (!asset.texture().problem.isEmpty()) {
            throw Error(asset.texture().problem);
        }
        const Texture texture = asset.pack->texture(asset.texture());
        const Texture::Frame& frame = texture.frames.front();
        return {textureThumbnail(texture, thumbnailSide),
                Tr::tr("%1 × %2 pixels. Frames: %3.").arg(frame.width).arg(frame.height).arg(texture.frames.size())};
    }
    PackScene found = asset.scene();
    if (!found.scene) {
        throw Error(found.problem);
    }
    Level level = levelFromScene(std::move(*found.scene));
    Notes unreadable;
    Resources(asset.pack->path(), game ? &*game : nullptr).findTextures(level, unreadable);
    SceneCounts counts;
    counts.add(level);
    return {sceneThumbnail(level, thumbnailSide),
            Tr::tr("Triangles: %L1. Entities: %L2.").arg(counts.triangles).arg(counts.entities)};
}

const AssetPreview* AssetModel::preview(const QModelIndex& index) const {
    const PackAsset& wanted = asset(index);
    const QString key = QString("%1 %2 ").arg(static_cast<int>(wanted.kind)).arg(wanted.number) + wanted.pack->path();
    return m_previews.find(key, index, [wanted, game = m_game] { return previewOf(wanted, game); });
}

QString AssetModel::description(const QModelIndex& index) const {
    const PackAsset& shown = asset(index);
    const AssetPreview* made = preview(index);
    QString text = Tr::tr("%1, in %2.").arg(shown.name(), QFileInfo(shown.pack->path()).fileName());
    if (shown.kind == PackAsset::Kind::Texture && shown.texture().language != PackTexture::everyLanguage) {
        const QStringList languages{Tr::tr("English."), Tr::tr("French."), Tr::tr("German.")};
        text += ' ' + languages.value(shown.texture().language);
    }
    return made ? text + ' ' + made->facts : text;
}

int AssetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_assets.size());
}

QVariant AssetModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) {
        return asset(index).name().replace('\\', '/').section('/', -1);
    }
    if (role == Qt::ToolTipRole) {
        return "<qt>" + description(index).toHtmlEscaped();
    }
    if (role != Qt::DecorationRole) {
        return {};
    }
    const AssetPreview* made = preview(index);
    if (made && made->isUnreadable) {
        return QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning);
    }
    QPixmap blank(thumbnailSide, thumbnailSide);
    blank.fill(Qt::transparent);
    return made ? QPixmap::fromImage(made->image) : blank;
}

Qt::ItemFlags AssetModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractListModel::flags(index);
    if (index.isValid()) {
        const PackAsset& shown = asset(index);
        flags.setFlag(Qt::ItemIsDragEnabled, shown.kind == PackAsset::Kind::Texture
                                                 ? shown.texture().problem.isEmpty() && !shown.name().isEmpty()
                                                 : shown.kind == PackAsset::Kind::Model);
    }
    return flags;
}

QStringList AssetModel::mimeTypes() const {
    return {gameModelMimeType, gameTextureMimeType};
}

QMimeData* AssetModel::mimeData(const QModelIndexList& indexes) const {
    const PackAsset& dragged = asset(indexes.front());
    auto* mime = new QMimeData;
    putGameAsset(*mime, {dragged.kind == PackAsset::Kind::Model ? GameAsset::Kind::Model : GameAsset::Kind::Texture,
                         dragged.name(), dragged.pack->path()});
    return mime;
}

} // namespace psy
