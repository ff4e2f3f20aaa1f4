#include "core/logic/cutscenes/takes.h"
#include "tests/core/logic/cutscenes/scene_level.h"
#include "tests/support/suite.h"

namespace psy::test {

/// The expected values are worked out by hand.
class StagingTest : public QObject {
    Q_OBJECT

    using enum BlockKind;

    static Vec3 looking(const Stance& camera) { return -camera.pose().linear().col(2); }
    static Vec3 facing(const Stance& actor) { return actor.pose().linear().col(2); }

private Q_SLOTS:
    void aFixedShotZoomsAndRollsButStaysAndIsCutFrom() {
        SceneLevel made;
        made.add(made.block(FixedShot, 1, 2, {{{10, 20, 30}, 90, -30, 0, 60}, {{500, 0, 0}, 0, 0, 40, 20}}));
        made.add(made.block(FixedShot, 4, 1, {{{7, 8, 9}}}));
        const Staging staging = made.staging();
        QCOMPARE(staging.seconds(), 5);
        QVERIFY(staging.cameraAt(2) == (Stance{{10, 20, 30}, 90, -30, 20, 40}));
        PSY_COMPARE_NEAR(looking(staging.cameraAt(2)), Vec3(-0.8660F, -0.5F, 0), 1e-4);
        QVERIFY(staging.cameraAt(3.9999) == (Stance{{10, 20, 30}, 90, -30, 40, 20}));
        QVERIFY(staging.cameraAt(4) == (Stance{{7, 8, 9}}));
        // The game's camera: 735 back at 14°, from a point 150 above Raz, who faces +Z.
        PSY_COMPARE_NEAR(staging.cameraAt(0.5).position, Vec3(0, 327.81F, -713.17F), 0.01);
        PSY_COMPARE_NEAR(looking(staging.cameraAt(0.5)), Vec3(0, -0.2419F, 0.9703F), 1e-4);
    }

    void aMoveEasesCurvesRestsAndTurnsTheShortWay() {
        SceneLevel made;
        Block move = made.block(CameraMove, 0, 3, {{{0, 0, 0}, 170}, {{400, 0, 0}, -170}});
        move.easing = Mover::Easing::InAndOut;
        made.add(move);
        made.add(made.block(CameraMove, 4, 2, {{{0, 0, 0}}, {{100, 100, 0}}, {{200, 0, 0}}}));
        made.add(made.block(CameraMove, 6, 3, {{{0, 0, 0}}, {{90, 0, 0}}, {{90, 0, 0}}, {{900, 0, 0}}}));
        const Staging staging = made.staging();
        // (1 - cos 60°) / 2 is a quarter.
        PSY_COMPARE_NEAR(staging.cameraAt(1).position, Vec3(100, 0, 0), 1e-3);
        PSY_COMPARE_NEAR(looking(staging.cameraAt(1.5)), Vec3::UnitZ(), 1e-5);
        // It leaves along (100, 100) and arrives along (100, 0): half way, an eighth of the difference is added.
        PSY_COMPARE_NEAR(staging.cameraAt(4.5).position, Vec3(50, 62.5F, 0), 1e-3);
        PSY_COMPARE_NEAR(staging.cameraAt(7.3).position, Vec3(90, 0, 0), 1e-4);
    }

    void anOrbitAndATrackKeepTheirTargetInView() {
        SceneLevel made;
        const Who statue{{made.box("statue", {1000, 50, 0})}};
        Block orbit = made.block(Orbit, 0, 4, {{{0, 100, 300}}});
        orbit.target = statue;
        orbit.degrees = 360;
        orbit.distance = 1200;
        made.add(orbit);
        Block track = made.block(SideTrack, 4, 2, {{{0, 150, 0}, -90}});
        track.distance = 2000;
        made.add(track);
        track.start = 6;
        track.target = statue;
        made.add(track);
        const Staging staging = made.staging();
        PSY_COMPARE_NEAR(staging.cameraAt(1).position, Vec3(1300, 450, 0), 1e-2);
        PSY_COMPARE_NEAR(looking(staging.cameraAt(1)), Vec3(-1, -1, 0).normalized(), 1e-5);
        PSY_COMPARE_NEAR(staging.cameraAt(5).position, Vec3(0, 150, 1000), 1e-2);
        PSY_COMPARE_NEAR(looking(staging.cameraAt(5)), Vec3::UnitX(), 1e-5);
        PSY_COMPARE_NEAR(looking(staging.cameraAt(7)), Vec3(1, 0, -1).normalized(), 1e-5);
    }

