#include "core/logic/lua/stack.h"

#include "core/base/tr.h"
#include "core/logic/lua/rewrite.h"

#include <lua.hpp>

#include <QRegularExpression>

namespace psy {
namespace {

QString causeForDesigner(QString message) {
    static const QRegularExpression place(R"(^[^\n]{0,60}?:\d+: )");
    message.remove(place);
    if (message.startsWith("attempt to yield")) {
        return Tr::tr("The script cannot wait here. A state can, and so can a function that a rule calls.");
    }
    if (message == "stack overflow" || message == "C stack overflow") {
        return Tr::tr("Too many calls lie inside each other. Look for a function that always calls itself.");
    }
    return lua4::Rewrite::withScriptNames(message);
}

} // namespace

LuaValues valuesOnStack(lua_State* thread, int first) {
    LuaValues values;
    for (int index = first; index <= lua_gettop(thread); ++index) {
        LuaValue& value = values.emplace_back();
        if (lua_type(thread, index) == LUA_TNUMBER) {
            value = lua_tonumber(thread, index);
        } else if (lua_type(thread, index) == LUA_TSTRING) {
            value = QByteArray(lua_tostring(thread, index), static_cast<qsizetype>(lua_objlen(thread, index)));
        }
    }
    return values;
}

bool calledByLevelScript(lua_State* thread) {
    lua_Debug frame;
    return lua_getstack(thread, 1, &frame) && lua_getinfo(thread, "S", &frame) && frame.source[0] == levelChunkMark;
}

LuaError errorOnStack(lua_State* thread, const QString& message) {
    constexpr int deepest = 1000;
    lua_Debug frame;
    for (int level = 0; level < deepest && lua_getstack(thread, level, &frame); ++level) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.source[0] == levelChunkMark && frame.source[1] != 0 && frame.currentline > 0) {
            return {QString::fromUtf8(frame.source + 1), frame.currentline, causeForDesigner(message)};
        }
    }
    return {{}, 0, message};
}

int pushValues(lua_State* thread, const LuaValues& values) {
    luaL_checkstack(thread, static_cast<int>(values.size()), "too many values");
    for (const LuaValue& value : values) {
        if (const auto* number = std::get_if<double>(&value)) {
            lua_pushnumber(thread, *number);
        } else if (const auto* text = std::get_if<QByteArray>(&value)) {
            lua_pushlstring(thread, text->constData(), text->size());
        } else {
            lua_pushnil(thread);
        }
    }
    return static_cast<int>(values.size());
}

} // namespace psy
