#include "core/author/place_edits.h"
#include "core/author/props.h"
#include "core/collision/walker.h"
#include "core/project/level_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class PropsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPropThatCollidesIsInTheWay() {
        // In other conventions than the level's, and off its own origin.
        Level model;
        model.conventions = {LeafLayout::CountLow, CubeForm::Centre};
        model.edit(addMesh(model, "crate", boxGeometry({Vec3(-50, 0, -50), Vec3(50, 100, 50)}))).mesh()->position.z() =
            25;
        const QTemporaryDir folder;
        saveLevelFile(model, folder.filePath("crate.plb"));

        Level level;
        addMesh(level, "floor", boxGeometry({Vec3(-2000, -50, -500), Vec3(2000, 0, 500)}));
        const NodeId prop =
            addProp(level, rootNode, "Crate.plb", composeTransform({500, 0, 0}, {0, pi / 2, 0}, Vec3::Constant(2)));
        Notes notes;
        const PropModels models =
            loadPropModels({propModelKey(level[prop]), "lost"}, folder.filePath("level.plb"), nullptr, notes);
        QCOMPARE(notes, {"The model 'lost' was not found."});
        const auto walked = [&](const Vec3& from, const Vec3& move) {
            CollisionWorld world = worldWithProps(level, models);
            Walker walker(world, from);
            walker.advance({move}, 2);
            return walker.feet();
        };
        PSY_COMPARE_NEAR(walked(Vec3::Zero(), Vec3::UnitX()), Vec3(450 - 42, 0, 0), 0.5F);
        PSY_COMPARE_NEAR(walked({550, 400, 0}, Vec3::Zero()), Vec3(550, 200, 0), 0.5F);
        setEditVars(level, prop, "self.meshName='crate.plb' self.startCollidee=0");
        QVERIFY(walked(Vec3::Zero(), Vec3::UnitX()).x() > 1000);
    }
};

PSY_TEST_SUITE(PropsTest)

} // namespace psy::test

#include "props_test.moc"
