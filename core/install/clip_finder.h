#pragma once

#include "core/animation/clip.h"
#include "core/install/resources.h"
#include "core/level/own_clips.h"

namespace psy {

using ClipOrigin = Resources::Origin;

struct FoundClip {
    /// As a rule or script names it.
    QString path;
    ClipOrigin origin = ClipOrigin::Own;
    ClipFiles files;
    std::shared_ptr<const Clip> clip;
};

/// A row of a list of clips.
struct FittingClip {
    QString path;
    ClipOrigin origin = ClipOrigin::Own;
    float seconds = 0;
    ClipBinding binding;
    /// How many it moves: fewer than the skeleton has for a part of the body, and none for blend shapes alone.
    int jointCount = 0;
};

/// Finds clips by their paths: among the level's own, then where Resources looks. Use it briefly and on one thread.
class ClipFinder {
public:
    /// The last two are as for Resources.
    ClipFinder(OwnClips own, const QString& levelPath, const Game* game)
        : m_own(std::move(own)), m_resources(levelPath, game) {}

    /// Nothing if it is nowhere. Throws an Error that names a file that is there and cannot be read.
    std::optional<FoundClip> find(const QString& path);

    /// Every clip that binds to the rig, the user's own first, and then by path. Of those that only move blend shapes,
    /// the user's own are listed if they move one of `shapeNames`. A clip that cannot be read is left out.
    std::vector<FittingClip> fitting(const Rig& rig, const QStringList& shapeNames = {}, const Progress& progress = {});

private:
    OwnClips m_own;
    Resources m_resources;
};

/// Throws an Error that names the one of the files that cannot be read. `stem` is their name without its extension.
std::shared_ptr<const Clip> loadClip(const ClipFiles& files, const QString& stem);

} // namespace psy
