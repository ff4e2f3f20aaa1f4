#pragma once

#include "core/logic/lua/machine.h"

struct lua_State;

/// Reading and filling the stack of a Lua thread.
namespace psy {

/// The first letter of a chunk's name says whose it is. Its file follows.
inline constexpr char levelChunkMark = '@', hostChunkMark = '=';

/// These raise no Lua error, so C++ objects may be alive around them.
LuaValues valuesOnStack(lua_State* thread, int first);
bool calledByLevelScript(lua_State* thread);
/// What Lua 5.1 said, at the innermost place of a level's script that the thread has on its stack.
LuaError errorOnStack(lua_State* thread, const QString& message);

/// May raise a Lua error. Returns their number.
int pushValues(lua_State* thread, const LuaValues& values);

} // namespace psy
