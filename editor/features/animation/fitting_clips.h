#pragma once

#include "core/install/clip_finder.h"
#include "render/rigged_model.h"

namespace psy {

struct ListedClip {
    QString path;
    float seconds = 0;
    /// The joint that it moves, with those below it. Empty if it has blend shapes alone.
    QString root;
    /// Whether that is less than a whole skeleton.
    bool isPart = false;
    bool isOwn = false;
};

struct FittingClips {
    /// The user's own first, and then by path.
    std::vector<ListedClip> clips;
    /// Why some of the level's own cannot be read.
    Notes faults;
};

/// What a ClipFinder needs, as values that can go to another thread.
struct ClipPlaces {
    OwnClips own;
    QString levelPath;
    std::optional<Game> game;

    /// Throws an Error that names the clip if it is nowhere or cannot be read.
    std::shared_ptr<const Clip> load(const QString& path) const;
    FittingClips fitting(const RiggedModel& model, const Progress& progress) const;
    /// Only their paths. His skeleton is not at hand, so these are the level's own and those in his folder.
    FittingClips ofRaz() const;
};

} // namespace psy
