#pragma once

#include <QString>

namespace psy {

struct ClipMoment {
    /// Empty if none has begun.
    QString clip;
    /// Since it began, however long it is.
    double seconds = 0;
    bool loops = false;

    bool operator==(const ClipMoment&) const = default;
};

/// What an actor plays at one time.
struct PlayingClips {
    ClipMoment clip, previousClip;
    /// How much of `clip` shows, from 0 to 1. The rest is `previousClip`, or else the pose that it is bound in.
    float clipShare = 1;

    bool operator==(const PlayingClips&) const = default;
};

/// A call of `loadAnim`: from this time an actor plays a clip from its beginning.
struct ClipCue {
    double time = 0;
    QString clip;
    bool loops = false;
    float blendSeconds = 0;
};

inline PlayingClips clipsAt(const ClipCue& cue, const ClipCue& before, double time) {
    PlayingClips playing{{cue.clip, time - cue.time, cue.loops}};
    if (playing.clip.seconds < cue.blendSeconds) {
        playing.previousClip = {before.clip, time - before.time, before.loops};
        playing.clipShare = static_cast<float>(playing.clip.seconds / cue.blendSeconds);
    }
    return playing;
}

} // namespace psy
