#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace psy {

/// Reads a PLB and its side file. Textures are left Missing, and conventions at the defaults: `openLevel` finds both.
Level readLevelFile(const QString& path, Notes& notes);

/// Where the side file of a PLB lies, and where a save keeps the previous version of either.
QString sideFilePath(const QString& levelPath);
QString backupPath(const QString& path);

struct SaveOptions {
    /// Off for a file that is only for the game.
    bool sideFile = true;
    /// Keeps the PLB that is replaced as NAME.plb.bak.
    bool backup = false;
};

/// Writes the user's own textures, then the side file, then the PLB, so that a failure at any moment leaves the old
/// files usable together. An existing texture file is never overwritten.
void saveLevelFile(const Level& level, const QString& path, const SaveOptions& options = {},
                   const Progress& progress = {});

} // namespace psy
