#include "core/logic/lua/lua4.h"
#include "tests/support/suite.h"

namespace psy::test {

class Lua4Test : public QObject {
    Q_OBJECT

    static QString refusalOf(const QString& script) {
        try {
            compileLua4("a.lua", script.toLatin1());
            return {};
        } catch (const LuaError& error) {
            return error.message();
        }
    }

    /// What stands between « and » is repeated, with its number for @.
    static QString repeated(const QString& pattern, int count) {
        const QStringList parts = QString(pattern).replace(u'»', u'«').split(u'«');
        QString script;
        for (qsizetype part = 0; part < parts.size(); ++part) {
            for (int number = 1; number <= (part % 2 == 1 ? count : 1); ++number) {
                script += QString(parts[part]).replace('@', QString::number(number));
            }
        }
        return script;
    }

private Q_SLOTS:
    void explainsWhatTheGameRefuses_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* script, int line, const char* words) {
            QTest::newRow(script) << QString::fromUtf8(script) << line << QString(words);
        };
        row("local a\nfunction f()\nreturn a end", 3, "Write %a for a copy");
        row("local a function f() return function() return %a end end", 1, "only the function just outside");
        row("x = %y", 1, "no percent sign");
        row("function f(a) return %a end", 1, "no percent sign");
        row("local a function f()\n%a = 1 end", 2, "cannot be assigned to");
        row("x = 7 % 2", 1, "mod(a, b)");
        row("x = a % getn(t)", 1, "mod(a, b)");
        row("x = #t", 1, "getn(table)");
        row("if a != b then end", 1, "~=");
        row("if a = b then end", 1, "==");
        row("local function f() end", 1, "local name = function()");
        row("function a.b.c() end", 1, "at most two parts");
        row("for k, v in pairs(t) do end", 1, "for key, value in table do");
        row("for k in t do end", 1, "for key, value in table do");
        row("function f(...) return ... end", 1, "'arg'");
        row("t = {1,\nname = 2}", 2, "one ; between");
        row("t = {1; 2}", 1, "one ; between");
        row("x = 0x10", 1, "cannot read this number");
        row("x = 1e", 1, "cannot read this number");
        row("x = 1..'a'", 1, "Put a space");
        row("x = 'a\\300'", 1, "at most 255");
        row("\r\n\rx = 'a\nb'", 3, "closing quote");
        row("x = 1\n--[[ [[ ]]\n", 2, "never closed by ]]");
        row("function f()\nif a then\nend\n", 1, "'function' on this line is never closed by 'end'");
        row("f(1,\n2 3)", 2, "')' for the '(' on line 1");
        row("x = 1\nend", 2, "nothing to close");
        row("return 1\nx = 2", 2, "after the 'return' on line 1");
        row("return;", 1, "Expected a value");
        row("break", 1, "in no loop");
        row("while 1 do f(function() break end) end", 1, "in no loop");
        row("x = ('a'):len()", 1, "found ':'");
        row("café = 1", 1, "code 233");
        row("start\n\nx = 1", 1, "neither assigns");
        row("x =", 1, "ends where it needs a value");
        row("\x1bLua@", 1, "compiled Lua");
    }
    void explainsWhatTheGameRefuses() {
        QFETCH(QString, script);
        QFETCH(int, line);
        QFETCH(QString, words);
        const QString refusal = refusalOf(script);
        QVERIFY2(refusal.startsWith(QString("a.lua, line %1: ").arg(line)) && refusal.contains(words),
                 qPrintable(refusal));
    }

    /// The counts are those of Lua 4.0's own compiler, built with the game's sizes.
    void countsToTheLimitsExactly_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<int>("most");
        const auto row = [](const char* pattern, int most) { QTest::newRow(pattern) << QString(pattern) << most; };
        row("local o if a then «o.x = 1 » end", 127);
        row("if a then «f(1, 2, 3, 4, 5, 6) » end", 63);
        row("if a then «x = y.z + 1 » end", 127);
        row("if a then «x = y < z » end", 85);
        row("if a then «x = y == nil » end", 170);
        row("if a then «x = not y and z » end", 63);
        row("if a then «x = a .. b .. -1.5 » end", 102);
        row("if a then «x = function() end » end", 180);
        row("while a do «f() » end", 254);
        row("while 1 do «f() » end", 255);
        row("repeat «f() » until a", 254);
        row("for i = 1, 2 do «f() » end", 255);
        row("if a then f() «elseif a == @ then f() » end", 85);
        row("if a then if b then «f() » end else «f() » end", 127);
        row("«f(@.5) »", 1022);
        row("«f('s@') »", 1021);
        row("«x = function() end »", 1022);
        row("«local a@ »", 200);
        row("function f(«a@, » ...) end", 100);
        row("f(«1, » 1)", 248);
        row("«local a@ » function f() «g(%a@) » end", 31);
        row("t = {«1, »}", 991);
        row("t = {«[1] = 1, »}", 1023);
        row("«a@, » b = 1", 29);
        // Past these, that compiler writes a wrong instruction.
        row("«t[@], » t.x = 1", 14);
        row("local «a@, » b = f()", 29);
        row("do «local a@ » t.x = 1 end", 28);
    }
    void countsToTheLimitsExactly() {
        QFETCH(QString, pattern);
        QFETCH(int, most);
        QCOMPARE(refusalOf(repeated(pattern, most)), "");
        QVERIFY(refusalOf(repeated(pattern, most + 1)).contains("game"));
    }

    void namesTheStartOfABlockThatIsTooLong() {
        QVERIFY(refusalOf(repeated("f()\nif a then\n«f()\n» end", 300)).startsWith("a.lua, line 2: "));
        QVERIFY(refusalOf(repeated("f()\nwhile 1 do\n«f()\n» end", 300)).startsWith("a.lua, line 2: "));
    }

    void limitsNestingAndSize() {
        for (const char* pattern : {"x = «(»1«)»", "«do »«end »", "x = «{»«}»", "x = «not »1"}) {
            QCOMPARE(refusalOf(repeated(pattern, 55)), "");
            QVERIFY(refusalOf(repeated(pattern, 20000)).contains("60 blocks or brackets"));
        }
        QCOMPARE(refusalOf(repeated("x = «a .. »a", 150)), "");
        QVERIFY(refusalOf(QString(maxLuaBytes + 1, ' ')).contains("8 MB"));
    }

    void reportsWhatAScriptDefinesAndUses() {
        const Lua4Script script = compileLua4("a.lua", "-- luacheck: globals one two\n"
                                                       "function one(level) level:fade(%kFast) end\n"
                                                       "two = function() function inner() end end\n"
                                                       "local Ob = Make('x') --[[ Hidden() ]]\n"
                                                       "function Ob:go() %Ob.Parent.start(self.field) end\n"
                                                       "Ob.stop = function() count = Make end");
        using Names = Lua4Script::Names;
        QCOMPARE(script.functions, (Names{{"one", 2}, {"two", 3}}));
        QCOMPARE(script.globalsRead, (Names{{"kFast", 2}, {"Make", 4}}));
        QCOMPARE(script.globalsSet, (Names{{"one", 2}, {"two", 3}, {"inner", 3}, {"count", 6}}));
        QCOMPARE(script.methodsCalled, (Names{{"fade", 2}, {"start", 5}}));
        QCOMPARE(script.methodsDefined, (Names{{"go", 5}, {"stop", 6}}));
    }
};

PSY_TEST_SUITE(Lua4Test)

} // namespace psy::test

#include "lua4_test.moc"
