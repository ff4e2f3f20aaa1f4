#pragma once

#include "core/install/game.h"
#include "core/level/identity.h"

#include <QMap>

/// What PsyEdit remembers of the mods that it has written.
namespace psy {

/// Lies in the mod's folder and marks it as ours. It is shared with the mod, so it holds no path of the user's.
struct ModRecord {
    /// The level's name as an identifier, before it was made usable or given a number.
    QString stem;
    /// What LoadNewLevel takes. Empty in a record of version 1.
    QString levelName;
    /// Of the level that made it.
    Identity identity;
    /// That level had no identity of its own. It takes `identity` if the editor saves it after the export.
    bool isBare = true;
    /// Of the file that the level came from.
    QString sourceHash;
    /// Only in a record of version 1, which knows no more of its level: the name in mod.json, or empty if the user has
    /// changed that file.
    std::optional<QString> titleInVersion1;
    /// By lower-case path, the hashes of what we may have written there.
    QMap<QString, QStringList> files;
};

QString modFileHash(QByteArrayView bytes);

/// Nothing if the folder is not ours.
std::optional<ModRecord> readModRecord(const QString& folder);
void writeModRecord(const QString& folder, const ModRecord& record);

/// Where the level lay when it last wrote the mod in that folder of ModResource. Empty if it was untitled or is not
/// known. These are kept in the game's folder, outside every mod.
QString lastSourceOf(const Game& game, const QString& folderName);
void rememberSource(const Game& game, const QString& folderName, const QString& levelPath);

} // namespace psy
