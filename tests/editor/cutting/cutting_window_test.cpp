#include "core/author/cutting/cutters.h"
#include "core/author/mesh_source.h"
#include "core/author/shape_edits.h"
#include "core/author/terrain/editing/terrain_edits.h"
#include "core/level/queries.h"
#include "editor/shell/inspector.h"
#include "editor/shell/number_field.h"
#include "tests/core/cutters/cut_level.h"
#include "tests/editor/driver.h"

#include <QDialog>
#include <QLabel>
#include <QMimeData>

namespace psy::test {

class CuttingWindowTest : public QObject {
    Q_OBJECT

    static constexpr double wallVolume = CutLevel::wallVolume, doorwayVolume = CutLevel::doorwayVolume;

    /// The wall's face at +X is seen at a slant, so that one side of a doorway shows.
    static void lookAtWall(Driver& driver) {
        Camera camera = driver.views().camera();
        camera.pivot = {0, 200, 0};
        camera.yawRadians = toRadians(55);
        camera.pitchRadians = toRadians(15);
        camera.halfHeight = 600;
        driver.views().rig().jumpTo(camera);
        driver.views().cameraMoved();
        driver.settle();
    }
    static QString faultOf(Driver& driver, NodeId id, double volume) {
        CutLevel now;
        now.level = driver.document().committed();
        return now.faultOf(id, volume);
    }

private Q_SLOTS:
    void aBoxIsMadeACutterThenPickedResizedAndUndone() {
        CutLevel cut;
        const NodeId box = cut.addBox(CutLevel::doorwayAt(0));
        Driver driver(cut.level);
        lookAtWall(driver);
        driver.click(driver.pixelOf({50, 120, 0}));
        driver.key(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(faultOf(driver, cut.wall, wallVolume - doorwayVolume), "");

        const auto clicked = [&](const Vec3& point) {
            driver.document().select({});
            driver.click(driver.pixelOf(point));
            return driver.document().selection();
        };
        driver.trigger("tool.select");
        QCOMPARE(clicked({50, 120, -100}), NodeIds{box});
        QCOMPARE(clicked({25, 330, 300}), NodeIds{cut.wall});
        driver.workspace().inspector().refresh();
        QVERIFY(driver.widget<QLabel>("cutBy").text().contains(driver.level()[box].name()));
        driver.document().select({box});
        driver.workspace().inspector().refresh();
        QCOMPARE(driver.widget<QLabel>("objectSummary").text(), "A cutter, which is not drawn\nSize: 100 × 250 × 200");
        driver.trigger("show.cutters");
        QCOMPARE(clicked({50, 120, -100}), NodeIds{cut.wall});
        QCOMPARE(clicked({0, 120, -100}), NodeIds{box});

        driver.key(Qt::Key_T);
        const Vec2 handle = driver.pixelOf({0, 250, 0}), higher = driver.pixelOf({0, 350, 0});
        driver.press(handle);
        driver.hover(higher, Qt::ControlModifier);
        QCOMPARE(std::round(volumeOf(joinedGeometry(driver.level()[cut.wall].mesh()->fragments)) / 1e4),
                 (wallVolume - 1.4 * doorwayVolume) / 1e4);
        driver.release(higher, Qt::ControlModifier);
        QCOMPARE(faultOf(driver, cut.wall, wallVolume - 1.4 * doorwayVolume), "");
        QVERIFY(shapeOf(driver.level()[box]));

        driver.trigger("cut.apply");
        QVERIFY(!driver.level().find(box) && !isModified(driver.level()[cut.wall]));
        driver.document().goToStep(0);
        QCOMPARE(bytesOf(driver.level()), bytesOf(cut.level));
    }

    void aTextureDroppedInAHoleGoesToItsSides() {
        CutLevel cut;
        cut.addCutter(CutLevel::doorwayAt(0), cut.wall);
        Driver driver(cut.level);
        lookAtWall(driver);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dataPath("blender/quad.png"))});
        driver.drop(data, driver.pixelOf({0, 120, -100}));
        const Fragments& fragments = driver.level()[cut.wall].mesh()->fragments;
        QCOMPARE(fragments.size(), 2U);
        QVERIFY(fragments[0]->material.textures.empty() && !fragments[1]->material.textures.empty());
        QCOMPARE(joinedGeometry({fragments[1]}).triangleCount(), 6U);
    }

    void aLineDrawnOnAWallClipsIt() {
        const CutLevel cut;
        Driver driver(cut.level);
        lookAtWall(driver);
        driver.key(Qt::Key_J);
        driver.click(driver.pixelOf({25, 200, 0}));
        driver.drag(driver.pixelOf({25, 100, 250}), driver.pixelOf({25, 300, 250}), Qt::ControlModifier);
        driver.key(Qt::Key_Return, Qt::ControlModifier);
        driver.key(Qt::Key_Return, Qt::ControlModifier);
        driver.key(Qt::Key_Return);
        NodeIds parts = driver.document().selection();
        QCOMPARE(parts.size(), 2U);
        std::ranges::sort(parts, {}, [&](NodeId id) { return driver.level()[id].extent.min().z(); });
        QCOMPARE(faultOf(driver, parts[0], 0.75 * wallVolume), "");
        QCOMPARE(faultOf(driver, parts[1], 0.25 * wallVolume), "");

        driver.key(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(driver.document().selection().size(), 1U);
        QCOMPARE(faultOf(driver, driver.document().selection().front(), wallVolume), "");
    }

    void theCutsOfATerrainAreAppliedAndUndone() {
        Driver driver;
        driver.document().edit("Dig", [](Edit& edit) {
            const NodeId ground = addTerrain(edit.level, rootNode, Vec3::Zero(), HeightField({9, 9}, {800, 800}), {});
            makeCutter(edit.level, addShape(edit.level, rootNode, {.min = {-90, -100, -90}, .max = {90, 50, 90}}, {}));
            edit.selection = {ground};
        });
        const NodeId id = driver.document().selection().at(0);
        const Level before = driver.level();
        driver.trigger("cut.apply");
        QVERIFY(driver.workspace().noticeText().contains("plain mesh") && !terrainOf(driver.level()[id]));
        QCOMPARE(nodesOfKind(driver.level(), NodeKind::Mesh), NodeIds{id});
        QCOMPARE(driver.level()[id].extent.min().y(), -100.0F);
        driver.document().undo();
        QVERIFY(terrainOf(driver.level()[id]) && bytesOf(driver.level()) == bytesOf(before));
    }

    void aSolidIsMadeHollow() {
        const CutLevel cut;
        Driver driver(cut.level);
        driver.document().select({cut.wall});
        driver.trigger("cut.hollow");
        QTest::keyClicks(&driver.widget<NumberField>("hollowThickness"), "10\r");
        QCOMPARE(faultOf(driver, cut.wall, wallVolume - 30.0 * 380 * 980), "");
    }
};

PSY_TEST_SUITE(CuttingWindowTest)

} // namespace psy::test

#include "cutting_window_test.moc"
