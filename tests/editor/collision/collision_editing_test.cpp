#include "core/octree/octree_builder.h"
#include "core/project/level_file.h"
#include "editor/features/collision/palette.h"
#include "editor/features/collision/walk_tool.h"
#include "editor/tools/manipulator.h"
#include "tests/editor/collision/workbench_driver.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QTemporaryDir>
#include <QTreeView>

namespace psy::test {

class CollisionEditingTest : public QObject {
    Q_OBJECT

    static void clickProblem(WorkbenchDriver& ui, int column) {
        auto& list = ui.widget<QTreeView>("problemsList");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(0, column)).center());
        ui.finishJobs();
    }

private Q_SLOTS:
    void aProblemIsVisitedFixedAndUndone() {
        WorkbenchDriver ui(sampleLevel("hills"));
        ui.trigger("panel.problems");
        for (const char* name : {"bad_outside_cube", "bad_plane_factor", "bad_collision_inside_out"}) {
            ui.reset(sampleLevel(name));
            ui.views().frame({Vec3::Constant(9000), Vec3::Constant(9100)});
            ui.finishJobs();
            const QLabel& summary = ui.widget<QLabel>("problemsSummary");
            QVERIFY(summary.text().startsWith("Errors: 1 "));
            ui.trigger("collision.asBuilt");
            clickProblem(ui, 0);
            QCOMPARE(ui.state().trees().isAsBuilt(), qstrcmp(name, "bad_outside_cube") != 0);
            QCOMPARE(ui.document().selection(), NodeIds{ui.ground});
            QVERIFY(ui.collision().bounds.contains(ui.views().camera().pivot));
            clickProblem(ui, 2);
            QCOMPARE(summary.text(), "No problems");
            QCOMPARE(faultsIn(plbcheck(ui.level())), "");
            ui.trigger("edit.undo");
            ui.finishJobs();
            QVERIFY(bytesOf(ui.level()) == bytesOf(sampleLevel(name)));
            QVERIFY(summary.text().startsWith("Errors: 1 "));
        }
    }

    void polygonsArePickedPaintedFlippedAndDeleted() {
        WorkbenchDriver ui(sampleLevel("platform"));
        ui.key(Qt::Key_K);
        ui.click(ui.pixelOf({800, 0, 100}));
        const u32 polygon = ui.state().polygons().at(ui.ground).at(0);
        const auto normalY = [&] {
            return frontNormal(ui.collision().triangle(ui.collision().polygons[polygon])).normalized().y();
        };
        QCOMPARE(normalY(), 1.0F);
        ui.trigger("collision.material5");
        QCOMPARE(ui.collision().polygons[polygon].surface, 0x05000000U);
        ui.trigger("collision.flip");
        QCOMPARE(normalY(), -1.0F);
        ui.key(Qt::Key_Delete);
        QCOMPARE(ui.collision().polygons.size(), 11U);
        QVERIFY(ui.state().polygons().empty());
        ui.trigger("edit.undo");

        // A corner of the slab: each of its top, bottom and two sides has a polygon there, and some have two.
        ui.drag(ui.pixelOf({-20, 0, -20}), ui.pixelOf({60, 0, 60}));
        QVERIFY(ui.state().polygonCount() >= 4 && ui.state().polygonCount() <= 8);
        ui.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(ui.state().polygonCount(), 12U);
        ui.click(ui.pixelOf({100, 0, 850}), Qt::ControlModifier);
        QCOMPARE(ui.state().polygonCount(), 11U);
        ui.document().select({ui.ground});
        QCOMPARE(ui.state().polygonCount(), 0U);
    }

    void theManipulatorsDeleteAndUndoActOnPickedPolygons() {
        WorkbenchDriver ui(sampleLevel("platform"));
        ui.key(Qt::Key_K);
        ui.click(ui.pixelOf({800, 0, 100}));
        const Elements picked = ui.document().elements();
        const auto corners = [&] {
            return ui.collision().triangle(ui.collision().polygons[picked.byNode().at(ui.ground).at(0)]);
        };
        const Triangle before = corners();
        ui.key(Qt::Key_W);
        const auto handles = dynamic_cast<Manipulator&>(ui.views().tool()).handles(ui.views().camera());
        ui.press(std::ranges::find(handles, 0, &Handle::id)->pixels.back());
        ui.type("250");
        ui.release({5, 5});
        for (int corner = 0; corner < 3; ++corner) {
            PSY_COMPARE_NEAR(corners()[corner], before[corner] + Vec3(250, 0, 0), 1e-3F);
        }
        QCOMPARE(ui.level()[ui.ground].mesh()->position, Vec3::Zero());
        QCOMPARE(faultsIn(plbcheck(ui.level())), "");

        ui.trigger("edit.delete");
        QCOMPARE(ui.collision().polygons.size(), 11U);
        ui.trigger("edit.undo");
        QVERIFY(ui.document().elements() == picked);
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.document().elements().empty() && ui.document().isSelected(ui.ground));
    }

    void collisionIsRemovedGeneratedSimplifiedAndBoxed() {
        WorkbenchDriver ui(sampleLevel("hills"));
        ui.document().select({ui.ground});
        ui.trigger("collision.remove");
        QVERIFY(!ui.level()[ui.ground].collision());
        ui.trigger("collision.generate");
        QCOMPARE(ui.collision().polygons.size(), 524U);
        QTimer::singleShot(0, [] { qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept(); });
        ui.trigger("collision.simplify");
        QVERIFY(ui.collision().polygons.size() < 400);
        QCOMPARE(faultsIn(plbcheck(ui.level())), "");
        ui.trigger("collision.box");
        QCOMPARE(ui.collision().polygons.size(), 12U);
    }

    void theCubeAndBoundsAreResizedSavedAndFitted() {
        WorkbenchDriver ui(sampleLevel("platform"));
        ui.document().select({ui.ground});
        ui.trigger("options.snap");
        ui.trigger("tool.bounds");
        ui.drag(ui.pixelOf({500, 0, 1000}), ui.pixelOf({500, 0, 900}));
        PSY_COMPARE_NEAR(ui.collision().bounds.max(), Vec3(1000, 0, 900), 0.1F);
        ui.trigger("tool.cube");
        ui.drag(ui.pixelOf({1004, 0, 500}), ui.pixelOf({792, 0, 500}));
        QCOMPARE(ui.collision().octree.length, 800.0F);
        PSY_COMPARE_NEAR(ui.collision().bounds.max(), Vec3(1000, 0, 900), 0.1F);
        ui.finishJobs();
        QVERIFY(ui.problems().startsWith("Errors: 2 "));

        const QTemporaryDir folder;
        saveLevelFile(ui.level(), folder.filePath("level.plb"));
        Notes notes;
        const Level reopened = readLevelFile(folder.filePath("level.plb"), notes);
        QVERIFY(std::abs(reopened[ui.ground].components.get<OctreeSettings>().cubeEdge - 796) < 0.1F);
        ui.trigger("collision.fit");
        QCOMPARE(faultsIn(plbcheck(ui.level())), "");
    }

    void walkingOffTheCubeFallsAndLeavesATrail() {
        WorkbenchDriver ui(sampleLevel("bad_outside_cube"));
        const Camera editing = ui.views().camera();
        const Tool* editingTool = &ui.views().tool();
        ui.key(Qt::Key_U);
        auto& walk = dynamic_cast<WalkTool&>(ui.views().tool());
        walk.advance(2);
        QVERIFY(walk.walker()->ground());
        QCOMPARE(walk.walker()->feet().z(), 300.0F);
        const Vec3 head = walk.walker()->feet() + Vec3(0, 125, 0);
        PSY_COMPARE_NEAR(ui.views().camera().eye(),
                         head + 770 * Vec3(0, std::sin(toRadians(14)), -std::cos(toRadians(14))), 1);

        QTest::keyPress(&ui.workspace().viewport(), Qt::Key_Up);
        walk.advance(2.3F);
        QVERIFY(!walk.walker()->ground() && walk.walker()->feet().z() > 1212);
        walk.advance(2);
        QTest::keyRelease(&ui.workspace().viewport(), Qt::Key_Up);
        ui.key(Qt::Key_Escape);
        QCOMPARE(&ui.views().tool(), editingTool);
        PSY_COMPARE_NEAR(ui.views().camera().pivot, editing.pivot, 0.01F);
        const OverlayMesh& trail = *ui.views().content().overlays.at("collision.7.trail").at(0).mesh;
        QVERIFY(trail.points.at(0).colour == palette::fault && std::abs(trail.points[0].position.z() - 1230) < 60);
        QVERIFY(!ui.document().isModified());
        ui.trigger("walk.clearTrail");
        QCOMPARE(ui.drawn("collision.7.trail", &OverlayMesh::lines), 0U);
    }

    void theFigureIsDroppedAtThePointer() {
        WorkbenchDriver ui(sampleLevel("platform"));
        ui.hover(ui.pixelOf({800, 0, 100}));
        ui.key(Qt::Key_U, Qt::ShiftModifier);
        auto& walk = dynamic_cast<WalkTool&>(ui.views().tool());
        walk.advance(1);
        PSY_COMPARE_NEAR(walk.walker()->feet(), Vec3(800, 0, 100), 0.5F);
        ui.key(Qt::Key_Space);
        walk.advance(0.1F);
        QVERIFY(walk.walker()->feet().y() > 50);
        Document& walked = ui.document();
        ui.documents().add(sampleLevel("hills"));
        QVERIFY(!walk.walker() && !ui.views().tool().steersCamera());
        ui.documents().show(walked);
        ui.views().leaveTool();
        QVERIFY(!ui.views().tool().steersCamera());
    }
};

PSY_TEST_SUITE(CollisionEditingTest)

} // namespace psy::test

#include "collision_editing_test.moc"
