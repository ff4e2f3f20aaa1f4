#pragma once

#include "core/install/game.h"

/// Which install the programs use.
namespace psy {

/// The first install in a library of one of the Steam folders, or at one of the GOG folders.
std::optional<Game> findGame(const QStringList& steamFolders, const QStringList& gogFolders);

/// What `--game` means: a folder, which must be an install; "none"; or, if empty, the saved folder and else the one
/// that Steam or GOG has.
std::optional<Game> chooseGame(const QString& option = {});

/// Remembers the user's choice for both programs.
void saveGameFolder(const Game& game);

} // namespace psy
