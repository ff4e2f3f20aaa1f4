#pragma once

#include "core/level/level.h"
#include "core/mod/mod_record.h"

#include <QSet>

/// Which folder and which name a level's mod gets among those that are installed.
namespace psy {

struct ModMaker {
    /// `spare` stands in for the identity of a level that has none. It may be empty.
    ModMaker(QString name, const Level& level, QString levelPath, const Identity& spare);

    /// Any text.
    QString name;
    /// The level's file, pack or model. Empty if it is untitled.
    QString levelPath;
    Identity identity;
    /// Whether the level had no identity of its own.
    bool isBare;
};

struct ModPlace {
    QString folder;
    /// What the folder's record says now, with the names and the level of this export.
    ModRecord record;
    /// The folder of another level's mod, if the level has none of its own yet and would have had that one.
    QString rivalFolder;
    /// Where that level was, if it is known.
    QString rivalSource;
    /// The sceneKey of each PLB in other mods, which the game would confuse with one of ours at the same path.
    QSet<QString> otherScenes;
    /// Why the names are not the plain ones, and what else the designer should know of the choice.
    Notes notes;
};

/// The mod that this level made before under this name, else a folder that is free. `replace` takes the plain folder
/// from whichever level made it. Throws if that folder is needed and is not ours. Writes nothing.
ModPlace placeMod(const Game& game, const ModMaker& maker, bool replace = false);

} // namespace psy
