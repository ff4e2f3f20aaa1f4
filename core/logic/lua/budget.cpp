#include "core/logic/lua/budget.h"

#include "core/base/tr.h"

#include <lua.hpp>

#include <algorithm>
#include <cstdlib>

namespace psy {
namespace {

constexpr int stepsBetweenChecks = 100;
/// Making a large string or table is one instruction, but costs steps by its size.
constexpr int bytesToAStep = 16;
/// Lua ends the program if it gets no memory outside a protected call, where it asks only for little.
constexpr qint64 neverRefusedBytes = 256 << 10;

} // namespace

lua_State* LuaBudget::newState() {
    lua_State* lua = lua_newstate(allocate, this);
    if (!lua) {
        throw std::bad_alloc();
    }
    lua_sethook(lua, check, LUA_MASKCOUNT, stepsBetweenChecks); // Coroutines inherit it.
    return lua;
}

void LuaBudget::renew() {
    m_steps = 0;
    m_deadline = std::chrono::steady_clock::now() + m_limits.time;
    m_overrun = Overrun::None;
}

QString LuaBudget::overrun() const {
    if (m_overrun == Overrun::Memory) {
        return Tr::tr("The script was stopped, since it uses too much memory.");
    }
    return m_overrun == Overrun::Time ? Tr::tr("The script was stopped, since it ran for too long without waiting. "
                                               "Look for a loop that never ends.")
                                      : QString();
}

void* LuaBudget::allocate(void* budget, void* block, std::size_t oldSize, std::size_t size) {
    LuaBudget& self = *static_cast<LuaBudget*>(budget);
    const auto wanted = static_cast<qint64>(size);
    const qint64 growth = wanted - static_cast<qint64>(oldSize);
    if (size == 0) {
        std::free(block);
        self.m_bytes += growth;
        return nullptr;
    }
    // Garbage counts here, and cannot be collected from here. `check` holds the limit itself.
    const bool isRefused = growth > 0 && wanted > neverRefusedBytes &&
                           (wanted > self.m_limits.bytes / 8 || self.m_bytes + growth > 2 * self.m_limits.bytes);
    void* moved = isRefused ? nullptr : std::realloc(block, size);
    if (moved) {
        self.m_bytes += growth;
        self.m_steps += std::max<qint64>(growth, 0) / bytesToAStep;
    } else {
        self.m_overrun = Overrun::Memory;
    }
    return moved;
}

void LuaBudget::check(lua_State* thread, lua_Debug*) {
    void* budget = nullptr;
    lua_getallocf(thread, &budget);
    LuaBudget& self = *static_cast<LuaBudget*>(budget);
    self.m_steps += stepsBetweenChecks;
    if (self.m_overrun == Overrun::None && self.m_bytes > self.m_limits.bytes) {
        self.m_steps += self.m_bytes / bytesToAStep / 8;
        lua_gc(thread, LUA_GCCOLLECT, 0);
        self.m_overrun = self.m_bytes > self.m_limits.bytes ? Overrun::Memory : Overrun::None;
    }
    if (self.m_overrun == Overrun::None &&
        (self.m_steps > self.m_limits.steps || std::chrono::steady_clock::now() > self.m_deadline)) {
        self.m_overrun = Overrun::Time;
    }
    lua_sethook(thread, check, LUA_MASKCOUNT, self.m_overrun == Overrun::None ? stepsBetweenChecks : 1);
    if (self.m_overrun != Overrun::None) {
        lua_pushliteral(thread, "stopped");
        lua_error(thread);
    }
}

} // namespace psy
