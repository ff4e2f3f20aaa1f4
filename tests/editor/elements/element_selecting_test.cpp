#include "editor/shell/inspector.h"
#include "editor/shell/number_field.h"
#include "editor/tools/move_tool.h"
#include "tests/editor/elements/element_driver.h"

#include <QTemporaryDir>

namespace psy::test {

class ElementSelectingTest : public QObject {
    Q_OBJECT

    static void dragHandle(ElementDriver& driver, int id, const QString& amount) {
        const auto handles = dynamic_cast<Manipulator&>(driver.views().tool()).handles(driver.views().camera());
        const auto& pixels = std::ranges::find(handles, id, &Handle::id)->pixels;
        const Vec2 grip = (pixels.front() + pixels.back()) / 2;
        driver.press(grip);
        driver.type(amount);
        driver.release(grip);
    }

private Q_SLOTS:
    void verticesAreClickedAddedAndToggled() {
        ElementDriver driver;
        driver.key(Qt::Key_2);
        driver.clickAt({200, 400, 200});
        QCOMPARE(driver.corners(), std::vector<Vec3>{Vec3(200, 400, 200)});
        driver.clickAt({-200, 400, 200}, Qt::ShiftModifier);
        QCOMPARE(driver.count(), 2U);
        driver.clickAt({200, 400, 200}, Qt::ControlModifier);
        QCOMPARE(driver.corners(), std::vector<Vec3>{Vec3(-200, 400, 200)});
        driver.trigger("select.invert");
        QCOMPARE(driver.count(), 7U);
        driver.key(Qt::Key_Escape);
        driver.trigger("select.all");
        QCOMPARE(driver.count(), 8U);
        QVERIFY(!driver.document().isModified());
    }

    void whatIsHiddenIsPickedOnlyWhenSelectingThrough() {
        ElementDriver driver;
        for (const auto& [key, seen, all] :
             {std::tuple(Qt::Key_2, 7U, 8U), std::tuple(Qt::Key_4, 9U, 12U), std::tuple(Qt::Key_6, 3U, 6U)}) {
            driver.key(key);
            for (const unsigned expected : {seen, all}) {
                driver.dragOverAll();
                QCOMPARE(driver.count(), expected);
                driver.trigger("elements.through");
            }
        }
        driver.key(Qt::Key_2);
        driver.key(Qt::Key_Escape);
        driver.clickAt({-200, 0, -200});
        QCOMPARE(driver.count(), 0U);
        driver.trigger("elements.through");
        driver.clickAt({-200, 0, -200});
        QCOMPARE(driver.corners(), std::vector<Vec3>{Vec3(-200, 0, -200)});
    }

    void aRectangleOverManyVerticesLeavesOutThoseUnderALid() {
        ElementDriver driver(ElementDriver::sheet(30));
        const NodeIds sheet = driver.document().selection();
        driver.document().edit("lid", [](Edit& edit) {
            addMesh(edit.level, "lid", boxGeometry({Vec3(950, 100, 950), Vec3(1450, 120, 1450)}));
        });
        driver.trigger("view.top");
        driver.key(Qt::Key_2);
        driver.dragOverAll();
        QCOMPARE(driver.count(), 31U * 31 - 5 * 5);
        QCOMPARE(driver.document().selection(), sheet);
    }

    void changingToolConvertsAndUndoBringsTheToolBack() {
        ElementDriver driver;
        driver.key(Qt::Key_V);
        driver.clickAt({120, 400, -60});
        driver.trigger("faces.extrude");
        for (const auto& [key, count] :
             {std::pair(Qt::Key_4, 4U), std::pair(Qt::Key_2, 4U), std::pair(Qt::Key_V, 1U)}) {
            driver.key(key);
            QCOMPARE(driver.count(), count);
        }
        driver.key(Qt::Key_2);
        driver.document().undo();
        QCOMPARE(driver.views().toolId(), "tool.faces");
        QCOMPARE(driver.count(), 1U);
    }