    void aFollowGoesWithAnActorThatWalksAndTurns() {
        SceneLevel made;
        const Who guard{{made.box("guard", {0, 0, 500})}};
        made.add(made.block(Move, 1, 2, {{{0, 0, 0}}, {{800, 0, 0}}}), guard);
        Block turn = made.block(Turn, 3, 2);
        turn.target = {{made.helper("mark", made.at({800, 0, -100}))}};
        made.add(turn, guard);
        Block follow = made.block(Follow, 0, 5, {{{0, 100, -300}}});
        follow.target = guard;
        made.add(follow);
        const Staging staging = made.staging();
        PSY_COMPARE_NEAR(staging.cameraAt(0.5).position, Vec3(0, 100, 200), 1e-3);
        PSY_COMPARE_NEAR(staging.cameraAt(2).position, Vec3(100, 100, 0), 1e-3);
        PSY_COMPARE_NEAR(looking(staging.cameraAt(2)), Vec3::UnitX(), 1e-5);
        PSY_COMPARE_NEAR(facing(staging.actorAt(guard, 4)), Vec3(1, 0, -1).normalized(), 1e-5);
        PSY_COMPARE_NEAR(staging.cameraAt(5).position, Vec3(800, 100, 300), 1e-3);
    }

    void blendsAndTheGlideBackAreHalfWayInTheMiddle() {
        SceneLevel made;
        made.add(made.block(FixedShot, 0, 1, {{{0, 0, 0}, 350, 0, 0, 30}}));
        Block second = made.block(FixedShot, 1, 3, {{{200, 0, 0}, 30, 0, 0, 70}});
        second.blendSeconds = 2;
        made.add(second);
        made.add(made.block(GameCamera, 4, 2));
        const Staging staging = made.staging();
        QVERIFY(degreesBetween(staging.cameraAt(2).pose(), Stance{.yaw = 10}.pose()) < 1e-3F);
        PSY_COMPARE_NEAR(staging.cameraAt(2).position, Vec3(100, 0, 0), 1e-3);
        QVERIFY(std::abs(staging.cameraAt(2).fieldOfView - 50) < 1e-3);
        PSY_COMPARE_NEAR(staging.cameraAt(5).position, Vec3(100, 163.91F, -356.58F), 0.01);
        QVERIFY(degreesBetween(staging.cameraAt(5).pose(), Stance{.yaw = 105, .pitch = -7}.pose()) < 1e-2F);
        QVERIFY(std::abs(staging.cameraAt(6).fieldOfView - 52) < 1e-3);
    }

    void aCameraStraightAboveItsTargetKeepsItsYaw() {
        SceneLevel made;
        Block shot = made.block(FixedShot, 0, 1, {{{0, 900, 0}, 90}});
        shot.target = theRaz;
        made.add(shot);
        const Affine pose = made.staging().cameraAt(0).pose();
        PSY_COMPARE_NEAR(pose.linear().col(2), Vec3::UnitY(), 1e-5);
        PSY_COMPARE_NEAR(pose.linear().col(0), -Vec3::UnitZ(), 1e-5);
        QVERIFY(degreesBetween(Stance::of(pose).pose(), pose) < 1e-3F);
    }

    void keysGoWithTheNodeAndRazIsTakenToBeInTheTrigger() {
        SceneLevel made;
        made.place(made.scene, made.at({1000, 0, 0}, 90));
        const Block shot = made.block(FixedShot, 0, 1, {{{0, 0, 100}}});
        made.add(shot);
        made.when(Event::Enters, {made.trigger("gate", {0, 100, 700})}, {made.plays()});
        const Staging staging = made.staging();
        PSY_COMPARE_NEAR(staging.cameraAt(0).position, Vec3(1100, 0, 0), 1e-3);
        PSY_COMPARE_NEAR(looking(staging.cameraAt(0)), -Vec3::UnitX(), 1e-5);
        PSY_COMPARE_NEAR(staging.toKey(shot, 0, staging.cameraAt(0)).stance.position, Vec3(0, 0, 100), 1e-3);
        PSY_COMPARE_NEAR(staging.actorAt(theRaz, 0).position, Vec3(0, 0, 700), 1e-3);
    }

    void aMomentHasClipsLinesFadesAndWhatActionsDo() {
        SceneLevel made;
        const NodeId door = made.mover("door", {0, 0, 300}, {.stops = {{{0, 400, 0}}}, .easing = Mover::Easing::None});
        const Who guard{{made.box("guard", {0, 0, 500})}};
        Block wave = made.withText(made.block(Clip, 1, 1), "wave");
        wave.blendSeconds = 0.5F;
        made.add(wave, guard);
        made.change([](Cutscene& scene) { scene.tracks[0].restClip = "idle"; });
        made.add(made.withText(made.block(Line, 1, 1), "Halt"), guard);
        made.add(made.block(Fade, 1, 2));
        made.add(made.doing(0.25F, newAction(Verb::Start, {door})));
        made.add(made.doing(2, newAction(Verb::Hide, {guard.node.id})));
        const Staging staging = made.staging();
        const CutsceneMoment early = staging.at(1.25), late = staging.at(2.5);
        QCOMPARE(early.line + late.line, "Halt");
        QCOMPARE(early.fadeCover, 0.125F);
        PSY_COMPARE_NEAR(early.actors[1].pose.translation(), Vec3(0, 200, 300), 1e-3);
        QVERIFY(early.actors[2] == (PlayingClips{{"wave", 0.25}, {"idle", 1.25, true}, 0.5F}));
        QVERIFY(late.actors[2] == (PlayingClips{{"idle", 0.5, true}}));
        QVERIFY(late.actors[2].isHidden && !early.actors[2].isHidden);
    }

