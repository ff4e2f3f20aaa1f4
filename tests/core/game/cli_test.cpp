#include "core/base/files.h"
#include "core/logic/rules.h"
#include "core/project/level_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace psy::test {

class CliTest : public QObject {
    Q_OBJECT

    static QJsonDocument jsonOf(const Run& run) { return QJsonDocument::fromJson(run.output.toUtf8()); }
    static Run convert(const QStringList& arguments) {
        return runCli(QStringList{"convert", "--game", "none"} + arguments);
    }

private Q_SLOTS:
    void everySampleConvertsToIdenticalBytes() {
        const QFileInfoList samples = QDir(dataPath("plb")).entryInfoList({"*.plb"});
        QCOMPARE(samples.size(), 9);
        for (const QFileInfo& sample : samples) {
            for (const QString& game : {QString("none"), dataPath("game")}) {
                const QTemporaryDir folder;
                const QString out = folder.filePath("niveau é 関卡.PLB");
                QCOMPARE(runCli({"convert", sample.filePath(), out, "--game", game}).status, 0);
                QVERIFY2(readFile(out) == readFile(sample.filePath()), qPrintable(sample.fileName()));
                QCOMPARE(filesUnder(folder.path()).size(), 1);
            }
        }
    }

    void aModelBecomesAGameBuildAtItsScale() {
        const QTemporaryDir folder;
        const QString model = dataPath("blender/scene.glb");
        const Run run = convert({model, folder.filePath("built.plb")});
        QVERIFY2(run.status == 0 && run.output.contains("They are the defaults"), qPrintable(run.errors));
        QCOMPARE(convert({model, folder.filePath("kept.plb"), "--keep-transforms", "--scale", "0.5"}).status, 0);
        const QJsonObject built = plbcheck(folder.filePath("built.plb"));
        const QJsonObject kept = plbcheck(folder.filePath("kept.plb"));
        QCOMPARE(faultsIn(built) + faultsIn(kept), "");
        for (int side = 0; side < 6; ++side) {
            QVERIFY(std::abs(built["world_bounds"][side].toDouble() - 2 * kept["world_bounds"][side].toDouble()) < 0.1);
        }
        QCOMPARE(filesUnder(folder.filePath("textures/leveltextures/built")).size(), 1);
    }

