#include "core/base/files.h"
#include "core/logic/own_script.h"
#include "core/mod/mod_settings.h"
#include "core/project/new_level.h"
#include "editor/features/mod/lua_edit.h"
#include "editor/features/mod/own_script_window.h"
#include "editor/features/mod/script_window.h"
#include "tests/editor/driver.h"
#include "tests/support/packs.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTextBlock>

namespace psy::test {

class OwnScriptWindowTest : public QObject {
    Q_OBJECT

    QString at(const QString& name) const { return m_folder->filePath(name); }

    LuaEdit& openScript(Driver& driver, const QByteArray& text) {
        driver.saveTo(at("Hills.plb"));
        writeFile(at("Hills.lua"), text);
        driver.trigger("game.ownScript");
        [&] { QTRY_COMPARE(QApplication::activeWindow(), &driver.widget<ScriptWindow>()); }();
        return driver.widget<LuaEdit>();
    }

    static QPushButton& scriptButton(Driver& driver, const QString& text) {
        const auto buttons = driver.widget<ScriptWindow>().findChildren<QPushButton*>();
        return **std::ranges::find(buttons, text, &QPushButton::text);
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }
    void init() { m_folder.emplace(); }

    void anUntitledLevelIsSavedAndGetsTheTemplate() {
        Driver driver(newLevel());
        driver.answerNextQuestion("Save As…");
        driver.trigger("game.ownScript");
        auto& name = driver.widget<QLineEdit>("fileNameEdit");
        name.setText(at("Hills.plb"));
        QTest::keyClick(&name, Qt::Key_Return);
        driver.settle();
        QVERIFY(readOwnScript(at("Hills.plb"))->functions.isEmpty());
        QVERIFY(driver.widget<LuaEdit>().text().contains("onPreBeginLevel"));
    }

    void typingIndentsShowsMistakesAndSaves() {
        Driver driver(newLevel());
        LuaEdit& edit = openScript(driver, "");
        const QLabel& verdict = driver.widget<QLabel>("verdict");
        driver.type("function go(level)");
        driver.key(Qt::Key_Return);
        driver.type("x = true");
        QTRY_COMPARE(verdict.text(), "Line 1: The 'function' on this line is never closed by 'end'.");
        driver.key(Qt::Key_Return);
        driver.key(Qt::Key_Backtab);
        driver.type("end");
        QTRY_VERIFY(verdict.text().startsWith("Line 2: The game's Lua has no true"));
        scriptButton(driver, "Go There").click();
        QCOMPARE(edit.line(), 2);
        driver.type("true = 1 ");
        QTRY_COMPARE(verdict.text(), "No mistakes found. Functions: go");
        driver.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(at("Hills.lua")), "function go(level)\n    true = 1 x = true\nend");
    }

    void findsTextAndLinesAndColoursAcrossThem() {
        Driver driver(newLevel());
        LuaEdit& edit = openScript(driver, "-- here\n--[[ [[\n]] end\n]] end");
        driver.key(Qt::Key_G, Qt::ControlModifier);
        driver.type("3\r");
        QCOMPARE(edit.line(), 3);
        driver.key(Qt::Key_F, Qt::ControlModifier);
        driver.type("HERE\r");
        QCOMPARE(edit.textCursor().selectedText(), "here");
        const auto lastColour = [&](int line) {
            return edit.document()->findBlockByNumber(line - 1).layout()->formats().back().format.foreground();
        };
        QCOMPARE(lastColour(3), lastColour(1));
        QVERIFY(lastColour(4) != lastColour(1));
    }

    void addsAFunctionOnce() {
        Driver driver(newLevel());
        LuaEdit& edit = openScript(driver, "x = 1");
        showOwnScript(driver.workspace(), 0, "open");
        QCOMPARE(edit.line(), 4);
        showOwnScript(driver.workspace(), 0, "open");
        QCOMPARE(edit.line(), 3);
        showOwnScript(driver.workspace(), 0, "two words");
        QVERIFY(driver.workspace().noticeText().contains("cannot name a function"));
        QCOMPARE(readFile(at("Hills.lua")), "x = 1\n\nfunction open(level)\n    \nend\n");
    }

