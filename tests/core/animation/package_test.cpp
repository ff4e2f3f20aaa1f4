#include "core/base/files.h"
#include "core/install/clip_finder.h"
#include "core/install/package_index.h"
#include "core/install/verify.h"
#include "core/level/texture_edits.h"
#include "core/project/open_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace psy::test {

class PackageTest : public QObject {
    Q_OBJECT

    /// The sample install with the sample package.
    struct Install {
        Install() {
            installSampleGame(folder.path());
            copyFolder(dataPath("animation/WorkResource"), folder.filePath("WorkResource"));
            writeFile(package, readFile(dataPath("animation/PsychonautsData2.pkg")));
        }
        /// Has the second writer make the package anew.
        QString repack(const QString& command, const QStringList& arguments) const {
            QFile::remove(index);
            return runTool("jan_cases.py", QStringList{command, package} + arguments).errors;
        }

        QTemporaryDir folder;
        QString package = folder.filePath("PsychonautsData2.pkg");
        QString index = folder.filePath("WorkResource/PCLevelPackFiles/common.apf");
    };

    static QByteArray sample(const QString& name) { return readFile(dataPath("animation/anims/test/" + name)); }
    static QByteArray sampleIndex() { return packageIndexBytes(dataPath("animation/PsychonautsData2.pkg")); }
    static QJsonValue json(const QStringList& arguments) {
        return QJsonDocument::fromJson(runCli(arguments + QStringList("--json")).output.toUtf8()).object();
    }

private Q_SLOTS:
    void filesAreFoundHoweverTheirPathsAreSpelled() {
        const Package package(dataPath("animation/PsychonautsData2.pkg"));
        QCOMPARE(package.files().size(), 16U);
        for (const char* path : {"top.ini", "anims/tes/a.asd", "anims/a b/a.asd", "anims/zoo/a.asd", "scripts/a.lua"}) {
            QCOMPARE(package.find(path)->read(), path);
        }
        QCOMPARE(package.find("WorkResource\\Anims\\Test\\BAKED.jan")->read(), sample("baked.jan"));
        QVERIFY(!package.find("anims/test/baked.pba"));
        QCOMPARE(writePackageIndex(readPackageIndex(sampleIndex())), sampleIndex());
    }

    void aNextThatCountsOnAtTheEndOfABranchIsIgnored() {
        PackageIndex index = readPackageIndex(sampleIndex());
        const QStringList paths = index.paths();
        for (std::size_t node = 0; node < index.nodes.size(); ++node) {
            index.nodes[node].next = static_cast<u16>(node + 1);
        }
        QCOMPARE(index.paths(), paths);
    }

    void aBrokenIndexIsRefusedWithItsCause() {
        const auto refusal = [](const std::function<void(PackageIndex&)>& damage) {
            const Install install;
            PackageIndex index = readPackageIndex(sampleIndex());
            damage(index);
            const QByteArray bytes = writePackageIndex(index);
            writeFile(install.package, readFile(install.package).replace(0, bytes.size(), bytes));
            return errorFrom([&] { const Package opened(install.package); }).section(".pkg: ", 1);
        };
        QCOMPARE(refusal([](auto& index) { index.files[2].size = 1 << 20; }), "File 2 of its index runs past its end.");
        QVERIFY(refusal([](auto& index) { index.files[2].name = 9999; }).contains("offset 9999"));
        QVERIFY(
            refusal([](auto& index) { index.nodes[0].lower = index.nodes[0].higher = 1; }).contains("tree of folders"));
        QVERIFY(refusal([](auto& index) { index.nodes[3].endFile = 17; }).contains("tree of folders"));
        QVERIFY(errorFrom([] { readPackageIndex(sampleIndex().replace(12, 2, "\xFF\xFF")); }).contains("overlap"));
    }

    void texturesAndScenesComeFromThePackageToo() {
        const Install install;
        writeFile(install.folder.filePath("a"), writeDds({PixelFormat::Luminance8, 8, 1, 1, 1, {}, QByteArray(8, 0)}));
        writeFile(install.folder.filePath("b"), bytesOf(sampleLevel("platform")));
        QCOMPARE(install.repack("package", {"a=textures/only/here.dds", "b=props/only.plb"}), "");
        const Game game(install.folder.path());
        Resources resources({}, &game);
        Level level;
        level.textures.edit().push_back({{"workresource\\Textures\\Only\\Here.tga"}});
        Notes notes;
        resources.findTextures(level, notes);
        QCOMPARE(level.textures->front().image->frames[0].width, 8);
        QCOMPARE(level.textures->front().origin, LevelTexture::Origin::Game);
        QVERIFY(resources.gameHasScene("Props/Only.plb"));
        QCOMPARE(bytesOf(resources.findScene("Props/Only.plb", notes).value()), bytesOf(sampleLevel("platform")));
    }

