#pragma once

#include "core/base/progress.h"
#include "core/install/pack.h"

namespace psy {

struct Extraction {
    /// A sentence.
    QString summary(const QString& folder) const;

    int scenes = 0;
    int textures = 0;
    /// What could not be read, and which files were kept.
    QStringList notes;
};

/// Writes a pack's scenes as PLB, byte for byte, and its textures as DDS where those scenes will find them. A file that
/// is already there with other content is kept.
Extraction extractPack(const Pack& pack, const QString& folder, const Progress& progress = {});

} // namespace psy
