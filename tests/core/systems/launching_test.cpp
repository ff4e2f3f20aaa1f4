#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/mod/launch.h"
#include "core/mod/mod_loader.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace psy::test {

class LaunchingTest : public QObject {
    Q_OBJECT

    QString inGame(const QString& name) const { return m_folder.filePath("Jeux (x86) 木/Psychonauts/" + name); }
    /// A script that writes its first argument to ran.txt in the folder that it is run in.
    QString writeScript(const QString& name) const {
        QString path = inGame(name + (runsWindowsPrograms() ? ".bat" : ".sh"));
        writeFile(path, runsWindowsPrograms() ? "@echo [%~1]>ran.txt\r\n" : "#!/bin/sh\necho \"[$1]\" >ran.txt\n");
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
        return QDir::toNativeSeparators(path);
    }
    QByteArray ran() const { return QFile::exists(inGame("ran.txt")) ? readFile(inGame("ran.txt")).trimmed() : ""; }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(QDir().mkpath(inGame("")));
        installSampleGame(inGame(""));
    }
    void init() { removeFile(inGame("ran.txt")); }

    void aPathWithSpacesNeedsNoQuotesOnItsOwn() {
        launchGame(Game(inGame("")), writeScript("my start"));
        QTRY_COMPARE_WITH_TIMEOUT(ran(), "[]", 30'000);
    }

    void aNameIsLookedForInTheGameAndKeepsItsArguments() {
        launchGame(Game(inGame("")), QFileInfo(writeScript("begin")).fileName() + R"( "two words" more)");
        QTRY_COMPARE_WITH_TIMEOUT(ran(), "[two words]", 30'000);
    }

    void theEndingMayBeLeftOut() {
        const QString cli = QCoreApplication::applicationDirPath() + "/psyedit-cli";
        QVERIFY(QFile::copy(runsWindowsPrograms() ? cli + ".exe" : cli, inGame("AstralatheLauncher.exe")));
        const Game game(inGame(""));
        QStringList commands{"AstralatheLauncher"};
        if (runsWindowsPrograms()) {
            commands += launchCommands(game);
        }
        for (const QString& command : commands) {
            const QString made = QString("é %1.plb").arg(command.size());
            launchGame(game, command + " convert WorkResource/PCLevelPackFiles/ZZAA.ppf \"" + made + "\" --game none");
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(inGame(made)), 30'000);
        }
    }

    void whatCannotStartIsNamed() {
        QVERIFY(errorFrom([&] { launchGame(Game(inGame("")), "\"no such\" -x"); }).contains("\"no such\" could not"));
        QCOMPARE(errorFrom([&] { launchGame(Game(inGame("")), ""); }), "");
    }
};

PSY_TEST_SUITE(LaunchingTest)

} // namespace psy::test

#include "launching_test.moc"
