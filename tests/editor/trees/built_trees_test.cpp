#include "core/collision/polygon_edits.h"
#include "core/level/collision_edits.h"
#include "core/level/transform_edits.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "editor/document/derived_data.h"
#include "editor/features/collision/collision_legend.h"
#include "editor/features/collision/palette.h"
#include "editor/features/collision/walk_tool.h"
#include "tests/editor/collision/workbench_driver.h"
#include "tests/support/exported_trees.h"
#include "tests/support/packs.h"

#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTemporaryDir>

namespace psy::test {

class BuiltTreesTest : public QObject {
    Q_OBJECT

    const Vec3 m_onCrate{150, 500, 150}, m_onGround{700, 0, 600}, m_onLedge{1700, 100, 500};

    /// Made here: ground and a crate, which the build joins, and a ledge in a domain of its own.
    static Level yard() {
        Level level;
        level.components = newLevel().components;
        addMesh(level, "ground", boxGeometry({Vec3(0, -50, 0), Vec3(1000, 0, 1000)}));
        addMesh(level, "crate", boxGeometry({Vec3(100, 0, 100), Vec3(200, 500, 200)}));
        plb::DomainBody cave;
        cave.name = "cave";
        addMesh(level, "ledge", boxGeometry({Vec3(1400, 0, 0), Vec3(2000, 100, 900)}), level.add(rootNode, {cave}));
        return level;
    }

    static ShownTrees& trees(Driver& ui) { return ui.workspace().state<ShownTrees>(); }
    static CollisionLegend& legend(Driver& ui) { return ui.workspace().state<CollisionLegend>(); }
    static const Overlay& cells(Driver& ui) { return ui.views().content().overlays.at("collision.2.cells"); }

    static QStringList treeNames(Driver& ui) {
        QStringList names;
        for (const NodeId id : collisionMeshes(trees(ui).level())) {
            names.append(trees(ui).level()[id].name());
        }
        return names;
    }

    /// The opacity of the strongest tile that has a corner in the box.
    static float tileOpacityIn(Driver& ui, const Box3& box) {
        float most = 0;
        for (const OverlayItem& item : cells(ui)) {
            const auto isInside = [&](const OverlayMesh::Vertex& at) { return box.contains(item.world * at.position); };
            most =
                std::max(most, item.tiling && std::ranges::any_of(item.mesh->triangles, isInside) ? item.opacity : 0);
        }
        return most;
    }
    static float crateOpacity(Driver& ui) { return tileOpacityIn(ui, {Vec3(0, 400, 0), Vec3(300, 600, 300)}); }
    static float groundOpacity(Driver& ui) { return tileOpacityIn(ui, {Vec3(600, -60, 600), Vec3(1100, 10, 1100)}); }
    static float ledgeOpacity(Driver& ui) { return tileOpacityIn(ui, {Vec3(1300, -10, -10), Vec3(2100, 110, 1000)}); }

    static void move(Driver& ui, NodeId mesh, const Vec3& by) {
        ui.document().edit("Move",
                           [=](Edit& edit) { setLocalTransform(edit.level, mesh, Affine(Eigen::Translation3f(by))); });
    }

private Q_SLOTS:
    void theShownTreesAreThoseOfTheExportInTheGamesConventions() {
        const QTemporaryDir folder;
        installSampleGame(folder.filePath("game"));
        Driver ui(yard());
        ui.trigger("show.octree");
        QCOMPARE(treeNames(ui), (QStringList{"root_collision", "ledge"}));
        ui.workspace().setGame(Game(folder.filePath("game")));
        ui.waitUntilDrawn();
        const Conventions conventions = trees(ui).level().conventions;
        QVERIFY(conventions.leaf == LeafLayout::CountLow && conventions.cube == CubeForm::Centre);
        Notes notes;
        saveLevelFile(ui.document().state<DerivedData>().gameBuild(ui.level(), conventions, notes, {}),
                      folder.filePath("built.plb"), {.sideFile = false});
        QVERIFY(storedTreesOf(readLevelFile(folder.filePath("built.plb"), notes)) == storedTreesOf(trees(ui).level()));
    }

    void nothingIsBuiltWhileNothingUsesIt() {
        WorkbenchDriver ui(yard());
        ui.trigger("show.collision");
        QVERIFY(trees(ui).isAsBuilt() && !trees(ui).isReady());
        ui.trigger("show.octree");
        QVERIFY(trees(ui).isUpToDate());
        ui.trigger("show.octree");
        move(ui, ui.ground, {0, 10, 0});
        ui.finishJobs();
        QVERIFY(!trees(ui).isReady());
    }

