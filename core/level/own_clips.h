#pragma once

#include "core/animation/clip.h"
#include "core/level/level.h"

#include <QSet>

/// The clips that belong to a level. Rules and scripts name a clip by a path such as "Anims/hero/Walk.jan", which
/// never changes. One that is not listed here is looked for at that path, beside the level and in the game.
namespace psy {

/// The existing file of that name with an extension such as "pba", in small letters or capitals.
std::optional<QString> clipPartBeside(const QString& file, const QString& extension);
/// A JAN with the PBA and EVE beside it, or a PBA alone. Throws an Error if one is there and cannot be read.
ClipFiles readClipFiles(const QString& file);

/// Of the JAN and the PBA.
QString clipHash(const ClipFiles& files);

struct OwnClip {
    /// It ends in ".jan", or in ".pba" for a clip of blend shapes alone.
    QString path;
    /// Of a clip that was imported since the level was opened. A save writes them, and the side file then has `file`.
    ClipFiles held;
    FileRef file;
    /// The model that it was imported from, and its name there. Importing that again replaces it.
    FileRef source;
    QString sourceName;
    /// The `clipHash` of each version that importing has made. A save replaces a file only if it is one of these.
    QStringList versions;

    bool isHeld() const { return !held.isEmpty(); }
    /// Empty if its file has gone.
    ClipFiles bytes() const { return isHeld() ? held : readClipFiles(file.path); }
    /// Throws if its file has gone or cannot be read.
    Clip clip() const;
    /// Changes when `bytes` does.
    QString stamp() const;

    void fields(auto&& field) {
        field("path", path);
        field("jan", held.jan);
        field("pba", held.pba);
        field("eve", held.eve);
        field("file", file);
        field("source", source);
        field("sourceName", sourceName);
        field("versions", versions);
    }
    bool operator==(const OwnClip&) const = default;
};

/// A component of the level.
struct OwnClips {
    static constexpr const char* key = "clips";
    static constexpr bool staysOutOfModels = true;

    std::vector<OwnClip> list;

    /// Null if it has none at this path, whatever the letter case and slashes.
    const OwnClip* find(const QString& path) const;
    /// A clip imported again takes the place of the old one. Any other whose path is taken gets a number.
    /// Returns the path that each has here.
    QStringList gain(const OwnClips& other);

    void fields(auto&& field) { field("list", list); }
    bool operator==(const OwnClips&) const = default;
};

/// Empty if the level has none. Good until they are next changed.
const OwnClips& ownClips(const Level& level);

/// See OwnClips::gain.
QStringList addOwnClips(Level& level, const OwnClips& clips);

/// A path as a designer typed it, as the game wants it: forward slashes, no spaces or quotes around it, an extension.
QString tidyClipPath(const QString& typed);
/// The same for all spellings of one path.
QString clipKey(const QString& path);
/// "Walk" for "Anims/hero/Walk.jan".
QString clipName(const QString& path);
/// "Anims/hero/", for any text as the name of a model or level.
QString clipFolder(const QString& name);
/// Any text as ASCII that is safe as the name of a file or folder on every system.
QString clipFileName(const QString& name);

/// Hands out paths that differ by more than letter case and extension.
class ClipPaths {
public:
    void reserve(const QString& path);
    /// The path itself if it is free, and otherwise with a number, as in "Walk_2.jan".
    QString claim(const QString& path);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumbers;
};

} // namespace psy
