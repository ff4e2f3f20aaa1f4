#include "core/author/place_edits.h"
#include "core/base/files.h"
#include "core/geometry/fragments.h"
#include "editor/features/game/content_overlays.h"
#include "editor/features/game/hex_view.h"
#include "editor/features/game/structure_panel.h"
#include "editor/shell/inspector.h"
#include "render/mesh_pose.h"
#include "tests/editor/driver.h"
#include "tests/support/packs.h"

#include <QLabel>
#include <QSlider>
#include <QTemporaryDir>
#include <QTreeView>

namespace psy::test {

class ContentTest : public QObject {
    Q_OBJECT

    static std::size_t fragmentsDrawn(Driver& driver) {
        return driver.views().content().source.collect(driver.views().camera(), {}).size();
    }

private Q_SLOTS:
    void jointsTurnInDegreesUnlessMarkedUnturned() {
        plb::Joint hand{.position = {10, 0, 0}};
        plb::Joint arm{.position = {10, 0, 0}, .rotationDegrees = {-1, -1, -1}, .children = {hand}};
        plb::MeshBody mesh{.position = {0, 0, 5}};
        mesh.skeletons.push_back({"rig", 3, {.rotationDegrees = {0, 0, 90}, .children = {arm}}});
        Level level;
        const NodeId id = level.add(rootNode, {mesh});
        const PlacedScene scene(level);
        const std::vector<PlacedJoint> joints = placedJoints(DrawSource(scene), id);
        PSY_COMPARE_NEAR(joints[2].parentPosition, Vec3(0, 10, 5), 1e-3F);
        PSY_COMPARE_NEAR(joints[2].position, Vec3(0, 20, 5), 1e-3F);
    }

    void navigationHasTheShapeOfItsCollision() {
        Level level = groundLevel();
        const NodeId ground = nodeNamed(level, "ground");
        level.edit(ground).mesh()->position = {0, 50, 0};
        level.scene.navigation = std::vector<plb::NavMesh>{{{{0, 7, {-1, 99, -1}}, {0, 0xFFFFFF}, {0, 5U << 24}}}};
        const OverlayMesh mesh = navigationMesh(PlacedScene(level));
        const plb::Collision& collision = *level[ground].collision();
        QCOMPARE(mesh.triangles.size(), 3U);
        PSY_COMPARE_NEAR(mesh.triangles[0].position, collision.triangle(collision.polygons[7])[0] + Vec3(0, 50, 0),
                         1e-3F);
    }

    void visibilityTellsTheCellsSeenFromAPoint() {
        plb::Visibility visibility{{.length = 800, .leafCount = 8, .nodes = {{}}},
                                   {1, 0b10000110, 4, 8, 16, 32, 64, 128}};
        for (int slot = 0; slot < 8; ++slot) {
            visibility.octree.nodes[0].setChild(slot, plb::OctreeNode::leafFlag | slot);
        }
        Level level;
        level.scene = {.flags = plb::SceneBody::hasVisibilityFlag, .visibility = visibility};
        const VisibilityCells cells(level);
        QCOMPARE(cells.leafAt({700, 100, 100}), 1U);
        QVERIFY(!cells.leafAt({900, 100, 100}));
        QVERIFY(cells.seenFrom(1) == std::vector<u32>({1, 2, 7}));
        QCOMPARE(cells.mesh(1).triangles.size(), 2U * 36);
    }

    void everyOverlayShowsSomethingAndGoesAgain() {
        Driver driver(sampleLevel("every_field_319"));
        const auto& overlays = driver.views().content().overlays;
        for (const QString id : {"show.skeletons", "show.domainBounds", "show.meshBounds", "show.fragmentBounds",
                                 "show.navigation", "show.visibility"}) {
            driver.trigger(id);
            QVERIFY2(!overlays.at(id).front().mesh->lines.empty(), qPrintable(id));
            driver.trigger(id);
            QVERIFY(!overlays.contains(id) || overlays.at(id).empty());
        }
    }

