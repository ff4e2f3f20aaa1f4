#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/base/thread_pool.h"
#include "core/exchange/import.h"
#include "core/exchange/link/link.h"
#include "core/install/game.h"
#include "core/lighting/bake_settings.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDir>
#include <QTemporaryDir>
#include <QThread>

namespace psy::test {

/// Files and paths at which Windows is stricter than Linux.
class AwkwardFilesTest : public QObject {
    Q_OBJECT

    /// Both the PLB and the side file say which version it is.
    static void save(const QString& path, int version) {
        Level level = newLevel();
        addMesh(level, QString("version %1").arg(version), boxGeometry({Vec3::Zero(), Vec3::Ones()}));
        level.components.set(Lighting{.detail = 100.0F + static_cast<float>(version)});
        saveLevelFile(level, path, {.backup = true});
    }
    static int savedVersion(const QString& path) {
        Notes notes;
        const Level level = openLevel(path, nullptr, notes);
        const int version = static_cast<int>(level.components.get<Lighting>().detail) - 100;
        nodeNamed(level, QString("version %1").arg(version));
        return level.textures->front().image ? version : -1;
    }
    static QString namesIn(const QString& folder) { return QDir(folder).entryList(QDir::Files).join(' '); }
    /// On a file system to which no link leads from the temporary folder.
    static QString otherDrive() { return qEnvironmentVariable("PSYEDIT_OTHER_DRIVE", "/dev/shm/") + "psyedit-XXXXXX"; }
    QString at(const QString& relativePath) const { return m_folder->filePath(relativePath); }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aSaveWaitsForAProgramThatReadsTheFilesBriefly_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.plb", "a.psyedit.json", "a.plb.bak"}) {
            QTest::newRow(name) << name;
        }
    }
    void aSaveWaitsForAProgramThatReadsTheFilesBriefly() {
        QFETCH(QString, name);
        save(at("a.plb"), 1);
        save(at("a.plb"), 2);
        QFile scanner(at(name));
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        const auto closing = startOnPool([&] {
            QThread::msleep(300);
            scanner.close();
        });
        const QString error = errorFrom([&] { save(at("a.plb"), 3); });
        closing.wait();
        QCOMPARE(error, "");
        QCOMPARE(std::pair(savedVersion(at("a.plb")), savedVersion(at("a.plb.bak"))), std::pair(3, 2));
    }

    void aFileThatStaysOpenOrMappedLosesNothing_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("mapped");
        QTest::addColumn<int>("versionOnWindows");
        QTest::newRow("open level") << "a.plb" << false << 1;
        QTest::newRow("mapped level") << "a.plb" << true << 1;
        QTest::newRow("open side file") << "a.psyedit.json" << false << 2;
    }
    void aFileThatStaysOpenOrMappedLosesNothing() {
        QFETCH(QString, name);
        QFETCH(bool, mapped);
        QFETCH(int, versionOnWindows);
        save(at("a.plb"), 1);
        const QByteArray before = readFile(at(name));
        {
            QFile held(at(name));
            QVERIFY(held.open(QIODevice::ReadOnly));
            const uchar* view = mapped ? held.map(0, held.size()) : nullptr;
            const QString error = errorFrom([&] { save(at("a.plb"), 2); });
            QCOMPARE(error, runsWindowsPrograms() ? QDir::toNativeSeparators(at(name)) +
                                                        ": It cannot be written: Another program has it open. Close "
                                                        "it there, and try again."
                                                  : "");
            QCOMPARE(mapped ? QByteArrayView(view, before.size()).toByteArray() : held.readAll(), before);
        }
        QCOMPARE(savedVersion(at("a.plb")), runsWindowsPrograms() ? versionOnWindows : 2);
        save(at("a.plb"), 3);
        QCOMPARE(savedVersion(at("a.plb")), 3);
        QCOMPARE(namesIn(at("")), "a.plb a.plb.bak a.psyedit.json a.psyedit.json.bak");
    }

    void readOnlyCompanionsDoNotStopASave() {
        save(at("a.plb"), 1);
        save(at("a.plb"), 2);
        for (const char* name : {"a.psyedit.json", "a.plb.bak", "a.psyedit.json.bak"}) {
            QVERIFY(QFile::setPermissions(at(name), QFile::ReadOwner));
        }
        save(at("a.plb"), 3);
        QCOMPARE(std::pair(savedVersion(at("a.plb")), savedVersion(at("a.plb.bak"))), std::pair(3, 2));
        QVERIFY(QFile::setPermissions(at("a.plb.bak"), QFile::ReadOwner));
        removeFile(at("a.plb.bak"));
        QCOMPARE(namesIn(at("")), "a.plb a.psyedit.json a.psyedit.json.bak");
    }

    void aReadOnlyLevelIsRefused() {
        save(at("a.plb"), 1);
        QVERIFY(QFile::setPermissions(at("a.plb"), QFile::ReadOwner));
        if (QFileInfo(at("a.plb")).isWritable()) {
            QSKIP("Nothing is read-only to root.");
        }
        QVERIFY(errorFrom([&] { save(at("a.plb"), 2); }).contains("read-only"));
        QCOMPARE(savedVersion(at("a.plb")), 1);
    }

    void aBackupIsACopyWhereNoLinkCanBeMade() {
        const QTemporaryDir other(otherDrive());
        if (!other.isValid()) {
            QSKIP("PSYEDIT_OTHER_DRIVE names no folder.");
        }
        writeFile(at("a.plb"), "first");
        linkOrCopyFile(at("a.plb"), other.filePath("a.bak"));
        QFile inPlace(at("a.plb"));
        QVERIFY(inPlace.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && inPlace.write("second") == 6);
        QCOMPARE(readFile(other.filePath("a.bak")), "first");
    }

    void aModelOnAnotherDriveStaysLinked() {
        const QTemporaryDir other(otherDrive());
        if (!other.isValid()) {
            QSKIP("PSYEDIT_OTHER_DRIVE names no folder.");
        }
        const QString model = other.filePath("scene.glb");
        writeFile(model, readFile(dataPath("blender/scene.glb")));
        Notes notes;
        saveLevelFile(importModel(model, {}, notes), at("a.plb"));
        const std::vector<ImportLink> links = importLinks(openLevel(at("a.plb"), nullptr, notes));
        QCOMPARE(links.size(), 1);
        QCOMPARE(realPath(links[0].file.path), realPath(model));
        QVERIFY(!hasChangedOnDisk(links[0]));
    }

    void aDriveThatIsGoneIsAnError() {
        const QString path = runsWindowsPrograms() ? "Q:/levels/a.plb" : "/no such disk/levels/a.plb";
        QVERIFY(errorFrom([&] { save(path, 1); }).contains("Its folder does not exist."));
        QVERIFY(errorFrom([&] { writeFile(path, "a"); }).contains("It cannot be written"));
        QCOMPARE(realPath(path), path);
    }

    void pathsMayBeLongAndInAnyScript() {
        const QString deep = at("Дмитрий 木 é" + ('/' + QString(70, 'x')).repeated(4));
        QVERIFY(deep.size() > 300 && QDir().mkpath(deep));
        for (const int version : {1, 2, 3}) {
            save(deep + "/Hills.plb", version);
        }
        QCOMPARE(std::pair(savedVersion(deep + "/Hills.plb"), savedVersion(deep + "/Hills.plb.bak")), std::pair(3, 2));

        writeFileAndFolders(deep + "/game/WorkResource/PCLevelPackFiles.new/ZZAA.ppf", readFile(samplePack()));
        QVERIFY(QDir(deep + "/game/WorkResource").rename("PCLevelPackFiles.new", "PCLevelPackFiles"));
        const Run run = runCli({"export-mod", deep + "/Hills.plb", "--game", deep + "/game"});
        QVERIFY2(run.status == 0 && run.output.contains("Дмитрий 木 é"), qPrintable(run.output + run.errors));
        QCOMPARE(faultsIn(plbcheck(deep + "/Hills.plb")), "");
        QVERIFY(QFile::exists(deep + "/game/ModResource/Hills/Levels/Hills.plb"));
    }

    void namesThatDifferInCaseAreOneFileOnlyOnWindows() {
        QVERIFY(QDir().mkpath(at("Levels")));
        save(at("Levels/Hills.plb"), 1);
        save(at("Levels/HILLS.plb"), 2);
        if (runsWindowsPrograms()) {
            QCOMPARE(namesIn(at("Levels")), "Hills.plb HILLS.plb.bak Hills.psyedit.json HILLS.psyedit.json.bak");
            QCOMPARE(savedVersion(at("levels/hills.plb")), 2);
            QCOMPARE(savedVersion(at("levels/hills.plb.bak")), 1);
            QCOMPARE(realPath(at("LEVELS/hills.PLB")), realPath(at("")) + "/Levels/Hills.plb");
        } else {
            QCOMPARE(std::pair(savedVersion(at("Levels/Hills.plb")), savedVersion(at("Levels/HILLS.plb"))),
                     std::pair(1, 2));
        }
    }

    void theGameAndItsLevelAreKnownInAnyCase() {
        if (!runsWindowsPrograms()) {
            QSKIP("Here a name has one spelling.");
        }
        installSampleGame(at("Game"));
        QVERIFY(Game(at("Game")) == Game(at("GAME").toLower()));
        QVERIFY(isGamePath(at("game/WORKRESOURCE./a.plb")));
        save(at("Hills.plb"), 1);
        const Run first = runCli({"export-mod", at("Hills.plb"), "--game", at("Game")});
        const Run second = runCli({"export-mod", at("hills.PLB"), "--game", at("game")});
        QCOMPARE(std::pair(first.status, second.status), std::pair(0, 0));
        QCOMPARE(QDir(at("Game/ModResource")).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{"Hills"});
        QCOMPARE(readFile(at("Game/astralathe_mods.txt")), "Hills,1\r\n");
    }
};

PSY_TEST_SUITE(AwkwardFilesTest)

} // namespace psy::test

#include "awkward_files_test.moc"
