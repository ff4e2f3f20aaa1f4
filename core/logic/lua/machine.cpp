#include "core/logic/lua/machine.h"

#include "core/base/files.h"
#include "core/logic/lua/budget.h"
#include "core/logic/lua/lua4.h"
#include "core/logic/lua/stack.h"

#include <lua.hpp>

#include <QRegularExpression>
#include <optional>

namespace psy {

/// Lua raises its errors with longjmp, which runs no destructors, and an exception must not pass through its frames. So
/// a function that Lua calls has no C++ objects of its own: it makes them inside `attempt`, and keeps results here.
struct LuaMachine::State {
    explicit State(const Limits& limits) : budget(limits), lua(budget.newState(), lua_close) {}

    LuaBudget budget;
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua;
    std::vector<Native> natives;
    /// Each call runs in a thread, whose stack outlasts an error and so tells its place.
    lua_State* callThread = nullptr;
    LuaValues results;
    /// The last error that was raised.
    std::optional<LuaError> failure;

    static State& of(lua_State* thread) { return *static_cast<State*>(lua_touserdata(thread, lua_upvalueindex(1))); }

    /// Its upvalues are this and the value on top of the stack.
    void pushFunction(lua_State* thread, lua_CFunction function) {
        lua_pushlightuserdata(thread, this);
        lua_insert(thread, -2);
        lua_pushcclosure(thread, function, 2);
    }

    /// Runs C++ that raises no Lua error, and raises what it throws.
    template <class Work>
    void attempt(lua_State* thread, const Work& work) {
        try {
            work();
            return;
        } catch (const LuaError& error) {
            failure = error;
        } catch (const std::exception& error) {
            failure = LuaError({}, 0, QString::fromUtf8(error.what()));
        }
        lua_pushstring(thread, failure->what());
        lua_error(thread);
    }

    /// Runs Lua calls that have no C++ objects of their own, and throws what they raise.
    template <class Work>
    void protect(const Work& work) {
        budget.renew();
        failure.reset();
        const auto enter = [](lua_State* thread) {
            (*static_cast<const Work*>(lua_touserdata(thread, 1)))(thread);
            return 0;
        };
        const bool failed = lua_cpcall(lua.get(), enter, const_cast<Work*>(&work)) != 0;
        const LuaValues message = valuesOnStack(lua.get(), 1);
        lua_settop(lua.get(), 0);
        if (failed || !budget.overrun().isEmpty()) {
            throw errorOf(lua.get(), message.empty() ? LuaValue() : message.back());
        }
    }

    LuaError errorOf(lua_State* thread, const LuaValue& raised) const {
        constexpr int longestMessage = 500;
        const auto* text = std::get_if<QByteArray>(&raised);
        const QString overrun = budget.overrun();
        const bool isPassedOn = failure && (!overrun.isEmpty() || (text && text->endsWith(failure->what())));
        LuaError error = isPassedOn && !failure->file.isEmpty()
                             ? *failure
                             : errorOnStack(thread, isPassedOn ? failure->cause
                                                    : text     ? QString::fromLatin1(text->left(longestMessage))
                                                               : QString("error"));
        return overrun.isEmpty() ? error : LuaError(error.file, error.line, overrun);
    }

    /// Calls the function at the bottom of the stack with all that is above it.
    void run(lua_State* main) {
        const int arguments = lua_gettop(main) - 1;
        callThread = lua_newthread(main);
        lua_insert(main, 1);
        if (!lua_checkstack(callThread, arguments + 1)) {
            luaL_error(main, "too many values");
        }
        lua_xmove(main, callThread, arguments + 1);
        const int status = lua_resume(callThread, arguments);
        attempt(main, [&] {
            results = valuesOnStack(callThread, status == 0 ? 1 : std::max(lua_gettop(callThread), 1));
            if (status != 0) {
                throw errorOf(callThread, status == LUA_YIELD ? QByteArray("attempt to yield") : results.back());
            }
        });
    }

    static int callNative(lua_State* thread) {
        State& self = of(thread);
        self.attempt(thread, [&] {
            self.results = self.natives[lua_tointeger(thread, lua_upvalueindex(2))](valuesOnStack(thread, 1));
        });
        return pushValues(thread, self.results);
    }

    static int resume(lua_State* thread) {
        luaL_checktype(thread, 1, LUA_TTHREAD);
        lua_pushvalue(thread, 1);
        lua_insert(thread, 1);
        lua_pushvalue(thread, lua_upvalueindex(2));
        lua_insert(thread, 2);
        lua_call(thread, lua_gettop(thread) - 2, LUA_MULTRET);
        if (!lua_toboolean(thread, 2)) {
            State& self = of(thread);
            self.attempt(thread, [&] { throw self.errorOf(lua_tothread(thread, 1), valuesOnStack(thread, 3).back()); });
        }
        return lua_gettop(thread) - 1;
    }

