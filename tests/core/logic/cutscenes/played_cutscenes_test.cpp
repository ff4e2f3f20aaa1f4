#include "core/base/files.h"
#include "tests/core/logic/cutscenes/scene_level.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

/// Cutscenes as their exported Lua plays them.
class PlayedCutscenesTest : public QObject {
    Q_OBJECT

    using enum BlockKind;
    using Kind = Playtest::LogEntry::Kind;

    /// Each is exact in 32 bits, and so is their sum here.
    static double unevenFrame(int number) { return (40 + number * 37 % 401) / 4096.0; }

    /// A frame that falls on a cut may show either side of it.
    static bool jumpsAt(const Staging& staging, const Who& actor, double time) {
        constexpr double slack = 1e-4;
        const auto jumps = [](const Stance& a, const Stance& b) {
            return (a.position - b.position).norm() > 10 || degreesBetween(a.pose(), b.pose()) > 1 ||
                   std::abs(a.fieldOfView - b.fieldOfView) > 1;
        };
        return jumps(staging.cameraAt(time - slack), staging.cameraAt(time + slack)) ||
               jumps(staging.actorAt(actor, time - slack), staging.actorAt(actor, time + slack));
    }

    /// The largest errors of the camera and an actor over the whole cutscene, in units and in degrees.
    static Vec2 errorsOfPlaying(SceneLevel& made, NodeId actor, bool isUneven) {
        made.atStart({made.plays()});
        Playable playable = buildForPlaytest(made.level, {}, nullptr, made.notes);
        if (isUneven) {
            playable.scripts.last().text +=
                "\nframe = 0 function GetFrameSecs() frame = frame + 1 return (40 + mod(frame * 37, 401)) / 4096 end";
        }
        made.game.emplace(std::move(playable), Playtest::Setup());
        const Staging staging = made.staging();
        Vec2 worst = Vec2::Zero();
        double time = 0;
        for (int frame = 1; time < staging.seconds() - 1e-3; ++frame) {
            const auto& [pose, fieldOfView] = made.game->screen().camera.value();
            const Stance camera = staging.cameraAt(time);
            const Affine acting = staging.actorAt({{actor}}, time).pose();
            const Vec2 errors(std::max((pose.translation() - camera.position).norm(),
                                       (made.position(actor) - acting.translation()).norm()),
                              std::max({degreesBetween(pose, camera.pose()), degreesBetween(made.pose(actor), acting),
                                        std::abs(fieldOfView - camera.fieldOfView)}));
            if ((errors.array() > worst.array()).any() && !jumpsAt(staging, {{actor}}, time)) {
                worst = worst.cwiseMax(errors);
            }
            made.step({});
            // The rules begin to count in the second frame.
            time += frame == 1 ? 0 : isUneven ? unevenFrame(frame - 1) : 1.0 / 60;
        }
        return worst;
    }

    /// With everything that a cutscene's actions can leave behind, and rules that they set off.
    static void addRandomActions(SceneLevel& made, SceneDice& dice, float seconds) {
        const NodeId lift =
            made.mover("lift", {3000, 100, 0}, {.kind = Mover::Kind::Lift, .stops = {{{0, 400, 0}}}, .seconds = 7});
        const NodeId spinner =
            made.mover("spinner", {3000, 100, 900},
                       {.stops = {{.turnDegrees = 360}}, .repeat = Mover::Repeat::Loop, .startsRunning = true});
        const NodeId timer = made.give(made.helper("timer"), Timer{.seconds = 0.7F});
        const NodeId counter = made.give(made.helper("counter"), Counter());
        const NodeId crate = made.box("crate", {-3000, 50, 0}), mark = made.helper("mark", made.at({200, 0, 200}, 45));
        const NodeId enemy = made.entity("censor", "Global.Enemies.CensorMelee", {-3000, 0, 900});
        const auto saves = [](const QString& flag) {
            return psy::Action{.verb = Verb::SetFlag, .text = flag, .isSaved = true};
        };
        made.when(Event::TimerFires, {timer}, {newAction(Verb::Count, {counter})});
        made.when(Event::MoverArrives, {lift}, {made.takes(0.4F), saves("arrived"), newAction(Verb::Reverse, {lift})});
        made.when(Event::CutsceneEnds, {made.scene}, {saves("ended")});
        for (int number = 1; number < 20; ++number) {
            made.when(Event::CounterReaches, {counter}, {saves(QString("count %1").arg(number))}, {.number = number});
            const Vec3 centre(dice.between(-900, 900), 100, dice.between(-900, 900));
            made.when(Event::Enters, {made.trigger("zone", centre, rootNode, {400, 200, 400})},
                      {saves(QString("zone %1").arg(number))});
        }
        const std::map<Role, NodeIds> suiting{
            {Role::None, {noNode}},        {Role::Mover, {lift, spinner}},
            {Role::Counter, {counter}},    {Role::MoverOrTimer, {lift, spinner, timer}},
            {Role::Thing, {crate, enemy}}, {Role::Place, {mark}},
            {Role::Cutscene, {made.scene}}};
        for (int number = 0; number < 25; ++number) {
            const auto verb = static_cast<Verb>(dice.between(0, static_cast<float>(verbKinds().size())));
            psy::Action action = newAction(verb, {dice.among(suiting.at(kindOf(verb).role))});
            action.text = verb == Verb::Call ? "mine" : QString("Name%1").arg(number % 3);
            action.isSaved = true;
            if (!(verb == Verb::LoadLevel || verb == Verb::Kill) || dice.oneIn(4)) {
                made.add(made.doing(dice.between(0, seconds), action));
            }
        }
    }

