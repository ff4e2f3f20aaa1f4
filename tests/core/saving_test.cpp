#include "core/base/error.h"
#include "core/base/files.h"
#include "core/level/texture_edits.h"
#include "core/octree/octree_builder.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"
#include "core/texture/texture.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <random>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace psy::test {

class SavingTest : public QObject {
    Q_OBJECT

    /// A level whose name, texture and editor setting all say which version it is.
    static Level version(u8 number) {
        Level level;
        const NodeId id = addMesh(level, QString::number(number), terrainGeometry(30));
        const u32 texture = addNewTexture(
            level, "skin", makeTexture({4, 4, std::vector(16, Rgba{static_cast<u8>(number % 2 * 255), 0, 0, 255})}));
        level.edit(id).mesh()->fragments[0].edit().material.textures = {texture};
        level.edit(id).components.set(OctreeSettings{.leafSize = number});
        return level;
    }

    /// The version that a file is, or -1 unless its PLB, texture and side file agree.
    static int versionAt(const QString& path) {
        Notes notes;
        const Level level = openLevel(path, nullptr, notes);
        const Node& mesh = level[level[rootNode].children->front()];
        const int number = mesh.name().toInt();
        const auto& image = level.textures->front().image;
        return notes.isEmpty() && image && decodeFrame(image->frames[0]).pixels[0].r == number % 2 * 255 &&
                       mesh.components.get<OctreeSettings>().leafSize == number
                   ? number
                   : -1;
    }

#ifdef Q_OS_UNIX
    /// The child exits with 0 if `work` is done, and 1 if it throws an Error.
    static pid_t inChild(const std::function<void()>& work) {
        const pid_t child = fork();
        if (child == 0) {
            try {
                work();
            } catch (const Error&) {
                _exit(1);
            }
            _exit(0);
        }
        return child;
    }
    static int statusOf(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
#endif

private Q_SLOTS:
    void aPlainLevelGetsNoSideFile() {
        const QTemporaryDir folder;
        saveLevelFile(version(1), folder.filePath("a.plb"));
        QVERIFY(QFile::exists(folder.filePath("a.psyedit.json")));
        saveLevelFile(sampleLevel("hills"), folder.filePath("a.plb"));
        QVERIFY(!QFile::exists(folder.filePath("a.psyedit.json")));
        QCOMPARE(readFile(folder.filePath("a.plb")), readFile(dataPath("plb/hills.plb")));
    }

    void savingKeepsThePreviousVersionWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("é 木.plb");
        for (const u8 number : {1, 2, 3}) {
            saveLevelFile(version(number), path, {.backup = true});
        }
        QCOMPARE(versionAt(path), 3);
        QCOMPARE(versionAt(path + ".bak"), 2);
    }

    void savingElsewhereTakesTheTexturesAlong() {
        const QTemporaryDir other;
        {
            const QTemporaryDir first;
            saveLevelFile(version(1), first.filePath("a.plb"));
            QVERIFY(QFile::exists(first.filePath("textures/leveltextures/a/skin.dds")));
            saveLevelFile(version(2), other.filePath("a.plb"));
            Notes notes;
            saveLevelFile(openLevel(first.filePath("a.plb"), nullptr, notes), other.filePath("b.plb"));
        }
        QCOMPARE(versionAt(other.filePath("a.plb")), 2);
        QCOMPARE(versionAt(other.filePath("b.plb")), 1);
    }

