# Lua 5.1 has no CMake file of its own. Both vcpkg and libraries.sh copy this one in.
cmake_minimum_required(VERSION 3.25)
project(lua51 C)
file(GLOB sources src/*.c)
list(FILTER sources EXCLUDE REGEX "/(lua|luac|print)\\.c$")
add_library(lua51 STATIC ${sources})
target_compile_definitions(lua51 PRIVATE __USE_MINGW_ANSI_STDIO=1) # Spells and rounds numbers as on Linux.
install(TARGETS lua51)
install(FILES src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h etc/lua.hpp TYPE INCLUDE)