    void anEntityShowsTheModelThatItNames() {
        Driver driver({}, Game(dataPath("game")));
        driver.document().edit(
            "Add", [](Edit& edit) { addProp(edit.level, rootNode, "props/CRATE.plb", Affine::Identity()); });
        QTRY_COMPARE(fragmentsDrawn(driver), 1U);
        driver.trigger("show.entityModels");
        QCOMPARE(fragmentsDrawn(driver), 0U);
    }

    void aSliderPosesABlendShapeWithoutEditing() {
        Geometry geometry = boxGeometry({Vec3::Zero(), Vec3::Constant(100)});
        geometry.morphs.push_back({"rise", std::vector<Vec3>(24, Vec3(0, 40, 0)), std::vector<Vec3>(24, Vec3::Zero())});
        Level level;
        const NodeId box = addMesh(level, "box", geometry);
        Driver driver(level);
        driver.document().select({box});
        driver.workspace().inspector().refresh();
        driver.widget<QSlider>("blendShape").setValue(50);
        const auto drawn = driver.views().content().source.collect(driver.views().camera(), {});
        PSY_COMPARE_NEAR(boundsOf(drawn.at(0).pose->vertices()).max(), Vec3(100, 120, 100), 0.1F);
        QVERIFY(!driver.document().isModified());
    }

    void theStructureViewFollowsTheSelectionBothWays() {
        const QByteArray bytes = readFile(dataPath("plb/every_field_319.plb"));
        Driver driver(sampleLevel("every_field_319"));
        driver.trigger("panel.structure");
        auto& tree = *driver.widget<StructurePanel>().findChild<QTreeView*>();
        const NodeId crate = nodeNamed(driver.level(), "café crate");
        driver.document().select({crate});
        QTRY_COMPARE(tree.currentIndex().data(), "mesh 1");
        const qsizetype offset = bytes.indexOf("caf\xE9 crate") - 4;
        QCOMPARE(tree.currentIndex().siblingAtColumn(StructureModel::Offset).data().toLongLong(), offset);
        QCOMPARE(driver.widget<HexView>().markedOffset(), offset);

        Q_EMIT driver.widget<HexView>().byteClicked(bytes.indexOf("tv_floor"));
        QCOMPARE(tree.currentIndex().siblingAtColumn(StructureModel::Value).data(), "tv_floor");
        driver.settle();
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(tree.currentIndex()).center());
        QCOMPARE(driver.document().activeNode()->name(), "tv_floor");
    }

    void aFileThatFailsToOpenShowsHowFarItGot() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("cut.plb"), readFile(dataPath("plb/hills.plb")).left(2000));
        Driver driver;
        QVERIFY(!driver.open(folder.filePath("cut.plb")));
        auto& panel = driver.widget<StructurePanel>();
        QTRY_VERIFY(panel.isVisible() && panel.findChild<QLabel*>()->text().contains("of 2000"));
        QCOMPARE(panel.findChild<QTreeView*>()->currentIndex().parent().data(), "fragment 0");
    }

    void animationFilesAndThePackageShowTheirRecords() {
        Driver driver;
        auto& panel = driver.widget<StructurePanel>();
        const auto shows = [&](const QString& value) {
            const QAbstractItemModel& model = *panel.findChild<QTreeView*>()->model();
            const auto& fields = static_cast<const StructureModel&>(model).structure().inspection().fields;
            return std::ranges::any_of(fields, [&](const plb::Field& field) { return field.value.startsWith(value); });
        };
        QVERIFY(!driver.open(dataPath("animation/anims/test/part_body.jan")));
        QTRY_VERIFY(panel.isVisible() && shows("spine|arm"));
        panel.showFile(dataPath("animation/PsychonautsData2.pkg"), true);
        QTRY_VERIFY(shows("anims/test/baked.jan: 541 bytes"));
    }
};

PSY_TEST_SUITE(ContentTest)

} // namespace psy::test

#include "content_test.moc"
