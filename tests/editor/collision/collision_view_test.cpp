#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/level/transform_edits.h"
#include "core/octree/inference.h"
#include "editor/features/collision/tree_overlays.h"
#include "tests/editor/collision/workbench_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeView>
#include <set>

namespace psy::test {

class CollisionViewTest : public QObject {
    Q_OBJECT

    static std::set<std::array<float, 3>> cellCorners(WorkbenchDriver& ui) {
        std::set<std::array<float, 3>> corners;
        for (const OverlayItem& item : ui.views().content().overlays.at("collision.2.cells")) {
            for (const auto& [position, colour] : item.mesh->triangles) {
                corners.insert({position.x(), position.y(), position.z()});
            }
        }
        return corners;
    }

private Q_SLOTS:
    void whatIsOutsideTheCubeIsRed() {
        WorkbenchDriver ui(sampleLevel("bad_outside_cube"));
        const Vec3 inside(500, 0, 540);
        const Vec3 outside(2000, 0, 1890);
        QVERIFY(!isRed(ui.colourAt(outside)));
        ui.key(Qt::Key_O, Qt::ShiftModifier);
        QVERIFY(isRed(ui.colourAt(outside)) && !isRed(ui.colourAt(inside)));
        ui.key(Qt::Key_C);
        QVERIFY(isRed(ui.colourAt(outside)) && isGreen(ui.colourAt(inside)));

        ui.workspace().showPanel("collision");
        ui.widget<QComboBox>("sectionAxis").setCurrentIndex(1);
        QVERIFY(!isRed(ui.colourAt(outside)) && isGreen(ui.colourAt(inside)));
        QVERIFY(ui.views().section().keeps(inside) && !ui.views().section().keeps(outside));
        ui.trigger("tool.polygons");
        ui.click(ui.pixelOf(outside));
        QCOMPARE(ui.state().polygonCount(), 0U);
        ui.views().setSection({});
        QCOMPARE(ui.widget<QComboBox>("sectionAxis").currentText(), "Off");
        ui.click(ui.pixelOf(outside));
        QCOMPARE(ui.state().polygonCount(), 1U);
    }

    void slopesAreMeasuredInTheWorld() {
        WorkbenchDriver ui(sampleLevel("platform"));
        ui.trigger("show.collision");
        const Vec3 top(300, 0, 200);
        QVERIFY(isGreen(ui.colourAt(top)));
        const Affine tilt = composeTransform(Vec3::Zero(), {toRadians(-55), 0, 0}, Vec3::Ones());
        ui.document().edit("Tilt", [&](Edit& edit) { setLocalTransform(edit.level, ui.ground, tilt); });
        ui.settle();
        const QColor steep = ui.colourAt(tilt * top);
        QVERIFY(steep.red() > steep.green() && steep.green() > 2 * steep.blue());
    }

    void aTreeInOtherConventionsDrawsTheSameCells() {
        Level level = sampleLevel("hills");
        WorkbenchDriver ui(level);
        ui.trigger("show.octree");
        const auto expected = cellCorners(ui);
        QVERIFY(expected.size() > 100);
        plb::Octree& tree = level.edit(ui.ground).mesh()->collision->edit().octree;
        tree = convertedOctree(tree, {},
                               {LeafLayout::Halves, CubeForm::Corner, {3, 1, 4, 0, 5, 2, 7, 6}, RootPlace::Last});
        level.conventions = levelConventions(level);
        ui.reset(level);
        ui.trigger("panel.octree");
        ui.widget<QTabWidget>("octreeTabs").setCurrentIndex(2);
        ui.finishJobs();
        QVERIFY(cellCorners(ui) == expected);
        QVERIFY(ui.widget<QTextBrowser>("conventions").toPlainText().contains("31405276"));
        QCOMPARE(ui.problems(), "No problems");
    }

    void theHeatMapHasABoxForEachLeafInTheDepthRange() {
        WorkbenchDriver ui(sampleLevel("hills"));
        ui.trigger("collision.heatMap");
        const QColor tile = ui.colourAt({500, 0, 540});
        QVERIFY(tile.red() > tile.green());
        ui.trigger("collision.cellBoxes");
        QCOMPARE(ui.drawn("collision.2.cells", &OverlayMesh::triangles), 112U * 36);
        ui.widget<QSpinBox>("maxDepth").setValue(1);
        QCOMPARE(ui.drawn("collision.2.cells", &OverlayMesh::triangles), 4U * 36);
    }

