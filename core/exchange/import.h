#pragma once

#include "core/base/progress.h"
#include "core/exchange/link/link.h"
#include "core/exchange/model/import_options.h"
#include "core/level/level.h"
#include "core/level/own_clips.h"

namespace psy {

/// In lower case, without the dot.
QStringList modelExtensions();

/// A settled level with collision, linked to its file (see link.h). `notes` gains what could not be kept.
Level importModel(const QString& path, const ImportOptions& options, Notes& notes, const Progress& progress = {});

/// Imports `link.file` again, and takes what has changed in it into the link's nodes. Entities, transforms, materials
/// and collision settings that were made in the editor stay, and new objects go to every copy. Call `settle`
/// afterwards.
void reimport(Level& level, const ImportLink& link, Notes& notes, const Progress& progress = {},
              const Game* game = nullptr);

/// Only the clips of a model, made for the skeletons and shapes at and under `top`, which may be the game's. See
/// joint_matching.h. Throws an Error that names the file if it has none for them.
OwnClips importClips(const QString& path, const Level& rigged, NodeId top, const ClipOptions& options, Notes& notes,
                     const Progress& progress = {});

} // namespace psy
