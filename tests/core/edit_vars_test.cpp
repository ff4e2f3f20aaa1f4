#include "core/author/edit_vars.h"
#include "core/base/error.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QLocale>
#include <random>

namespace psy::test {

class EditVarsTest : public QObject {
    Q_OBJECT

    static QStringList pairsOf(const EditVars& vars) {
        QStringList pairs;
        for (const auto& variable : vars.variables()) {
            pairs.append(variable.name + "|" + variable.value);
        }
        return pairs;
    }

private Q_SLOTS:
    void readsEveryKindOfValue() {
        const EditVars vars("self.a='x self.no=1' self.b = -1.5e+3;self.c={1,{2},k='}'}\r\nself.d=nil "
                            "self.e=Vec(1, 2).x * 3 -- self.f=1\nself.g=\"q\\\"\"");
        QCOMPARE(pairsOf(vars), QStringList({"a|'x self.no=1'", "b|-1.5e+3", "c|{1,{2},k='}'}", "d|nil",
                                             "e|Vec(1, 2).x * 3", "g|\"q\\\"\""}));
        QCOMPARE(vars.notUnderstood(), QStringList());
        QCOMPARE(*vars.text("g"), "q\"");
        QVERIFY(!vars.text("b"));
    }

    void keepsWhatItDoesNotUnderstand() {
        EditVars vars("self:go(1)  self.a = 1 if x then self.b=2 end self.c= self.d=4 self.e='open");
        QCOMPARE(pairsOf(vars), QStringList({"a|1", "d|4"}));
        QCOMPARE(vars.notUnderstood(), QStringList({"self:go(1)", "if x then self.b=2 end self.c=", "self.e='open"}));
        vars.set("a", "7");
        vars.set("z", "'new'");
        vars.rename("d", "dd");
        QCOMPARE(vars.source(),
                 "self:go(1)  self.a = 7 if x then self.b=2 end self.c= self.dd=4 self.z='new' self.e='open");
        vars.remove("a");
        QCOMPARE(vars.source(), "self:go(1)  if x then self.b=2 end self.c= self.dd=4 self.z='new' self.e='open");
        QVERIFY_THROWS_EXCEPTION(Error, vars.set("a b", "1"));
        QVERIFY_THROWS_EXCEPTION(Error, vars.rename("z", "dd"));
    }

    void typedValuesStayValues() {
        const std::pair<QString, QString> cases[] = {{"1,5", "1.5"},
                                                     {" +3 ", "3"},
                                                     {"True", "1"},
                                                     {"nil", "nil"},
                                                     {"{1, 2}", "{1, 2}"},
                                                     {"{1} --", "'{1} --'"},
                                                     {"'12'", "'12'"},
                                                     {"kPOWER_ALL", "kPOWER_ALL"},
                                                     {"", "''"},
                                                     {"Levels\\new.plb", "'Levels\\\\new.plb'"},
                                                     {"a' Quit() b='\n1", "'a\\' Quit() b=\\'\\0101'"}};
        for (const auto& [typed, lua] : cases) {
            QCOMPARE(luaValueFromTyped(typed), lua);
        }
    }

    void aCommaThatCouldMarkThousandsIsRefused() {
        const QLocale before;
        QLocale::setDefault(QLocale(QLocale::English));
        for (const QString typed : {"1,000", " -25,500 ", "1,000,000", "1,000.5", "1.000,5"}) {
            QVERIFY2(errorFrom([&] { luaValueFromTyped(typed); }).contains("decimals or thousands"), qPrintable(typed));
        }
        const std::pair<QString, QString> clear[] = {{"0,125", "0.125"}, {"1234,567", "1234.567"},
                                                     {"1.000", "1.000"}, {"1 000", "1000"},
                                                     {"−2", "-2"},       {"1,2,3", "'1,2,3'"}};
        for (const auto& [typed, lua] : clear) {
            QCOMPARE(luaValueFromTyped(typed), lua);
        }
        QCOMPARE(typedFormOf("'1,000'"), "'1,000'");
        QCOMPARE(typedFormOf("'1,2,3'"), "1,2,3");
        QLocale::setDefault(QLocale(QLocale::French));
        QCOMPARE(luaValueFromTyped("1,000"), "1.000");
        QCOMPARE(luaValueFromTyped("1\u202F000,5"), "1000.5");
        QLocale::setDefault(before);
    }

    void anyTextCanBeSetAmongAnyOther() {
        const QStringList bits{"self", ".",  "a", "=",  "'",  "\"", "\\",        " ",   "\n", "{",
                               "}",    "--", "1", "[[", "]]", "é",  "self.b=2 ", "end", "(",  ";"};
        std::mt19937 random(7);
        const auto noise = [&] {
            QString text;
            for (auto count = random() % 12; count > 0; --count) {
                text += bits[random() % bits.size()];
            }
            return text;
        };
        for (int round = 0; round < 5000; ++round) {
            const QString text = noise();
            EditVars vars("self.first=1 self.b=2 self.c='' self.d=3 Go() " + noise());
            vars.set("c", luaString(text));
            QCOMPARE(vars.text("c"), text);
            EditVars other(noise());
            other.remove("b");
            other.set("c", luaString(text));
            QVERIFY2(other.text("c") == text, qPrintable(other.source()));
        }
    }
};

PSY_TEST_SUITE(EditVarsTest)

} // namespace psy::test

#include "edit_vars_test.moc"
