#include "core/author/prefabs/prefab_edits.h"
#include "core/check/check.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/mod/mod_export.h"
#include "core/project/level_file.h"
#include "core/project/transfer.h"
#include "tests/core/logic/cutscenes/scene_level.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

/// A cutscene in files, copies, checks and the mod.
class KeptCutscenesTest : public QObject {
    Q_OBJECT

    /// A guard walks while the camera watches him, and a rule of the cutscene's own plays it.
    struct Patrol : SceneLevel {
        Patrol() {
            add(block(BlockKind::Move, 0, 2, {{{0, 0, 500}}, {{800, 0, 500}}}), {{guard}});
            Block shot = block(BlockKind::FixedShot, 0, 2, {{{400, 100, 0}}});
            shot.target = {{guard}};
            add(shot);
            add(doing(2, newAction(Verb::Hide, {guard})));
            when(Event::LevelStarts, {}, {plays()}, {}, scene);
        }

        QStringList problems() const {
            QStringList lines;
            for (const Problem& problem : checkLevel(level)) {
                lines.append(problem.id() + ' ' + problem.message);
            }
            return lines;
        }

        NodeId guard = box("guard", {0, 0, 500});
    };

    /// Half way, the camera looks straight at the one that walks, and that is the one that goes at the end.
    static void verifyPatrol(const Level& level, NodeId scene, const Vec3& shift = Vec3::Zero()) {
        const Staging staging(level, scene);
        const CutsceneMoment moment = staging.at(1);
        QCOMPARE(moment.actors.size(), 2U);
        PSY_COMPARE_NEAR(worldTransform(level, moment.actors[1].who.id()).translation(), Vec3(0, 0, 500) + shift, 0.01);
        PSY_COMPARE_NEAR(moment.actors[1].pose.translation(), Vec3(400, 0, 500) + shift, 0.01);
        PSY_COMPARE_NEAR(moment.camera.pose() * Vec3(0, 0, -500), Vec3(400, 100, 500) + shift, 0.01);
        QVERIFY(staging.at(2).actors[1].isHidden);
        QCOMPARE(findRule(level, {scene, 0})->actions[0].targets[0].id, scene);
    }

private Q_SLOTS:
    void itSurvivesSavingGltfAndTheClipboard() {
        Patrol made;
        const QTemporaryDir folder;
        made.level.edit(made.guard).setName("renamed");
        saveLevelFile(made.level, folder.filePath("a.plb"));
        const Level read = readLevelFile(folder.filePath("a.plb"), made.notes);
        QVERIFY(read[made.scene].components == made.level[made.scene].components);
        verifyPatrol(read, made.scene);

        exportGltf(made.level, folder.filePath("a.glb"), made.notes);
        const Level imported = importModel(folder.filePath("a.glb"), {}, made.notes);
        QCOMPARE(cutscenesOf(imported).size(), 1U);
        verifyPatrol(imported, cutscenesOf(imported)[0]);

        Level other = LogicLevel().level;
        graft(other, rootNode,
              unpackTransfer(packForTransfer(extractNodes(made.level, NodeIds{made.scene, made.guard}))));
        verifyPatrol(other, cutscenesOf(other).at(0));
    }

    void eachCopyOfAPrefabHasItsOwnActorAndFollowsAnEdit() {
        Patrol made;
        Level before = made.level;
        const NodeId first = makePrefab(made.level, NodeIds{made.scene, made.guard}, Vec3::Zero());
        const NodeId second = duplicateNodes(made.level, NodeIds{first})[0];
        settle(before, made.level);
        made.place(second, made.at({0, 0, 2000}));
        before = made.level;
        made.change([](Cutscene& scene) { scene.isSkippable = false; });
        settle(before, made.level);
        const NodeIds scenes = cutscenesOf(made.level);
        QCOMPARE(scenes.size(), 2U);
        verifyPatrol(made.level, scenes[0]);
        verifyPatrol(made.level, scenes[1], {0, 0, 2000});
        QVERIFY(!made.level[scenes[1]].components.get<Cutscene>().isSkippable);
    }

