#include "core/base/files.h"
#include "core/logic/lua/lexer.h"
#include "core/logic/lua/lua4.h"
#include "core/mod/playtest_build.h"
#include "tests/core/logic/script/every_rule_level.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace psy::test {

/// Holds all the Lua of a mod to the game's dialect, and to the names in tests/data/lua/game_names.txt.
class GeneratedLuaTest : public QObject {
    Q_OBJECT

    using Scripts = QMap<QString, Playable::Script>;

    Scripts scriptsOf(const Level& level) const {
        Notes notes;
        return buildForPlaytest(level, m_folder.filePath("Hills.plb"), nullptr, notes).scripts;
    }

    /// `bracket` opens them.
    static int argumentsAt(std::vector<lua4::Token>::const_iterator bracket) {
        int count = bracket[1].text == ")" ? 0 : 1;
        for (int depth = 1; depth > 0;) {
            const std::string_view text = (++bracket)->text;
            depth += static_cast<int>(text == "(" || text == "{") - static_cast<int>(text == ")" || text == "}");
            count += static_cast<int>(depth == 1 && text == ",");
        }
        return count;
    }

    QStringList miscountedCalls(const QByteArray& text) const {
        QStringList wrong;
        const std::vector<lua4::Token> tokens = lua4::tokensOf({text.data(), static_cast<std::size_t>(text.size())});
        for (auto token = tokens.begin() + 1; token + 1 < tokens.end(); ++token) {
            if (token[1].text == "(" && token[-1].text != ":" && token[-1].text != "." &&
                m_arguments.contains(token->shown())) {
                const auto [least, most] = m_arguments[token->shown()];
                if (const int count = argumentsAt(token + 1); count < least || count > most) {
                    wrong.append(QString("%1 with %2 arguments").arg(token->shown()).arg(count));
                }
            }
        }
        return wrong;
    }

    QString faultsOf(const Scripts& scripts) const {
        static const QRegularExpression callback("^(on|listener)[A-Z]");
        QStringList faults;
        Lua4Script all;
        for (const auto& [path, script] : scripts.asKeyValueRange()) {
            try {
                const Lua4Script one = compileLua4(path, script.text);
                for (const auto names : {&Lua4Script::globalsRead, &Lua4Script::globalsSet, &Lua4Script::methodsCalled,
                                         &Lua4Script::methodsDefined}) {
                    (all.*names).insert(one.*names);
                }
                faults.append(miscountedCalls(script.text));
            } catch (const LuaError& error) {
                faults.append(error.message());
            }
        }
        const auto report = [&](const Lua4Script::Names& names, const QString& fault, const auto& isWrong) {
            for (const QString& name : names.keys()) {
                if (isWrong(name)) {
                    faults.append(fault + name);
                }
            }
        };
        const auto isGameGlobal = [&](const QString& name) {
            return m_arguments.contains(name) || m_names["value"].contains(name);
        };
        report(all.globalsRead, "unknown global ",
               [&](const QString& name) { return !isGameGlobal(name) && !all.globalsSet.contains(name); });
        report(all.globalsSet, "replaces ", isGameGlobal);
        report(all.methodsCalled, "unknown method ", [&](const QString& name) {
            // The runtime keeps the function of a job in its field `work`.
            return !m_names["method"].contains(name) && !all.methodsDefined.contains(name) && name != "work";
        });
        report(all.methodsDefined, "unknown callback ",
               [&](const QString& name) { return name.contains(callback) && !m_names["callback"].contains(name); });
        return faults.join('\n');
    }

    static qsizetype countOf(const Scripts& scripts, const char* text) {
        return scripts["Scripts/Hi/Hills__Rules.lua"].text.count(text);
    }

    QTemporaryDir m_folder;
    QHash<QString, std::pair<int, int>> m_arguments;
    QHash<QString, QStringList> m_names;

private Q_SLOTS:
    void initTestCase() {
        for (const QString& line : QString(readFile(dataPath("lua/game_names.txt"))).split('\n')) {
            if (const QStringList words = line.simplified().split(' '); words[0] == "function") {
                m_arguments[words[1]] = {words[2].toInt(), words[3].toInt()};
            } else {
                m_names[words[0]] += words.sliced(1);
            }
        }
        writeFile(m_folder.filePath("Hills.lua"),
                  "function greet(level) level:sleep(1) PrintMessage('Hello') end function onEndLevel() end");
    }

    void theCheckFindsEachKindOfFault() {
        const QString faults = faultsOf({{"a",
                                          {"function o:onTouch() Explode(min(1, 2)) o:jump() IsDead(o, {1, 2}) "
                                           "end o = {} Yield = 1"}},
                                         {"b", {"x = #y"}}});
        QCOMPARE(faults.split('\n').replaceInStrings(QRegularExpression(":.*"), ""),
                 (QStringList{"IsDead with 2 arguments", "b, line 1", "unknown global Explode", "replaces Yield",
                              "unknown method jump", "unknown callback onTouch"}));
    }

    void aLevelWithNoLogic() { QCOMPARE(faultsOf(scriptsOf(LogicLevel().level)), ""); }

    void everyEventVerbPowerAndMover() {
        EveryRuleLevel made;
        made.addRules(27, 10);
        made.addMovers();
        const Scripts scripts = scriptsOf(made.level);
        QCOMPARE(faultsOf(scripts), "");
        QCOMPARE(countOf(scripts, ":rule("), 27);
        QCOMPARE(countOf(scripts, ":mover("), 61);
        QVERIFY(countOf(scripts, "kPOWER_FIRESTARTING") > 0 && countOf(scripts, "kPOWER_ALL") > 0);
        // Each action of the runtime is used, and each that is used is there.
        QSet<QString> used, defined;
        for (const Playable::Script& script : scripts) {
            for (const auto& match : QRegularExpression(R"((['.:])(do[A-Z]\w+))").globalMatch(script.text)) {
                (match.captured(1) == "'" ? used : defined).insert(match.captured(2));
            }
        }
        defined.remove("doNothing"); // The game's own.
        QVERIFY(used.size() >= std::ssize(verbKinds()));
        QCOMPARE(used, defined);
    }

    void twoThousandRules() {
        EveryRuleLevel made;
        made.addRules(2000, 3);
        const Scripts scripts = scriptsOf(made.level);
        QCOMPARE(faultsOf(scripts), "");
        QCOMPARE(countOf(scripts, ":rule("), 2000);
    }

    void aHugeRuleAndAHugeMover() {
        EveryRuleLevel made;
        NodeIds plates(1200);
        for (int number = 0; number < 1200; ++number) {
            plates[number] = made.trigger(QString("plate %1").arg(number), Vec3::Constant(number * 1.5F));
        }
        made.when(Event::Enters, plates, made.actions(0, 5000));
        changeMover(made.level, made.suiting[Role::Mover][0], [](Mover& mover) {
            mover.isCurved = true;
            while (std::ssize(mover.stops) < Mover::mostStops) {
                const auto number = static_cast<float>(mover.stops.size());
                mover.stops.push_back({{700 * std::sin(number), 10.5F * number, 700 * std::cos(number)}, 3 * number});
            }
        });
        const Scripts scripts = scriptsOf(made.level);
        QCOMPARE(faultsOf(scripts), "");
        QCOMPARE(countOf(scripts, ":when("), 1200);
        QVERIFY(countOf(scripts, ":act(") >= 5000);
        QVERIFY(countOf(scripts, ":leg(") >= Mover::mostStops);
    }
};

PSY_TEST_SUITE(GeneratedLuaTest)

} // namespace psy::test

#include "generated_lua_test.moc"
