#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <functional>
#include <optional>

namespace psy {

/// The time of everything that moves in a document: scrolling textures, previews and the playtest. It is a state of
/// the document.
class Clock : public QObject {
    Q_OBJECT

public:
    Clock();

    double seconds() const;
    /// Calls `tick` with the seconds since its last call, about once a frame, until `context` is destroyed. The clock
    /// costs nothing while it has no such listener.
    void listen(QObject& context, const std::function<void(float seconds)>& tick);

    /// For tests: from now on, time passes only by `step`.
    void hold();
    void step(float seconds);

Q_SIGNALS:
    void ticked(float seconds);

private:
    QTimer m_timer;
    QElapsedTimer m_sinceStart, m_sinceTick;
    std::optional<double> m_heldAt;
};

} // namespace psy
