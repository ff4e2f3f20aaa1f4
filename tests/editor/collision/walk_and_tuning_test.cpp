#include "core/author/place_edits.h"
#include "core/project/level_file.h"
#include "editor/features/collision/walk_tool.h"
#include "tests/editor/collision/workbench_driver.h"

#include <QLabel>
#include <QSpinBox>
#include <QTemporaryDir>

namespace psy::test {

class WalkAndTuningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void razStandsAtTheStartAndStopsAtAPropEvenIfModelsAreHidden() {
        const QTemporaryDir folder;
        Level crate;
        addMesh(crate, "crate", boxGeometry({Vec3(-100, 0, -100), Vec3(100, 300, 100)}));
        saveLevelFile(crate, folder.filePath("crate.plb"));
        Level level;
        addMesh(level, "ground", boxGeometry({Vec3(-500, -50, -500), Vec3(500, 0, 3000)}));
        addEntity(level, rootNode, playerStartClass, Affine::Identity());
        addProp(level, rootNode, "crate.plb", Affine(Eigen::Translation3f(0, 0, 500)));
        saveLevelFile(level, folder.filePath("level.plb"));

        WorkbenchDriver ui(level);
        QVERIFY(ui.open(folder.filePath("level.plb")));
        ui.trigger("show.entityModels");
        ui.finishJobs();
        // Not through the driver, so that no time passes.
        ui.workspace().actions().find("walk.fromStart")->trigger();
        auto& walk = dynamic_cast<WalkTool&>(ui.views().tool());
        QVERIFY(walk.walker()->ground());
        walk.keyPressed({.key = Qt::Key_Up});
        walk.advance(2);
        PSY_COMPARE_NEAR(walk.walker()->feet(), Vec3(0, 0, 400 - 42), 0.5F);
    }

    void aHeldArrowTriesOnlyItsLastValue() {
        WorkbenchDriver ui(sampleLevel("hills"));
        ui.workspace().showPanel("octree");
        ui.document().select({ui.ground});
        ui.finishJobs();
        auto& leafSize = ui.widget<QSpinBox>("leafSize");
        QTRY_VERIFY(leafSize.isEnabled());
        ui.finishJobs();
        for (int tick = 0; tick < 600; ++tick) {
            leafSize.stepUp();
            QVERIFY(!PoolRun::isAnyAlive());
        }
        // With leaves that hold all 524 polygons, only the root is divided.
        QTRY_COMPARE(ui.widget<QLabel>("figure4.2").text(), "1");
    }
};

PSY_TEST_SUITE(WalkAndTuningTest)

} // namespace psy::test

#include "walk_and_tuning_test.moc"