    /// All that can be seen of the level some time after the cutscene, which is skipped at a frame.
    static QStringList stateAfter(SceneLevel& made, int skipFrame) {
        made.play();
        for (int frame = 0; made.isInScene() && made.game->status() == Playtest::Status::Playing; ++frame) {
            made.step({.skip = frame == skipFrame});
        }
        made.wait(2.5F);
        const auto text = [](const auto& numbers) {
            QString joined;
            for (const float number : numbers.reshaped()) {
                joined += QString::number(std::lround(number * 10 + 0.123F)) + ' ';
            }
            return joined;
        };
        const Playtest::Screen& screen = made.game->screen();
        QStringList state{"Raz " + text(made.feet()) + text(made.game->raz().heading()),
                          QString("%1 %2 %3 ").arg(screen.health).arg(screen.deaths).arg(screen.camera.has_value()) +
                              screen.music,
                          "level " + made.game->nextLevel(), screen.fog ? text(screen.fog->colour) : "no fog"};
        state.append(made.game->nextLevel().isEmpty() ? "cover " + QString::number(screen.fade.w()) : QString());
        for (const Playtest::Thing& thing : made.game->things()) {
            state.append(thing.name + (thing.isVisible ? " " : " hidden ") + text(thing.pose.matrix()) +
                         thing.clips.clip.clip);
        }
        for (const auto& [key, value] : made.game->savedGame().toStdMap()) {
            state.append(key + value);
        }
        for (const Playtest::LogEntry& entry : made.log) {
            if (entry.isWarning) {
                throw Error(entry.text);
            }
        }
        state.sort();
        return state;
    }

private Q_SLOTS:
    void theLuaStaysWithTheTimeline_data() {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<float>("seconds");
        QTest::addColumn<bool>("isUneven");
        QTest::newRow("five minutes") << 100U << 300.0F << false;
        QTest::newRow("five minutes of uneven frames") << 101U << 300.0F << true;
        for (unsigned seed = 0; seed < 10; ++seed) {
            QTest::addRow("seed %u", seed) << seed << 15.0F << (seed % 2 == 0);
        }
    }

    void theLuaStaysWithTheTimeline() {
        QFETCH(unsigned, seed);
        QFETCH(float, seconds);
        QFETCH(bool, isUneven);
        SceneLevel made;
        SceneDice dice(seed);
        // With no collision, so that it does not push Raz.
        const Who guard{{made.entity("guard", "dummy", {0, 0, 500})}};
        dice.addActing(made, seconds, guard, {theRaz});
        dice.addActing(made, seconds, theRaz, {guard});
        dice.addShots(made, seconds, {guard, theRaz});
        const Vec2 errors = errorsOfPlaying(made, guard.node.id, isUneven);
        QVERIFY2(errors.x() < 1 && errors.y() < 0.2F,
                 qPrintable(QString("%1 units, %2°").arg(errors.x()).arg(errors.y())));
    }

    void theGameIsGivenItsOwnAnglesAndFieldOfView() {
        SceneLevel made;
        made.add(made.block(FixedShot, 0, 1, {{{1, 2, 3}, 90, 0, 30, 40}}));
        made.atStart({made.plays()});
        made.play();
        const auto& [pose, fieldOfView] = made.game->screen().camera.value();
        QCOMPARE(fieldOfView, 40);
        PSY_COMPARE_NEAR(pose * Vec3(0, 0, -1), Vec3(0, 2, 3), 1e-4);
        PSY_COMPARE_NEAR(pose.linear().col(0), Vec3(0, 0.5F, -0.8660F), 1e-4);
    }

