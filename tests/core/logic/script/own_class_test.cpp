#include "core/base/files.h"
#include "core/logic/script/own_class.h"
#include "core/mod/edited_script.h"
#include "core/mod/mod_export.h"
#include "core/mod/mod_settings.h"
#include "core/project/level_file.h"
#include "tests/core/logic/script/played_level.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

/// The designer's own Lua in a mod, and a script that was changed there by hand.
class OwnClassTest : public QObject, PlayedLevel {
    Q_OBJECT

    QString pathOf(const QString& relativePath) const { return m_folder->filePath(relativePath); }
    ExportedMod exported() const { return exportMod(level, Game(pathOf("game")), {levelPath, {}, true}); }
    QString modScript() const { return pathOf("game/ModResource/Hills/Scripts/Hi/Hills.lua"); }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() {
        reset();
        m_folder.emplace();
        installSampleGame(pathOf("game"));
        levelPath = pathOf("Hills.plb");
    }

    void onlyItsGlobalsAreRenamed() {
        const QByteArray text = "max = 1 -- max\n"
                                "function go(t) t.go = {go = go, max = function() max = 'max' .. max end} t:go() end";
        const ScriptClass made = ownScriptClass("Hi", {"Hi.lua", text, {"go"}});
        QCOMPARE(made.text.count('\n'), 1);
        QVERIFY2(made.text.endsWith(" Hi__my_max = 1 -- max\nfunction Hi__my_go(t) t.go = {go = Hi__my_go, max = "
                                    "function() Hi__my_max = 'max' .. Hi__my_max end} t:go() end"),
                 made.text);
    }

    void hooksAndFunctionsRunInOrderAndMaySleep() {
        writeFile(pathOf("Hills.lua"), "getn = 0\n"
                                       "function onPreBeginLevel(level) getn = 1 end\n"
                                       "function onPostBeginLevel(level) PrintMessage(level.Name) end\n"
                                       "function slow(level)\n"
                                       "    getn = getn + 1 PrintMessage('slow' .. getn)\n"
                                       "    level:sleep(1) PrintMessage('woke')\n"
                                       "end\n");
        atStart({takes(0.1F), says("slow", Verb::Call), says("a"), says("slow", Verb::Call), says("typo", Verb::Call),
                 says("b"), takes(2), says("slow", Verb::Call)});
        play();
        wait(3.5F);
        QCOMPARE(heard(), "LevelScript slow2 a slow3 b woke woke slow4 woke");
        QCOMPARE(notes.filter("no function 'typo'").size(), 1);
    }

    void anErrorIsOnTheLineOfItsFile() {
        writeFile(pathOf("Hills.lua"), "-- é\r\n\r\nfunction fail()\r\n    nothing()\r\nend");
        atStart({says("fail", Verb::Call)});
        const QString error = errorFrom([&] {
            play();
            wait(0.1F);
        });
        QVERIFY2(error.contains("Hills__Lua.lua:4:"), qPrintable(error));
        QCOMPARE(game->level().scripts["Scripts/Hi/Hills__Lua.lua"].source, pathOf("Hills.lua"));
    }

    void anEditedScriptGoesOnRunningUnderTheNewOne() {
        level.components.set(ModSettings{.music = "CampNight"});
        atStart({says("old"), newAction(Verb::Checkpoint, {helper("camp", at({700, 0, 0}))})});
        QCOMPARE(exported().editedScript, "");
        const QByteArray edited = readFile(modScript()).replace("SetSkyBox(", "PrintMessage('min\xE9') SetSkyBox(");
        writeFile(modScript(), edited);
        level.components.set(ModSettings{.music = "Nightmare"});
        atStart({says("new")});

        const MovedScript moved = moveEditedScript(exported().editedScript, levelPath);
        QVERIFY(moved.runs && moved.path == pathOf("Hills.lua") && readFile(moved.path).startsWith(edited));
        QCOMPARE(exported().editedScript, "");
        QVERIFY(readFile(modScript()).contains("'Nightmare'"));
        play();
        QCOMPARE(heard(), "miné old new");
        QCOMPARE(game->screen().music, "Nightmare");
        play({.saved = game->savedGame()});
        PSY_COMPARE_NEAR(feet(), Vec3(700, 0, 0), 1);

        level = LogicLevel().level;
        play();
        QCOMPARE(heard(), "miné");
    }

    void oneThatCannotRunThereIsPutAsideAndNothingIsReplaced() {
        saveLevelFile(level, levelPath);
        QStringList command{"export-mod", levelPath, "--game", pathOf("game")};
        runCli(command);
        const QByteArray generated = readFile(modScript());
        writeFile(modScript(), "function Hills(");
        QVERIFY(runCli(command).output.contains("--move-script"));
        QVERIFY(errorFrom([&] { moveEditedScript(modScript(), {}); }).contains("Save the level"));
        QVERIFY(runCli(command << "--move-script").output.contains("Hills.old.lua"));
        QCOMPARE(readFile(modScript()), generated);

        writeFile(pathOf("Hills.lua"), "-- mine");
        writeFile(modScript(), generated + "-- more");
        QVERIFY(!moveEditedScript(exported().editedScript, levelPath).runs);
        QCOMPARE(readFile(pathOf("Hills.lua")), "-- mine");
        QCOMPARE(readFile(pathOf("Hills.old.lua")), "function Hills(");
        QCOMPARE(readFile(pathOf("Hills.old2.lua")), generated + "-- more");
    }
};

PSY_TEST_SUITE(OwnClassTest)

} // namespace psy::test

#include "own_class_test.moc"