    void aTexturePathCannotLeaveTheFolder() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("a/b"));
        Level level = version(1);
        LevelTexture& texture = level.textures.edit()[0];
        texture.origin = LevelTexture::Origin::File;
        texture.ref.path = "..\\..\\out.dds";
        saveLevelFile(level, folder.filePath("a/b/level.plb"));
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QVERIFY(files.next().startsWith(folder.filePath("a/b/")));
        }
        QCOMPARE(versionAt(folder.filePath("a/b/level.plb")), 1);
    }

    void nodesWithOneNameKeepTheirOwnSettings() {
        const QTemporaryDir folder;
        Level level;
        for (int copy = 0; copy < 3; ++copy) {
            level.edit(addMesh(level, "twin", terrainGeometry(2))).locked = copy == 1;
        }
        saveLevelFile(level, folder.filePath("a.plb"));
        Notes notes;
        const Level opened = readLevelFile(folder.filePath("a.plb"), notes);
        for (int copy = 0; copy < 3; ++copy) {
            QCOMPARE(opened[opened[rootNode].children->at(copy)].locked, copy == 1);
        }
    }

    void aDamagedOrOutdatedSideFileCostsOnlyWhatItHeld() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        saveLevelFile(version(1), path);
        Level changed = version(1);
        changed.edit(nodeNamed(changed, "1")).mesh()->position.x() = 5;
        writeFile(path, bytesOf(changed));
        for (const char* cause : {"changed by another program", "damaged"}) {
            Notes notes;
            const Level level = readLevelFile(path, notes);
            QVERIFY2(notes.size() == 1 && notes[0].contains(cause) && notes[0].contains("a.psyedit.json"),
                     qPrintable(notes.join('\n')));
            QVERIFY(level[nodeNamed(level, "1")].components.isEmpty());
            QCOMPARE(bytesOf(level), readFile(path));
            writeFile(sideFilePath(path), readFile(sideFilePath(path)).left(40));
        }
    }

    void theGamesOwnFilesAreNeverWritten() {
        const QTemporaryDir game;
        QVERIFY(QDir(game.path()).mkpath("workresource/PCLevelPackFiles") &&
                QDir(game.path()).mkpath("native_assets/levels"));
        for (const char* path : {"workresource/PCLevelPackFiles/CAMA.ppf", "native_assets/levels/a.plb"}) {
            QVERIFY_THROWS_EXCEPTION(Error, saveLevelFile(version(1), game.filePath(path)));
        }
        QVERIFY(!QDirIterator(game.path(), QDir::Files, QDirIterator::Subdirectories).hasNext());
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldLevel() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        saveLevelFile(version(1), path);
        const Level next = version(2);
        // Room for no texture, for no side file, and for part of the PLB.
        for (const rlim_t room : {0, 200, 20'000}) {
            QCOMPARE(statusOf(inChild([&] {
                         std::signal(SIGXFSZ, SIG_IGN);
                         const rlimit limit{room, room};
                         setrlimit(RLIMIT_FSIZE, &limit);
                         saveLevelFile(next, path, {.backup = true});
                     })),
                     1);
            QCOMPARE(versionAt(path), 1);
        }
    }

    void aReadOnlyFolderLeavesTheOldLevel() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        saveLevelFile(version(1), path);
        const Level next = version(2);
        const auto writable = QFile::permissions(folder.path());
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        QCOMPARE(statusOf(inChild([&] {
                     constexpr uid_t nobody = 65534;
                     if (geteuid() != 0 || seteuid(nobody) == 0) {
                         saveLevelFile(next, path, {.backup = true});
                     }
                 })),
                 1);
        QFile::setPermissions(folder.path(), writable);
        QCOMPARE(versionAt(path), 1);
    }

    void twoHundredKillsLeaveAWholeLevel() {
        const QTemporaryDir folder;
        const std::array versions{version(1), version(2)};
        std::mt19937 random(4);
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 200; ++round) {
            const QString path = folder.filePath(QString("level%1.plb").arg(round));
            QElapsedTimer timer;
            timer.start();
            saveLevelFile(versions[0], path);
            const qint64 microseconds = timer.nsecsElapsed() / 1000;
            const pid_t child = inChild([&] { saveLevelFile(versions[1], path, {.backup = true}); });
            usleep(random() % (3 * microseconds + 1));
            kill(child, SIGKILL);
            statusOf(child);
            const int found = versionAt(path);
            QVERIFY2(found == 1 || found == 2, qPrintable(path));
            ++outcomes[found - 1];
        }
        qInfo("Kills that left the old level: %d, the new one: %d", outcomes[0], outcomes[1]);
    }
#endif
};

PSY_TEST_SUITE(SavingTest)

} // namespace psy::test

#include "saving_test.moc"