    void aLargeLevelKeepsItsOldPictureAndSaysSo() {
        Level level = yard();
        const NodeId hills = addMesh(level, "hills", terrainGeometry(110));
        WorkbenchDriver ui(level);
        ui.trigger("show.octree");
        ui.finishJobs();
        const Box3 raised(Vec3(-1e5F, 4000, -1e5F), Vec3::Constant(1e5F));
        QCOMPARE(legend(ui).warning(), "");
        move(ui, hills, {0, 5000, 0});
        // Only the overlays' own call, so that the build cannot end.
        QCoreApplication::sendPostedEvents(&ui.workspace().state<TreeOverlays>());
        QCOMPARE(legend(ui).warning(), "Out of date…");
        QVERIFY(groundOpacity(ui) > 0 && groundOpacity(ui) < 1 && tileOpacityIn(ui, raised) == 0);
        ui.waitUntilDrawn();
        QCOMPARE(legend(ui).warning(), "");
        QCOMPARE(tileOpacityIn(ui, raised), 1.0F);
    }

    void theStoredTreesAreOneClickAway() {
        WorkbenchDriver ui(yard());
        ui.trigger("show.octree");
        ui.waitUntilDrawn();
        ui.click(toPixel(legend(ui).switchArea(false).center()));
        QCOMPARE(treeNames(ui), (QStringList{"ground", "crate", "ledge"}));
        QVERIFY(ui.workspace().actions().find("collision.asStored")->isChecked());
        ui.trigger("collision.asBuilt");
        QCOMPARE(treeNames(ui).size(), 2);

        ui.trigger("tool.cube");
        QCOMPARE(treeNames(ui).size(), 3);
        ui.trigger("tool.cells");
        QCOMPARE(treeNames(ui).size(), 2);
    }

