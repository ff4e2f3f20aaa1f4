#pragma once

#include "core/logic/lua/lua_error.h"

#include <QMap>

/// The game's Lua: 4.0 with block comments and 16-bit instructions.
namespace psy {

/// What the game's compiler takes. Each count is for one function, without the functions inside it.
namespace gameLuaLimits {
/// Instructions in the body of one `if` or loop, or in a whole `elseif` chain.
inline constexpr int jump = 511;
/// Strings and names; numbers other than whole ones up to `jump`; functions. Each has a table of this size.
inline constexpr int constants = 1022;
inline constexpr int locals = 200, parameters = 100, stack = 250;
/// The largest value of an instruction's half, which bounds upvalues and multiple assignments.
inline constexpr int halfArgument = 31;
/// In one table constructor.
inline constexpr int listItems = 991, tableItems = 1023;
} // namespace gameLuaLimits

/// Our own limits. Blocks, brackets and tables each nest one level, and three joins with `..` count as one.
inline constexpr int maxLuaNesting = 60;
inline constexpr qint64 maxLuaBytes = qint64{8} << 20;

struct Lua4Script {
    /// Names, each with the line on which it first occurs.
    using Names = QMap<QString, int>;

    /// Lua 5.1 on the same lines, for LuaMachine.
    QByteArray lua51;
    /// The global functions that the top level defines.
    Names functions;
    Names globalsRead, globalsSet;
    /// The `m` of each `x:m()` and `x.m()`, and of each `function x:m()`, `function x.m()` and `x.m = function()`.
    Names methodsCalled, methodsDefined;
};

/// Takes Latin-1 with any line ends. Throws a LuaError if the game would refuse the text, or compile it wrongly.
Lua4Script compileLua4(const QString& file, const QByteArray& text);

/// With the only line end that the game's compiler counts.
QByteArray withLuaLineEnds(QByteArray text);

} // namespace psy
