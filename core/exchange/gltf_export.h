#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace psy {

/// Whether the program that shows a glTF lights it.
enum class GltfShading { Lit, None };

/// Writes one self-contained .glb or .gltf, in metres, which importModel turns back into the same level.
/// The level's `ownClips` go with it. `notes` gains what it could not hold.
void exportGltf(const Level& level, const QString& path, Notes& notes, const Progress& progress = {},
                GltfShading shading = GltfShading::Lit);

} // namespace psy
