#include "core/level/queries.h"
#include "core/logic/mover_track.h"
#include "tests/core/logic/script/played_level.h"
#include "tests/support/suite.h"

namespace psy::test {

class PlayedMoversTest : public QObject, PlayedLevel {
    Q_OBJECT

    /// At 100 units a second along X, with a stop every 100.
    static Mover slider(Mover::Kind kind, int stops = 1, Mover::Repeat repeat = Mover::Repeat::Once) {
        Mover mover{
            .kind = kind, .seconds = static_cast<float>(stops), .easing = Mover::Easing::None, .repeat = repeat};
        for (int stop = 1; stop <= stops; ++stop) {
            mover.stops.push_back({{100.0F * static_cast<float>(stop), 0, 0}});
        }
        return mover;
    }
    void announceStops(NodeId id, int stops) {
        for (int stop = 0; stop <= stops; ++stop) {
            when(Event::MoverArrives, {id}, {says(QString::number(stop))}, {.stop = stop});
        }
    }
    /// The farthest that two poses put a corner of a box apart.
    static float gap(const Affine& a, const Affine& b) {
        float widest = 0;
        for (const Vec3& corner : {Vec3(0, 0, 0), Vec3(100, 0, 0), Vec3(0, 100, 0), Vec3(0, 0, 100)}) {
            widest = std::max(widest, (a * corner - b * corner).norm());
        }
        return widest;
    }
    static void addBothMeans() {
        QTest::addColumn<int>("kind");
        QTest::newRow("by position") << static_cast<int>(Mover::Kind::SlidingDoor);
        QTest::newRow("by path") << static_cast<int>(Mover::Kind::Platform);
    }
    static Mover::Kind fetchedKind() {
        QFETCH(int, kind);
        return static_cast<Mover::Kind>(kind);
    }

    const Vec3 m_home{0, 500, 2000};

private Q_SLOTS:
    void init() { reset(); }

    void everyModeMovesAsItsPreview_data() { addBothMeans(); }
    void everyModeMovesAsItsPreview() {
        NodeIds ids;
        for (const auto repeat : {Mover::Repeat::Once, Mover::Repeat::Loop, Mover::Repeat::BackAndForth}) {
            const Mover winding{.kind = fetchedKind(),
                                .stops = {{{100, 0, 0}, 40, 0.5F}, {{100, 50, 100}, 100}},
                                .seconds = 3,
                                .pauseSeconds = 0.3F,
                                .repeat = repeat,
                                .isCurved = true,
                                .startsRunning = true};
            const Mover spinner{.kind = fetchedKind(),
                                .stops = {{.turnDegrees = 360}},
                                .hinge = {20, 0, 0},
                                .axis = {1, 2, 0},
                                .seconds = 4,
                                .repeat = repeat,
                                .startsRunning = true};
            ids.insert(ids.end(), {mover("winding", m_home, winding), mover("spinner", m_home, spinner)});
            place(ids.back(), at(m_home, 90));
        }
        play();
        for (int frames = 1; frames < 600; ++frames, step({})) {
            for (const NodeId id : frames % 20 == 0 ? ids : NodeIds()) {
                const MoverTrack track = moverTrack(level[id].components.get<Mover>(), moverFrame(level, id));
                float nearest = 1e9F;
                for (int lag = -1; lag <= 2; ++lag) {
                    nearest = std::min(nearest, gap(pose(id), poseAt(track, (frames - lag) * double{frame})));
                }
                QVERIFY2(nearest < 3, qPrintable(QString("%1 at %2: %3").arg(id).arg(frames).arg(nearest)));
            }
        }
    }

    void itStartsStopsReversesAndGoesBack_data() { addBothMeans(); }
    void itStartsStopsReversesAndGoesBack() {
        const NodeId id = mover("cart", m_home, slider(fetchedKind(), 2));
        announceStops(id, 2);
        struct Order {
            Verb verb;
            float seconds, x;
            QString stops;
        };
        const std::vector<Order> orders{{Verb::SendBack, 0.5F, 0, ""},   {Verb::Reverse, 0.5F, 50, ""},
                                        {Verb::Stop, 0.5F, 50, ""},      {Verb::Start, 2, 200, "1 2"},
                                        {Verb::Start, 0.5F, 200, ""},    {Verb::Reverse, 0.5F, 150, ""},
                                        {Verb::Reverse, 0.25F, 175, ""}, {Verb::SendBack, 2.5F, 0, "1 0"}};
        std::vector<Action> actions;
        for (const Order& order : orders) {
            actions.insert(actions.end(), {newAction(order.verb, {id}), takes(order.seconds - frame / 2)});
        }
        atStart(actions);
        play();
        for (const Order& order : orders) {
            wait(order.seconds);
            PSY_COMPARE_NEAR(position(id), m_home + Vec3(order.x, 0, 0), 6);
            QCOMPARE(heard(), order.stops);
        }
        QCOMPARE(position(id), m_home);
    }

