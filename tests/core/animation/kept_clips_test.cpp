#include "core/base/files.h"
#include "core/check/check.h"
#include "core/exchange/import.h"
#include "core/level/copy_edits.h"
#include "core/level/own_clips.h"
#include "core/logic/own_script.h"
#include "core/mod/mod_export.h"
#include "core/project/level_file.h"
#include "core/project/open_level.h"
#include "tests/core/logic/cutscenes/scene_level.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

/// A level's own clips: on disk, in its mod and in its rules.
class KeptClipsTest : public QObject, SceneLevel {
    Q_OBJECT

    static constexpr const char* walk = "Anims/rig/Walk.jan";

    QString pathOf(const QString& name) const { return m_folder->filePath(name); }
    static QMap<QString, QString> hashesOf(const Level& source) {
        QMap<QString, QString> hashes;
        for (const OwnClip& clip : ownClips(source).list) {
            hashes[clip.path] = clipHash(clip.bytes());
        }
        return hashes;
    }
    ClipFiles filesOf(const QString& path) const { return ownClips(level).find(path)->bytes(); }
    Level reopened(const QString& path) { return openLevel(path, nullptr, notes); }
    Action playsClip(const QString& clip, bool loops = false) const {
        Action action = newAction(Verb::PlayClip, {m_body});
        action.text = clip;
        action.loops = loops;
        return action;
    }
    static QByteArray withClipsSwapped(const QString& model) {
        return readFile(model)
            .replace("\"Walk\"", "\"____\"")
            .replace("\"Grow\"", "\"Walk\"")
            .replace("\"____\"", "\"Grow\"");
    }
    QMap<QString, QByteArray> modFiles() {
        return filesUnder(exportMod(level, Game(pathOf("game")), {levelPath, {}, true}).folder);
    }

    std::optional<QTemporaryDir> m_folder;
    NodeId m_body = noNode;

private Q_SLOTS:
    void init() {
        reset();
        scene = give(helper("scene"), Cutscene());
        m_folder.emplace();
        QDir().mkpath(pathOf("work"));
        levelPath = pathOf("work/Mine.plb");
        graft(level, rootNode, importModel(dataPath("blender/rig.glb"), {}, notes));
        m_body = nodeNamed(level, "Body");
        QCOMPARE(ownClips(level).list.size(), 4U);
    }

    void theyAreSavedBesideTheLevelAndGoWhereItGoes() {
        saveLevelFile(level, levelPath);
        QCOMPARE(readClipFiles(pathOf("work/") + walk), filesOf(walk));
        QVERIFY(QDir().rename(pathOf("work"), pathOf("moved")));
        const Level moved = reopened(pathOf("moved/Mine.plb"));
        QCOMPARE(hashesOf(moved), hashesOf(level));

        QDir().mkpath(pathOf("copy"));
        saveLevelFile(moved, pathOf("copy/Other.plb"));
        QVERIFY(QDir(pathOf("moved")).removeRecursively());
        QCOMPARE(hashesOf(reopened(pathOf("copy/Other.plb"))), hashesOf(level));
    }

    void aSaveLeavesAnotherFileInTheClipsPlace() {
        writeFileAndFolders(pathOf("work/anims/RIG/walk.jan"), "mine");
        saveLevelFile(level, levelPath);
        QCOMPARE(readFile(pathOf("work/anims/RIG/walk.jan")), "mine");
        QCOMPARE(hashesOf(reopened(levelPath)), hashesOf(level));
    }

    void convertingKeepsABackupOfAClipInItsWay() {
        writeFileAndFolders(pathOf("work/Anims/Mine/Grow.jan"), "mine");
        QCOMPARE(runCli({"convert", dataPath("blender/rig.glb"), levelPath, "--game", "none"}).status, 0);
        QCOMPARE(readFile(pathOf("work/Anims/Mine/Grow.jan.bak")), "mine");
        QCOMPARE(readFile(pathOf("work/Anims/Mine/Grow.jan")), filesOf("Anims/rig/Grow.jan").jan);
    }

    void importingAgainReplacesAClipAndItsFile() {
        const QString model = pathOf("work/moves.glb");
        const auto importAndSave = [&](const QByteArray& bytes) {
            writeFile(model, bytes);
            addOwnClips(level, importClips(model, level, m_body, {}, notes));
            saveLevelFile(level, levelPath);
            level = reopened(levelPath);
            return filesUnder(pathOf("work/Anims/moves"));
        };
        const auto first = importAndSave(readFile(dataPath("blender/rig.glb")));
        const auto swapped = importAndSave(withClipsSwapped(model));
        QCOMPARE(ownClips(level).list.size(), 8U);
        QCOMPARE(swapped["Walk.jan"], first["Grow.jan"]);
        QCOMPARE(swapped["Grow.pba"], first["Walk.pba"]);
        QCOMPARE(swapped.size(), first.size());
    }

    void aLinkedModelBringsItsChangedClips() {
        const QString model = pathOf("work/linked.glb");
        writeFile(model, readFile(dataPath("blender/rig.glb")));
        level = importModel(model, {}, notes);
        const ClipFiles grow = filesOf("Anims/linked/Grow.jan");
        saveLevelFile(level, levelPath);
        level = reopened(levelPath);
        writeFile(model, withClipsSwapped(model));
        reimport(level, level.components.get<ImportLinks>().files.at(0), notes);
        QCOMPARE(ownClips(level).list.size(), 4U);
        QCOMPARE(filesOf("Anims/linked/Walk.jan"), grow);
    }

