#include "core/base/error.h"
#include "core/base/files.h"
#include "core/level/copy_edits.h"
#include "core/level/identity.h"
#include "core/level/scene_conversion.h"
#include "core/level/texture_edits.h"
#include "core/octree/octree_builder.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"
#include "core/project/side_file.h"
#include "core/project/transfer.h"
#include "core/texture/texture.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <random>

#ifdef Q_OS_UNIX

#include <grp.h>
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
    /// The child exits with 0 if `work` is done, and 1 if it throws an Error that names the cause.
    static pid_t inChild(const std::function<void()>& work, const QString& cause = {}) {
        const pid_t child = fork();
        if (child == 0) {
            try {
                work();
            } catch (const Error& error) {
                _exit(error.message().contains(cause) ? 1 : 2);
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

    void aSaveThatChangesNothingOrIsCancelledKeepsThePreviousVersion() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        saveLevelFile(version(1), path, {.backup = true});
        Level level = version(2);
        const auto writer = std::make_shared<SideFileWriter>();
        for (int again = 0; again < 4; ++again) {
            saveLevelFile(level, path, {.backup = true, .writer = again < 3 ? writer : nullptr});
            QCOMPARE(versionAt(path + ".bak"), 1);
            Notes notes;
            level = again == 0 ? level : openLevel(path, nullptr, notes);
            level.reserveIds(level.idLimit() + 5);
            level.components.set(newIdentity());
        }

        Level bare = version(3);
        bare.textures = {};
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveLevelFile(bare, path, {.backup = true}, cancelled));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).join(' '),
                 "a.plb a.plb.bak a.psyedit.json a.psyedit.json.bak");
        QCOMPARE(std::pair(versionAt(path), versionAt(path + ".bak")), std::pair(2, 1));

        // A change to the side file alone is a new version.
        level.edit(nodeNamed(level, "2")).locked = true;
        saveLevelFile(level, path, {.backup = true});
        QCOMPARE(versionAt(path + ".bak"), 2);
    }

    void aPreviousVersionWithNoSideFileTakesNoLaterOne() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        Level level = sampleLevel("hills");
        saveLevelFile(level, path);
        level.edit(rootNode).locked = true;
        saveLevelFile(level, path, {.backup = true});
        Notes notes;
        QVERIFY(readLevelFile(path, notes)[rootNode].locked && !readLevelFile(path + ".bak", notes)[rootNode].locked);
        QCOMPARE(notes, Notes());
    }

    void aSideFileThatCannotBeReadWholeIsKept_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("damaged") << QByteArray("]}") << QByteArray();
        QTest::newRow("newer") << QByteArray(R"("version":2)") << QByteArray(R"("version":3)");
        QTest::newRow("unknown setting") << QByteArray("octree") << QByteArray("weather");
        QTest::newRow("wrong type") << QByteArray(R"("leafSize":1)") << QByteArray(R"("leafSize":"one")");
    }
    void aSideFileThatCannotBeReadWholeIsKept() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        for (const QString kept : {"a.psyedit.json.kept", "a.psyedit.json.kept2"}) {
            saveLevelFile(version(1), path);
            const QByteArray unread = readFile(sideFilePath(path)).replace(from, to);
            writeFile(sideFilePath(path), unread);
            Notes notes;
            const Level level = readLevelFile(path, notes);
            QVERIFY2(notes.size() == 1 && notes[0].contains(kept), qPrintable(notes.join('\n')));
            saveLevelFile(level, path, {.backup = true});
            saveLevelFile(version(2), path, {.backup = true});
            QCOMPARE(readFile(folder.filePath(kept)), unread);
        }
    }

    void renamedCopiedAndSwappedLevelsFindTheirSideFiles() {
        const QTemporaryDir folder;
        const auto settingOf = [&](const char* name) {
            Notes notes;
            const Level level = readLevelFile(folder.filePath(name), notes);
            return level[level[rootNode].children->front()].components.get<OctreeSettings>().leafSize;
        };
        QDir files(folder.path());
        saveLevelFile(version(1), folder.filePath("a.plb"));
        saveLevelFile(version(2), folder.filePath("b.plb"));
        QVERIFY(files.rename("a.plb", "Château.PLB"));
        QCOMPARE(settingOf("Château.PLB"), 1);
        QVERIFY(QFile::copy(folder.filePath("b.plb"), folder.filePath("b - Copy.plb")));
        QCOMPARE(settingOf("b - Copy.plb"), 2);
        QVERIFY(files.rename("b.plb", "a.plb") && files.rename("Château.PLB", "b.plb"));
        QCOMPARE(std::pair(settingOf("a.plb"), settingOf("b.plb")), std::pair(2, 1));

        // Saving one of them must not cost the other its settings.
        Notes notes;
        saveLevelFile(readLevelFile(folder.filePath("a.plb"), notes), folder.filePath("a.plb"));
        QCOMPARE(std::pair(settingOf("a.plb"), settingOf("b.plb")), std::pair(2, 1));
    }

    void aGameBuildInPlaceLeavesNoStaleSideFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        saveLevelFile(version(1), path);
        QCOMPARE(runCli({"convert", path, path, "--build", "--game", "none"}).status, 0);
        QVERIFY(!QFile::exists(sideFilePath(path)));
        QCOMPARE(versionAt(path + ".bak"), 1);
        Notes notes;
        readLevelFile(path, notes);
        QCOMPARE(notes, Notes());
    }

    void texturesThatWantOneFileEachGetTheirOwn() {
        Level level;
        for (u8 red = 0; red < 40; ++red) {
            // All these names come to the same file name.
            const auto image = std::make_shared<Texture>(makeTexture(
                {128, 128, std::vector(16384, Rgba{u8(red * 6), u8(red % 2 * 255), u8(red % 4 * 80), 255})}));
            level.textures.edit().push_back(
                {{QString("folder%1/skin.dds").arg(red)}, LevelTexture::Origin::New, image});
        }
        QByteArray first;
        for (int round = 0; round < 10; ++round) {
            const QTemporaryDir folder;
            saveLevelFile(level, folder.filePath("a.plb"));
            Notes notes;
            const Level opened = openLevel(folder.filePath("a.plb"), nullptr, notes);
            for (std::size_t index = 0; index < level.textures->size(); ++index) {
                QVERIFY(opened.textures->at(index).image->frames == level.textures->at(index).image->frames);
            }
            first = round == 0 ? bytesOf(opened) : first;
            QCOMPARE(bytesOf(opened), first);
        }
    }

    void theClipboardKeepsEveryFrameOfATexture() {
        Level level = version(1);
        Texture animated = *level.textures->front().image;
        animated.frames.push_back(version(2).textures->front().image->frames[0]);
        animated.framesPerSecond = 12;
        level.textures.edit()[0].image = std::make_shared<Texture>(animated);
        const Level pasted = unpackTransfer(packForTransfer(extractNodes(level, std::array{rootNode})));
        QVERIFY(pasted.textures->at(0).image->frames == animated.frames);
        QCOMPARE(pasted.textures->at(0).image->framesPerSecond, 12);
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
    void aLevelOpensAndSavesThroughASymbolicLink() {
        const QTemporaryDir folder;
        const QTemporaryDir desktop;
        const QString path = folder.filePath("a.plb");
        const QString link = desktop.filePath("shortcut.plb");
        saveLevelFile(version(1), path);
        QVERIFY(QFile::link(path, link));
        QCOMPARE(versionAt(link), 1);
        saveLevelFile(version(2), link, {.backup = true});
        QCOMPARE(std::tuple(versionAt(path), versionAt(link), versionAt(backupPath(link))), std::tuple(2, 2, 1));
        QCOMPARE(QDir(desktop.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"shortcut.plb"});
    }

    void aFullDiskLeavesTheOldLevel() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        saveLevelFile(version(3), path);
        saveLevelFile(version(1), path, {.backup = true});
        const Level next = version(2);
        // Room for no texture, for no side file, and for part of the PLB.
        for (const rlim_t room : {0, 200, 20'000}) {
            QCOMPARE(statusOf(inChild(
                         [&] {
                             std::signal(SIGXFSZ, SIG_IGN);
                             const rlimit limit{room, room};
                             setrlimit(RLIMIT_FSIZE, &limit);
                             saveLevelFile(next, path, {.backup = true});
                         },
                         qt_error_string(EFBIG))),
                     1);
            QCOMPARE(versionAt(path + ".bak"), 3);
            QCOMPARE(versionAt(path), 1);
        }
    }

    void aReadOnlyFolderLeavesTheOldLevel() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb");
        saveLevelFile(version(1), path);
        const Level next = version(2);
        const auto writable = QFile::permissions(folder.path());
        const auto failsWith = [&](const QString& cause) {
            const auto save = [&] {
                constexpr uid_t nobody = 65534;
                if (geteuid() != 0 || (setgid(nobody) == 0 && setgroups(0, nullptr) == 0 && setuid(nobody) == 0)) {
                    saveLevelFile(next, path, {.backup = true});
                }
            };
            return statusOf(inChild(save, cause)) == 1;
        };
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ReadOther);
        const bool namesTheFile = failsWith("read-only");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther | QFile::WriteOther);
        const bool namesTheFolder = failsWith(qt_error_string(EACCES));
        QFile::setPermissions(folder.path(), writable);
        QVERIFY(namesTheFile && namesTheFolder);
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
            QVERIFY(!QFile::exists(path + ".bak") || versionAt(path + ".bak") == 1);
            saveLevelFile(versions[0], path, {.backup = true});
            QCOMPARE(versionAt(path), 1);
            QVERIFY(found == 1 || versionAt(path + ".bak") == 2);
        }
        qInfo("Kills that left the old level: %d, the new one: %d", outcomes[0], outcomes[1]);
    }
#endif
};

PSY_TEST_SUITE(SavingTest)

} // namespace psy::test

#include "saving_test.moc"
