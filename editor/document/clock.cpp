#include "editor/document/clock.h"

#include <QMetaMethod>

namespace psy {

Clock::Clock() {
    m_sinceStart.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        constexpr float longestTick = 0.25F;
        if (isSignalConnected(QMetaMethod::fromSignal(&Clock::ticked))) {
            Q_EMIT ticked(std::min(static_cast<float>(m_sinceTick.restart()) / 1000, longestTick));
        } else {
            m_timer.stop();
        }
    });
}

double Clock::seconds() const {
    return m_heldAt.value_or(static_cast<double>(m_sinceStart.elapsed()) / 1000);
}

void Clock::listen(QObject& context, const std::function<void(float)>& tick) {
    connect(this, &Clock::ticked, &context, tick);
    if (!m_heldAt && !m_timer.isActive()) {
        m_sinceTick.start();
        m_timer.start();
    }
}

void Clock::hold() {
    m_heldAt = seconds();
    m_timer.stop();
}

void Clock::step(float seconds) {
    m_heldAt = this->seconds() + seconds;
    Q_EMIT ticked(seconds);
}

} // namespace psy
