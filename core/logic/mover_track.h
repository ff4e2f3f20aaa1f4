#pragma once

#include "core/logic/mover.h"

namespace psy {

/// A mover's way as samples. The preview and the game both go straight from each to the next, in all six numbers.
struct MoverTrack {
    /// How far that may be from the true way, unless the way is so long that the samples run out.
    static constexpr float errorUnits = 1, errorDegrees = 0.25F;
    static constexpr int mostSamples = 4096;

    struct Sample {
        /// From the start of its leg.
        float seconds;
        /// Of the `moverFrame`, in the world. The angles are those of a script, and never jump by a whole turn.
        Vec3 position, rotationDegrees;
    };
    /// From one stop to the next, with a sample at both ends. The other way is the same samples backwards.
    struct Leg {
        std::vector<Sample> samples;
        /// The stop at its end: its own number plus 1, or 0 for the leg that ends a loop.
        int endStop;
    };

    /// None if the mover goes nowhere. After the last leg of a loop comes the first.
    std::vector<Leg> legs;
    /// For each stop, from 0.
    std::vector<float> pauseSeconds;
    Mover::Repeat repeat = Mover::Repeat::Once;
};

/// Any values give a track, with a bounded number of finite samples and no leg of zero length in time. The legs
/// share the time by their length, a radian counting as a metre. Easing works between the stops at which it rests: its
/// ends, those with a pause, and those where it turns back.
MoverTrack moverTrack(const Mover& mover, const Affine& frame);

/// The frame's pose in the world this long after a mover was started at stop 0 and left alone. It must have a leg.
Affine poseAt(const MoverTrack& track, double seconds);
/// Until it ends or repeats itself, with the pauses.
double cycleSeconds(const MoverTrack& track);

} // namespace psy
