#include "core/base/files.h"
#include "core/logic/lua/machine.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class LuaMachineTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<LuaMachine> machineWith(const LuaMachine::Limits& limits = {.steps = 2'000'000}) {
        auto machine = std::make_unique<LuaMachine>(limits);
        machine->define("echo", [](const LuaValues& values) { return values; });
        machine->define("refuse", [](const LuaValues&) -> LuaValues { throw Error("No such thing: é"); });
        machine->runHost("host.lua", R"(
            secret = 1
            function run(text) return compile('Scripts/a.lua', text)() end
            function runCatching(text) while true do pcall(run, text) end end
            function runCatchingOnce(text) pcall(run, text) end
            function game.include(text) return compile('b.lua', text)() end
            function game.inState(state) resume(coroutine.create(state)) end
            function game.tryInState(state) coroutine.resume(coroutine.create(state)) end
            function game.canWait() return coroutine.running() and 1 end
            function game.hostFault() return ('a'):rep(2) + 1 end
            game.Yield, game.echo, game.refuse = coroutine.yield, echo, refuse
            function start(text) waiting = coroutine.create(compile('a.lua', text)) end
            function step() return select(2, resume(waiting)) end
        )");
        return machine;
    }

    static QString outcome(LuaMachine& machine, const QByteArray& script, const char* function = "run") {
        try {
            QStringList shown;
            for (const LuaValue& value : machine.call(function, {script})) {
                shown.append(value.index() == 0   ? "nil"
                             : value.index() == 1 ? QString::number(std::get<double>(value))
                                                  : QString::fromLatin1(std::get<QByteArray>(value)));
            }
            return shown.join(' ');
        } catch (const LuaError& error) {
            return QString("%1:%2 %3").arg(error.file).arg(error.line).arg(error.cause);
        }
    }
    static QString outcome(const QByteArray& script) { return outcome(*machineWith(), script); }

