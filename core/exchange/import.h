#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace psy {

struct ImportOptions {
    /// On top of the 100 units that a metre becomes.
    float scale = 1;
    Conventions conventions;
    /// Off where the game build follows, which welds collision and builds its trees anyway. The level is then fit for
    /// nothing else, and is not linked to its file.
    bool octrees = true;
};

/// In lower case, without the dot.
QStringList modelExtensions();

/// A settled level with collision, linked to its file (see link.h). `notes` gains what could not be kept.
Level importModel(const QString& path, const ImportOptions& options, Notes& notes, const Progress& progress = {});

} // namespace psy