    void aDeletedActorIsReportedAndTheRestStillPlays() {
        Patrol made;
        QCOMPARE(made.problems(), QStringList());
        removeNodes(made.level, NodeIds{made.guard});
        QCOMPARE(made.problems(),
                 (QStringList{"incomplete-cutscene The actor of a track was deleted.",
                              "incomplete-cutscene Fixed Shot at 0 s: Its target was deleted. Pick a place.",
                              "incomplete-cutscene Hide something at 2 s: Its target was deleted. Pick a mesh or an "
                              "entity."}));
        made.play();
        PSY_COMPARE_NEAR(made.game->screen().camera->pose.translation(), Vec3(400, 100, 0), 0.01);
    }

    void theChecksKnowWhatCutscenesDo() {
        Patrol made;
        const NodeId later = made.give(made.helper("later"), Cutscene());
        Block follow = made.block(BlockKind::Follow, 1, 1, {{{0, 100, -300}}});
        follow.target = theRaz;
        made.add(follow, {}, later);
        made.add(made.doing(0, made.says("seen", Verb::SetFlag)));
        QCOMPARE(made.problems(), {"incomplete-cutscene No rule plays this cutscene."});
        made.when(Event::CutsceneEnds, {made.scene}, {made.plays(later)},
                  {.condition = Condition::FlagIsSet, .flag = "Seen"});
        QVERIFY(made.problems().join("").contains("Follow at 1 s: The game cannot say where Raz is"));
        made.add(made.block(BlockKind::Place, 1, 1, {{}}), theRaz, later);
        QCOMPARE(made.problems(), QStringList());

        made.add(made.doing(0, made.plays(later)), {}, later);
        QCOMPARE(made.problems(), QStringList());
        made.add(made.doing(0, made.plays()), {}, later);
        QCOMPARE(made.problems().filter("endless-loop").size(), 1);
    }

    void aPickupThatOnlyWatchingWouldTakeIsReported() {
        Patrol made;
        made.add(made.block(BlockKind::Move, 1, 2, {{}, {{-2000, 0, 0}}}), theRaz);
        for (const Vec3& place : {Vec3(-2000, 0, 0), Vec3(-900, 0, 200), Vec3(400, 0, 500)}) {
            made.entity("clear", "Global.Collectibles.Figment", place);
        }
        QCOMPARE(made.problems().filter("incomplete-cutscene"), QStringList());
        made.entity("passed", "Global.Collectibles.Figment", {-930, 50, 20});
        QCOMPARE(made.problems().filter("Move at 1 s: Raz may take 'passed'").size(), 1);
        made.change([](Cutscene& scene) { scene.isSkippable = false; });
        QCOMPARE(made.problems().filter("incomplete-cutscene"), QStringList());
    }

    void aLineStaysTextOrIsRefused() {
        Patrol made;
        made.add(made.withText(made.block(BlockKind::Line, 0, 1), "It’s \"café\" ]] \\ '"), {{made.guard}});
        made.play();
        QCOMPARE(made.heard(), "It's \"café\" ]] \\ '");
        made.add(made.withText(made.block(BlockKind::Line, 1.5F, 1), "止まれ"), theRaz);
        QVERIFY(made.problems().value(0).startsWith("logic-cannot-be-built Cutscene 'scene': Spoken Line at 1.5 s: "));
        QVERIFY_THROWS_EXCEPTION(Error, made.play());
    }

    void theModHasTheLuaThatThePlaytestRuns() {
        Patrol made;
        const QTemporaryDir folder;
        installSampleGame(folder.filePath("game"));
        const QString path = folder.filePath("Hills.plb");
        const Game game(folder.filePath("game"));
        const QMap<QString, QByteArray> files = filesUnder(exportMod(made.level, game, {path, {}, true}).folder);
        const QString rules = "Scripts/Hi/Hills__Rules.lua";
        QCOMPARE(files[rules], buildForPlaytest(made.level, path, &game, made.notes).scripts[rules].text);
        QCOMPARE(files[rules].count(":cutscene("), 1);
        QCOMPARE(QStringList(files.keys()).filter("actor1.plb").size(), 1);
    }
};

PSY_TEST_SUITE(KeptCutscenesTest)

} // namespace psy::test

#include "kept_cutscenes_test.moc"
