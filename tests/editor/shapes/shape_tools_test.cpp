#include "core/author/cutter.h"
#include "core/author/shape_edits.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/project/new_level.h"
#include "editor/document/selection_edits.h"
#include "editor/shell/inspector.h"
#include "editor/shell/number_field.h"
#include "tests/core/terrain/grounds.h"
#include "tests/editor/driver.h"
#include "tests/support/solids.h"

#include <QAbstractButton>
#include <QTemporaryDir>

namespace psy::test {

class ShapeToolsTest : public QObject {
    Q_OBJECT

    static constexpr double wallVolume = 1200.0 * 500 * 30;

    /// The new level with one more shape, the node of which is named after its kind.
    static Level levelWith(const Shape& shape, const Affine& frame = Affine::Identity()) {
        Level level = newLevel();
        addShape(level, rootNode, shape, checkMaterial(level), frame);
        settle(Level(), level);
        return level;
    }
    /// Its front is at Z = -400.
    static Shape wall() { return {.min = {-600, 0, -430}, .max = {600, 500, -400}}; }
    /// It rises by 1 in 2 from Z = 400.
    static Shape hillside() { return {.kind = ShapeKind::Ramp, .min = {-600, 0, -800}, .max = {600, 600, 400}}; }

    static const Node& active(Driver& driver) { return *driver.document().activeNode(); }
    static Box3 activeBounds(Driver& driver) {
        return transformedBox(worldTransform(driver.level(), active(driver).id), shapeOf(active(driver)).value().box());
    }
    static Geometry drawnOf(Driver& driver, const QString& name) {
        return joinedGeometry(driver.level()[nodeNamed(driver.level(), name)].mesh()->fragments);
    }
    static bool isSolidOf(Driver& driver, const QString& name, double volume, double share = 1e-4) {
        const Geometry geometry = drawnOf(driver, name);
        return openEdgeCount(geometry) == 0 && std::abs(volumeOf(geometry) / volume - 1) < share;
    }
    static void clickAt(Driver& driver, const std::vector<Vec3>& points, Qt::KeyboardModifiers modifiers = {}) {
        for (const Vec3& point : points) {
            driver.hover(driver.pixelOf(point), modifiers);
            driver.click(driver.pixelOf(point), modifiers);
        }
    }
    static void saveAndReopen(Driver& driver, const QTemporaryDir& folder) {
        QVERIFY(driver.saveTo(folder.filePath("shapes.plb")));
        driver.reset(Level());
        QVERIFY(driver.open(folder.filePath("shapes.plb")));
    }

private Q_SLOTS:
    void aWindowIsADragAPushAndAClick() {
        Driver driver(levelWith(wall()));
        driver.key(Qt::Key_B);
        driver.drag(driver.pixelOf({-100, 300, -400}), driver.pixelOf({100, 150, -400}));
        driver.hover(driver.pixelOf({100, 150, -465}));
        QVERIFY(driver.views().tool().hint().contains("depth"));
        QVERIFY(isSolidOf(driver, "box", wallVolume - 200 * 150 * 30));
        driver.click(driver.pixelOf({100, 150, -465}));
        QVERIFY(active(driver).components.has<Cutter>());
        PSY_COMPARE_NEAR(activeBounds(driver).min(), Vec3(-100, 150, -430), 0.001F);
        PSY_COMPARE_NEAR(activeBounds(driver).max(), Vec3(100, 300, -400), 0.001F);
        QCOMPARE(driver.document().history().position(), 1U);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isSolidOf(driver, "box", wallVolume));
    }

    void eachShapeCutsItsOwnKindOfHoleInATurnedWall() {
        const Affine turn(Eigen::AngleAxisf(toRadians(20), Vec3::UnitY()));
        Driver driver(levelWith(wall(), turn));
        const std::pair<QString, double> holes[] = {
            {"arch", 200 * 200 + pi / 2 * 100 * 100}, {"cylinder", pi * 100 * 150}, {"room", 200 * 300}};
        for (const auto& [tool, area] : holes) {
            driver.trigger("add." + tool);
            driver.draw(turn * Vec3(-100, 400, -400), turn * Vec3(100, 100, -400), -30);
            QVERIFY2(isSolidOf(driver, "box", wallVolume - area * 30, 2e-3), qPrintable(tool));
            QVERIFY(std::abs(activeBounds(driver).max().y() - 400) < 0.01F);
            driver.document().undo();
        }
    }