    void loopsRingsAndNeighbours() {
        ElementDriver driver(ElementDriver::sheet(6));
        driver.key(Qt::Key_4);
        driver.doubleClickAt({230, 0, 300});
        QCOMPARE(driver.count(), 6U);
        QVERIFY(std::ranges::all_of(driver.corners(), [](const Vec3& point) { return point.z() == 300; }));
        driver.clickAt({200, 0, 550}, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(std::ranges::all_of(driver.corners(), [](const Vec3& point) { return point.x() == 200; }));
        driver.key(Qt::Key_Escape);
        driver.clickAt({250, 0, 300});
        driver.trigger("elements.ring");
        QCOMPARE(driver.count(), 7U);
        driver.key(Qt::Key_Escape);
        driver.key(Qt::Key_2);
        driver.clickAt({300, 0, 300});
        driver.trigger("elements.grow");
        QVERIFY(driver.count() >= 5);
        driver.trigger("elements.shrink");
        QCOMPARE(driver.corners(), std::vector<Vec3>{Vec3(300, 0, 300)});
        for (const char* id : {"elements.connected", "elements.material"}) {
            driver.trigger(id);
            QCOMPARE(driver.count(), 49U);
            driver.key(Qt::Key_Escape);
            driver.clickAt({300, 0, 300});
        }
    }

    void theMoveToolGoesOnSelectingVerticesOfSeveralMeshes() {
        ElementDriver driver;
        driver.document().edit("other", [](Edit& edit) {
            addMesh(edit.level, "other", boxGeometry({Vec3(300, 0, -200), Vec3(400, 100, -100)}));
        });
        driver.key(Qt::Key_2);
        driver.clickAt({200, 400, 200});
        driver.key(Qt::Key_W);
        driver.clickAt({-200, 100, 200}); // A miss does not end it.
        driver.clickAt({-200, 400, 200});
        driver.hover(driver.pixelOf({350, 100, -150}));
        driver.clickAt({400, 100, -200}, Qt::ShiftModifier);
        QCOMPARE(driver.document().elements().byNode().size(), 2U);
        dragHandle(driver, 1, "50");
        QCOMPARE(driver.corners(), (std::vector<Vec3>{Vec3(-200, 450, 200), Vec3(400, 150, -200)}));
        driver.key(Qt::Key_Escape);
        driver.clickAt({200, 400, 200});
        QCOMPARE(driver.count(), 0U);
    }

    void aDraggedVertexLandsOnTheGridOrOnAnotherAndIsSaved() {
        ElementDriver driver;
        const QByteArray original = bytesOf(driver.level());
        driver.views().toolOptions() = {.snap = true, .gridStep = 50};
        driver.key(Qt::Key_2);
        driver.drag(driver.pixelOf({200, 400, 200}), driver.pixelOf({262, 490, 200}));
        QCOMPARE(driver.corners(), std::vector<Vec3>{Vec3(250, 500, 200)});
        QVERIFY(driver.hasCorner({250, 500, 200}) && driver.isClosed());
        QCOMPARE(driver.solidVolume(), driver.volume());

        const QTemporaryDir folder;
        QVERIFY(driver.saveTo(folder.filePath("a.plb")));
        driver.views().toolOptions().snapTo = ToolOptions::SnapTo::Vertex;
        driver.drag(driver.pixelOf({250, 500, 200}), driver.pixelOf({200, 400, -200}) + Vec2(6, -4));
        QCOMPARE(driver.corners(), std::vector<Vec3>{Vec3(200, 400, -200)});
        driver.document().goToStep(0);
        QCOMPARE(bytesOf(driver.level()), original);

        driver.reset({});
        QVERIFY(driver.open(folder.filePath("a.plb")));
        driver.key(Qt::Key_2);
        driver.document().select({driver.mesh().id});
        driver.clickAt({250, 500, 200});
        QCOMPARE(driver.corners(), std::vector<Vec3>{Vec3(250, 500, 200)});
    }

    void anEdgeIsMovedAlongItsNormalAndByTheInspector() {
        ElementDriver driver;
        driver.key(Qt::Key_4);
        driver.clickAt({200, 400, 0});
        driver.views().toolOptions().localAxes = true;
        dragHandle(driver, 1, QString::number(100 * std::sqrt(2.0)));
        QVERIFY(driver.hasCorner({300, 500, 200}) && driver.hasCorner({300, 500, -200}));
        driver.workspace().inspector().refresh();
        auto& height = driver.widget<NumberField>("In the world1");
        QCOMPARE(height.text(), "500");
        Q_EMIT height.typed(600);
        QVERIFY(driver.hasCorner({300, 600, 200}));
    }

    void aSoftMoveTakesNeighboursPartOfTheWay() {
        ElementDriver driver(ElementDriver::sheet(8));
        driver.workspace().state<ElementSettings>().setOptions({.softCurve = Falloff::Curve::Linear});
        driver.key(Qt::Key_2);
        driver.trigger("elements.soft");
        Q_EMIT driver.widget<NumberField>("softRadius").typed(400);
        driver.clickAt({400, 0, 400});
        dragHandle(driver, 1, "100");
        for (const Vec3& point : {Vec3(400, 100, 400), Vec3(500, 75, 400), Vec3(400, 25, 100), Vec3(800, 0, 400)}) {
            QVERIFY2(driver.hasCorner(point), qPrintable(toText(point)));
        }
    }

    void aDragOnAMeshOfSeveralFragmentsShowsAndKeepsItsEdge() {
        Geometry distant = ElementDriver::sheet(2);
        for (Vec3& position : distant.positions) {
            position.x() -= 1000;
        }
        ElementDriver driver(distant);
        driver.document().edit("add", [](Edit& edit) {
            auto& fragments = edit.level.edit(edit.selection[0]).mesh()->fragments;
            fragments.push_back(packFragments(ElementDriver::cube(), {}).front());
        });
        driver.trigger("view.frameSelection");
        driver.key(Qt::Key_4);
        driver.press(driver.pixelOf({0, 400, 200}));
        driver.hover(driver.pixelOf({0, 500, 200}));
        const auto shown = driver.document().shownSelection().elements.points(driver.level());
        driver.release(driver.pixelOf({0, 500, 200}));
        QCOMPARE(shown, driver.corners());
        QCOMPARE(shown.size(), 2U);
        QVERIFY(std::abs(shown[0].y() - 500) < 1 && driver.hasCorner({-1000, 0, 0}));
    }

    void theCageAndTheSelectionAreDrawn() {
        ElementDriver driver;
        const QColor plain = driver.colourAt({200, 400, 200});
        driver.key(Qt::Key_2);
        const QColor dotted = driver.colourAt({200, 400, 200});
        QVERIFY(dotted != plain && dotted.lightness() > 220);
        driver.clickAt({200, 400, 200});
        const QColor marked = driver.colourAt({200, 400, 200});
        QVERIFY(marked.red() > 240 && marked.blue() < 80);
    }
};

PSY_TEST_SUITE(ElementSelectingTest)

} // namespace psy::test

#include "element_selecting_test.moc"
