#pragma once

#include "core/base/progress.h"
#include "core/install/game.h"
#include "core/level/own_clips.h"
#include "render/rigged_model.h"

namespace psy {

/// Where a level's clips are looked for, in this order.
struct ClipPlaces {
    OwnClips own;
    QString levelPath;
    std::optional<Game> game;
};

/// Throws an Error that names the clip if it is nowhere or cannot be read.
Clip loadClip(const ClipPlaces& places, const QString& path);

struct FittingClip {
    QString path;
    float seconds = 0;
    /// The joint that it moves, with those below it. Empty if it has blend shapes alone.
    QString root;
    /// Whether that is less than a whole skeleton.
    bool isPart = false;
    bool isOwn = false;
};

struct FittingClips {
    /// The level's own first, and each kind in the order of their paths.
    std::vector<FittingClip> clips;
    /// What could not be read.
    Notes faults;
};

FittingClips findFittingClips(const ClipPlaces& places, const RiggedModel& model, const Progress& progress = {});

} // namespace psy
