#include "editor/features/textures/texture_choice.h"

#include "core/author/material_edits.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/install/resources.h"
#include "core/level/texture_edits.h"
#include "editor/features/game/game_mime.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/workspace.h"

#include <QDataStream>
#include <QFileInfo>

namespace psy {
namespace {

constexpr QLatin1StringView textureChoiceMimeType("application/x-psyedit-texture");

u32 indexInLevel(const Level& level, const TextureChoice& choice) {
    const auto isIt = [&](const LevelTexture& texture) { return texture.ref.path.text == choice.path; };
    const std::vector<LevelTexture>& textures = *level.textures;
    if (choice.index < textures.size() && isIt(textures[choice.index])) {
        return choice.index;
    }
    const auto found = std::ranges::find_if(textures, isIt);
    if (found == textures.end()) {
        throw Error(Tr::tr("This level does not have the texture '%1'.").arg(choice.path));
    }
    return static_cast<u32>(found - textures.begin());
}

} // namespace

TextureSource TextureChoice::source(const std::optional<Game>& game) const {
    return [choice = *this, game](Edit& edit) {
        if (choice.kind != Kind::Game) {
            return choice.kind == Kind::File ? addImageFile(edit.level, choice.path) : indexInLevel(edit.level, choice);
        }
        Level lookUp;
        addTexture(lookUp, {{choice.path}});
        Resources(choice.packPath, gameOrNull(game)).findTextures(lookUp, edit.notes, edit.progress);
        return addTexture(edit.level, lookUp.textures->front());
    };
}

void TextureChoice::putInto(QMimeData& mime) const {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << kind << path << packPath << index;
    mime.setData(textureChoiceMimeType, bytes);
}

std::optional<TextureChoice> TextureChoice::in(const QMimeData& mime) {
    if (mime.hasFormat(textureChoiceMimeType)) {
        TextureChoice choice;
        QDataStream stream(mime.data(textureChoiceMimeType));
        stream >> choice.kind >> choice.path >> choice.packPath >> choice.index;
        return choice;
    }
    if (const auto asset = gameAssetIn(mime); asset && asset->kind == GameAsset::Kind::Texture) {
        return TextureChoice{Kind::Game, asset->storedPath, asset->packPath};
    }
    const QStringList files = imageFilesIn(mime);
    const bool isFirst = !files.isEmpty() && files.front() == localFiles(mime).front();
    return isFirst ? std::optional(TextureChoice{Kind::File, files.front()}) : std::nullopt;
}

QStringList imageFilesIn(const QMimeData& mime) {
    QStringList files = localFiles(mime);
    files.removeIf(
        [](const QString& path) { return !imageExtensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive); });
    return files;
}

QString imageFileFilter() {
    return Tr::tr("Images (%1)").arg("*." + imageExtensions().join(" *."));
}

} // namespace psy
