#include "editor/features/animation/clip_field.h"
#include "editor/features/animation/clip_list.h"
#include "editor/features/animation/clip_preview.h"
#include "editor/features/game/content_overlays.h"
#include "editor/shell/inspector.h"
#include "editor/shell/timeline/timeline_canvas.h"
#include "tests/editor/animation/arm.h"
#include "tests/editor/driver.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace psy::test {

class ClipPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;
    NodeId m_arm = noNode, m_other = noNode;

    template <class Widget>
    Widget& inPanel(const QString& name) {
        return *m_driver->widget<QWidget>("clipPanel").findChild<Widget*>(name);
    }
    ClipList& list() { return inPanel<ClipList>("clipList"); }
    TimelineCanvas& canvas() { return inPanel<TimelineCanvas>("timelineCanvas"); }
    QString remark() { return inPanel<QLabel>("clipRemark").text(); }
    QStringList names() {
        QStringList found;
        for (int row = 0; row < list().model()->rowCount(); ++row) {
            found.append(list().model()->index(row, 0).data().toString());
        }
        return found;
    }
    void click(const QString& name, Qt::KeyboardModifiers modifiers = {}) {
        QTRY_VERIFY(names().contains(name));
        const QModelIndex index = list().model()->index(static_cast<int>(names().indexOf(name)), 0);
        list().scrollTo(index);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, modifiers, list().visualRect(index).center());
    }
    void step(float seconds) { m_driver->document().state<Clock>().step(seconds); }
    Vec3 elbow(NodeId id) { return placedJoints(m_driver->views().content().source, id).at(1).position; }
    static Vec3 raisedBy(float degrees) {
        return 200 * Vec3(std::cos(toRadians(degrees)), std::sin(toRadians(degrees)), 0);
    }

private Q_SLOTS:
    void initTestCase() { m_driver = std::make_unique<Driver>(); }
    void cleanupTestCase() { m_driver.reset(); }
    void init() {
        Level level;
        m_arm = arm::add(level, arm::mesh());
        m_other = arm::add(level, arm::mesh({0, 0, -500}));
        arm::giveClips(level);
        m_driver->reset(level);
        m_driver->document().state<Clock>().hold();
        m_driver->document().select({m_arm});
        m_driver->workspace().inspector().refresh();
        QVERIFY(!m_driver->widget<QPushButton>("playClips").isHidden());
        m_driver->widget<QPushButton>("playClips").click();
        m_driver->settle();
    }

    void itListsWhatFitsAndSearches() {
        QTRY_COMPARE(names(), (QStringList{"Bend", "Flex", "Leave", "Raise", "Swell"}));
        QVERIFY2(remark().contains("Unreadable: 1."), qPrintable(remark()));
        QVERIFY(inPanel<QLabel>("clipRemark").toolTip().contains("Broken.jan"));
        QCOMPARE(list().model()->index(1, 2).data(), "elbow");
        auto& search = inPanel<QLineEdit>("clipSearch");
        QTest::keyClicks(&search, "RAI arm\\");
        QCOMPARE(names(), QStringList{"Raise"});
        QTest::keyClick(&search, Qt::Key_Return);
        search.clear();
        step(0.5F);
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(45), 0.2);
    }

    void aClipPlaysLoopsAndStopsByTheClock() {
        click("Raise");
        step(0.5F);
        step(0.75F);
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(22.5F), 0.2);
        PSY_COMPARE_NEAR(elbow(m_other), Vec3(200, 0, -500), 0.01);
        inPanel<QToolButton>("timelineLoop").click();
        step(2);
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(90), 0.2);
        inPanel<QToolButton>("clipRest").click();
        QVERIFY(m_driver->views().content().source.poses().meshes.isEmpty());
        QVERIFY(!m_driver->document().isModified());
        QCOMPARE(m_driver->document().history().position(), 0U);
    }

    void spacePausesFromTheView() {
        click("Raise");
        step(0.5F);
        m_driver->workspace().viewport().setFocus();
        m_driver->key(Qt::Key_Space);
        step(0.25F);
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(45), 0.2);
    }

    void aTypedPathIsTriedAndSaysWhatIsWrong() {
        auto& search = inPanel<QLineEdit>("clipSearch");
        for (const QString name : {"Broken", "Missing"}) {
            search.setText("anims\\ARM\\" + name);
            QTest::keyClick(&search, Qt::Key_Return);
            const QString hint = canvas().places().tracks().at(0).hint;
            QVERIFY2(hint.contains(name + ".jan") && hint.contains("not found") == (name == "Missing"),
                     qPrintable(hint));
        }
    }

    void theTimelineScrubsAndShowsEvents() {
        click("Bend");
        const std::vector<TimelineItem>& events = canvas().places().tracks().back().items;
        QCOMPARE(events.size(), 2U);
        QVERIFY(events[1].label == "Snap" && events[1].isMark() && std::abs(events[1].start - 0.8) < 1e-6);
        click("Raise");
        QTest::keyClick(&list(), Qt::Key_Space);
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, {qRound(canvas().places().xOf(2.0 / 3)), 5});
        step(0.2F);
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(60), 2);
        QTest::keyClick(&canvas(), Qt::Key_Right, Qt::ShiftModifier);
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(90), 0.2);
    }

    void clipsAreLaidOverEachOtherWhateverTheOrderOfClicks() {
        click("Flex");
        click("Raise", Qt::ControlModifier);
        QCOMPARE(m_driver->document().state<ClipPreview>().chosen(),
                 (QStringList{"Anims/arm/Raise.jan", "Anims/arm/Flex.jan"}));
    }

    void eachRigKeepsItsClip() {
        click("Raise");
        m_driver->document().select({m_other});
        QVERIFY(list().selectionModel()->selectedRows().isEmpty());
        click("Leave");
        m_driver->document().select({});
        step(0.5F);
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(45), 0.2);
        PSY_COMPARE_NEAR(elbow(m_other), raisedBy(45) + Vec3(25'000, 0, -500), 0.2);
    }

    void rigsRestWhileThePanelIsClosed() {
        click("Raise");
        step(0.25F);
        m_driver->widget<QDockWidget>("animation").hide();
        step(0.25F);
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(0), 0.01);
        m_driver->trigger("panel.animation");
        m_driver->settle();
        step(0.25F);
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(45), 0.2);
    }

    void theListAndThePoseFollowTheLevelsClips() {
        click("Raise");
        step(0.5F);
        m_driver->document().edit("Forget", [](Edit& edit) { edit.level.components.set(OwnClips()); });
        PSY_COMPARE_NEAR(elbow(m_arm), raisedBy(0), 0.01);
        QTRY_COMPARE(remark(), "No clip fits 'arm'.");
        m_driver->document().undo();
        QTRY_COMPARE(names().size(), 5);
    }

    void aFieldOffersWhatFits() {
        QTRY_COMPARE(names().size(), 5);
        ClipField field(m_driver->document());
        field.setNode(m_arm);
        QTest::keyClicks(&field, "b");
        QVERIFY(field.findText("Anims/arm/Bend.jan") > 0);
        QCOMPARE(field.findText("Anims/leg/Kick.jan"), -1);
        field.setNode(noNode);
        field.showPopup();
        QTRY_VERIFY(field.findText("Anims/DartNew/VictoryDance.jan") > 0);
    }
};

PSY_TEST_SUITE(ClipPanelTest)

} // namespace psy::test

#include "clip_panel_test.moc"