    void aClipIsTheLevelsOwnThenBesideItThenAModsThenTheGames() {
        const Install install;
        const QTemporaryDir project;
        OwnClips own;
        const auto find = [&](const QString& path = "Anims\\Test\\Every_201.jan") {
            const Game game(install.folder.path());
            return ClipFinder(own, project.filePath("level.plb"), &game).find(path);
        };
        QCOMPARE(find()->files, (ClipFiles{sample("every_201.jan"), sample("every_201.pba"), sample("every_201.eve")}));
        QCOMPARE(find()->origin, ClipOrigin::Game);
        writeFileAndFolders(install.folder.filePath("ModResource/m/anims/TEST/every_201.JAN"), sample("baked.jan"));
        QCOMPARE(find()->files, ClipFiles{sample("baked.jan")});
        QCOMPARE(find()->origin, ClipOrigin::Mod);
        writeFileAndFolders(project.filePath("Anims/test/every_201.jan"), sample("part_body.jan"));
        QCOMPARE(find()->clip->tracks()[0].name, "spine|arm");
        writeFile(project.filePath("Anims/test/every_201.pba"), "nonsense");
        QVERIFY(errorFrom([&] { find(); }).contains("every_201.pba: PBA: this is no PBA"));
        own.list.push_back({"Anims/test/every_201.jan", {sample("falling_frames.jan")}});
        QCOMPARE(find()->files.jan, sample("falling_frames.jan"));
        QVERIFY(!find("Anims/test/none.jan"));
        QCOMPARE(find("anims/test/lipsync/short.pba")->clip->shapes().size(), 1U);
    }

    void theClipsThatFitARigAreListed() {
        const Install install;
        const Game game(install.folder.path());
        const QTemporaryDir project;
        writeFileAndFolders(project.filePath("Anims/x/Wave.jan"), sample("part_body.jan"));
        writeFile(project.filePath("Anims/x/Cut.jan"), sample("part_body.jan").chopped(3));
        writeFile(project.filePath("Anims/x/Grin.pba"), sample("every_201.pba"));
        writeFile(project.filePath("Anims/x/Ah.pba"), sample("lipsync/short.pba"));
        const plb::Joint tip{.name = "tip"}, arm{.name = "arm", .children = {{.name = "hand", .children = {tip}}}};
        const plb::Joint root{.name = "Root",
                              .children = {{.name = "spine", .children = {arm}}, {.name = "leg", .children = {tip}}}};
        QStringList rows;
        for (const FittingClip& clip : ClipFinder({}, project.filePath("level.plb"), &game)
                                           .fitting(Rig(std::array{plb::Skeleton{.root = root}}), {"Smile"})) {
            rows.append(QString("%1 %2+%3").arg(clip.path).arg(clip.binding.firstJoint).arg(clip.jointCount));
        }
        QCOMPARE(rows, (QStringList{"Anims/x/Grin.pba 0+0", "Anims/x/Wave.jan 2+3", "anims/test/every_200.jan 0+7",
                                    "anims/test/every_201.jan 0+7", "anims/test/part_body.jan 2+3"}));
    }

    void eachHabitOfAnInstallIsLearned_data() {
        QTest::addColumn<QStringList>("habits");
        QTest::addColumn<QString>("answers");
        QTest::newRow("defaults") << QStringList() << "TRS, last-frame, XAJP 0 0, type 3, TRS with constants";
        QTest::newRow("order") << QStringList{"order=SRT", "totals=RST", "past=1"}
                               << "SRT, last-frame+1, XAJP 0 0, type 3, RST with constants";
        QTest::newRow("header") << QStringList{"tag=NAJP", "flags=16", "mode=3", "rotation=1", "constants=0"}
                                << "TRS, last-frame, NAJP 16 3, type 1, TRS without constants";
    }
    void eachHabitOfAnInstallIsLearned() {
        QFETCH(QStringList, habits);
        QFETCH(QString, answers);
        const Install install;
        QCOMPARE(install.repack("habits", habits), "");
        const GameReport report = verifyGame(Game(install.folder.path()));
        QStringList found;
        for (const auto& answer : report.toJson()["animations"].toObject()["conventions"].toObject()) {
            QVERIFY(answer.toObject()["decided"].toBool());
            found.append(answer.toObject()["value"].toString());
        }
        QCOMPARE(found.join(", "), answers);
        QVERIFY(!report.hasErrors());
    }