    void aNegativeHeightCutsInAFlatViewAndIsASolidOnTheGrid() {
        Driver driver(levelWith({.min = {-600, 0, -600}, .max = {600, 400, 600}}));
        driver.trigger("view.top");
        driver.settle();
        driver.trigger("add.stairs");
        driver.draw({-100, 400, 200}, {100, 400, -200}, -200);
        QVERIFY(isSolidOf(driver, "box", 1200.0 * 400 * 1200 - 200.0 * 400 * 200 * 9 / 16));
        QCOMPARE(driver.document().history().position(), 1U);

        driver.reset(Level());
        driver.trigger("add.box");
        driver.draw({-100, 0, 100}, {100, 0, -100}, -200);
        QVERIFY(isSolidOf(driver, "box", 200.0 * 200 * 200));
    }

    void onAHillsideShapesStandUprightAndShaftsOpenIt() {
        Driver driver(levelWith(hillside()));
        driver.trigger("add.box");
        driver.draw({-100, 200, 0}, {100, 100, 200}, 150);
        QVERIFY(worldTransform(driver.level(), active(driver).id).linear().isIdentity());
        PSY_COMPARE_NEAR(activeBounds(driver).max(), Vec3(100, 350, 200), 0.001F);
        QVERIFY(activeBounds(driver).min().y() < 100 && activeBounds(driver).min().y() > 75);
        driver.document().undo();
        driver.draw({-100, 100, 200}, {100, 200, 0}, -50);
        QVERIFY(isSolidOf(driver, "ramp", 1200.0 * 1200 * 600 / 2 - 200 * 200 * 100));
    }

    void aShaftInATerrainIsOpenToTheSky() {
        const auto height = [](float x, float z) { return 100 - z / 2 + 60 * std::sin(x / 150); };
        Driver driver(TerrainLevel(groundOf(33, 33, height)).level);
        driver.trigger("add.box");
        driver.draw({0, 0, 200}, {400, height(400, -200), -200}, -150);
        for (int place = 0; place < 100; ++place) {
            const int column = place % 10, row = place / 10;
            const Ray down({3.0F + 43 * column, 5000, -196.0F + 43 * row}, -Vec3::UnitY());
            QVERIFY(std::abs(driver.views().picker().surface(down).value().point.y() + 150) < 0.1F);
        }
    }

    void anOutlineIsClickedRaisedAndEditedAfterReopening() {
        const QTemporaryDir folder;
        Driver driver(newLevel());
        driver.key(Qt::Key_B, Qt::ShiftModifier);
        clickAt(driver, {{-600, 0, -600}, {0, 0, -600}, {0, 0, -300}, {-300, 0, -900}, {600, 0, 300}});
        driver.key(Qt::Key_Backspace);
        clickAt(driver, {{-300, 0, -300}, {-300, 0, 300}, {-600, 0, 300}, {-600, 0, -600}});
        driver.type("200");
        driver.key(Qt::Key_Return);
        const double area = 600 * 300 + 300 * 600;
        QVERIFY(isSolidOf(driver, "outline", area * 200));

        saveAndReopen(driver, folder);
        driver.trigger("tool.move");
        driver.document().select({nodeNamed(driver.level(), "outline")});
        driver.drag(driver.pixelOf({-300, 200, 300}), driver.pixelOf({-100, 200, 300}));
        QVERIFY(isSolidOf(driver, "outline", (area + 200 * 600 / 2.0) * 200));
        driver.key(Qt::Key_Delete);
        QVERIFY(isSolidOf(driver, "outline", (area - 300 * 600 / 2.0) * 200));
        driver.key(Qt::Key_Q);
        driver.trigger("view.frameSelection");
        driver.settle();
        driver.drag(driver.pixelOf({-600, 200, -150}), driver.pixelOf({-800, 200, -150}));
        QVERIFY(isSolidOf(driver, "outline", (area - 300 * 600 / 2.0 + 900 * 200 / 2.0) * 200));
        driver.drag(driver.pixelOf({-800, 200, -150}), driver.pixelOf({100, 200, -450}));
        QVERIFY(driver.workspace().noticeText().contains("cannot cross"));
        QCOMPARE(driver.document().history().position(), 3U);
        driver.document().goToStep(0);
        QVERIFY(isSolidOf(driver, "outline", area * 200));
    }

