#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "core/project/saved_clips.h"
#include "core/project/side_file_search.h"

namespace psy {

/// Reads a PLB and its side file. Textures are left Missing, and conventions at the defaults: `openLevel` finds both.
Level readLevelFile(const QString& path, Notes& notes);

class SideFileWriter;

struct SaveOptions {
    /// Off for a file that is only for the game.
    bool sideFile = true;
    /// Keeps the version that is replaced as NAME.plb.bak, unless it is the same.
    bool backup = false;
    /// Saves of one level are quicker if they share one, and take turns with it.
    std::shared_ptr<SideFileWriter> writer;
    /// With nothing, no clip is written, and those that have no file yet go in the side file.
    std::optional<ClipInTheWay> clips = ClipInTheWay::Stays;
};

/// Writes the user's own textures and clips, then the side file, then the PLB, so that a failure at any moment leaves
/// the old files usable together. A side file that could not be read whole is kept under another name.
void saveLevelFile(const Level& level, const QString& path, const SaveOptions& options = {},
                   const Progress& progress = {});

} // namespace psy
