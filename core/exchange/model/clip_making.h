#pragma once

#include "core/base/progress.h"
#include "core/exchange/model/clip_target.h"
#include "core/exchange/model/import_options.h"
#include "core/level/own_clips.h"

namespace psy {

/// What one file may bring. Each joint and blend shape counts once for each frame of each clip.
inline constexpr std::size_t maxImportedClips = 10'000;
inline constexpr qint64 maxImportedSamples = 50'000'000;

/// A shape that a clip moves starts from nothing, since a PBA cannot take back what is part of the mesh.
void unposeAnimatedShapes(Model& model);

/// A clip for each of the model's and each target that it moves, made on all cores. The report is told of the rest.
OwnClips makeClips(const Model& model, std::span<const ClipTarget> targets, const ClipOptions& options, Report& report,
                   const Progress& progress);

} // namespace psy
