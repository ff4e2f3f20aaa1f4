#include "editor/document/history.h"

namespace psy {

void History::restart(const QString& label, Level level) {
    m_steps = {{label, std::move(level), {}, {}, ++m_lastSerial}};
    m_position = 0;
}

void History::push(Step step) {
    constexpr std::size_t maxSteps = 2000;
    m_steps.resize(m_position + 1);
    step.serial = ++m_lastSerial;
    m_steps.push_back(std::move(step));
    if (m_steps.size() > maxSteps) {
        m_steps.pop_front();
    }
    m_position = m_steps.size() - 1;
}

} // namespace psy