    void aLargeTreeShowsItsSmallCellsOnlyFromNearby() {
        Level level;
        addMesh(level, "ground", terrainGeometry(160));
        WorkbenchDriver ui(level);
        ui.trigger("show.octree");
        ui.finishJobs();
        const auto deepestTile = [&] {
            const auto& corners = ui.views().content().overlays.at("collision.2.cells").at(1).mesh->triangles;
            return std::ranges::max(corners, {}, [](const auto& corner) { return corner.colour.a; }).colour.a;
        };
        const int fromAfar = deepestTile();
        QVERIFY(ui.workspace().state<TreeOverlays>().summary().isCoarsened);
        ui.views().frame({Vec3(500, 0, 500), Vec3(900, 0, 900)});
        ui.finishJobs();
        QVERIFY(fromAfar > 0 && deepestTile() > fromAfar);
    }

    void aCellLightsUpItsPolygonsAndAPolygonItsCells() {
        WorkbenchDriver ui(sampleLevel("platform"));
        ui.trigger("tool.cells");
        ui.click(ui.pixelOf({800, 0, 100}));
        // The file's second leaf is the word 0x00400008: eight polygons from the ninth primitive on.
        QCOMPARE(ui.drawn("collision.4.picks", &OverlayMesh::triangles), 8U * 3 + 36);
        QCOMPARE(ui.widget<QTreeView>("octreeCells").currentIndex().data().toString(), "Leaf 1, polygons: 8");
        const QString details = ui.widget<QPlainTextEdit>("cellDetails").toPlainText();
        QVERIFY2(details.contains("0x00400008") && details.contains("First primitive 8, count 8"), qPrintable(details));
        ui.click(ui.pixelOf({800, 0, 100}));
        QVERIFY(ui.widget<QPlainTextEdit>("cellDetails").toPlainText().contains("0x7FFFFF empty"));

        ui.trigger("tool.polygons");
        ui.click(ui.pixelOf({800, 0, 100}));
        const u32 polygon = ui.state().polygons().at(ui.ground).at(0);
        const auto& primitives = ui.collision().octree.primitives;
        QCOMPARE(ui.drawn("collision.4.picks", &OverlayMesh::triangles),
                 3U + 36 * std::count(primitives.begin(), primitives.end(), polygon));
    }

    void aProbeShowsThePolygonsThatItTests() {
        WorkbenchDriver ui(sampleLevel("platform"));
        ui.trigger("tool.rayProbe");
        ui.click(ui.pixelOf({800, 0, 100}));
        // The veil, the leaf's eight polygons and the one that is hit again; the root and the leaf.
        QCOMPARE(ui.drawn("collision.5.probe", &OverlayMesh::triangles), 10U * 3);
        QCOMPARE(ui.drawn("collision.5.probe", &OverlayMesh::lines), 9U * 6 + 2 * 24);
        ui.trigger("tool.sphereProbe");
        QCOMPARE(ui.drawn("collision.5.probe", &OverlayMesh::lines), 0U);
        ui.click(ui.pixelOf({500, 0, 500}));
        QCOMPARE(ui.drawn("collision.5.probe", &OverlayMesh::lines), (12U + 2) * 6 + 5 * 24);
    }

    void aRebuildIsComparedBeforeAndAfter() {
        WorkbenchDriver ui(sampleLevel("hills"));
        ui.trigger("panel.octree");
        ui.widget<QTabWidget>("octreeTabs").setCurrentIndex(1);
        const auto nodes = [&] {
            QStringList row;
            for (const char* name : {"figure4.0", "figure4.1", "figure4.2"}) {
                row.append(ui.widget<QLabel>(name).text());
            }
            return row;
        };
        ui.widget<QAbstractButton>("singleCell").click();
        ui.finishJobs();
        QTRY_COMPARE(nodes(), (QStringList{"", "28", "1"}));
        QVERIFY(!ui.document().isModified());
        ui.widget<QAbstractButton>("rebuildTree").click();
        QCOMPARE(nodes(), (QStringList{"28", "1", ""}));
        QCOMPARE(plbcheck(ui.level())["mean_polygons_per_probe"].toDouble(), 524.0);
        ui.trigger("edit.undo");
        QVERIFY(!ui.widget<QAbstractButton>("singleCell").isChecked());
        QCOMPARE(ui.collision().octree.nodes.size(), 28U);
    }
};

PSY_TEST_SUITE(CollisionViewTest)

} // namespace psy::test

#include "collision_view_test.moc"
