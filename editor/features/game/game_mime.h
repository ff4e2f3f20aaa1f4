#pragma once

#include <QMimeData>
#include <optional>

/// What is dragged out of the game browser. Resources(asset.packPath, game) in core/install/resources.h finds it.
namespace psy {

struct GameAsset {
    enum class Kind { Model, Texture };

    Kind kind = Kind::Model;
    /// As a PLB or an entity's meshName would name it.
    QString storedPath;
    QString packPath;
};

inline constexpr QLatin1StringView gameModelMimeType("application/x-psyedit-game-model");
inline constexpr QLatin1StringView gameTextureMimeType("application/x-psyedit-game-texture");

inline void putGameAsset(QMimeData& mime, const GameAsset& asset) {
    mime.setData(asset.kind == GameAsset::Kind::Model ? gameModelMimeType : gameTextureMimeType,
                 asset.storedPath.toUtf8() + '\0' + asset.packPath.toUtf8());
}

inline std::optional<GameAsset> gameAssetIn(const QMimeData& mime) {
    const bool isModel = mime.hasFormat(gameModelMimeType);
    const QByteArrayList parts = mime.data(isModel ? gameModelMimeType : gameTextureMimeType).split('\0');
    if (parts.size() != 2) {
        return {};
    }
    return GameAsset{isModel ? GameAsset::Kind::Model : GameAsset::Kind::Texture, QString::fromUtf8(parts[0]),
                     QString::fromUtf8(parts[1])};
}

} // namespace psy
