#include "core/logic/mover.h"
#include "core/mod/playtest_build.h"
#include "tests/core/logic/scripted_level.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <random>

namespace psy::test {

/// Raz among models that scripts move.
class StandInPlatformsTest : public QObject {
    Q_OBJECT

    static inline const Box3 slab{Vec3(-300, -10, -300), Vec3(300, 0, 300)};
    static inline const Box3 door{Vec3(-5, 0, -300), Vec3(5, 300, 300)};

    /// Adds the entity `it`, as the game's scripts make a platform. `frame` runs in each frame, with the time as `t`.
    static void addMoved(ScriptedLevel& level, const Box3& box, const Vec3& position, const QByteArray& frame) {
        level.model("it", box);
        level.entity("it", "Ya.Moved", position, "self.meshName='It.plb' self.bForceSimulate=1");
        level.scriptClass("Ya/Moved", "Global.Props.Geometry",
                          R"(
            function Ob:onBeginLevel()
                %Ob.Parent.onBeginLevel(self)
                SetEntityCollideGeometry(self)
                SetPhysicsFlag(self, PHYSICS_COLLIDEE, 1)
                SetPhysicsFlag(self, PHYSICS_MOVINGGEOMETRY, 1)
                self:setState('Move')
            end
            function Ob:stateMove() local t = GetGameTimeSecs() )" +
                              frame + " end");
    }

