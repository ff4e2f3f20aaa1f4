#pragma once

#include "core/install/game.h"
#include "core/level/level.h"

/// The folder of the user's prefabs and models, and the starter set that is built into the editor. What is placed from
/// either is copied into the level, which never needs the library again.
namespace psy {

QString defaultLibraryFolder();
/// The one that the user has chosen, or else the default. It need not exist.
QString libraryFolder();
void setLibraryFolder(const QString& folder);

struct LibraryFile {
    QString path;
    QString label;
    /// What a starter is for. Of the user's own files, the kind and the subfolder.
    QString description;
    /// Changes when the file does.
    QString stamp;
    bool isStarter = false;
};

struct LibraryListing {
    static constexpr std::size_t mostFiles = 2000;

    /// The user's own by their labels, and then the starters.
    std::vector<LibraryFile> files;
    /// Those to watch for new files.
    QStringList folders;
    /// False if the folder holds more than was looked at.
    bool isComplete = true;
};
LibraryListing listLibrary(const QString& folder, const Progress& progress = {});

/// A level with one copy of a prefab and nothing else. A model or any other PLB becomes a prefab that is the same for
/// as long as the file is. Throws an Error that names the file.
Level readLibraryFile(const QString& path, const Game* game, Notes& notes, const Progress& progress = {});
/// Adds what `readLibraryFile` gave to the domain at or above `near`, with its origin at `place`, and returns the copy.
NodeId placeFromLibrary(Level& level, NodeId near, const Level& source, const Affine& place);

/// The file for a name, which may exist, perhaps in other letter case. Throws if the name is no plain file name.
QString libraryPathFor(const QString& folder, const QString& name);
/// Writes a copy with its textures, and returns the prefab that the file then holds. That is a new one unless the file
/// held the copy's, since two files that differ must not be taken for one prefab: see `forkPrefab`.
QString saveToLibrary(const Level& level, NodeId copy, const QString& path, const Progress& progress = {});

} // namespace psy
