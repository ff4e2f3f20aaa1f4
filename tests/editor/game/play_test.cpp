#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/mod/mod_settings.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "tests/editor/driver.h"
#include "tests/support/packs.h"

#include <QApplication>
#include <QDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

namespace psy::test {

class PlayTest : public QObject {
    Q_OBJECT

    /// Types into fields of the next dialog, by their names, and presses Enter.
    static void fillNextDialog(const QMap<QString, QString>& fields) {
        QTimer::singleShot(0, [fields] {
            QWidget* dialog = QApplication::activeModalWidget();
            for (const auto& [name, text] : fields.asKeyValueRange()) {
                dialog->findChild<QLineEdit*>(name)->setText(text);
            }
            QTest::keyClick(dialog->findChild<QLineEdit*>(fields.lastKey()), Qt::Key_Return);
        });
    }
    QString at(const QString& relativePath) const { return m_folder->filePath(relativePath); }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }
    void init() {
        m_folder.emplace();
        installSampleGame(at("my game"));
        writeFile(at("my game/AstralatheLauncher.exe"), "");
        QDir().mkdir(at("my game/native_assets"));
    }

    void oneKeyExportsSetsF3AndRunsTheCommand() {
        // It runs in the game's folder, so a relative output shows that too.
        userSettings().setValue(
            "game/launchCommand",
            QString(R"("%1/psyedit-cli" convert ModResource/Hills/Levels/Hills.plb "was launched.plb" --game none)")
                .arg(QCoreApplication::applicationDirPath()));
        writeFile(at("my game/astralathe_lua.lua"), "mine()");
        Driver driver(newLevel(), Game(at("my game")));
        fillNextDialog({{"author", "Ann"}, {"music", "CampNight"}, {"name", "Hills"}});
        driver.trigger("game.levelSettings");
        QCOMPARE(driver.level().components.get<ModSettings>().author, "Ann");

        QVERIFY(QTest::qWaitForWindowActive(&driver.workspace()));
        driver.answerNextQuestion("Set F3");
        driver.key(Qt::Key_F5);
        QVERIFY2(driver.workspace().noticeText().contains("press F3"), qPrintable(driver.workspace().noticeText()));
        QVERIFY(readFile(at("my game/ModResource/Hills/Scripts/Hi/Hills.lua")).contains("'CampNight'"));
        QCOMPARE(readFile(at("my game/astralathe_lua.lua.bak")), "mine()");
        QTRY_VERIFY(QFile::exists(at("my game/was launched.plb")));

        userSettings().setValue("game/launchCommand", at("no such program"));
        driver.trigger("game.play");
        QVERIFY(driver.workspace().noticeText().contains("could not be started"));
        driver.document().undo();
        QVERIFY(!driver.level().components.has<ModSettings>());
    }

    void errorsStopTheExportUntilTheUserInsists() {
        Driver driver(sampleLevel("bad_plane_factor"), Game(at("my game")));
        driver.answerNextQuestion("Cancel");
        driver.trigger("game.exportMod");
        QVERIFY(!QFile::exists(at("my game/ModResource")));
        driver.answerNextQuestion("Export Anyway");
        driver.trigger("game.exportMod");
        QVERIFY(driver.workspace().noticeText().contains("LoadNewLevel('untitled')"));
    }

    void theGamePlbIsOfTheLevelOrTheSelection() {
        Level level = groundLevel();
        const NodeId box = addMesh(level, "box", boxGeometry({Vec3::Zero(), Vec3::Constant(100)}));
        Driver driver(level, Game(at("my game")));
        driver.document().select({box});
        for (const auto& [command, triangles] :
             {std::pair("file.exportGamePlb", 12 + 2 * 24 * 24), std::pair("file.exportGamePlbSelection", 12)}) {
            const QString path = at(QString::number(triangles) + ".plb");
            fillNextDialog({{"fileNameEdit", path}});
            driver.trigger(command);
            const QJsonObject summary =
                plbcheck(path, {"--leaf", "count-low", "--cube", "centre", "--slots", "04261537"});
            QCOMPARE(faultsIn(summary), "");
            QCOMPARE(summary["collision_triangles"], triangles);
        }
    }

    void theMissingStepIsNamedBeforeTheExportAndLeadsTheNotice() {
        QDir().rmdir(at("my game/native_assets"));
        Driver driver(newLevel(), Game(at("my game")));
        driver.trigger("game.exportMod");
        QVERIFY(driver.widget<QMessageBox>().text().contains("Astralathe_CobwebDuster.exe"));
        QVERIFY(!QFile::exists(at("my game/ModResource")));
        driver.answerNextQuestion("Export Now");
        driver.settle();
        QVERIFY(driver.workspace().noticeText().startsWith("Run Astralathe_CobwebDuster.exe"));

        QDir().mkdir(at("my game/native_assets"));
        driver.trigger("game.exportMod");
        QVERIFY(driver.workspace().noticeText().startsWith("In the game, load the level"));
        QVERIFY(!driver.workspace().noticeText().contains("conventions"));
    }

    void anotherLevelsModIsReplacedOnlyIfTheUserSaysSo() {
        Driver driver(newLevel(), Game(at("my game")));
        driver.trigger("game.exportMod");
        const auto first = filesUnder(at("my game/ModResource/untitled"));
        driver.documents().add(groundLevel());
        driver.trigger("game.levelSettings");
        QTRY_VERIFY(driver.widget<QLabel>("outcome").text().contains("LoadNewLevel('untitled_2')"));
        qobject_cast<QDialog*>(QApplication::activeModalWidget())->reject();
        driver.answerNextQuestion("Keep Both");
        for (int again = 0; again < 2; ++again) {
            driver.trigger("game.exportMod");
            QVERIFY(driver.workspace().noticeText().contains("LoadNewLevel('untitled_2')"));
            QVERIFY(!QApplication::activeModalWidget());
        }
        QVERIFY(filesUnder(at("my game/ModResource/untitled")) == first);

        driver.documents().add(sampleLevel("hills"));
        driver.answerNextQuestion("Replace It");
        driver.trigger("game.exportMod");
        QVERIFY(driver.workspace().noticeText().contains("LoadNewLevel('untitled')"));
        QVERIFY(filesUnder(at("my game/ModResource/untitled")) != first);
    }

    void aLevelWithNoIdentityGetsOneThatMovesWithIt() {
        QDir().mkdir(at("a"));
        saveLevelFile(groundLevel(), at("a/Hills.plb"));
        {
            Driver driver({}, Game(at("my game")));
            QVERIFY(driver.open(at("a/Hills.plb")));
            driver.trigger("game.exportMod");
            QVERIFY(!driver.document().isModified());
            driver.document().edit("Add", [](Edit& edit) { addMesh(edit.level, "more", terrainGeometry(1)); });
            QVERIFY(driver.save());
        }
        QVERIFY(QDir().rename(at("a"), at("b")));
        const Run run = runCli({"export-mod", at("b/Hills.plb"), "--game", at("my game")});
        QVERIFY2(run.output.contains("LoadNewLevel('Hills')"), qPrintable(run.output + run.errors));
    }

    void theSuggestedCommandSuitsThisSystem() {
        userSettings().remove("game/launchCommand");
        Driver driver({}, Game(at("my game")));
        driver.trigger("game.launchCommand");
        const QString command = driver.widget<QInputDialog>().textValue();
        QVERIFY(command.contains("AstralatheLauncher.exe"));
        QCOMPARE(command.startsWith("wine "), !runsWindowsPrograms());
    }
};

PSY_TEST_SUITE(PlayTest)

} // namespace psy::test

#include "play_test.moc"
