#include "editor/shell/timeline/zoom_bar.h"
#include "tests/editor/cutscenes/timeline_hand.h"
#include "tests/support/suite.h"

#include <QToolButton>

namespace psy::test {

class TimelineTest : public QObject {
    Q_OBJECT

    /// Blocks 1 and 2 on one track, with key 20 in the second; block 3 and mark 4 on another.
    struct Bench {
        Clock clock;
        Playhead playhead{clock};
        Timeline timeline{playhead};
        TimelineCanvas& canvas = timeline.canvas();
        TimelineHand hand{canvas};
        std::vector<TimelineDrag> finished;
        int cancelled = 0;

        Bench() {
            clock.hold();
            playhead.setDuration(9, 100);
            canvas.setEditable(true);
            canvas.setTracks(
                {{.title = "A", .items = {{1, 1, 2}, {.id = 2, .start = 5.23, .length = 3, .keys = {{20, 6}}}}},
                 {.title = "B", .items = {{3, 2, 2}, {4, 9, 0}}}});
            connect(&canvas, &TimelineCanvas::dragFinished, [this](const auto& drag) { finished.push_back(drag); });
            connect(&canvas, &TimelineCanvas::dragCancelled, [this] { ++cancelled; });
            timeline.resize(900, 200);
            timeline.show();
            QApplication::processEvents();
            canvas.showRange(0, 10);
        }
        bool lastMovedBy(double seconds) const { return std::abs(finished.back().seconds - seconds) < 1e-6; }
    };

private Q_SLOTS:
    void itPlaysAndLoopsByTheClock() {
        Bench bench;
        bench.hand.click(bench.hand.at(-1, 8));
        QCOMPARE(bench.playhead.seconds(), 8.0);
        QTest::keyClick(&bench.canvas, Qt::Key_Space);
        bench.clock.step(0.5F);
        QCOMPARE(bench.playhead.seconds(), 8.5);
        bench.clock.step(1);
        QCOMPARE(bench.playhead.seconds(), 9.0);
        QVERIFY(!bench.playhead.isPlaying());
        bench.timeline.findChild<QToolButton*>("timelineLoop")->click();
        bench.timeline.findChild<QToolButton*>("timelinePlay")->click();
        bench.clock.step(11);
        QCOMPARE(bench.playhead.seconds(), 2.0);
        QTest::keyClick(&bench.canvas, Qt::Key_Left);
        QCOMPARE(bench.playhead.seconds(), 59.0 / 30);
        QVERIFY(!bench.playhead.isPlaying());
        QTest::keyClick(&bench.canvas, Qt::Key_Down);
        QCOMPARE(bench.playhead.seconds(), 1.0);
    }

    void clicksAndRectanglesSelect() {
        Bench bench;
        TimelineHand& hand = bench.hand;
        hand.click(hand.at(0, 2));
        hand.click(hand.on(4), Qt::ShiftModifier);
        QCOMPARE(bench.canvas.selection(), (TimelineIds{1, 4}));
        hand.click(hand.at(0, 2), Qt::ControlModifier);
        QCOMPARE(bench.canvas.selection(), TimelineIds{4});
        hand.drag(hand.at(1, 6), hand.at(0, 3.5));
        QCOMPARE(bench.canvas.selection(), (TimelineIds{2, 3}));
        hand.click(hand.on(20));
        QCOMPARE(bench.canvas.selection(), TimelineIds{20});
        hand.click(hand.at(0, 4));
        QVERIFY(bench.canvas.selection().empty() && bench.finished.empty());
    }

    void dragsClingToEdgesOrTheRuler() {
        Bench bench;
        TimelineHand& hand = bench.hand;
        hand.drag(hand.at(0, 2), hand.at(0, 4.19));
        QVERIFY(bench.lastMovedBy(2.23)); // Its end meets the next block.
        hand.drag(hand.at(0, 2), hand.at(1, 2.52));
        QVERIFY(bench.lastMovedBy(0.5));
        QCOMPARE(bench.finished.back().toTrack, 1);
        hand.drag(hand.at(0, 2), hand.at(0, 2.52), Qt::ControlModifier);
        QVERIFY(bench.lastMovedBy(0.52));
        hand.drag(hand.at(0, 2.5), hand.at(0, 0.1), Qt::ShiftModifier);
        QVERIFY(bench.lastMovedBy(-1) && bench.finished.back().copies);
        hand.drag(hand.at(0, 2.97), hand.at(0, 3.47));
        QVERIFY(bench.lastMovedBy(0.5) && bench.finished.back().part == TimelineDrag::Part::End);
        hand.drag(hand.at(0, 1.03), hand.at(0, 1.53));
        QVERIFY(bench.lastMovedBy(0.5) && bench.finished.back().part == TimelineDrag::Part::Start);

        hand.press(hand.at(0, 2));
        hand.hover(hand.at(0, 4));
        QTest::keyClick(&bench.canvas, Qt::Key_Escape);
        hand.release(hand.at(0, 4));
        QCOMPARE(bench.cancelled, 1);
        QCOMPARE(bench.finished.size(), 6U);
    }

    void theWheelAndTheBarZoom() {
        Bench bench;
        const TimelineLayout& places = bench.canvas.places();
        const QPointF point = bench.hand.at(0, 4);
        bench.hand.wheel(point, 2);
        QVERIFY(std::abs(places.last - places.first - 6.4) < 1e-6 && std::abs(places.xOf(4) - point.x()) < 1e-6);
        const double first = places.first, last = places.last;
        auto* bar = bench.timeline.findChild<ZoomBar*>();
        const QPoint grip(qRound(bar->thumb().right()) - 5, 7);
        QTest::mousePress(bar, Qt::LeftButton, {}, grip);
        QTest::mouseMove(bar, grip - QPoint(200, 0));
        QTest::mouseRelease(bar, Qt::LeftButton, {}, grip - QPoint(200, 0));
        QVERIFY(places.first == first && places.last < last - 2);
        QTest::keyClick(&bench.canvas, Qt::Key_Home);
        QVERIFY(places.first == 0 && places.last > 9);
    }

    void whatOverlapsGetsItsOwnLane() {
        Bench bench;
        bench.canvas.setTracks({{.items = {{1, 0, 4}, {2, 3, 2}, {3, 4, 1}}}});
        const TimelineLayout& places = bench.canvas.places();
        QVERIFY(!places.rectOf(1).intersects(places.rectOf(2)));
        QCOMPARE(places.rectOf(3).top(), places.rectOf(1).top());
    }
};

PSY_TEST_SUITE(TimelineTest)

} // namespace psy::test

#include "timeline_test.moc"