    void followsAnotherEditorAndLosesNeitherText() {
        Driver driver(newLevel());
        LuaEdit& edit = openScript(driver, "a = 1");
        writeFile(at("Hills.lua"), "a = 22");
        QTRY_COMPARE(edit.text(), "a = 22");
        driver.type("b = 1 ");
        writeFile(at("Hills.lua"), "a = 333");
        QTRY_VERIFY(scriptButton(driver, "Load Its Version").isVisible());
        driver.answerNextQuestion("Cancel");
        driver.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(at("Hills.lua")), "a = 333");
        scriptButton(driver, "Load Its Version").click();
        QCOMPARE(edit.text(), "a = 333");
        edit.undo();
        withOwnScriptSaved(driver.workspace(), {});
        QCOMPARE(readFile(at("Hills.lua")), "b = 1 a = 22");
    }

    void asksBeforeUnsavedTextIsLost() {
        Driver driver(newLevel());
        openScript(driver, "");
        driver.type("a = 1");
        driver.answerNextQuestion("Cancel");
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.widget<ScriptWindow>().isVisible());
        driver.answerNextQuestion("Cancel");
        QVERIFY(!driver.quit());
        driver.answerNextQuestion("Save");
        QVERIFY(driver.quit());
        QCOMPARE(readFile(at("Hills.lua")), "a = 1");
    }

    void saveAsTakesTheScriptAlongAndReplacesNone() {
        Driver driver(newLevel());
        openScript(driver, "a = 1");
        driver.type("b = 2 ");
        driver.saveTo(at("Copy.plb"));
        QCOMPARE(readFile(at("Copy.lua")), "a = 1");
        withOwnScriptSaved(driver.workspace(), {});
        QCOMPARE(readFile(at("Copy.lua")), "b = 2 a = 1");
        QCOMPARE(readFile(at("Hills.lua")), "a = 1");
        driver.saveTo(at("Hills.plb"));
        QCOMPARE(readFile(at("Hills.lua")), "a = 1");
        QVERIFY(driver.workspace().noticeText().contains("Copy.lua"));
    }

    void aHandEditedLevelScriptMovesHomeAndSettingsReachTheMod() {
        installSampleGame(at("game"));
        writeFile(at("game/AstralatheLauncher.exe"), "");
        QDir().mkdir(at("game/native_assets"));
        Driver driver(newLevel(), Game(at("game")));
        driver.saveTo(at("Hills.plb"));
        driver.trigger("game.exportMod");
        const QString inMod = at("game/ModResource/Hills/Scripts/Hi/Hills.lua");
        const QByteArray edited = readFile(inMod).replace("return Ob", "Ob.byHand = 1 return Ob");
        writeFile(inMod, edited);
        driver.document().edit("Music", [](Edit& edit) { edit.level.components.set(ModSettings{.music = "Asylum"}); });

        driver.answerNextQuestion("Cancel");
        driver.trigger("game.exportMod");
        QCOMPARE(readFile(inMod), edited);
        driver.answerNextQuestion("Move It");
        driver.trigger("game.exportMod");
        QVERIFY(readFile(at("Hills.lua")).startsWith(edited));
        QVERIFY(readFile(inMod).contains("'Asylum'"));
        QVERIFY(readFile(at("game/ModResource/Hills/Scripts/Hi/Hills__Lua.lua")).contains("byHand"));
        QVERIFY(driver.workspace().noticeText().contains("Your script is now"));

        writeFile(inMod, edited);
        driver.answerNextQuestion("Leave It");
        for (int again = 0; again < 2; ++again) {
            driver.trigger("game.exportMod");
            QVERIFY(!QApplication::activeModalWidget());
        }
        QCOMPARE(readFile(inMod), edited);
    }

    void offersTheScriptOfARenamedLevel() {
        Driver driver(newLevel());
        writeFile(at("Old.lua"), "a = 1");
        driver.saveTo(at("Hills.plb"));
        driver.answerNextQuestion("Copy That Script");
        driver.trigger("game.ownScript");
        QCOMPARE(readFile(at("Hills.lua")), "a = 1");
    }
};

PSY_TEST_SUITE(OwnScriptWindowTest)

} // namespace psy::test

#include "own_script_window_test.moc"
