#pragma once

#include "core/animation/records.h"
#include "core/animation/rig.h"

#include <functional>

/// Writing new animations, in the form that depends least on what is unknown.
namespace psy {

/// What is not public about a JAN. The defaults are guesses, which an install's own files replace.
struct JanConventions {
    /// What the header's length has over the last frame: 0 or 1.
    u16 lengthPastLastFrame = 0;
    u16 rotationType = JanChannel::PackedRotation;
    /// Of an animation that stays in place.
    FileTag tag = JanHeader::usualTag;
    u16 flags = 0;
    u8 mode = 0;
    /// The kinds of a track's channels, as kindOf numbers them.
    std::array<u8, 3> channelOrder{0, 1, 2};

    bool operator==(const JanConventions&) const = default;
};

/// A clip for the joint `root` and all below it. `poseAt` is asked for each frame in turn, from 0 to `frameCount` − 1,
/// and gives a pose of the whole rig. Throws if a JAN cannot hold it.
Jan newJan(const Rig& rig, int root, int frameCount, const std::function<RigPose(int frame)>& poseAt,
           const JanConventions& conventions = {});

struct ShapeCurve {
    QString name;
    /// One for each frame. What lies outside 0 to 1 is cut off.
    std::vector<float> weights;
};
Pba newPba(std::span<const ShapeCurve> curves);

} // namespace psy
