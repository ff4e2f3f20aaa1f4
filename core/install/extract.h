#pragma once

#include "core/base/progress.h"
#include "core/install/pack.h"
#include "core/install/package.h"

namespace psy {

struct Extraction {
    /// A sentence.
    QString summary(const QString& folder) const;

    int scenes = 0;
    int textures = 0;
    /// From the package.
    int files = 0;
    /// What could not be read, and which files were kept.
    QStringList notes;
};

/// Writes a pack's scenes as PLB, byte for byte, and its textures as DDS where those scenes will find them. A file that
/// is already there with other content is kept.
Extraction extractPack(const Pack& pack, const QString& folder, const Progress& progress = {});

/// Writes every file of the package under its path, and keeps what is there in the same way.
Extraction extractPackage(const Package& package, const QString& folder, const Progress& progress = {});
/// Writes the clips that an APF lists: their PBAs and EVEs, which it holds, and their JANs from its install's package.
Extraction extractAnimationIndex(const QString& path, const QString& folder, const Progress& progress = {});

} // namespace psy
