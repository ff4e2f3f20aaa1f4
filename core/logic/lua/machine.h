#pragma once

#include "core/logic/lua/lua_error.h"

#include <chrono>
#include <functional>
#include <memory>
#include <variant>
#include <vector>

namespace psy {

/// nil, a number or a string. Anything else arrives as nil.
using LuaValue = std::variant<std::monostate, double, QByteArray>;
using LuaValues = std::vector<LuaValue>;

/// Runs a level's scripts, which may be a stranger's, beside a host script of ours that stands in for the game.
///
/// A level's script is Lua 4, and its globals are only the game's Lua library and what the host gives it. The host is
/// Lua 5.1 with globals of its own: the base, table, string, math and coroutine libraries, the natives, and
///
///     game                            the table of the level's globals
///     compile(file, lua4)             a function that runs the text with those globals; it raises a compile error
///     resume(thread, ...)             coroutine.resume, which raises the thread's error with its place
///
/// An error ends the `call` that it happened in. Each call has a limit on time, and the machine one on memory.
class LuaMachine {
public:
    /// It may throw an Error, which becomes the script's. It must not call the machine.
    using Native = std::function<LuaValues(const LuaValues&)>;

    struct Limits {
        /// For one call. A step is about one instruction, so a script stops at the same place on any computer.
        qint64 steps = 50'000'000;
        /// For one call, in case its steps are slow ones.
        std::chrono::milliseconds time = std::chrono::seconds(5);
        /// What the scripts may keep. One string or table may have an eighth of it.
        qint64 bytes = qint64{128} << 20;
    };

    LuaMachine();
    explicit LuaMachine(const Limits& limits);
    ~LuaMachine();

    /// Makes it a global of the host.
    void define(const char* name, Native native);
    /// These two throw a LuaError.
    void runHost(const QString& file, const QByteArray& lua51);
    LuaValues call(const char* hostFunction, const LuaValues& arguments = {});

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace psy
