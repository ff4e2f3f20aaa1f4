#pragma once

#include "core/level/level.h"

#include <deque>

namespace psy {

/// The snapshots that undo and redo move between.
class History {
public:
    struct Step {
        QString label;
        Level level;
        /// What was selected before and after the edit that led here.
        NodeIds selectionBefore, selection;
        /// Tells steps apart for as long as the editor runs.
        quint64 serial = 0;
    };

    History() { restart({}, {}); }

    void restart(const QString& label, Level level);
    /// Drops the steps that were undone.
    void push(Step step);
    void moveTo(std::size_t position) { m_position = position; }

    const std::deque<Step>& steps() const { return m_steps; }
    std::size_t position() const { return m_position; }
    const Step& current() const { return m_steps[m_position]; }
    Step& at(std::size_t position) { return m_steps[position]; }
    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < m_steps.size(); }

private:
    std::deque<Step> m_steps;
    std::size_t m_position = 0;
    quint64 m_lastSerial = 0;
};

} // namespace psy
