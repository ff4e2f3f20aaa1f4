#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/level/queries.h"
#include "core/logic/cutscenes/cutscene_wiring.h"
#include "core/logic/cutscenes/key_edits.h"
#include "core/logic/cutscenes/new_blocks.h"
#include "core/logic/rule_handle.h"
#include "core/project/new_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <numeric>
#include <random>

namespace psy::test {

class CutsceneEditsTest : public QObject {
    Q_OBJECT

    /// A turned cutscene away from the origin, whose tracks are the camera, a statue, fades, sounds and actions.
    struct Studio {
        static constexpr int cameraTrack = 0, statueTrack = 1, fadeTrack = 2, soundTrack = 3, actionTrack = 4;

        Level level = newLevel();
        NodeId statue = addProp(level, rootNode, "statue.plb", Affine(Eigen::Translation3f(400, 0, -300)));
        NodeId id = addCutscene(level, rootNode, {100, 20, 50}, {statue});
        BlockCues cues{{{0, 500, 1000}, 20, -25}, {-300, 0, -200}};

        Studio() { level.edit(id).as<Helper>()->rotation.y() = 0.7F; }
        const Cutscene& scene() const { return *level[id].components.find<Cutscene>(); }
        const Block& block(u32 block) const { return *findBlock(scene(), block); }
        u32 add(int track, BlockKind kind, double time) { return addNewBlock(level, id, track, {kind}, time, cues); }
        void change(const std::function<void(Cutscene&)>& apply) { changeCutscene(level, id, apply); }
        Stance cameraAt(double time) const { return Staging(level, id).cameraAt(time); }
    };

    static bool looksAlike(const Stance& a, const Stance& b) {
        return (a.position - b.position).norm() < 0.1F && a.pose().linear().isApprox(b.pose().linear(), 1e-3F) &&
               std::abs(a.fieldOfView - b.fieldOfView) < 0.01F;
    }

private Q_SLOTS:
    void keysFromTheViewMakeOneMoveThatMeetsThemOnTime() {
        Studio studio;
        const std::map<double, Stance> views{{1, {{0, 500, 1000}, 0, -20}},
                                             {4, {{900, 300, 0}, 90, -10, 15, 30}},
                                             {5.5, {{500, 800, -900}, 170, -40}},
                                             {11, {{-700, 200, 0}, -100, 5}}};
        for (const double time : {1.0, 4.0, 11.0, 5.5}) {
            setCameraKey(studio.level, studio.id, time, views.at(time));
        }
        const std::vector<Block>& shots = studio.scene().tracks.front().blocks;
        QCOMPARE(shots.size(), 1U);
        QCOMPARE(shots.front().start, 1.0F);
        QCOMPARE(shots.front().seconds, 10.0F);
        for (const auto& [time, view] : views) {
            QVERIFY(looksAlike(studio.cameraAt(time), view));
        }
        QCOMPARE(setCameraKey(studio.level, studio.id, 4.005, views.at(1)).key, 1);
        QCOMPARE(studio.scene().tracks.front().blocks.front().keys.size(), 4U);
    }

    void aKeyFramesEveryKindOfShotFromWhereTheViewIs() {
        const Stance view{{-600, 350, 200}, -60, -15, 5, 40};
        for (const BlockKind kind : {BlockKind::FixedShot, BlockKind::SideTrack, BlockKind::Orbit, BlockKind::Follow}) {
            Studio studio;
            studio.add(Studio::statueTrack, BlockKind::Move, 0);
            const u32 shot = studio.add(Studio::cameraTrack, kind, 0);
            PSY_COMPARE_NEAR(studio.cameraAt(0).position, studio.cues.view.position, 0.1);
            QCOMPARE(setCameraKey(studio.level, studio.id, 1.3, view).block, shot);
            PSY_COMPARE_NEAR(studio.cameraAt(1.3).position, view.position, 0.1);
            QCOMPARE(studio.cameraAt(1.3).fieldOfView, 40.0F);
            QCOMPARE(studio.block(shot).kind, kind);
            QVERIFY(setCameraKey(studio.level, studio.id, 3, view).block != shot);
        }
    }

    void newBlocksStartFromTheViewAndTheSelection() {
        Studio studio;
        const u32 walk = studio.add(Studio::statueTrack, BlockKind::Move, 2);
        const Staging staging(studio.level, studio.id);
        PSY_COMPARE_NEAR(staging.actorAt({{studio.statue}}, 2).position, Vec3(400, 0, -300), 0.01);
        PSY_COMPARE_NEAR(staging.actorAt({{studio.statue}}, studio.block(walk).end()).position, Vec3(-300, 0, -200),
                         0.01);
        QCOMPARE(studio.block(studio.add(Studio::statueTrack, BlockKind::Move, 1.5)).seconds, 0.5F);

        QCOMPARE(studio.block(studio.add(Studio::fadeTrack, BlockKind::Fade, 0)).coverTo, 0.0F);
        QCOMPARE(studio.block(studio.add(Studio::fadeTrack, BlockKind::Fade, 3)).coverTo, 1.0F);
        QCOMPARE(studio.block(studio.add(Studio::fadeTrack, BlockKind::Fade, 5)).coverTo, 0.0F);

        studio.cues.selection = {nodeNamed(studio.level, "start", NodeKind::Entity)};
        QVERIFY(studio.block(studio.add(Studio::cameraTrack, BlockKind::Orbit, 0)).target.isRaz);
        studio.cues.selection = {studio.statue};
        const u32 hide =
            addNewBlock(studio.level, studio.id, Studio::actionTrack, {.verb = Verb::Hide}, 1, studio.cues);
        QCOMPARE(studio.block(hide).action.targets, refsTo({studio.statue}));
        QVERIFY_THROWS_EXCEPTION(Error, studio.add(Studio::soundTrack, BlockKind::Orbit, 0));
    }

