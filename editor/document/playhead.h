#pragma once

#include "editor/document/clock.h"

namespace psy {

/// The moment that is shown of something that lasts, such as a clip or a cutscene. It plays by a document's clock.
class Playhead : public QObject {
    Q_OBJECT

public:
    static constexpr double framesPerSecond = 30;

    explicit Playhead(Clock& clock) : m_clock(clock) {}

    double seconds() const { return m_seconds; }
    double duration() const { return m_duration; }
    /// How far it can be put, which is at least the duration.
    double reach() const { return m_reach; }
    void setDuration(double duration, double reach = 0);

    /// Playing goes on from there.
    void seek(double seconds);
    /// Pauses on a whole frame.
    void stepFrames(int frames);

    bool isPlaying() const { return m_listener.has_value(); }
    /// From the start if it is at the end.
    void setPlaying(bool playing);
    bool loops() const { return m_loops; }
    void setLoops(bool loops);

Q_SIGNALS:
    void moved();
    /// It has begun or ceased to play or to loop, or has another duration.
    void changed();

private:
    void advance(double seconds);

    Clock& m_clock;
    double m_seconds = 0, m_duration = 0, m_reach = 0;
    bool m_loops = false;
    /// Listens to the clock.
    std::optional<QObject> m_listener;
};

} // namespace psy
