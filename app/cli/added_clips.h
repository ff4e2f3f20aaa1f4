#pragma once

#include "core/exchange/model/import_options.h"
#include "core/level/level.h"

namespace psy::cli {

/// For `--anim`: a JAN or PBA on disk, beside the level at `levelPath` or in the game, or a model whose clips are made
/// for the level's rigs. Throws if it is nowhere, or fits nothing.
void addClipsFrom(const QString& path, Level& level, const QString& levelPath, const ClipOptions& options,
                  Notes& notes);

} // namespace psy::cli