    void aMeshThatLiesOnItsSideStaysSoAndOnTheGround() {
        for (const BlockKind kind : {BlockKind::Move, BlockKind::Place}) {
            Studio studio;
            const NodeId log = addMesh(studio.level, "log", boxGeometry({Vec3(-30, -150, -30), Vec3(30, 150, 30)}));
            studio.level.edit(log).mesh()->rotation.z() = pi / 2;
            studio.change([&](Cutscene& scene) { scene.tracks[Studio::statueTrack].actor = {{log}}; });
            studio.add(Studio::statueTrack, kind, 0);
            const Affine pose = Staging(studio.level, studio.id).actorAt({{log}}, 10).pose();
            PSY_COMPARE_NEAR(pose.translation(), Vec3(-300, 30, -200), 0.01);
            PSY_COMPARE_NEAR(pose.linear().col(0), Vec3(0, 1, 0), 1e-4);
        }
    }

    void splittingChangesNothingThatIsSeen() {
        std::mt19937 random(5);
        Studio studio;
        for (int index = 0; index < 6; ++index) {
            studio.cues.view = {{300.0F * static_cast<float>(index), 400, 900}, 30.0F * static_cast<float>(index), -20};
            studio.cues.focus.x() += 250;
            const u32 shot = studio.add(Studio::cameraTrack, static_cast<BlockKind>(index), 2 * index);
            changeBlocks(studio.level, studio.id, {shot}, [](Block& block) { block.blendSeconds = 0.8F; });
            studio.add(Studio::statueTrack, index % 2 == 0 ? BlockKind::Move : BlockKind::Turn, 2 * index);
            studio.add(Studio::fadeTrack, BlockKind::Fade, 2 * index);
        }
        const Staging whole(studio.level, studio.id);
        BlockIds all(200);
        std::iota(all.begin(), all.end(), 1);
        std::size_t halves = 0;
        for (int cut = 0; cut < 30; ++cut) {
            const double time = static_cast<double>(random() % 360) / 30;
            studio.change([&](Cutscene& scene) { halves += splitBlocks(scene, all, time).size(); });
        }
        QVERIFY(halves > 40);
        const Staging split(studio.level, studio.id);
        for (int step = 0; step < 170; ++step) {
            const CutsceneMoment before = whole.at(step * 0.071), after = split.at(step * 0.071);
            QVERIFY2(looksAlike(before.camera, after.camera), qPrintable(QString::number(step * 0.071)));
            QVERIFY2(looksAlike(Stance::of(before.actors.back().pose), Stance::of(after.actors.back().pose)),
                     qPrintable(QString::number(step * 0.071)));
            QVERIFY(std::abs(before.fadeCover - after.fadeCover) < 1e-3F);
        }
    }

    void blocksMoveAndResizeWithinBounds() {
        Studio studio;
        const BlockIds shots{studio.add(Studio::cameraTrack, BlockKind::FixedShot, 1),
                             studio.add(Studio::cameraTrack, BlockKind::CameraMove, 4)};
        studio.change([&](Cutscene& scene) { moveBlocks(scene, shots, -10); });
        QCOMPARE(spanOfBlocks(studio.scene(), shots), std::pair(0.0, 5.0));
        studio.change([&](Cutscene& scene) { resizeBlocks(scene, shots, BlockEnd::Start, -0.5); });
        QCOMPARE(spanOfBlocks(studio.scene(), {shots[0]}), std::pair(0.0, 2.0));
        QCOMPARE(spanOfBlocks(studio.scene(), {shots[1]}), std::pair(2.5, 5.0));
        studio.change([&](Cutscene& scene) { resizeBlocks(scene, shots, BlockEnd::End, -9); });
        QCOMPARE(studio.block(shots[1]).seconds, 1.0F / 30);

        const u32 sound = addNewBlock(studio.level, studio.id, Studio::soundTrack, {.verb = Verb::Sound}, 1, {});
        studio.change([&](Cutscene& scene) {
            moveBlocksToTrack(scene, shots, Studio::fadeTrack);
            moveBlocksToTrack(scene, {sound}, Studio::actionTrack);
            moveBlocksToTrack(scene, {}, Studio::actionTrack);
        });
        QCOMPARE(trackOfBlock(studio.scene(), shots[0]), Studio::cameraTrack);
        QCOMPARE(trackOfBlock(studio.scene(), sound), Studio::actionTrack);
    }