    void skippingLeavesTheLevelAsWatchingDoes() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("Hills.lua"),
                  "function mine() Global:save('mine', (Global:load('mine') or 0) + 1) end");
        for (unsigned seed = 0; seed < 8; ++seed) {
            SceneLevel made;
            made.levelPath = folder.filePath("Hills.plb");
            SceneDice dice(seed);
            const Who guard{{made.entity("guard", "dummy", {0, 0, 500})}};
            dice.addActing(made, 5, guard, {theRaz});
            dice.addActing(made, 5, theRaz, {guard});
            dice.addShots(made, 5, {guard, theRaz});
            made.add(made.withText(made.block(Clip, 1, 2), "wave"), guard);
            made.add(made.block(Fade, 4, 1));
            addRandomActions(made, dice, 6);
            made.atStart({made.plays()});
            const QStringList watched = stateAfter(made, -1);
            for (const int frame : {0, static_cast<int>(dice.between(1, 420))}) {
                QCOMPARE(stateAfter(made, frame), watched);
            }
        }
    }

    void skippingIsSilentAndQuickAndCanBeForbidden() {
        SceneLevel made;
        made.add(made.withText(made.block(Line, 0, 1), "first"), theRaz);
        made.add(made.withText(made.block(Line, 2, 1), "second"), theRaz);
        made.add(made.doing(299, newAction(Verb::Sound)));
        made.atStart({made.plays()});
        made.play();
        QCOMPARE(made.game->screen().messages, QStringList{"first"});
        made.step({.skip = true});
        made.wait(1);
        QVERIFY(!made.isInScene() && made.game->screen().messages.isEmpty());
        QCOMPARE(made.heard(Kind::Sound), "");

        made.change([](Cutscene& scene) { scene.isSkippable = false; });
        made.play();
        made.step({.skip = true});
        made.wait(3);
        QVERIFY(made.isInScene());
        QCOMPARE(made.heard(), "first second");
    }

    void oneThatIsStartedDuringAnotherWaitsItsTurn() {
        SceneLevel made;
        const NodeId second = made.give(made.helper("second"), Cutscene());
        made.add(made.block(FixedShot, 0, 1, {{{1, 0, 0}}}));
        made.add(made.doing(0.5F, made.plays(second)));
        made.add(made.block(FixedShot, 0, 1, {{{2, 0, 0}}}), {}, second);
        made.when(Event::CutsceneEnds, {made.scene}, {made.says("one")});
        made.when(Event::CutsceneEnds, {second}, {made.says("two")});
        made.atStart({made.plays(), made.plays(), made.takes(0.2F), made.plays(second)});
        made.play();
        QString seen;
        for (int frame = 0; frame < 240; ++frame, made.step({})) {
            const auto& camera = made.game->screen().camera;
            const QString now = camera ? QString::number(camera->pose.translation().x()) : "-";
            seen += seen.endsWith(now) ? "" : now;
        }
        QCOMPARE(seen, "12-");
        QCOMPARE(made.heard(), "one two");
    }

    void itWaitsForTheDesignersOwnCutscene() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("Hills.lua"), R"(
            function mine(level)
                function level:stateCleanupCSOld() self:setState(nil) end
                level:beginCutscene('Old', level) level:sleep(1) PrintMessage('mine') level:endCutscene('Old')
            end)");
        SceneLevel made;
        made.levelPath = folder.filePath("Hills.plb");
        made.add(made.doing(0, made.says("ours")));
        made.atStart({made.says("mine", Verb::Call), made.plays()});
        made.play();
        made.wait(2);
        QCOMPARE(made.heard(), "mine ours");
        QVERIFY(!made.isInScene());
    }

    void onlyWhereItLeavesRazSetsTriggersOff() {
        SceneLevel made;
        made.add(made.block(Move, 0, 1, {{{0, 0, 400}}, {{0, 0, 1500}}}), theRaz);
        made.add(made.doing(0.5F, newAction(Verb::Hurt)));
        made.when(Event::Enters, {made.trigger("gate", {0, 100, 300})}, {made.plays()});
        made.when(Event::Enters, {made.trigger("passed", {0, 100, 900})}, {made.says("passed")});
        made.when(Event::Enters, {made.trigger("goal", {0, 100, 1500})}, {made.says("goal")});
        made.play();
        made.runTo(0, 300);
        QVERIFY(made.isInScene());
        made.wait(1.5F);
        QCOMPARE(made.heard(), "goal");
        QCOMPARE(made.game->screen().health, 11);
        made.runTo(300, 1500);
        PSY_COMPARE_NEAR(made.feet(), Vec3(300, 0, 1500), 30);
    }

    void fadesAndClipsPlayAndThePictureComesBack() {
        SceneLevel made;
        const Who guard{{made.box("guard", {0, 0, 500})}};
        Block walk = made.withText(made.block(Clip, 0.5F, 1), "Anims/guard/walk.jan");
        walk.loops = true;
        walk.blendSeconds = 1;
        made.add(walk, guard);
        made.add(made.withText(made.block(Clip, 0, 2), "Anims/DartNew/Talk_1.jan"), theRaz);
        Block fade = made.block(Fade, 0, 2);
        fade.colour = {1, 0, 0};
        made.add(fade);
        made.atStart({made.plays()});
        made.play();
        made.wait(1);
        QVERIFY((made.game->screen().fade - Vec4(1, 0, 0, 0.5F)).norm() < 0.02F);
        const PlayingClips clips = made.thing(guard.node.id)->clips;
        QVERIFY(clips.clip.clip == walk.text && clips.clip.loops);
        QVERIFY(std::abs(clips.clipShare - 0.5) < 0.02);
        QCOMPARE(made.game->razClips().clip.clip, "Anims/DartNew/Talk_1.jan");
        made.wait(2);
        QCOMPARE(made.game->screen().fade.w(), 0);
        QCOMPARE(made.game->razClips().clip.clip, "");
        made.runTo(200, 0);
        QVERIFY(made.feet().x() > 150);
    }
};

PSY_TEST_SUITE(PlayedCutscenesTest)

} // namespace psy::test

#include "played_cutscenes_test.moc"