    /// coroutine.running, for which the thread of a call is no coroutine.
    static int running(lua_State* thread) {
        thread == of(thread).callThread ? lua_pushnil(thread) : static_cast<void>(lua_pushthread(thread));
        return 1;
    }

    /// Strings have no methods in Lua 4, and those of the host have no limits.
    static int indexString(lua_State* thread) {
        if (calledByLevelScript(thread)) {
            return luaL_error(thread, "attempt to index a string value");
        }
        lua_rawget(thread, lua_upvalueindex(2));
        return 1;
    }

    static int eachOfTable(lua_State* thread) {
        if (!lua_istable(thread, 1)) {
            return luaL_error(thread, "attempt to loop over a %s value", luaL_typename(thread, 1));
        }
        lua_pushvalue(thread, lua_upvalueindex(2));
        lua_pushvalue(thread, 1);
        return 2;
    }

    static int compile(lua_State* thread) {
        State& self = of(thread);
        const char* file = luaL_checkstring(thread, 1);
        std::size_t size = 0;
        const char* text = luaL_checklstring(thread, 2, &size);
        const char* chunkName = lua_pushfstring(thread, "%c%s", levelChunkMark, file);
        self.attempt(thread, [&] {
            self.budget.spend(static_cast<qint64>(size));
            const QByteArray lua51 = compileLua4(file, QByteArray(text, static_cast<qsizetype>(size))).lua51;
            // This is protected in itself. It fails only near the limits that Lua 5.1 counts in another way.
            if (luaL_loadbuffer(thread, lua51.constData(), lua51.size(), chunkName) != 0) {
                static const QRegularExpression place(R"(:(\d+): (.*))");
                const auto parts = place.match(lua_tostring(thread, -1));
                throw LuaError(file, std::max(parts.captured(1).toInt(), 1), parts.captured(2));
            }
        });
        lua_pushvalue(thread, lua_upvalueindex(2));
        lua_setfenv(thread, -2);
        lua_pushvalue(thread, lua_upvalueindex(2));
        lua_getfield(thread, LUA_REGISTRYINDEX, "each");
        lua_pushcfunction(thread, lua_gettop);
        lua_call(thread, 3, 1);
        return 1;
    }

    void openLibraries(lua_State* main) {
        for (const lua_CFunction open : {luaopen_base, luaopen_table, luaopen_string, luaopen_math}) {
            lua_pushcfunction(main, open);
            lua_call(main, 0, 0);
        }
        for (const char* name : {"dofile", "loadfile", "load", "loadstring", "newproxy"}) {
            lua_pushnil(main);
            lua_setglobal(main, name);
        }
        lua_getglobal(main, "next");
        pushFunction(main, eachOfTable);
        lua_setfield(main, LUA_REGISTRYINDEX, "each");

        lua_newtable(main);
        lua_pushvalue(main, -1);
        lua_setglobal(main, "game");
        pushFunction(main, compile);
        lua_setglobal(main, "compile");

        lua_getglobal(main, "coroutine");
        lua_getfield(main, -1, "resume");
        pushFunction(main, resume);
        lua_setglobal(main, "resume");
        lua_pushnil(main);
        pushFunction(main, running);
        lua_setfield(main, -2, "running");

        lua_pushliteral(main, "");
        lua_getmetatable(main, -1);
        lua_getglobal(main, "string");
        pushFunction(main, indexString);
        lua_setfield(main, -2, "__index");
    }
};

LuaMachine::LuaMachine() : LuaMachine(Limits()) {}

LuaMachine::LuaMachine(const Limits& limits) : m_state(std::make_unique<State>(limits)) {
    m_state->protect([&](lua_State* main) { m_state->openLibraries(main); });
    for (const char* file : {"game_library.lua", "game_patterns.lua"}) {
        runHost(file, readFile(QString(":/lua/") + file));
    }
}

LuaMachine::~LuaMachine() = default;

void LuaMachine::define(const char* name, Native native) {
    m_state->natives.push_back(std::move(native));
    m_state->protect([&](lua_State* main) {
        lua_pushinteger(main, std::ssize(m_state->natives) - 1);
        m_state->pushFunction(main, State::callNative);
        lua_setglobal(main, name);
    });
}

void LuaMachine::runHost(const QString& file, const QByteArray& lua51) {
    const QByteArray chunkName = hostChunkMark + file.toUtf8();
    m_state->protect([&](lua_State* main) {
        lua_settop(main, 0);
        if (luaL_loadbuffer(main, lua51.constData(), lua51.size(), chunkName.constData()) != 0) {
            lua_error(main);
        }
        m_state->run(main);
    });
}

LuaValues LuaMachine::call(const char* hostFunction, const LuaValues& arguments) {
    m_state->protect([&](lua_State* main) {
        lua_settop(main, 0);
        lua_getglobal(main, hostFunction);
        if (!lua_isfunction(main, 1)) {
            luaL_error(main, "the host has no function '%s'", hostFunction);
        }
        pushValues(main, arguments);
        m_state->run(main);
    });
    return std::move(m_state->results);
}

} // namespace psy
