#include "core/level/queries.h"
#include "core/octree/collision_builder.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class OctreeBuilderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void largeTerrainHasSmallLeaves() {
        Level level;
        addMesh(level, "terrain", terrainGeometry(224));
        const QJsonObject summary = plbcheck(level);
        QCOMPARE(faultsIn(summary), "");
        QCOMPARE(summary["collision_triangles"].toInt(), 2 * 224 * 224);
        QVERIFY(summary["mean_polygons_per_probe"].toDouble() <= 16);
        std::size_t primitives = 0;
        for (const NodeId id : collisionMeshes(level)) {
            primitives += level[id].collision()->octree.primitives.size();
        }
        QVERIFY(primitives <= 4 * 2 * 224 * 224);
    }

    void everyConventionPassesTheSecondReader() {
        const QStringList leaves{"index-low", "count-low", "count-byte", "count-byte-swapped", "halves"};
        const QStringList cubes{"corner", "centre", "centre-half"};
        for (int round = 0; round < 5; ++round) {
            Level level;
            level.conventions = {
                LeafLayout(round), CubeForm(round % 3), {3, 1, 4, 0, 5, 2, 7, 6}, RootPlace(round % 2)};
            addMesh(level, "terrain", terrainGeometry(16));
            QCOMPARE(
                faultsIn(plbcheck(level, {"--leaf", leaves[round], "--cube", cubes[round % 3], "--slots", "31405276"})),
                "");
        }
    }

    void theFallbackFitsEveryCubeAndSlotOrder() {
        Level level;
        level.conventions.singleCellOnly = true;
        addMesh(level, "terrain", terrainGeometry(8));
        for (const char* cube : {"corner", "centre", "centre-half"}) {
            QCOMPARE(faultsIn(plbcheck(level, {"--cube", cube, "--slots", "76543210"})), "");
        }
    }

    void aFloorOnADividingPlaneIsListedOnBothSides() {
        const CollisionSoup floor{{{1, 32, 1}, {9, 32, 1}, {1, 32, 9}}, {{{0, 1, 2}}}};
        const plb::Octree tree = buildCollisions(floor, {}, {.cubeEdge = 64})[0]->octree;
        for (int slot = 0; slot < 8; ++slot) {
            QCOMPARE(tree.nodes[0].child(slot) != plb::OctreeNode::empty, slot == 0 || slot == 2);
        }
    }

    void aTriangleIsNotListedWhereOnlyItsBoxReaches() {
        const CollisionSoup floor{{{1, 1, 1}, {60, 1, 1}, {1, 1, 60}}, {{{0, 1, 2}}}};
        const plb::Octree tree = buildCollisions(floor, {}, {.cubeEdge = 64})[0]->octree;
        QCOMPARE(tree.leafCount, 3U);
        QCOMPARE(tree.nodes[0].child(5), plb::OctreeNode::empty);
    }

    void collisionIsWeldedAndHasNoZeroAreaTriangles() {
        Geometry box = boxGeometry({Vec3::Zero(), Vec3(100, 200, 300)});
        append(box, {.positions = {{0, 0, 0}, {50, 0, 0}, {100, 0, 0}}, .indices = {0, 1, 2}});
        Level level;
        const plb::Collision& collision = *level[addMesh(level, "box", box)].collision();
        QCOMPARE(collision.vertices.size(), 8U);
        QCOMPARE(collision.polygons.size(), 12U);
        QCOMPARE(collision.octree.length, 304.0F);
        QCOMPARE(plbcheck(level)["collision_volume"].toDouble(), 6e6);
    }

    void morePolygonsAtAPointThanALeafHoldsAreSplit() {
        CollisionSoup pile{{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}, {}};
        pile.faces.assign(9000, {{0, 1, 2}});
        const auto pieces = buildCollisions(pile, {});
        QCOMPARE(pieces.size(), 2U);
        QCOMPARE(pieces[0]->polygons.size() + pieces[1]->polygons.size(), 9000U);
    }

    void aBuildStopsWhereItIsCancelled() {
        Level level;
        const NodeId terrain = addMesh(level, "terrain", terrainGeometry(20));
        const Progress progress;
        QVERIFY(buildOctree(*level[terrain].collision(), {}, {.leafSize = 1}, progress));
        QVERIFY(progress.fraction() > 0.2F); // It reports, and so can stop, at every depth.
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, buildOctree(*level[terrain].collision(), {}, {}, progress));
    }
};

PSY_TEST_SUITE(OctreeBuilderTest)

} // namespace psy::test

#include "octree_builder_test.moc"