    void aFileFromElsewhereShowsItsOwnTreesAlsoAfterAllWereRebuiltAndSaved() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(dataPath("plb/hills.plb"), folder.filePath("hills.plb")));
        Driver ui;
        QVERIFY(ui.open(folder.filePath("hills.plb")) && !trees(ui).isAsBuilt());
        ui.document().edit("Fit", [](Edit& edit) { fitCollisionBoxes(edit.level, collisionMeshes(edit.level)); });
        QVERIFY(ui.save());
        ui.reset(yard());
        QVERIFY(trees(ui).isAsBuilt());
        QVERIFY(ui.open(folder.filePath("hills.plb")) && !trees(ui).isAsBuilt());
    }

    void theTreeUnderThePointerOrOfTheSelectionIsInFocus() {
        WorkbenchDriver ui(yard());
        ui.trigger("show.octree");
        QVERIFY(groundOpacity(ui) == 1 && ledgeOpacity(ui) == 1);
        ui.hover(ui.pixelOf(m_onLedge));
        ui.settle();
        QVERIFY(groundOpacity(ui) < 0.5F && ledgeOpacity(ui) == 1);
        QCOMPARE(legend(ui).groups(false).back().title, "ledge");

        // Within one tree the pointer changes nothing that is drawn with GL, and between trees no mesh.
        const Shared<OverlayMesh> tiles = cells(ui).at(1).mesh;
        int changes = 0;
        const QObject listener;
        connect(&ui.views(), &Views::overlaysChanged, &listener, [&] { ++changes; });
        ui.hover(ui.pixelOf(m_onLedge + Vec3(200, 0, 300)));
        ui.settle();
        QCOMPARE(changes, 0);
        ui.hover(ui.pixelOf(m_onGround));
        ui.settle();
        QVERIFY(groundOpacity(ui) == 1 && crateOpacity(ui) == 1 && ledgeOpacity(ui) < 0.5F);
        QVERIFY(cells(ui).at(1).mesh == tiles);
        QCOMPARE(legend(ui).groups(false).back().note, "Polygons: 24, from 2 meshes");

        ui.hover(ui.pixelOf({1200, 0, 500}));
        ui.document().select({nodeNamed(ui.level(), "crate")});
        ui.settle();
        QVERIFY(crateOpacity(ui) == 1 && groundOpacity(ui) < 1 && ledgeOpacity(ui) < groundOpacity(ui));
    }

    void aTreeBehindWhatDoesNotCollideIsNotPointedAt() {
        Level level = yard();
        attachCollision(level, addMesh(level, "water", boxGeometry({Vec3(500, 20, 0), Vec3(1000, 30, 1000)})), {});
        WorkbenchDriver ui(level);
        ui.trigger("show.octree");
        ui.hover(ui.pixelOf(m_onGround));
        QVERIFY(!ui.workspace().state<TreeOverlays>().leafUnderPointer());
        ui.hover(ui.pixelOf({300, 0, 600}));
        QVERIFY(ui.workspace().state<TreeOverlays>().leafUnderPointer());
    }

    void aHiddenMeshHasNoTiles() {
        WorkbenchDriver ui(yard());
        ui.trigger("show.octree");
        const NodeId crate = nodeNamed(ui.level(), "crate");
        ui.document().edit("Hide", [=](Edit& edit) { edit.level.edit(crate).hidden = true; });
        ui.settle();
        QVERIFY(crateOpacity(ui) == 0 && groundOpacity(ui) == 1);
    }

    void tilesHaveTheirDepthsColour() {
        WorkbenchDriver ui(yard());
        ui.trigger("show.level");
        ui.trigger("show.octree");
        const QColor tile = ui.colourAt(m_onLedge + Vec3(100, 0, 100));
        QVERIFY(std::abs(tile.hue() - toColour(palette::depthColour(1)).hue()) < 8 && tile.saturation() > 120);
    }

    void whatTheBuildMendsIsNoHoleToWalkOnOrFaultToSee() {
        WorkbenchDriver ui(sampleLevel("bad_outside_cube"));
        ui.trigger("show.collision");
        QVERIFY(isRed(ui.colourAt({2000, 0, 1890})));
        ui.trigger("collision.asBuilt");
        QVERIFY(isGreen(ui.colourAt({2000, 0, 1890})));
        ui.key(Qt::Key_U);
        auto& walk = dynamic_cast<WalkTool&>(ui.views().tool());
        walk.keyPressed({.key = Qt::Key_Up});
        walk.advance(2.3F);
        QVERIFY(walk.walker()->ground() && walk.walker()->feet().z() > 1300);
    }

    void aPickedPolygonIsFoundInTheJoinedTreeAndEditedOnItsMesh() {
        WorkbenchDriver ui(yard());
        const NodeId crate = nodeNamed(ui.level(), "crate");
        ui.trigger("panel.octree");
        ui.trigger("tool.polygons");
        ui.click(ui.pixelOf(m_onCrate + Vec3(20, 0, 5)));
        const u32 polygon = ui.state().polygons().at(crate).at(0);
        // It follows the ground's twelve.
        QVERIFY(ui.widget<QPlainTextEdit>("cellDetails")
                    .toPlainText()
                    .startsWith(QString("Polygon %1:").arg(12 + polygon)));
        QVERIFY(ui.drawn("collision.4.picks", &OverlayMesh::triangles) >= 3 + 36);
        ui.key(Qt::Key_Delete);
        QCOMPARE(ui.level()[crate].collision()->polygons.size(), 11U);
        QCOMPARE(ui.widget<QLabel>("treeTitle").text(), "root_collision · Polygons: 23, from 2 meshes");
    }

    void tuningAJoinedTreeKeepsItJoined() {
        WorkbenchDriver ui(yard());
        ui.trigger("panel.octree");
        ui.document().select({ui.ground});
        ui.widget<QSpinBox>("leafSize").setValue(3);
        QTRY_VERIFY(!ui.widget<QLabel>("figure4.2").text().isEmpty());
        const QString promised = ui.widget<QLabel>("figure4.2").text();
        ui.widget<QAbstractButton>("rebuildTree").click();
        QCOMPARE(treeNames(ui), (QStringList{"root_collision", "ledge"}));
        QCOMPARE(ui.widget<QLabel>("figure4.1").text(), promised);
        QVERIFY(ui.widget<QLabel>("figure4.0").text().toInt() < promised.toInt());
        QCOMPARE(ui.level()[nodeNamed(ui.level(), "crate")].components.get<OctreeSettings>().leafSize, 3);
        QVERIFY(!ui.level()[nodeNamed(ui.level(), "ledge")].components.has<OctreeSettings>());
    }

    void theLegendIsSmallInOneOfFourViews() {
        WorkbenchDriver ui(yard());
        ui.trigger("show.octree");
        const auto coveredShare = [&] {
            QImage image(420, 400, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            const Camera camera{.size = {420, 400}};
            Sketch sketch(painter, camera, true);
            sketchLegend(sketch, legend(ui).groups(isSmallView(camera)));
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return static_cast<double>(
                       std::count_if(pixels, pixels + 420 * 400, [](QRgb pixel) { return pixel != 0; })) /
                   (420 * 400);
        };
        QVERIFY(coveredShare() > 0.01 && coveredShare() < 0.08);
        ui.trigger("show.collision");
        ui.trigger("show.cube");
        QVERIFY(coveredShare() < 0.11);
    }
};

PSY_TEST_SUITE(BuiltTreesTest)

} // namespace psy::test

#include "built_trees_test.moc"
