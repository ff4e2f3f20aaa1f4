#include "core/base/files.h"
#include "core/logic/lua/lua_error.h"
#include "core/logic/own_script.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace psy::test {

class OwnScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void liesBesideTheLevelInAnyCase() {
        const QTemporaryDir folder;
        const QString level = folder.filePath("Mine.v2.plb");
        QCOMPARE(ownScriptPath(""), "");
        QCOMPARE(ownScriptPath(level), folder.filePath("Mine.v2.lua"));
        QVERIFY(!readOwnScript("") && !readOwnScript(level));
        writeFile(folder.filePath("MINE.V2.LUA"), "function b() end function a() end");
        QCOMPARE(readOwnScript(level)->functions, (QStringList{"a", "b"}));
    }

    void readsWhatAnyEditorSaves() {
        const QTemporaryDir folder;
        const QString text = "-- é\nx = 'café'\n", windows = QString(text).replace("\n", "\r\n");
        const QByteArray utf16 = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(windows);
        for (const QByteArray& saved :
             {text.toUtf8(), QByteArray("\xEF\xBB\xBF" + windows.toUtf8()), windows.toLatin1(), utf16,
              text.normalized(QString::NormalizationForm_D).replace('\n', '\r').toUtf8()}) {
            writeFile(folder.filePath("a.lua"), saved);
            QCOMPARE(readOwnScript(folder.filePath("a.plb"))->text, "-- \xE9\nx = 'caf\xE9'\n");
        }
    }

    void namesTheLineOfWhatTheGameCannotRead() {
        const QTemporaryDir folder;
        const auto refusalOf = [&](const QString& text) {
            writeFile(folder.filePath("a.lua"), text.toUtf8());
            try {
                return QString(readOwnScript(folder.filePath("a.plb"))->text);
            } catch (const LuaError& error) {
                return QString("%1:%2 %3").arg(QFileInfo(error.file).fileName()).arg(error.line).arg(error.cause);
            }
        };
        QCOMPARE(refusalOf("x = 1 -- да"), "x = 1 -- ??");
        QCOMPARE(refusalOf("-- 🙂\nx = [[\n🙂]]"), "a.lua:3 The game reads only Latin-1 text, which has no '🙂'.");
        QCOMPARE(refusalOf("x = “a”"), "a.lua:1 The game reads only Latin-1 text, which has no '“'.");
        QCOMPARE(refusalOf("\r\nend"), "a.lua:2 This 'end' has nothing to close.");
    }

    void savingKeepsTheLineEnds() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.lua");
        writeScriptText(path, "é\n");
        QCOMPARE(readFile(path), "\xC3\xA9\n");
        writeFile(path, "a\r\n");
        writeScriptText(path, "b\nc\n");
        QCOMPARE(readFile(path), "b\r\nc\r\n");
    }

    void findsAFunctionAmongMistakes() {
        const QString text = "-- function a()\nt.a = function() end\nfunction a(\nb = function";
        QCOMPARE(lineOfFunction(text, "a"), 3);
        QCOMPARE(lineOfFunction(text, "b"), 4);
        QCOMPARE(lineOfFunction(ownScriptTemplate(), "onPostBeginLevel"), 0);
        checkFunctionName("_open2");
        for (const char* name : {"", "end", "2a", "a b", "é", "a() os"}) {
            QVERIFY_THROWS_EXCEPTION(Error, checkFunctionName(name));
        }
    }

    void aRenamedLevelSaysWhereItsScriptIs() {
        const QTemporaryDir folder;
        saveLevelFile(newLevel(), folder.filePath("old.plb"));
        writeFile(folder.filePath("old.lua"), "");
        QCOMPARE(strayScriptNear(folder.filePath("new.plb")), "");
        replaceFile(folder.filePath("old.plb"), folder.filePath("new.plb"));
        Notes notes;
        readLevelFile(folder.filePath("new.plb"), notes);
        QVERIFY(notes.back().contains("still in old.lua. Rename or copy that file to new.lua"));
        QCOMPARE(strayScriptNear(folder.filePath("new.plb")), folder.filePath("old.lua"));
    }
};

PSY_TEST_SUITE(OwnScriptTest)

} // namespace psy::test

#include "own_script_test.moc"