    void buildRepairsATreeAndKeepsTheFileThatItReplaces() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.plb");
        const QByteArray original = readFile(dataPath("plb/bad_outside_cube.plb"));
        writeFile(path, original);
        QCOMPARE(convert({path, path, "--build"}).status, 0);
        QCOMPARE(faultsIn(plbcheck(path)), "");
        QVERIFY(readFile(path + ".bak") == original);
    }

    void aCopyTakesItsLogicAlongAndABuildSaysThatItCannot() {
        const QTemporaryDir folder;
        const auto path = [&](const char* name) { return folder.filePath(name); };
        Level level = sampleLevel("platform");
        addRule(level, rootNode, {.actions = {{.text = "Hello"}}});
        saveLevelFile(level, path("a.plb"));
        writeFile(path("a.lua"), "function f() end");
        QVERIFY(!runCli({"convert", path("a.plb"), path("b.plb")}).output.contains("no rules"));
        QCOMPARE(readFile(path("b.lua")), "function f() end");
        QVERIFY(runCli({"convert", path("b.plb"), path("c.plb"), "--build"}).output.contains("holds no rules"));
        QVERIFY(!QFileInfo::exists(path("c.lua")));
    }

    void aPackConvertsToGltfAndBack() {
        const QTemporaryDir folder;
        QCOMPARE(convert({samplePack("game_2005"), folder.filePath("level.glb")}).status, 0);
        QCOMPARE(convert({folder.filePath("level.glb"), folder.filePath("level.plb")}).status, 0);
        const QJsonObject summary = plbcheck(folder.filePath("level.plb"));
        QCOMPARE(faultsIn(summary), "");
        QCOMPARE(summary["entities"], jsonOf(runCli({"info", samplePack("game_2005"), "--json"}))["entities"]);
    }

    void infoCountsAsTheSecondReaderDoes() {
        for (const QString name : {"every_field_317", "every_field_319", "hills"}) {
            const QString path = dataPath("plb/" + name + ".plb");
            const QJsonDocument info = jsonOf(runCli({"info", path, "--json"}));
            const QJsonObject expected = plbcheck(path);
            for (const QString key : {"version", "meshes", "fragments", "triangles", "collision_triangles", "entities",
                                      "lights", "triggers", "textures", "joints", "navigation_polygons"}) {
                QVERIFY2(info[key].isDouble() && info[key] == expected[key], qPrintable(name + ' ' + key));
            }
        }
    }

    void packsAreListedCheckedAndExtracted() {
        const Run info = runCli({"info", samplePack()});
        QCOMPARE(info.status, 0);
        QVERIFY(info.output.contains(R"(Props\ancient.plb cannot be read)") && info.output.contains("(32 × 32)"));
        const QString common = samplePack().replace("ZZAA", "common");
        QCOMPARE(jsonOf(runCli({"info", common, "--json"}))["meshes"], 0);
        QCOMPARE(runCli({"check", common, "--game", "none"}).status, 0);
        const Run check = runCli({"check", samplePack(), "--game", "none"});
        QVERIFY2(check.status == 0 && check.output.contains("ancient.plb: warning"), qPrintable(check.output));

        const QTemporaryDir folder;
        QCOMPARE(runCli({"extract", samplePack(), folder.filePath("new")}).status, 0);
        QCOMPARE(plbcheck(folder.filePath("new/ZZAA.plb"))["triangles"],
                 jsonOf(runCli({"info", samplePack(), "--json"}))["triangles"]);
    }

    void checkExitsWithOneForErrors() {
        QCOMPARE(runCli({"check", dataPath("plb/hills.plb"), "--game", "none"}).status, 0);
        const Run run = runCli({"check", dataPath("plb/bad_outside_cube.plb"), "--json", "--game", "none"});
        QCOMPARE(run.status, 1);
        QCOMPARE(jsonOf(run)["problems"][0]["id"], "collision-outside-cube");
    }

    void verifyGameReadsBothSampleInstalls() {
        for (const QString install : {"game", "game_2005"}) {
            const Run run = runCli({"verify-game", dataPath(install), "--json"});
            const QJsonDocument report = jsonOf(run);
            QCOMPARE(run.status, 0);
            QCOMPARE(report["identical"].toInt(), report["scenes"].toInt() - 1);
            QCOMPARE(report["skipped"][0]["item"], "model 1");
            QCOMPARE(report["conventions"]["slots"]["value"], install == "game" ? "04261537" : "01234567");
        }
    }

    void wrongUsageAndBadInputExitWithTwoAndWriteNothing() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("out.plb");
        const QString hills = dataPath("plb/hills.plb");
        const QString model = dataPath("blender/scene.obj");
        writeFile(folder.filePath("cut.plb"), readFile(hills).left(2000));
        const std::vector<std::pair<QStringList, QString>> cases{
            {{}, "verify-game DIR"},
            {{"frobnicate"}, "no command"},
            {{"convert", hills}, "Usage"},
            {{"info", hills, "--jsno"}, "jsno"},
            {{"convert", hills, folder.filePath("out.fbx")}, ".glb"},
            {{"convert", model, out, "--scale", "0,5"}, "comma"},
            {{"convert", model, out, "--scale", "-1"}, "above 0"},
            {{"convert", hills, out, "--scale", "2"}, "only to a model"},
            {{"convert", model, out, "--build", "--keep-transforms"}, "contradict"},
            {{"convert", model, out, "--game", dataPath("plb")}, "not the game's folder"},
            {{"convert", folder.filePath("none.plb"), out}, "none.plb"},
            {{"convert", folder.filePath("cut.plb"), out}, "mesh 'ground' > fragment 0"},
            {{"extract", hills, folder.path()}, "not a level pack"},
            {{"export-mod", hills, "--game", "none"}, "--game DIR"}};
        for (const auto& [arguments, cause] : cases) {
            const Run run = runCli(arguments);
            QVERIFY2(run.status == 2 && run.errors.contains(cause),
                     qPrintable(arguments.join(' ') + ": " + run.errors));
        }
        QCOMPARE(filesUnder(folder.path()).keys(), {"cut.plb"});
        QVERIFY(runCli({"convert", "--help"}).output.contains("--keep-transforms"));
    }
};

PSY_TEST_SUITE(CliTest)

} // namespace psy::test

#include "cli_test.moc"
