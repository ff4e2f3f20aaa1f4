#include "core/author/shape_deformers.h"
#include "tests/editor/elements/element_driver.h"

#include <QTemporaryDir>
#include <QToolButton>

namespace psy::test {

class ElementCommandsTest : public QObject {
    Q_OBJECT

    static constexpr double cubeVolume = 400.0 * 400 * 400;

    static void selectTop(ElementDriver& driver) {
        driver.key(Qt::Key_V);
        driver.clickAt({120, 400, -60});
    }

private Q_SLOTS:
    void insetAndExtrudeMakeAChimneyThatIsRepeatedSavedAndUndone() {
        ElementDriver driver;
        const QByteArray original = bytesOf(driver.level());
        selectTop(driver);
        driver.enter("elements.inset", "100");
        QCOMPARE(driver.views().toolId(), "tool.faces");
        driver.key(Qt::Key_Escape);
        driver.clickAt({50, 400, -50});
        QCOMPARE(driver.count(), 1U);
        driver.enter("elements.extrude", "50");
        driver.key(Qt::Key_R, Qt::ShiftModifier);
        QCOMPARE(driver.volume(), cubeVolume + 200 * 200 * 100);
        QCOMPARE(driver.steps(), 3U);

        const QTemporaryDir folder;
        QVERIFY(driver.saveTo(folder.filePath("a.plb")));
        driver.document().goToStep(0);
        QCOMPARE(bytesOf(driver.level()), original);
        driver.reset({});
        QVERIFY(driver.open(folder.filePath("a.plb")));
        driver.key(Qt::Key_V);
        driver.clickAt({50, 500, -50});
        driver.enter("elements.extrude", "25");
        QCOMPARE(driver.volume(), cubeVolume + 200 * 200 * 125);
        QVERIFY(driver.isClosed());
    }

    void anAmountFollowsThePointerUntilAClickOrIsCancelled() {
        ElementDriver driver;
        driver.views().toolOptions() = {.snap = true, .gridStep = 50};
        selectTop(driver);
        const auto begin = [&] {
            driver.hover(driver.pixelOf({0, 400, 0}));
            driver.trigger("elements.extrude");
            driver.hover(driver.pixelOf({0, 505, 0}));
            QCOMPARE(driver.volume(), cubeVolume * 1.25);
        };
        begin();
        driver.key(Qt::Key_Escape);
        QCOMPARE(driver.volume(), cubeVolume);
        begin();
        driver.drag(Vec2(300, 300), Vec2(300, 300), {}, Qt::RightButton);
        QCOMPARE(driver.volume(), cubeVolume);
        QCOMPARE(driver.steps(), 0U);
        QCOMPARE(driver.count(), 1U);
        begin();
        driver.clickAt({0, 505, 0});
        QCOMPARE(driver.steps(), 1U);
        QCOMPARE(driver.solidVolume(), cubeVolume * 1.25);
        QCOMPARE(driver.views().toolId(), "tool.faces");
    }

    void aDeformedMeshIsEditedByItsPlainFaces() {
        ElementDriver driver;
        driver.document().edit("Lean", [id = driver.mesh().id](Edit& edit) {
            setDeformers(edit.level, id, {{.kind = Deformer::Kind::Lean, .amount = 45}});
        });
        QVERIFY(driver.hasCorner({600, 400, 200}));
        selectTop(driver);
        driver.enter("elements.extrude", "100");
        QVERIFY(driver.hasCorner({700, 500, 200}) && driver.isClosed());
        QCOMPARE(driver.solidVolume(), cubeVolume * 1.25);

        driver.key(Qt::Key_Escape);
        driver.trigger("tool.vertices");
        driver.clickAt({200, 0, 200});
        driver.press(driver.pixelOf({200, 0, 200}));
        driver.hover(driver.pixelOf({300, 0, 200}));
        driver.release(driver.pixelOf({300, 0, 200}));
        QVERIFY(!driver.hasCorner({200, 0, 200}) && driver.isClosed());
        QCOMPARE(deformersOf(driver.mesh()).size(), 1U);
        driver.document().goToStep(1);
        QVERIFY(driver.hasCorner({600, 400, 200}) && driver.hasCorner({200, 0, 200}));
    }

    void theToolsWorkInEachOfFourViews() {
        ElementDriver driver;
        driver.trigger("view.four");
        for (std::size_t pane = 0; pane < 4; ++pane) {
            driver.start(ElementDriver::cube());
            driver.views().frame({Vec3(-800, -600, -800), Vec3(800, 1000, 800)});
            driver.settle();
            driver.views().setActivePane(pane);
            const Vec3 forward = driver.views().camera().forward();
            int axis = 0;
            forward.cwiseAbs().maxCoeff(&axis);
            const Vec3 middle = Vec3(0, 200, 0) - Vec3::Unit(axis) * std::copysign(200.0F, forward[axis]);
            const Vec3 across = 200 * Vec3::Unit((axis + 1) % 3), along = 200 * Vec3::Unit((axis + 2) % 3);

            driver.trigger("tool.vertices");
            driver.clickAt(middle + across + along);
            QCOMPARE(driver.count(), 1U);
            PSY_COMPARE_NEAR(driver.corners()[0], Vec3(middle + across + along), 0.01F);
            driver.trigger("elements.knife");
            driver.clickAt(middle + across);
            driver.clickAt(middle - across);
            driver.key(Qt::Key_Return);
            QVERIFY(driver.hasCorner(middle + across) && driver.hasCorner(middle - across) && driver.isClosed());
            driver.document().undo();
            driver.trigger("tool.faces");
            driver.document().select({driver.mesh().id});
            driver.clickAt(middle + across / 2 + along / 4);
            driver.enter("elements.extrude", "100");
            QCOMPARE(driver.volume(), cubeVolume * 1.25);
            QCOMPARE(driver.views().activePane(), pane);
        }
        const auto& extrude = driver.widget<QToolButton>("elements.extrude.button");
        QVERIFY(!extrude.isVisible());
        driver.widget<QToolButton>("foldElementPanel").click();
        QVERIFY(extrude.isVisible());
    }