    /// Raz stands on it, high above the floor. It waits half a second before `t` begins to count.
    static Playable platform(const QByteArray& frame, const Vec3& start = {0, 20'000, 0}) {
        ScriptedLevel level;
        addMoved(level, slab, {0, 20'000, 0}, "t = max(t - 0.5, 0) " + frame);
        level.entity("start", "GEN_dartstart", start, "self.bDontSnap=1");
        return level.playable;
    }

private Q_SLOTS:
    void razRidesALiftWithNoJitter_data() {
        QTest::addColumn<int>("speed");
        for (const int speed : {50, -50, 900, -900, 9000, -9000}) {
            QTest::addRow("%d", speed) << speed;
        }
    }

    void razRidesALiftWithNoJitter() {
        QFETCH(int, speed);
        Player player(platform("self:setPosition(0, 20000 + t * " + QByteArray::number(speed) + ", 0)"));
        player.wait(0.5);
        for (int frame = 1; frame <= 90; ++frame) {
            player.wait(1.0 / 60, {{Vec3(frame > 60 ? 0.3F : 0, 0, 0)}});
            QVERIFY(player->raz().ground());
            QVERIFY(std::abs(player.feet().y() - (20'000 + speed * frame / 60.0)) < 0.05);
        }
        QVERIFY(std::abs(player.feet().x() - 88) < 2);
    }

    void razRidesATurningSlidingPlatformAndTurnsWithIt() {
        Player player(
            platform("self:setPosition(400 * t, 20000, 0) self:setOrientation(0, 45 * t, 0)", {0, 20'000, 200}));
        player.wait(2.5);
        PSY_COMPARE_NEAR(player.feet(), Vec3(800 + 200, 20'000, 0), 0.1);
        PSY_COMPARE_NEAR(player->raz().heading(), Vec3::UnitX(), 1e-3);
        player.wait(30);
        PSY_COMPARE_NEAR(player.feet(), Vec3(12'800, 20'000, 200), 1);
    }

    void razKeepsHisSpotOnAnExportedMover_data() {
        QTest::addColumn<float>("turnDegrees");
        QTest::newRow("straight") << 0.0F;
        QTest::newRow("turning") << 170.0F;
    }

    void razKeepsHisSpotOnAnExportedMover() {
        QFETCH(float, turnDegrees);
        Level level;
        const NodeId mesh = addMesh(level, "raft", boxGeometry(slab));
        level.edit(mesh).components.set(Mover{.stops = {{{900, 1500, 0}, turnDegrees, 0.3F}, {{0, -2500, 700}}},
                                              .seconds = 3,
                                              .repeat = Mover::Repeat::BackAndForth,
                                              .isCurved = true,
                                              .startsRunning = true});
        Notes notes;
        const Vec3 spot(250, 0, -100);
        Player player(buildForPlaytest(level, {}, nullptr, notes), {.start = Affine(Eigen::Translation3f(spot))});
        const QString name = player->level().sources.key(mesh);
        float lowest = 0;
        for (int frame = 0; frame < 900; ++frame) {
            player.wait(1.0 / 60);
            QVERIFY(player->raz().ground());
            PSY_COMPARE_NEAR(player.feet(), player.thing(name)->pose * spot, 0.1);
            lowest = std::min(lowest, player.feet().y());
        }
        QVERIFY(lowest < -2490);
        QCOMPARE(player.faults(), "");
    }

    void aJumpKeepsThePlatformsSpeed() {
        for (const int rise : {0, 600}) {
            Player player(platform("self:setPosition(500 * t, 20000 + t * " + QByteArray::number(rise) + ", 0)"));
            player.wait(1);
            player.jump();
            float highest = 0;
            QVERIFY(player.waitUntil([&] {
                highest = std::max(highest, player.feet().y() - player.positionOf("it").y());
                return player->raz().ground().has_value();
            }));
            QVERIFY(std::abs(highest - 200) < 1);
            player.wait(0.5);
            PSY_COMPARE_NEAR(player.feet(), player.positionOf("it"), 10);
        }
    }

    void aLiftPicksRazUpAndPutsHimDown() {
        ScriptedLevel level;
        addMoved(level, slab, {0, -100, 0}, "self:setPosition(0, 500 - 600 * abs(t - 1), 0)");
        Player player(level.playable);
        player.wait(1);
        PSY_COMPARE_NEAR(player.feet(), Vec3(0, 500, 0), 0.05);
        player.wait(2);
        PSY_COMPARE_NEAR(player.feet(), Vec3::Zero(), 0.05);
    }

    void onlyWhatTheFlagsSayIsSolidOrCarries() {
        ScriptedLevel level;
        level.model("door", door);
        level.model("slab", slab);
        level.entity("ghost", "Global.Props.Geometry", {300, 0, 0}, "self.meshName='door.plb' self.startCollidee=0");
        level.entity("door", "Global.Props.Geometry", {600, 0, 0}, "self.meshName='door.plb' self.startCollidee=1");
        level.entity("rug", "Global.Props.Geometry", {1500, 20, 0}, "self.meshName='slab.plb' self.startCollidee=1");
        level.run(R"(fso('door'):hide() self:sleep(2) SetPhysicsFlag(fso('door'), PHYSICS_COLLIDEE, 0)
                     self:sleep(5) fso('rug'):moveToPos(1500, 20, 200, 1) fso('rug'):killSelf())");
        Player player(level.playable);
        QVERIFY(!player.walkTo({1500, 0, 0}, 1.9));
        PSY_COMPARE_NEAR(player.feet(), Vec3(600 - 5 - 42, 0, 0), 0.1);
        QVERIFY(player.walkTo({1500, 0, 0}));
        QVERIFY(player.waitUntil([&] { return player.positionOf("rug").z() > 190; }));
        PSY_COMPARE_NEAR(player.feet(), Vec3(1500, 20, 0), 3);
        player.wait(1);
        PSY_COMPARE_NEAR(player.feet(), Vec3(1500, 0, 0), 3);
    }

    void aDoorPushesRazAtAnySpeed() {
        for (const int speed : {100, 6000}) {
            ScriptedLevel level;
            addMoved(level, door, {-100, 0, 0},
                     "self:setPosition(min(t * " + QByteArray::number(speed) + " - 100, 200), 0, 0)");
            Player player(level.playable);
            player.wait(3.5);
            PSY_COMPARE_NEAR(player.feet(), Vec3(200 + 5 + 42, 0, 0), 0.1);
        }
    }

    void nothingPushesRazThroughAWallAFloorOrACeiling() {
        std::mt19937 dice(3);
        const auto between = [&](float low, float high) { return low + (high - low) * (dice() % 1000) / 1000; };
        int squeezes = 0;
        for (int round = 0; round < 60; ++round) {
            ScriptedLevel level;
            const Box3 room(Vec3(-200, 0, -200), Vec3(200, 400, 200));
            for (int side = 0; side < 6; ++side) {
                Box3 wall(room.min().array() - 1, room.max().array() + 1);
                (side < 3 ? wall.max() : wall.min())[side % 3] = (side < 3 ? room.min() : room.max())[side % 3];
                level.solid(wall);
            }
            const int axis = round % 3;
            const float sign = round % 2 == 0 ? 1 : -1;
            Vec3 half = Vec3::Constant(600);
            half[axis] = between(2, 300);
            const Vec3 from = -sign * 900 * Vec3::Unit(axis);
            const QString frame = QString("local at = {0, 0, 0} at[%1] = %2 * min(t * %3 - 900, %4) "
                                          "self:setPosition(at[1], at[2], at[3]) self:setOrientation(%5, %5, 0)")
                                      .arg(axis + 1)
                                      .arg(sign)
                                      .arg(between(700, round < 30 ? 1500 : 9000))
                                      .arg(between(100, 900))
                                      .arg(round % 5 == 0 ? between(-15, 15) : 0);
            addMoved(level, {-half, half}, from, frame.toLatin1());
            Player player(level.playable);
            for (int step = 0; step < 30; ++step) {
                player.wait(0.1, {{Vec3(between(-0.7F, 0.7F), 0, between(-0.7F, 0.7F)), dice() % 6 == 0}});
                QVERIFY2(room.contains(player.feet() + Vec3(0, 20, 0)) &&
                             room.contains(player.feet() + Vec3(0, 130, 0)),
                         qPrintable(QString("round %1: %2").arg(round).arg(toText(player.feet()))));
            }
            squeezes += player.texts(Player::Kind::Game).filter("leaves Raz no room").isEmpty() ? 0 : 1;
        }
        QVERIFY(squeezes > 30);
    }

    void aPathIsRiddenAtAnEvenSpeedAndTellsOfEachPoint() {
        ScriptedLevel level;
        level.scriptClass("Ya/Cart", "Global.Props.Geometry", "function Ob:onSplinePointArrive(n) say(n) end");
        level.entity("cart", "Ya.Cart", Vec3::Zero(), "self.bForceSimulate=1");
        level.entity("plain", "Global.Props.Geometry", Vec3::Zero());
        level.run(R"(local cart, points = fso('cart'), {}
                     points[0] = {xpos = 0, ypos = 0, zpos = 0}
                     points[1] = {xpos = 300, ypos = 0, zpos = 0}
                     points[2] = {xpos = 300, ypos = 0, zpos = 400}
                     CreateAbsolutePath(fso('plain'), 1, kSPLINEPATH_ONCE, points)
                     CreateAbsolutePath(cart, 7, kSPLINEPATH_ONCE, points)
                     self:sleep(8) SplineDirection(cart, -1) SplineSpeedRel(cart, 2)
                     self:sleep(4) UsePath(CreateSplinePath(1, points), cart, 1.2, 1)
                     self:sleep(1.65) DetachFromSpline(cart))");
        Player player(level.playable);
        player.wait(4 + 1.0 / 60);
        PSY_COMPARE_NEAR(player.positionOf("cart"), Vec3(300, 0, 100), 0.01);
        player.wait(5);
        PSY_COMPARE_NEAR(player.positionOf("cart"), Vec3(300, 0, 200), 4);
        player.wait(6);
        PSY_COMPARE_NEAR(player.positionOf("cart"), Vec3(300, 0, 150), 17);
        QCOMPARE(player.messages().join(' '), "2 3 2 1 2 3 1 2");
        QCOMPARE(player.positionOf("plain"), Vec3::Zero());
        QVERIFY(player.faults().startsWith("“plain” does not run"));
    }

    void aHeapOfMovingSolidsDoesNotHoldUpAFrame() {
        ScriptedLevel level;
        level.model("door", door);
        level.run(R"(local heap = {}
                     for n = 1, 3000 do
                         heap[n] = SpawnScript('Global.Props.Geometry', 'd', "self.meshName='door.plb' self.bCollidee=1")
                     end
                     for frame = 1, 3 do
                         Yield()
                         for n = 1, 3000 do heap[n]:setPosition(frame * 100, 0, 0) end
                     end)");
        Player player(level.playable);
        player.wait(0.1);
        QCOMPARE(player.faults(), "");
        QCOMPARE(player->world().polygonCount(), 3001U * 12);
        QVERIFY(player.feet().y() == 0);
    }

    void aRunDoesNotDependOnTheFrameRate() {
        const Playable level = platform("self:setPosition(300 * t, 20000 + 100 * sin(200 * t), 0) "
                                        "self:setOrientation(0, 50 * t, 0)");
        const auto endOfRun = [&](int rate) {
            Playtest playtest(level, {});
            for (const Walker::Input& input :
                 {Walker::Input(), {Vec3(0.2F, 0, 0), true}, Walker::Input(), {Vec3::UnitZ()}}) {
                for (int frame = 0; frame < rate; ++frame) {
                    playtest.advance({input}, 1.0F / static_cast<float>(rate));
                }
            }
            return playtest.raz().feet();
        };
        const Vec3 expected = endOfRun(60);
        QVERIFY(expected.x() > 500);
        for (const int rate : {1, 7, 30, 144, 1000}) {
            QCOMPARE(endOfRun(rate), expected);
        }
    }

    void aTapBetweenTwoFramesIsAJump() {
        Playtest playtest(ScriptedLevel().playable, {});
        playtest.advance({{.jump = true}}, 0.001F);
        playtest.advance({}, 0.385F);
        QVERIFY(std::abs(playtest.raz().feet().y() - 200) < 1);
    }
};

PSY_TEST_SUITE(StandInPlatformsTest)

} // namespace psy::test

#include "stand_in_platforms_test.moc"
