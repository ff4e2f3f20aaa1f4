#include "core/author/material_edits.h"
#include "editor/document/selection_edits.h"
#include "editor/features/elements/face_tool.h"
#include "tests/editor/driver.h"
#include "tests/support/solids.h"

#include <QTemporaryDir>

namespace psy::test {

class FaceToolTest : public QObject {
    Q_OBJECT

    /// A cube of 400 that has no source.
    static Level importedCube() {
        Level level;
        addMesh(level, "cube", boxGeometry({Vec3(-200, 0, -200), Vec3(200, 400, 200)}));
        return level;
    }
    static const Node& cube(Driver& driver) { return driver.level()[nodeNamed(driver.level(), "cube")]; }
    static const FaceSelection& faces(Driver& driver) { return driver.workspace().state<FaceSelection>(); }
    static double height(Driver& driver) { return std::round(volumeOf(collisionGeometry(cube(driver))) / (400 * 400)); }
    static std::size_t cornerCount(Driver& driver) {
        return driver.document().elements().points(driver.level()).size();
    }
    static void clickTop(Driver& driver, float y, Qt::KeyboardModifiers modifiers = {}) {
        driver.click(driver.pixelOf({120, y, -60}), modifiers);
    }

private Q_SLOTS:
    void selectingChangesNothingAndUndoBringsTheFacesBack() {
        Driver driver(importedCube());
        driver.views().toolOptions().gridStep = 100;
        driver.key(Qt::Key_V);
        clickTop(driver, 400);
        const FaceIds top = faces(driver).faces();
        QCOMPARE(top.size(), 1U);
        QVERIFY(!driver.document().isModified() && cube(driver).components.isEmpty());
        driver.trigger("faces.extrude");
        QCOMPARE(faces(driver).faces(), top);
        driver.key(Qt::Key_Delete);
        QVERIFY(faces(driver).empty());
        for (const float y : {500.0F, 400.0F}) {
            driver.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(faces(driver).faces(), top);
            QCOMPARE(faces(driver).centre(), Vec3(0, y, 0));
        }
        driver.document().redo();

        const QTemporaryDir folder;
        QVERIFY(driver.saveTo(folder.filePath("a.plb")));
        driver.reset({});
        QVERIFY(driver.open(folder.filePath("a.plb")));
        driver.key(Qt::Key_V);
        clickTop(driver, 500);
        QCOMPARE(faces(driver).faces(), top);
    }

    void oneTriangleOfAFaceIsPickedAndEdited() {
        Driver driver(importedCube());
        driver.views().toolOptions().gridStep = 100;
        driver.key(Qt::Key_V);
        clickTop(driver, 400);
        QCOMPARE(cornerCount(driver), 4U);
        clickTop(driver, 400, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(cornerCount(driver), 3U);
        driver.trigger("faces.extrude");
        driver.trigger("faces.extrude");
        QCOMPARE(height(driver), 500);
        QCOMPARE(openEdgeCount(joinedGeometry(cube(driver).mesh()->fragments)), 0);
    }

    void facesAreScaledAndTurned() {
        Driver driver(importedCube());
        driver.key(Qt::Key_V);
        clickTop(driver, 400);
        driver.document().edit("scale", transformSelection(Affine(Eigen::Scaling(0.5F, 1.0F, 0.5F))));
        // A frustum holds a third of its height times the two bases and their geometric mean.
        QCOMPARE(height(driver), std::round(400 * (1 + 0.25 + 0.5) / 3));
        const Eigen::Translation3f pivot(0, 400, 0);
        driver.document().edit("turn",
                               transformSelection(pivot * Eigen::AngleAxisf(0.5F, Vec3::UnitZ()) * pivot.inverse()));
        PSY_COMPARE_NEAR(faces(driver).normal(), Vec3(-std::sin(0.5F), std::cos(0.5F), 0), 1e-5);
        QCOMPARE(openEdgeCount(collisionGeometry(cube(driver))), 0);
    }

    void aFaceStaysSelectedWhenItIsSplit() {
        Driver driver(importedCube());
        driver.key(Qt::Key_V);
        clickTop(driver, 400);
        driver.document().edit("paint half", [half = faces(driver).faces().at(0) + 1](Edit& edit) {
            editLooks(edit.level, {edit.selection[0], {half}}, [](Look& look) { look.material.colour[0] = 0; });
        });
        QCOMPARE(faces(driver).faces().size(), 2U);
        QCOMPARE(cornerCount(driver), 4U);
    }

    void facesOfReplacedGeometryAreLetGo() {
        Driver driver(importedCube());
        driver.key(Qt::Key_V);
        clickTop(driver, 400);
        driver.document().edit("replace", [](Edit& edit) {
            edit.level.edit(edit.selection[0]).mesh()->fragments = packFragments(terrainGeometry(4), {});
        });
        QVERIFY(faces(driver).empty());
    }
};

PSY_TEST_SUITE(FaceToolTest)

} // namespace psy::test

#include "face_tool_test.moc"
