#pragma once

#include "core/logic/mover.h"

namespace psy {

/// A mover's way as samples. The preview and the game both go straight from each to the next, in all six numbers.
struct MoverTrack {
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

/// Any values give a track, with a bounded number of finite samples and no leg of zero length in time.
MoverTrack moverTrack(const Mover& mover, const Affine& frame);

/// The frame's pose in the world this long after a mover was started at stop 0 and left alone. It must have a leg.
Affine poseAt(const MoverTrack& track, double seconds);

} // namespace psy