    void aRoadIsLaidOverAHillsideAndATunnelBoredThroughIt() {
        Driver driver(levelWith(hillside()));
        driver.key(Qt::Key_W, Qt::ShiftModifier);
        driver.widget<QAbstractButton>("sweep-road").click();
        driver.widget<QAbstractButton>("sweepSmooth").click();
        clickAt(driver, {{-300, 50, 300}, {-300, 400, -400}, {400, 400, -400}, {400, 400, -400}});
        QVERIFY(isSolidOf(driver, "road", 300.0 * 50 * 1400));
        PSY_COMPARE_NEAR(activeBounds(driver).max(), Vec3(400, 410, 300), 0.01F);
        driver.key(Qt::Key_Z, Qt::ControlModifier);

        driver.widget<QAbstractButton>("sweepCuts").click();
        clickAt(driver, {{0, 100, 200}});
        clickAt(driver, {{0, 100, -800}}, Qt::ShiftModifier);
        driver.key(Qt::Key_Return);
        QVERIFY(isSolidOf(driver, "ramp", 1200.0 * 1200 * 600 / 2 - 300.0 * 300 * (600 / 2.0 + 400)));
    }

    void deformersAreAddedDraggedReorderedAndRemoved() {
        const QTemporaryDir folder;
        Driver driver(levelWith({.min = {-50, 0, -50}, .max = {50, 1000, 50}}));
        const auto field = [&](const QString& name) -> NumberField& {
            driver.workspace().inspector().refresh();
            return driver.widget<NumberField>(name + '0');
        };
        const auto reach = [&] { return boundsOf(drawnOf(driver, "box").positions).max(); };
        const float radius = 1000 / (pi / 2);
        driver.document().select({nodeNamed(driver.level(), "box")});
        driver.trigger("deform.bend");
        Q_EMIT field("Angle (°)").dragged(60);
        PSY_COMPARE_NEAR(reach(), Vec3(radius, radius + 50, 50), 0.01F);
        Q_EMIT field("Angle (°)").dragFinished(60);
        driver.trigger("deform.taper");
        Q_EMIT field("Narrows (%)").typed(50);
        driver.widget<QAbstractButton>("deformerEarlier").click();
        PSY_COMPARE_NEAR(reach(), Vec3(radius, radius + 25, 50), 0.01F);

        saveAndReopen(driver, folder);
        driver.document().select({nodeNamed(driver.level(), "box")});
        Q_EMIT field("Narrows (%)").typed(80);
        PSY_COMPARE_NEAR(reach(), Vec3(radius, radius + 10, 50), 0.01F);
        QVERIFY(shapeOf(active(driver)));
        driver.widget<QAbstractButton>("removeDeformer").click();
        driver.widget<QAbstractButton>("removeDeformer").click();
        QCOMPARE(drawnOf(driver, "box").triangleCount(), 12U);
        QCOMPARE(collisionGeometry(active(driver)).triangleCount(), 12U);
    }

    void aDeformerStaysAdjustableInAMirroredMesh() {
        Driver driver(levelWith({.min = {-50, 0, -50}, .max = {50, 1000, 50}}));
        driver.document().select({nodeNamed(driver.level(), "box")});
        driver.trigger("deform.lean");
        driver.document().edit("Mirror", transformSelection(Affine(Eigen::Scaling(-1.0F, 1.0F, 1.0F))));
        driver.workspace().inspector().refresh();
        Q_EMIT driver.widget<NumberField>("Angle (°)0").typed(45);
        PSY_COMPARE_NEAR(worldBounds(driver.level(), driver.document().selection()).min(), Vec3(-1050, 0, -50), 0.01F);
        QVERIFY(isSolidOf(driver, "box", 100.0 * 1000 * 100));
    }
};

PSY_TEST_SUITE(ShapeToolsTest)

} // namespace psy::test

#include "shape_tools_test.moc"
