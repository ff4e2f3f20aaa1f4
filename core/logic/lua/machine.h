#pragma once

#include "core/base/error.h"

#include <functional>
#include <memory>
#include <variant>
#include <vector>

namespace psy {

/// A script could not be compiled, failed, or went over a limit.
class LuaError : public Error {
public:
    LuaError(const QString& inFile, int atLine, const QString& because)
        : Error(inFile.isEmpty() ? because : Tr::tr("%1, line %2: %3").arg(inFile, QString::number(atLine), because)),
          file(inFile), line(atLine), cause(because) {}

    /// The innermost place in a level's script. Empty and 0 if none was running.
    QString file;
    int line;
    QString cause;
};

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

    LuaMachine();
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