    void whatWasLearnedIsUsedUntilThePackageChanges() {
        const Install install;
        const auto learned = [&] {
            const Game game(install.folder.path());
            return janConventions(&game);
        };
        QCOMPARE(install.repack("habits", {"order=RST", "past=1", "tag=NAJP", "flags=16", "mode=3", "rotation=1"}), "");
        const JanConventions expected{1, JanChannel::Rotation, JanHeader::otherTag, 16, 3, {1, 2, 0}};
        QCOMPARE(learned(), expected);
        QCOMPARE(learned(), expected);
        writeFile(install.folder.filePath("a"), "text");
        QCOMPARE(install.repack("package", {"a=a.ini"}), "");
        QCOMPARE(learned(), JanConventions());
    }

    void verifyingNamesNothingOfTheGame() {
        const Install install;
        QJsonValue report = json({"verify-game", install.folder.path()});
        QCOMPARE(report["animations"]["jan"], 5);
        QCOMPARE(report["animations"]["identical"], 11);
        QCOMPARE(report["failures"], QJsonArray());

        writeFile(install.folder.filePath("a"), sample("every_201.jan").left(700));
        writeFile(install.folder.filePath("b"), sample("baked.jan").replace(4, 1, "\x64"));
        QCOMPARE(install.repack("package", {"a=anims/secret/a.jan", "b=anims/secret/b.jan"}), "");
        copyFolder(dataPath("animation/WorkResource"), install.folder.filePath("WorkResource"));
        const Run run = runCli({"verify-game", install.folder.path()});
        QCOMPARE(run.status, 1);
        QVERIFY2(
            run.output.contains("file 0 (JAN), from offset 1024: root > track > channel 0: the file ends too soon"),
            qPrintable(run.output));
        QVERIFY(run.output.contains("3 of its 3 entries"));
        QVERIFY(run.output.section("Skipped", 1).contains("version 100"));
        for (const QString& secret :
             {QString("secret"), QString("spine"), QDir::toNativeSeparators(install.folder.path())}) {
            QVERIFY(!run.output.contains(secret));
        }
    }

    void infoTakesEachKind() {
        const auto info = [](const QString& path) { return json({"info", dataPath("animation/" + path)}); };
        QCOMPARE(info("anims/test/every_200.jan")["frames"], 70000);
        QCOMPARE(info("anims/test/every_201.jan")["joints"][2]["name"], "spine|arm");
        QCOMPARE(info("anims/test/every_201.pba")["shapes"][1]["frames"], 2);
        QCOMPARE(info("anims/test/every_201.eve")["events"][1]["frame"], 33);
        QCOMPARE(info("WorkResource/PCLevelPackFiles/common.apf")["animations"][1]["joints"], 3);
        QCOMPARE(info("PsychonautsData2.pkg")["files"][0]["name"], "top.ini");
        Notes notes;
        QVERIFY(errorFrom([&] {
                    openLevel(dataPath("animation/anims/test/baked.jan"), nullptr, notes);
                }).contains("no level"));
    }

    void extractingWritesOnlyInsideTheFolder() {
        const Install install;
        const QTemporaryDir out;
        QCOMPARE(runCli({"extract", install.package, out.filePath("all")}).status, 0);
        QCOMPARE(filesUnder(out.filePath("all/anims/test")), filesUnder(dataPath("animation/anims/test")));
        QCOMPARE(runCli({"extract", install.index, out.filePath("listed")}).status, 0);
        const QMap<QString, QByteArray> listed = filesUnder(out.filePath("listed/anims/test"));
        QCOMPARE(listed.keys().join(' '), "baked.jan every_201.eve every_201.jan every_201.pba part_body.jan");
        QCOMPARE(listed["every_201.eve"], sample("every_201.eve"));

        writeFile(install.folder.filePath("a"), "a");
        writeFile(install.folder.filePath("b"), "b");
        QCOMPARE(install.repack("package", {"a=../../up.ini", "b=c:/con.ini"}), "");
        const QTemporaryDir around;
        QCOMPARE(runCli({"extract", install.package, around.filePath("x/y/z")}).status, 0);
        QCOMPARE(filesUnder(around.filePath("x/y/z")).size(), 2);
        QCOMPARE(filesUnder(around.path()).size(), 2);
    }
};

PSY_TEST_SUITE(PackageTest)

} // namespace psy::test

#include "package_test.moc"
