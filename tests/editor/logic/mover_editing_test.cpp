#include "core/level/queries.h"
#include "core/logic/rules.h"
#include "editor/document/clock.h"
#include "editor/tools/move_tool.h"
#include "tests/editor/logic/mover_driver.h"

#include <QComboBox>
#include <QListWidget>
#include <QSlider>
#include <QTemporaryDir>

namespace psy::test {

/// In the window, on a door of 200 × 300 × 20 that stands on the origin, and a post beside it.
class MoverEditingTest : public QObject {
    Q_OBJECT

    Vec3 shownPlace() { return worldTransform(m_driver->level(), m_door).translation(); }

    std::optional<Driver> m_driver;
    std::optional<MoverDriver> m_movers;
    NodeId m_door = noNode;

private Q_SLOTS:
    void initTestCase() { m_movers.emplace(m_driver.emplace()); }
    void cleanupTestCase() { m_driver.reset(); }

    void init() {
        Level level;
        m_door = addMesh(level, "door", boxGeometry({Vec3(-100, 0, -10), Vec3(100, 300, 10)}));
        addMesh(level, "post", boxGeometry({Vec3(-400, 0, -10), Vec3(-300, 300, 10)}));
        m_driver->reset(level);
        m_driver->views().frame({Vec3(-500, 0, -600), Vec3(700, 700, 600)});
        m_driver->settle();
        m_driver->click(m_driver->pixelOf({0, 100, 10}));
    }

    void aDoorIsMadeDraggedWiredAndSaved() {
        QVERIFY(m_movers->isShown("makeMover") && !m_movers->isShown("Takes (s)0"));
        m_driver->trigger("add.box");
        QCOMPARE(m_movers->make("Sliding Door"), m_door);
        QVERIFY(m_movers->isShown("Slides by0") && !m_movers->isShown("Hinge") && !m_movers->isShown("moverStops"));
        m_movers->dragStop(1, {390, 0, 0});
        PSY_COMPARE_NEAR(m_movers->mover().stops[0].offset, Vec3(400, 0, 0), 0.01);
        m_movers->type("Takes (s)", "-4");
        QCOMPARE(m_movers->mover().seconds, Mover::shortestSeconds);
        QTest::keyClick(&m_movers->shown<QComboBox>("Slides"), Qt::Key_End);
        PSY_COMPARE_NEAR(m_movers->mover().stops[0].offset, Vec3(0, -300, 0), 0.01);
        m_movers->click("mover.startWhenNear");
        QVERIFY(!m_movers->isShown("moverWiring"));

        const Mover made = m_movers->mover();
        const QTemporaryDir folder;
        QVERIFY(m_driver->saveTo(folder.filePath("door.plb")));
        m_driver->reset({});
        QVERIFY(m_driver->open(folder.filePath("door.plb")));
        QVERIFY(m_driver->level()[m_door].components.get<Mover>() == made);
        QCOMPARE(m_driver->level()[m_door].components.get<Rules>().list.size(), 2U);
    }

    void aClickedStopIsMovedByTheMoveToolAndDeleted() {
        m_movers->make("Platform");
        m_movers->click("mover.insertStop");
        m_movers->type("Waits here (s)", "2,5");
        QCOMPARE(m_movers->shown<QListWidget>("moverStops").item(0)->text(), "Stop #1 · 2 m further · waits 2.5 s");
        m_driver->click(m_movers->handle(2));
        const auto arms = static_cast<MoveTool&>(m_driver->views().tool()).handles(m_driver->views().camera());
        const Vec2 tip = std::ranges::find(arms, 1, &Handle::id)->pixels.back();
        m_driver->press(tip);
        m_driver->type("120");
        m_driver->key(Qt::Key_Return);
        m_driver->release(tip);
        PSY_COMPARE_NEAR(m_movers->mover().stops[1].offset, Vec3(400, 120, 0), 0.01);
        m_driver->key(Qt::Key_Delete);
        QCOMPARE(m_movers->mover().stops.size(), 1U);
        m_driver->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_movers->shown<QListWidget>("moverStops").currentRow(), 1);
        QCOMPARE(shownPlace(), Vec3::Zero());
    }

    void severalMeshesBecomeOneMoverThatAPartLeadsTo() {
        m_driver->click(m_driver->pixelOf({-350, 100, 10}), Qt::ShiftModifier);
        const NodeId group = m_movers->make("Lift");
        QCOMPARE(m_driver->level()[group].children->size(), 2U);
        m_driver->trigger("group.enter");
        m_driver->click(m_driver->pixelOf({80, 30, 10}));
        QCOMPARE(m_driver->document().selection(), NodeIds{m_door});
        QTest::mouseClick(&m_movers->shown<QAbstractButton>("selectMover"), Qt::LeftButton);
        m_movers->click("mover.remove");
        QVERIFY(actorMeshes(m_driver->level()).empty());
    }

    void thePreviewPlaysScrubsAndEndsWithItsTab() {
        m_movers->make("Lift");
        Document& document = m_driver->document();
        const std::size_t steps = document.history().steps().size();
        document.state<Clock>().hold();
        m_movers->click("mover.preview");
        document.state<Clock>().step(1);
        PSY_COMPARE_NEAR(shownPlace(), Vec3(0, 100, 0), 1);
        auto& slider = m_movers->shown<QSlider>("moverTime");
        QCOMPARE(slider.value(), 333);
        QTest::keyClick(&slider, Qt::Key_End);
        document.state<Clock>().step(5);
        PSY_COMPARE_NEAR(shownPlace(), Vec3(0, 400, 0), 0.01);
        m_driver->documents().add({});
        QVERIFY(document.level().isSameAs(document.committed()));
        QCOMPARE(document.history().steps().size(), steps);
    }
};

PSY_TEST_SUITE(MoverEditingTest)

} // namespace psy::test

#include "mover_editing_test.moc"