    void splittingEveryBlockChangesNothingThatIsSeen() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            SceneLevel made;
            SceneDice dice(seed);
            const Who guard{{made.box("guard", {0, 0, 500})}};
            dice.addActing(made, 20, guard, {theRaz});
            dice.addShots(made, 20, {guard, theRaz});
            const Staging whole = made.staging();
            made.change([&](Cutscene& scene) {
                for (Track& track : scene.tracks) {
                    // Before the next block can have begun.
                    const float share = dice.between(0.1F, 0.45F);
                    Block &first = track.blocks[0], second = first;
                    first.seconds *= share;
                    second.start += first.seconds;
                    second.seconds -= first.seconds;
                    second.from = first.to = std::lerp(first.from, first.to, share);
                    track.blocks.push_back(second);
                }
            });
            const Staging split = made.staging();
            for (int tenth = 0; 0.1 * tenth + 0.013 < whole.seconds(); ++tenth) {
                const double time = 0.1 * tenth + 0.013;
                PSY_COMPARE_NEAR(split.cameraAt(time).position, whole.cameraAt(time).position, 0.2);
                QVERIFY(degreesBetween(split.cameraAt(time).pose(), whole.cameraAt(time).pose()) < 0.05F);
                QVERIFY(degreesBetween(split.actorAt(guard, time).pose(), whole.actorAt(guard, time).pose()) < 0.05F);
            }
        }
    }

    void theGlideBackDoesNotFlipAsRazTurns() {
        SceneLevel made;
        made.add(made.block(BlockKind::FixedShot, 0, 1, {{{0, 150, 600}}}));
        made.add(made.block(BlockKind::GameCamera, 1, 2));
        made.add(made.block(BlockKind::Turn, 1, 2, {{Vec3::Zero(), 40}}), theRaz);
        const Staging staging = made.staging();
        // Half a turn and 40° more, in 100 steps.
        for (int step = 0; step < 100; ++step) {
            const double time = 1 + step * 0.02;
            QVERIFY(degreesBetween(staging.cameraAt(time).pose(), staging.cameraAt(time + 0.02).pose()) < 3);
        }
    }

    void aDamagedCutsceneGivesFiniteSamples() {
        const std::vector<float> odd{NAN, INFINITY, -INFINITY, 0, -1, 1e-30F, 3e38F, 0.5F, 2};
        for (unsigned seed = 0; seed < 100; ++seed) {
            SceneLevel made;
            SceneDice dice(seed);
            dice.addActing(made, 3, theRaz, {theRaz, {{9999}}});
            dice.addShots(made, 3, {theRaz, {{9999}}, {{rootNode}}});
            made.change([&](Cutscene& scene) {
                Block& each = scene.tracks[seed % scene.tracks.size()].blocks[0];
                BlockKey& key = each.keys[0];
                for (float* number : {&each.from, &each.to, &each.aimHeight, &each.blendSeconds, &each.distance,
                                      &key.at, &key.stance.fieldOfView, &key.stance.position.x(), &key.stance.shake}) {
                    *number = dice.oneIn(3) ? dice.among(odd) : *number;
                }
                each.seconds = dice.among<float>({NAN, -1, 0, 2});
                each.easing = static_cast<Mover::Easing>(seed % 7);
                each.kind = seed % 10 == 0 ? static_cast<BlockKind>(99) : each.kind;
            });
            std::size_t room = Take::mostSamples;
            for (const Take& take : cameraTakes(made.staging(), room)) {
                for (const Take::Sample& sample : take.samples) {
                    QVERIFY(sample.stance.pose().matrix().allFinite() && std::isfinite(sample.gameShare));
                }
            }
        }
    }

    void whatIsStraightTakesTwoSamplesAndTooManyAreRefused() {
        SceneLevel made;
        made.add(made.block(CameraMove, 0, 300, {{{0, 0, 0}}, {{9000, 0, 0}, 90}}));
        std::size_t room = 2;
        QCOMPARE(cameraTakes(made.staging(), room).size(), 1U);
        QVERIFY_THROWS_EXCEPTION(Error, cameraTakes(made.staging(), room));
    }
};

PSY_TEST_SUITE(StagingTest)

} // namespace psy::test

#include "staging_test.moc"
