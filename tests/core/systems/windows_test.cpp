#include "core/base/console.h"
#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/base/windows_api.h"
#include "core/install/find_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace psy::test {

/// The registry and the console.
class WindowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!runsWindowsPrograms()) {
            QSKIP("This is not Windows.");
        }
    }

    void theGameIsFoundInTheRegistry_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        QTest::newRow("Steam") << R"(HKEY_CURRENT_USER\Software\Valve\Steam)"
                               << "SteamPath"
                               << "/steam";
        QTest::newRow("Steam's installer") << R"(HKEY_LOCAL_MACHINE\SOFTWARE\Valve\Steam)"
                                           << "InstallPath"
                                           << R"(\Steam)";
        QTest::newRow("GOG") << R"(HKEY_LOCAL_MACHINE\SOFTWARE\GOG.com\Games\1234)"
                             << "path"
                             << R"(\Jeux 木\steamapps\common\Psychonauts\)";
    }
    void theGameIsFoundInTheRegistry() {
#ifdef Q_OS_WIN
        QFETCH(QString, key);
        QFETCH(QString, name);
        QFETCH(QString, value);
        const QTemporaryDir folder;
        const QString game = folder.filePath("Jeux 木/steamapps/common/Psychonauts");
        installSampleGame(game);
        const QString library = QDir::toNativeSeparators(folder.filePath("Jeux 木")).replace('\\', R"(\\)");
        writeFileAndFolders(folder.filePath("Steam/steamapps/libraryfolders.vdf"),
                            ("\"libraryfolders\" { \"1\" { \"path\"\t\t\"" + library + "\" } }").toUtf8());

        // For this process, a scratch key stands in for the real ones.
        HKEY scratch = nullptr;
        QCOMPARE(RegCreateKeyExW(HKEY_CURRENT_USER, LR"(Software\PsyEdit tests)", 0, nullptr, REG_OPTION_NON_VOLATILE,
                                 KEY_ALL_ACCESS, nullptr, &scratch, nullptr),
                 ERROR_SUCCESS);
        const auto restore = qScopeGuard([&] {
            RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
            RegOverridePredefKey(HKEY_LOCAL_MACHINE, nullptr);
            RegCloseKey(scratch);
            RegDeleteTreeW(HKEY_CURRENT_USER, LR"(Software\PsyEdit tests)");
        });
        QCOMPARE(RegOverridePredefKey(HKEY_CURRENT_USER, scratch), ERROR_SUCCESS);
        QCOMPARE(RegOverridePredefKey(HKEY_LOCAL_MACHINE, scratch), ERROR_SUCCESS);
        QVERIFY(chooseGame() != Game(game));
        const QString root = value.startsWith('/') ? folder.path().toLower() : QDir::toNativeSeparators(folder.path());
        QSettings(key, QSettings::Registry32Format).setValue(name, root + value);
        QVERIFY(chooseGame() == Game(game));
#endif
    }

    void aConsoleShowsAccentsWhateverItsCodePage() {
#ifdef Q_OS_WIN
        const HANDLE before = GetStdHandle(STD_ERROR_HANDLE);
        if (!GetConsoleWindow()) {
            FreeConsole();
            AllocConsole();
        }
        const HANDLE screen =
            CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, 0, nullptr, CONSOLE_TEXTMODE_BUFFER, nullptr);
        QVERIFY(screen != INVALID_HANDLE_VALUE);
        SetStdHandle(STD_ERROR_HANDLE, screen);
        const bool isPrinted = printLine(Stream::Errors, "Écrit Дом");
        SetStdHandle(STD_ERROR_HANDLE, before);
        std::wstring shown(9, L' ');
        DWORD count = 0;
        ReadConsoleOutputCharacterW(screen, shown.data(), 9, {0, 0}, &count);
        CloseHandle(screen);
        QVERIFY(isPrinted);
        QCOMPARE(QString::fromStdWString(shown), "Écrit Дом");
#endif
    }

    void aQuotedFolderMayEndInABackslash() {
#ifdef Q_OS_WIN
        const QTemporaryDir folder;
        installSampleGame(folder.filePath("my game"));
        QProcess cli;
        cli.setNativeArguments("verify-game \"" + QDir::toNativeSeparators(folder.filePath("my game")) + "\\\"");
        cli.start(QCoreApplication::applicationDirPath() + "/psyedit-cli", {});
        QVERIFY(cli.waitForFinished(240'000));
        QVERIFY2(cli.exitCode() == 0, cli.readAllStandardError());
#endif
    }
};

PSY_TEST_SUITE(WindowsTest)

} // namespace psy::test

#include "windows_test.moc"
