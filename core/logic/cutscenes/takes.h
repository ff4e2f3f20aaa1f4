#pragma once

#include "core/logic/cutscenes/staging.h"

/// A cutscene as samples, between which the game goes straight in every number.
namespace psy {

/// A stretch of time for the camera or one actor.
struct Take {
    /// For all the cutscenes of a level together.
    static constexpr std::size_t mostSamples = 60'000;

    struct Sample {
        float seconds;
        /// Its yaw never jumps by a whole turn.
        Stance stance;
        float gameShare = 0;
    };

    /// At least two. Two at one time are a jump.
    std::vector<Sample> samples;
    /// Of the camera: as in CameraMix.
    std::optional<Stance> anchor;
    float shakeRate = 0;
    /// Of an actor: otherwise it only turns.
    bool places = true;
    /// Goes with the anchor.
    float turnNear = 0;
};

/// Samples are placed where they are needed, so that the game stays within a unit and 0.2° of the Staging. Both take
/// them out of `room`, and throw an Error if that runs out. The camera's takes cover the whole time.
std::vector<Take> cameraTakes(const Staging& staging, std::size_t& room);
/// Only while a block moves or turns it, and as if its carrier had not moved.
std::vector<Take> actorTakes(const Blocking& blocking, const Blocking::Part& part, std::size_t& room);

} // namespace psy
