#pragma once

#include "core/install/game.h"
#include "editor/document/document.h"

class QMimeData;

namespace psy {

/// Gives the index of a texture in the edit's level, adding it if need be. It runs on the pool.
using TextureSource = std::function<u32(Edit&)>;

/// A texture that a user has pointed at, as a value that can be dragged.
struct TextureChoice {
    enum class Kind { Level, File, Game };

    /// Throws an Error if the level no longer has it, or it cannot be read.
    TextureSource source(const std::optional<Game>& game) const;
    void putInto(QMimeData& mime) const;
    /// One of the browser's, one of the game browser's, or an image file.
    static std::optional<TextureChoice> in(const QMimeData& mime);
    bool operator==(const TextureChoice&) const = default;

    Kind kind = Kind::Level;
    /// The image file, or else as a PLB names it.
    QString path;
    QString packPath;
    /// Tells apart those of the level that have one path.
    u32 index = 0;
};

QStringList imageFilesIn(const QMimeData& mime);
/// For a file dialog.
QString imageFileFilter();

} // namespace psy
