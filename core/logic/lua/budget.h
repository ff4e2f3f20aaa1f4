#pragma once

#include "core/logic/lua/machine.h"

struct lua_Debug;
struct lua_State;

namespace psy {

/// Holds a Lua state to its limits. Once one is passed, every instruction fails until the next `renew`, so catching the
/// error gains a script nothing.
class LuaBudget {
public:
    explicit LuaBudget(const LuaMachine::Limits& limits) : m_limits(limits) {}

    /// It must be closed before this is destroyed.
    lua_State* newState();
    void renew();
    void spend(qint64 steps) { m_steps += steps; }
    /// Why the scripts were stopped. Empty if they were not.
    QString overrun() const;

private:
    enum class Overrun { None, Time, Memory };

    static void* allocate(void* budget, void* block, std::size_t oldSize, std::size_t size);
    static void check(lua_State* thread, lua_Debug*);

    LuaMachine::Limits m_limits;
    qint64 m_bytes = 0, m_steps = 0;
    std::chrono::steady_clock::time_point m_deadline;
    Overrun m_overrun = Overrun::None;
};

} // namespace psy