    void aRuleHoldsItExactlyAtAStop_data() { addBothMeans(); }
    void aRuleHoldsItExactlyAtAStop() {
        const NodeId id = mover("lift", m_home, slider(fetchedKind(), 2, Mover::Repeat::BackAndForth));
        announceStops(id, 2);
        when(Event::MoverArrives, {id}, {newAction(Verb::Stop, {id})}, {.once = true});
        atStart({newAction(Verb::Start, {id}), takes(2), newAction(Verb::Start, {id}), takes(4.5F),
                 newAction(Verb::SendBack, {id})});
        play();
        wait(1.9F);
        PSY_COMPARE_NEAR(position(id), m_home + Vec3(100, 0, 0), 0.001);
        wait(10);
        QCOMPARE(heard(), "1 2 1 0 1 1 0");
        QCOMPARE(position(id), m_home);
    }

    void aLoopAlsoRunsBackwards() {
        const NodeId id = mover("cart", m_home, slider(Mover::Kind::Platform, 2, Mover::Repeat::Loop));
        announceStops(id, 2);
        atStart({newAction(Verb::Start, {id}), takes(0.2F), newAction(Verb::Reverse, {id})});
        play();
        wait(8);
        QCOMPARE(heard().left(9), "0 2 1 0 2");
    }

    void aLiftCarriesRazItsTriggerItsGemAndItsDoor() {
        const NodeId lift =
            give(box("lift", {600, 20, 0}, {600, 20, 300}), Mover{.kind = Mover::Kind::Lift, .stops = {{{0, 800, 0}}}});
        const NodeId cabin = trigger("cabin", {600, 100, 0}, lift, {450, 150, 150});
        const NodeId gem = box("gem", {780, 100, 0}, {30, 30, 30}, lift);
        const NodeId door = mover("door", {600, 400, 0}, slider(Mover::Kind::Lift), lift);
        const NodeId seat = helper("seat", at({500, 20, 0}), lift);
        when(Event::Enters, {cabin},
             {says("in"), takes(0.5F), newAction(Verb::Start, {lift, door}), newAction(Verb::Checkpoint, {seat})});
        when(Event::Leaves, {cabin}, {says("out")});
        when(Event::PickupTaken, {gem}, {says("gem"), newAction(Verb::Kill)});
        play();
        runTo(450, 0);
        wait(3);
        QVERIFY(std::abs(feet().y() - 820) < 2);
        PSY_COMPARE_NEAR(position(gem), Vec3(780, 900, 0), 0.01);
        PSY_COMPARE_NEAR(position(door), Vec3(700, 1200, 0), 0.01);
        runTo(780, 0);
        QCOMPARE(heard(), "in gem");
        wait(4);
        PSY_COMPARE_NEAR(feet(), Vec3(500, 820, 0), 2);
    }

    void whatRidesOnAMoverTurnsWithIt() {
        for (const Vec3& axis : {Vec3(0, 1, 0), Vec3(1, 2, 3).normalized()}) {
            reset();
            const NodeId wheel =
                mover("wheel", m_home, {.stops = {{.turnDegrees = 90}}, .axis = axis, .seconds = 0.5F});
            const NodeId seat = mover("seat", m_home + Vec3(300, 0, 0), slider(Mover::Kind::SlidingDoor), wheel);
            atStart({newAction(Verb::Start, {wheel}), takes(0.3F), newAction(Verb::Spawn, {seat}),
                     newAction(Verb::Start, {seat})});
            play();
            wait(1.5F);
            const Affine expected = at(m_home) * Eigen::AngleAxisf(pi / 2, axis) * Eigen::Translation3f(400, 0, 0);
            QVERIFY(gap(pose(seat), expected) < 0.1F);
        }
    }

    void aRemovedMoverIsSpawnedAgainWhereItBegan() {
        Mover running = slider(Mover::Kind::Platform, 4);
        running.startsRunning = true;
        const NodeId id = mover("raft", m_home, running);
        atStart({newAction(Verb::Spawn, {id}), takes(1.5F), newAction(Verb::Remove, {id}), takes(0.5F),
                 newAction(Verb::Spawn, {id})});
        play();
        wait(1.8F);
        QVERIFY(!thing(id));
        wait(0.7F);
        PSY_COMPARE_NEAR(position(id), m_home + Vec3(50, 0, 0), 6);
    }

    void aLongTrackEndsAtItsLastStop() {
        Mover snake{.kind = Mover::Kind::Platform, .seconds = 4, .isCurved = true, .startsRunning = true};
        for (int stop = 1; stop <= 200; ++stop) {
            const auto along = static_cast<float>(stop);
            snake.stops.push_back({{along * 301.7F, 700 * std::sin(along), 900 * std::cos(2 * along)}, along * 31});
        }
        const NodeId id = mover("snake", m_home, snake);
        when(Event::MoverArrives, {id}, {says("end")}, {.stop = 200});
        play();
        wait(4.5F);
        QCOMPARE(heard(), "end");
        PSY_COMPARE_NEAR(position(id), m_home + snake.stops.back().offset, 0.1);
    }
};

PSY_TEST_SUITE(PlayedMoversTest)

} // namespace psy::test

#include "played_movers_test.moc"