    void aBevelTakesItsSegmentsFromTheArrowKeys() {
        ElementDriver driver;
        driver.key(Qt::Key_4);
        driver.clickAt({200, 400, 0});
        driver.enter("elements.bevel", "-5");
        QCOMPARE(driver.steps(), 0U);
        driver.enter("elements.bevel", "100");
        const double chamfered = cubeVolume - 100 * 100 / 2.0 * 400;
        QCOMPARE(driver.volume(), chamfered);
        driver.document().undo();
        driver.trigger("elements.bevel");
        driver.type("100");
        driver.key(Qt::Key_Up);
        driver.key(Qt::Key_Return);
        QVERIFY(driver.volume() > chamfered && driver.volume() < cubeVolume && driver.isClosed());
    }

    void aLoopCutIsCountedAndSlid() {
        ElementDriver driver;
        selectTop(driver);
        driver.trigger("elements.loopCut");
        driver.hover(driver.pixelOf({200, 150, 200}));
        driver.key(Qt::Key_3);
        driver.clickAt({200, 150, 200});
        QCOMPARE(driver.views().toolId(), "tool.edges");
        QCOMPARE(driver.count(), 12U);
        QVERIFY(driver.hasCorner({-200, 100, -200}) && driver.hasCorner({200, 300, 200}));
        driver.document().undo();
        driver.trigger("elements.loopCut");
        driver.key(Qt::Key_1);
        driver.drag(driver.pixelOf({200, 200, 200}), driver.pixelOf({200, 300, 200}));
        QCOMPARE(driver.count(), 4U);
        QVERIFY(driver.hasCorner({-200, 300, -200}));
        driver.key(Qt::Key_R, Qt::ShiftModifier);
        QCOMPARE(driver.steps(), 2U);
        QCOMPARE(driver.volume(), cubeVolume);
    }

    void theKnifeSnapsToMiddlesAndMakesARidge() {
        ElementDriver driver;
        driver.key(Qt::Key_4);
        driver.trigger("elements.knife");
        driver.clickAt({4, 400, 200});
        driver.clickAt({100, 400, 0});
        driver.key(Qt::Key_Backspace);
        driver.clickAt({-4, 400, -200});
        QCOMPARE(driver.steps(), 0U);
        driver.key(Qt::Key_Return);
        QCOMPARE(driver.count(), 1U);
        driver.views().toolOptions() = {.snap = true, .gridStep = 100};
        driver.drag(driver.pixelOf({0, 400, 150}), driver.pixelOf({0, 500, 150}));
        QCOMPARE(driver.volume(), cubeVolume + 400.0 * 100 / 2 * 400);
    }

    void thePanelsButtonsDeleteFillAndWeld() {
        ElementDriver driver;
        const auto button = [&](const QString& name) -> QToolButton& {
            return driver.widget<QToolButton>("elements." + name + ".button");
        };
        driver.key(Qt::Key_V);
        QVERIFY(button("inset").isVisible() && !button("inset").isEnabled());
        selectTop(driver);
        QTest::mouseClick(&button("delete"), Qt::LeftButton);
        QCOMPARE(openEdgeCount(driver.drawn()), 4);
        driver.key(Qt::Key_4);
        driver.doubleClickAt({200, 400, 50});
        QCOMPARE(driver.count(), 4U);
        QTest::mouseClick(&button("fill"), Qt::LeftButton);
        QVERIFY(driver.isClosed());
        driver.key(Qt::Key_2);
        QTest::mouseClick(&button("weld"), Qt::LeftButton);
        QCOMPARE(driver.volume(), 100 * std::round(cubeVolume / 300));
        driver.key(Qt::Key_Q);
        QVERIFY(!button("weld").isVisible());
    }

    void aBridgeBetweenTwoSidesIsATunnel() {
        ElementDriver driver;
        driver.key(Qt::Key_V);
        driver.clickAt({0, 100, 200});
        driver.views().rig().lookFrom(2, false);
        driver.settle();
        driver.clickAt({120, 80, -200}, Qt::ShiftModifier);
        driver.enter("elements.inset", "100");
        driver.trigger("elements.bridge");
        QCOMPARE(driver.volume(), cubeVolume - 200 * 200 * 400);
        QVERIFY(driver.isClosed());
    }

    void withNoElementsTheWholeMeshIsEdited() {
        ElementDriver driver;
        driver.trigger("elements.smooth");
        QVERIFY(std::abs(driver.drawn().normals[0].y()) < 0.9F && std::abs(driver.drawn().normals[0].y()) > 0.1F);
        driver.trigger("elements.flat");
        QVERIFY(driver.drawn().normals[0].cwiseAbs().maxCoeff() > 0.99F);
        driver.trigger("elements.subdivide");
        QCOMPARE(driver.drawn().triangleCount(), 48U);
        QCOMPARE(driver.count(), 0U);
        driver.key(Qt::Key_2);
        driver.clickAt({0, 400, 0});
        driver.trigger("elements.dissolve");
        QVERIFY(!driver.hasCorner({0, 400, 0}) && driver.isClosed());
        driver.key(Qt::Key_Q);
        driver.document().select(driver.document().selection());
        driver.trigger("elements.flip");
        QCOMPARE(driver.volume(), -cubeVolume);
    }
};

PSY_TEST_SUITE(ElementCommandsTest)

} // namespace psy::test

#include "element_commands_test.moc"