    void aPathInASideFileCannotLeadOutOfTheFolders() {
        const ClipFiles files = filesOf(walk);
        level.components.set(
            OwnClips{{{"../../out.jan", files}, {pathOf("top.jan"), files}, {"Anims/../../x.jan", files}}});
        atStart({playsClip("../../out.jan")});
        saveLevelFile(level, levelPath);
        installSampleGame(pathOf("game"));
        QCOMPARE(modFiles().keys(files.jan),
                 (QStringList{"Anims/ZZMine/out.jan", "Anims/ZZMine/top.jan", "Anims/ZZMine/x.jan"}));
        const QStringList written = filesUnder(m_folder->path()).keys(files.jan);
        QCOMPARE(written.filter(QRegularExpression("^work/")).size(), 3);
        QCOMPARE(written.size(), 6);
    }

    void theModCarriesThemUntilTheyGo() {
        installSampleGame(pathOf("game"));
        atStart({playsClip("anims\\RIG\\walk")});
        const auto files = modFiles();
        QCOMPARE(files.keys().filter("Anims/").size(), 5);
        QCOMPARE((ClipFiles{files[walk], files["Anims/rig/Walk.pba"]}), filesOf(walk));
        QVERIFY(files["Scripts/ZZ/ZZMine__Rules.lua"].toLower().contains("anims/rig/walk.jan"));
        level.components.remove<OwnClips>();
        QCOMPARE(modFiles().keys().filter("Anims/"), QStringList());
    }

    void aClipOfTheGameIsNeitherReplacedNorCarried() {
        installSampleGame(pathOf("game"));
        writeFile(pathOf("theirs"), filesOf("Anims/rig/Grow.jan").jan);
        runTool("jan_cases.py", {"package", pathOf("game/PsychonautsData2.pkg"), "../theirs=anims/rig/walk.jan",
                                 "../work/../theirs=anims/game/run.jan"});
        add(withText(block(BlockKind::Clip, 0, 1), walk), {.node = {m_body}});
        atStart({playsClip(walk), playsClip("Anims/game/run.jan"), plays()});
        writeFile(ownScriptPath(levelPath), "function go() Global.player:loadAnim('Anims/rig/Walk.jan', 0, 0) end");
        const auto files = modFiles();
        QVERIFY(!files.contains(walk) && files.keys().filter("run.jan").isEmpty());
        QCOMPARE(files["Anims/ZZMine/Walk.jan"], filesOf(walk).jan);
        for (const char* script : {"Scripts/ZZ/ZZMine__Rules.lua", "Scripts/ZZ/ZZMine__Lua.lua"}) {
            QVERIFY2(files[script].contains("Anims/ZZMine/Walk.jan") && !files[script].contains(walk), files[script]);
        }
        QVERIFY(files["Scripts/ZZ/ZZMine__Rules.lua"].contains("Anims/game/run.jan"));
    }

    void aRulePlaysOneAndBlendsToTheNext() {
        atStart({playsClip(walk, true), takes(1), playsClip("Anims/rig/Grow.jan")});
        play();
        wait(0.5F);
        QCOMPARE(thing(m_body)->clips.clip.clip, walk);
        QVERIFY(thing(m_body)->clips.clip.loops && std::abs(thing(m_body)->clips.clip.seconds - 0.5) < 0.04);
        wait(0.6F);
        const PlayingClips now = thing(m_body)->clips;
        QVERIFY(now.clip.clip == "Anims/rig/Grow.jan" && !now.clip.loops && now.previousClip.clip == walk);
        QVERIFY(std::abs(now.clipShare - 0.5F) < 0.2F);
    }

    void razStandsStillForHisClipAndThenIsFree() {
        atStart({says(walk, Verb::PlayRazClip)});
        play();
        runTo(-1000, 0, 0.2F);
        QCOMPARE(game->razClips().clip.clip, walk);
        QCOMPARE(feet().x(), 0);
        runTo(-1000, 0);
        QVERIFY(feet().x() < -980);
    }

    void aClipThatIsMissingOrDoesNotFitIsAProblem() {
        Action onFloor = playsClip(walk);
        onFloor.targets = refsTo({box("crate", {0, 500, 0})});
        atStart({playsClip(walk), playsClip("Anims/rig/Gone.jan"), onFloor});
        QStringList messages;
        for (const Problem& problem : checkLevel(level)) {
            if (problem.kind == ProblemKind::MissingClip || problem.kind == ProblemKind::UnfittingClip) {
                messages.append(problem.message);
            }
        }
        QCOMPARE(messages.size(), 2);
        QCOMPARE(messages.filter("Gone.jan' is not beside").size(), 1);
        QCOMPARE(messages.filter("Walk.jan' fits no skeleton or blend shape of 'crate'").size(), 1);
    }
};

PSY_TEST_SUITE(KeptClipsTest)

} // namespace psy::test

#include "kept_clips_test.moc"
