#include "core/author/shape_edits.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/project/new_level.h"
#include "editor/tools/manipulator.h"
#include "tests/editor/driver.h"
#include "tests/support/solids.h"

#include <QLineEdit>
#include <QMenu>

namespace psy::test {

/// What keys and the context menu do in the middle of other work.
class GestureTest : public QObject {
    Q_OBJECT

    static float selectedHeight(Driver& driver) {
        return worldBounds(driver.level(), driver.document().selection()).sizes().y();
    }
    static std::size_t trianglesIn(const Node& node) { return joinedGeometry(node.mesh()->fragments).triangleCount(); }

    /// Selects the top of a cube of 400, with the face tool.
    static NodeId selectATop(Driver& driver) {
        Level level = newLevel();
        const NodeId cube = addShape(level, rootNode, {.min = {-200, 0, -800}, .max = {200, 400, -400}}, {});
        settle(Level(), level);
        driver.reset(level);
        driver.trigger("tool.faces");
        driver.click(driver.pixelOf({50, 400, -700}));
        return cube;
    }

private Q_SLOTS:
    void aHeightTypedInTheTopViewIsTheShapes() {
        Driver driver(newLevel());
        driver.trigger("view.top");
        driver.trigger("add.box");
        const Camera top = driver.views().camera();
        driver.drag(driver.pixelOf({100, 0, 100}), driver.pixelOf({500, 0, 400}));
        QCOMPARE(selectedHeight(driver), 100);
        driver.type("315");
        driver.key(Qt::Key_Return);
        QCOMPARE(selectedHeight(driver), 315);
        QCOMPARE(driver.document().history().steps().size(), 2U);
        QCOMPARE(driver.views().camera().forward(), top.forward());

        driver.drag(driver.pixelOf({-600, 0, 100}), driver.pixelOf({-300, 0, 400}));
        driver.type("7");
        driver.key(Qt::Key_Escape);
        QCOMPARE(selectedHeight(driver), 100);
        QCOMPARE(driver.document().history().position(), 2U);
        driver.key(Qt::Key_1);
        PSY_COMPARE_NEAR(driver.views().camera().forward(), -Vec3::UnitZ(), 1e-5F);
    }

    void aDrawingEndsWhenTheKeysGoElsewhere() {
        Driver driver(newLevel());
        driver.trigger("add.box");
        driver.drag(driver.pixelOf({100, 0, 100}), driver.pixelOf({500, 0, 400}));
        QVERIFY(driver.document().isPreviewing());
        driver.widget<QLineEdit>("hierarchySearch").setFocus();
        QVERIFY(!driver.document().isPreviewing() && !driver.document().isModified());
    }

    void theContextMenuDeletesOnlyTheSelectedFace() {
        Driver driver;
        const NodeId cube = selectATop(driver);
        const Elements top = driver.document().elements();
        const Vec2 pixel = driver.pixelOf({-120, 400, -450});
        driver.press(pixel, {}, Qt::RightButton);
        driver.release(pixel, {}, Qt::RightButton);
        auto& menu = driver.widget<QMenu>("contextMenu");
        QAction* remove = driver.workspace().actions().find("edit.delete");
        QVERIFY(menu.actions().contains(remove) && !driver.workspace().actions().find("edit.cut")->isEnabled());
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(remove).center());
        QCOMPARE(trianglesIn(driver.level()[cube]), 10U);
        driver.trigger("edit.undo");
        QVERIFY(!top.empty() && driver.document().elements() == top);
    }

    void theMoveToolMovesTheSelectedFace() {
        Driver driver;
        const NodeId cube = selectATop(driver);
        driver.key(Qt::Key_W);
        const auto handles = dynamic_cast<Manipulator&>(driver.views().tool()).handles(driver.views().camera());
        driver.press(std::ranges::find(handles, 1, &Handle::id)->pixels.back());
        driver.type("150");
        driver.release({5, 5});
        driver.trigger("edit.repeat");
        const Box3 bounds = worldBounds(driver.level(), std::array{cube});
        PSY_COMPARE_NEAR(bounds.min(), Vec3(-200, 0, -800), 1e-3F);
        PSY_COMPARE_NEAR(bounds.max(), Vec3(200, 700, -400), 1e-3F);
    }
};

PSY_TEST_SUITE(GestureTest)

} // namespace psy::test

#include "gesture_test.moc"
