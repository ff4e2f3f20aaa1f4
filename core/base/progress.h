#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>

namespace psy {

/// Unwinds work that the user has cancelled. It is not an Error, so handlers of bad input let it pass.
struct Cancelled {};

/// A handle, safe on any thread, through which long work reports how far it is and learns that it is cancelled.
class Progress {
public:
    /// Throws Cancelled once `cancel` has been called.
    void report(float fraction) const;
    /// A handle whose 0 to 1 covers `from` to `to` of this one.
    Progress part(float from, float to) const;
    /// A handle that can be cancelled but leaves the fraction alone, for work nested in a parallel loop.
    Progress silent() const { return part(0, 0); }

    void cancel() const { m_state->cancelled = true; }
    bool isCancelled() const { return m_state->cancelled; }
    float fraction() const { return m_state->fraction; }

private:
    struct State {
        std::atomic<float> fraction = 0;
        std::atomic<bool> cancelled = false;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
    float m_start = 0;
    float m_span = 1;
};

/// Calls `work` for each index, on all cores. Rethrows the exception of the lowest failing index.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress = {});

} // namespace psy