private Q_SLOTS:
    void givesTheResultsOfLua4_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("result");
        for (const QString& line : QString(readFile(dataPath("lua/results.txt"))).remove('\r').split('\n')) {
            if (const QStringList parts = line.split(" => "); parts.size() == 2 && !line.startsWith('#')) {
                QTest::newRow(qPrintable(parts[0])) << parts[0].toLatin1() << parts[1];
            }
        }
    }
    void givesTheResultsOfLua4() {
        QFETCH(QByteArray, script);
        QFETCH(QString, result);
        QCOMPARE(outcome(script), result);
    }

    void passesValuesBothWays() {
        const LuaValues values{1.5, QByteArray("a\0\xe9", 3), {}};
        QVERIFY(machineWith()->call("echo", values) == values);
        QCOMPARE(outcome("return echo\n({}, 'caf\xe9', [[a\r\nb]])"), "nil café a\nb");
    }

    void errorsNameTheScriptsLine() {
        QCOMPARE(outcome("--[[\r\n]] x = [[\r]] y = 'a\\\nb'\nlocal t\nfunction f()\nreturn %t.x end\nf()"),
                 "Scripts/a.lua:7 attempt to index upvalue '%t' (a nil value)");
        QCOMPARE(outcome("\nreturn refuse()"), "Scripts/a.lua:2 No such thing: é");
        QCOMPARE(outcome("\nreturn hostFault()"), "Scripts/a.lua:2 attempt to perform arithmetic on a string value");
    }

    void errorsKeepTheInnermostPlace() {
        QCOMPARE(outcome("inState(function()\ninState(function()\nerror('caf\xe9') end) end)"), "Scripts/a.lua:3 café");
        QCOMPARE(outcome("include('\\n\\ntinsert(nil, 1)')"), "b.lua:3 'tinsert' needs a table, and got nil");
        QCOMPARE(outcome("include('\\nend')"), "b.lua:2 This 'end' has nothing to close.");
        QCOMPARE(outcome("\ninState(hostFault)"), "Scripts/a.lua:2 attempt to perform arithmetic on a string value");
        QCOMPARE(outcome("\ndostring('for k, v in 1 do end')"), "Scripts/a.lua:2 attempt to loop over a number value");
        QVERIFY(outcome("function f()\nreturn f() end f()").startsWith("Scripts/a.lua:2 Too many calls"));
        QVERIFY(outcome("function f()\ninState(f) end f()").startsWith("Scripts/a.lua:2 Too many calls"));
    }

    void aHostsOwnFaultHasNoPlace() {
        const auto machine = machineWith();
        QCOMPARE(outcome(*machine, "", "missing"), ":0 the host has no function 'missing'");
        QVERIFY_THROWS_EXCEPTION(LuaError, machine->runHost("bad.lua", "end"));
        QCOMPARE(outcome(*machine, "return 1"), "1");
    }

    void onlyAStateCanWait() {
        const auto machine = machineWith();
        QCOMPARE(outcome(*machine, "inState(function() x = canWait() end) return x, canWait()"), "1 nil");
        QVERIFY(outcome(*machine, "\nYield()").startsWith("Scripts/a.lua:2 The script cannot wait here"));
        machine->call("start", {QByteArray("foreachi({7, 8}, function(i, v) Yield(v) end) return 9")});
        for (const char* expected : {"7", "8", "9"}) {
            QCOMPARE(outcome(*machine, "", "step"), expected);
        }
    }

    void randomNumbersRepeatAndCoverTheirRange() {
        const QByteArray dice = "local seen = {} for i = 1, 200 do seen[random(3)] = 1 seen[random(7, 8)] = 1 end "
                                "local sum = 0 for k, v in seen do sum = sum + k end return sum, random()";
        QVERIFY(outcome(dice).startsWith("21 0."));
        QCOMPARE(outcome(dice), outcome(dice));
    }

    void aScriptHasNoWayOut() {
        for (const char* name : {"secret", "io", "os", "dofile", "loadstring", "require", "getfenv", "getmetatable",
                                 "string", "debug", "coroutine", "_G", "compile", "game", "_4G", "writeto"}) {
            QCOMPARE(outcome("return type(" + QByteArray(name) + "), type(getglobal('" + name + "'))"), "nil nil");
        }
        for (const char* script : {"local s = 'a' s:rep(2)", "dostring([[local s = 'a' return s.dump]])"}) {
            QCOMPARE(outcome(script), "Scripts/a.lua:1 attempt to index a string value");
        }
        QVERIFY(outcome("dostring('\\27Lua')").contains("compiled Lua"));
        QCOMPARE(outcome("next = nil type = nil for k, v in {5} do return v, getn({1}) end"), "5 1");
    }

    void limitsCannotBeDodged_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("words");
        for (const char* script :
             {"while 1 do end", "inState(function() repeat until nil end)",
              "while 1 do call(function() while 1 do end end, {}, 'x') end",
              "while 1 do tryInState(function() while 1 do end end) end",
              "strfind(strrep('a', 50), strrep('a*', 30) .. 'b')", "gsub(strrep('a', 50), strrep('.-', 30) .. 'b', '')",
              "strfind(strrep('a', 9000), strrep('a', 900) .. 'b', 1, 1)", "tinsert({n = 1e9}, 1, 1)",
              "local s = strrep('a', 1e5) for i = 1, 1e4 do local t = s .. i end",
              "sort({1, 2}, function() while 1 do end end)"}) {
            QTest::newRow(script) << QByteArray(script) << "too long";
        }
        for (const char* script :
             {"strrep('abc', 1e12)", "local s = 'a' while 1 do s = s .. s end", "while 1 do t = {t, {}, {}} end",
              "local s = strrep('a', 4e5) format('%s%s%s', s, s, s)", "call(strrep, {'a', 1e9}, 'x') while 1 do end",
              "inState(function() local t = {} for i = 1, 1e9 do t[i] = i end end)"}) {
            QTest::newRow(script) << QByteArray(script) << "too much memory";
        }
    }
    void limitsCannotBeDodged() {
        QFETCH(QByteArray, script);
        QFETCH(QString, words);
        const LuaMachine::Limits limits{.steps = 2'000'000, .bytes = 4 << 20};
        const auto machine = machineWith(limits);
        const QString stopped = outcome(*machine, '\n' + script);
        QVERIFY2(stopped.startsWith("Scripts/a.lua:2 ") && stopped.contains(words), qPrintable(stopped));
        QVERIFY(outcome(*machineWith(limits), script, "runCatching").contains(words));
        QVERIFY(outcome(*machineWith(limits), script, "runCatchingOnce").contains(words));
        QCOMPARE(outcome(*machine, "t = nil return 1"), "1");
    }

    void theClockStopsSlowSteps() {
        const auto machine = machineWith({.steps = qint64{1} << 60, .time = std::chrono::seconds(1)});
        QVERIFY(outcome(*machine, "while 1 do end").contains("too long"));
    }

    void garbageAndEmptyWorkCostNothing() {
        const auto machine = machineWith({.bytes = 4 << 20});
        QCOMPARE(outcome(*machine, "for i = 1, 200 do s = strrep('a', 1e5) .. i end return strrep('', 1e12)"), "");
    }
};

PSY_TEST_SUITE(LuaMachineTest)

} // namespace psy::test

#include "lua_machine_test.moc"