    void keysKeepTheirOrderAndTheShotItsPlace() {
        Studio studio;
        const u32 shot = studio.add(Studio::cameraTrack, BlockKind::FixedShot, 2);
        changeBlocks(studio.level, studio.id, {shot}, [](Block& block) {
            insertKey(block, 4);
            insertKey(block, 3);
            moveKeys(block, std::array{0, 1}, 5);
        });
        const auto timeOf = [&](int key) { return studio.block(shot).timeOf(studio.block(shot).keys[key].at); };
        QVERIFY(timeOf(0) > 3.9 && timeOf(0) < timeOf(1) && timeOf(1) < 4 && std::abs(timeOf(2) - 4) < 1e-6);
        changeKeys(studio.level, studio.id, std::array{KeyPlace{shot, 0}},
                   [](Stance& stance) { transformStance(stance, Affine(Eigen::AngleAxisf(pi / 2, Vec3::UnitY()))); });
        changeBlocks(studio.level, studio.id, {shot}, [](Block& block) { removeKeys(block, std::array{0}); });
        QVERIFY(looksAlike(studio.cameraAt(2), {{1000, 500, 0}, 110, -25}));
    }

    void anotherKindOrTargetLeavesTheCameraWhereItIs() {
        Studio studio;
        const u32 shot = studio.add(Studio::cameraTrack, BlockKind::FixedShot, 0);
        changeBlocksInPlace(studio.level, studio.id, {shot}, [](Block& block) { block.kind = BlockKind::Follow; });
        changeBlocksInPlace(studio.level, studio.id, {shot}, [&](Block& block) { block.target = {{studio.statue}}; });
        PSY_COMPARE_NEAR(studio.cameraAt(0).position, Vec3(0, 500, 1000), 0.1);
    }

    void pastedBlocksKeepTheirPlaceInTheWorld() {
        Studio studio;
        const BlockIds ids{studio.add(Studio::cameraTrack, BlockKind::Orbit, 3),
                           studio.add(Studio::statueTrack, BlockKind::Move, 4)};
        const NodeId other = addCutscene(studio.level, rootNode, {-900, 0, 0});
        QCOMPARE(pasteBlocks(studio.level, other, copyBlocks(studio.level, studio.id, ids), 10).size(), 2U);
        QVERIFY(looksAlike(Staging(studio.level, other).cameraAt(11.5), studio.cameraAt(4.5)));
        QCOMPARE(studio.level[other].components.get<Cutscene>().tracks[1].actor, Who{{studio.statue}});
    }

    void whatIsRefusedChangesNothing() {
        Studio studio;
        const u32 shot = studio.add(Studio::cameraTrack, BlockKind::FixedShot, 0);
        const Level before = studio.level;
        studio.change([](Cutscene&) {});
        QVERIFY_THROWS_EXCEPTION(Error, studio.change([&](Cutscene& scene) { moveBlocks(scene, {shot}, 3599); }));
        QVERIFY_THROWS_EXCEPTION(Error, studio.change([](Cutscene& scene) { scene.tracks[0].blocks.resize(5001); }));
        QVERIFY_THROWS_EXCEPTION(Error, changeCutscene(studio.level, studio.statue, [](Cutscene&) {}));
        QVERIFY(studio.level.isSameAs(before));
        studio.level.edit(studio.id).locked = true;
        QVERIFY_THROWS_EXCEPTION(Error, studio.add(Studio::cameraTrack, BlockKind::FixedShot, 5));
    }

    void blocksOfADamagedFileGetIdsOfTheirOwn() {
        Studio studio;
        studio.level.edit(studio.id).components.set(
            Cutscene{{{.blocks = {{.id = 7, .start = 1}, {.id = 7, .start = 2}, {.id = ~0U, .start = 3}}}}});
        const u32 second = editableCutscene(studio.level[studio.id]).tracks[0].blocks[1].id;
        studio.change([&](Cutscene& scene) { removeBlocks(scene, {second}); });
        const std::vector<Block>& left = studio.scene().tracks[0].blocks;
        QVERIFY(left.size() == 2 && left[0].start == 1 && left[1].start == 3 && left[1].id < blockIdLimit);
    }

    void oneStepWiresItToARule() {
        Studio studio;
        QVERIFY(rulesPlaying(studio.level, studio.id).empty());
        playWhen(studio.level, studio.id, Event::LevelStarts);
        playWhen(studio.level, studio.id, Event::LevelStarts);
        const NodeId trigger = playWhenNear(studio.level, studio.id, {500, 40, 0});
        const std::vector<RulePlace> rules = rulesPlaying(studio.level, studio.id);
        QCOMPARE(rules.size(), 2U);
        QCOMPARE(describeRule(studio.level, *findRule(studio.level, rules[1])),
                 "Raz enters cutscene_trigger (once) → Play cutscene");
        QVERIFY(worldBounds(studio.level, std::array{trigger}).contains(Vec3(500, 100, 0)));
    }
};

PSY_TEST_SUITE(CutsceneEditsTest)

} // namespace psy::test

#include "cutscene_edits_test.moc"
