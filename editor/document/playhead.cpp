#include "editor/document/playhead.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace psy {

void Playhead::setDuration(double duration, double reach) {
    const double usable = std::isfinite(duration) ? std::max(duration, 0.0) : 0;
    m_reach = std::max(usable, reach);
    if (std::exchange(m_duration, usable) != usable) {
        Q_EMIT changed();
    }
    seek(m_seconds);
}

void Playhead::seek(double seconds) {
    const double within = seconds > 0 ? std::min(seconds, m_reach) : 0;
    if (std::exchange(m_seconds, within) != within) {
        Q_EMIT moved();
    }
}

void Playhead::stepFrames(int frames) {
    setPlaying(false);
    seek((std::round(m_seconds * framesPerSecond) + frames) / framesPerSecond);
}

void Playhead::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        seek(m_seconds < m_duration ? m_seconds : 0);
        m_clock.listen(m_listener.emplace(), [this](float seconds) { advance(seconds); });
    } else {
        m_listener.reset();
    }
    Q_EMIT changed();
}

void Playhead::setLoops(bool loops) {
    if (std::exchange(m_loops, loops) != loops) {
        Q_EMIT changed();
    }
}

void Playhead::advance(double seconds) {
    const double next = m_seconds + seconds;
    if (next < m_duration) {
        seek(next);
    } else if (m_loops && m_duration > 0) {
        seek(std::fmod(next, m_duration));
    } else {
        seek(m_duration);
        setPlaying(false);
    }
}

} // namespace psy
