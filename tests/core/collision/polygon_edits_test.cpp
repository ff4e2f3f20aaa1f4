#include "core/check/check.h"
#include "core/collision/polygon_edits.h"
#include "core/octree/tree_stats.h"
#include "tests/core/collision/random_collision.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class PolygonEditsTest : public QObject {
    Q_OBJECT

    static TreeStats statsOf(const Level& level, NodeId mesh) {
        return {*level[mesh].collision(), OctreeView(level[mesh].collision()->octree, level.conventions)};
    }

private Q_SLOTS:
    void theGroundMaterialLeavesTheOtherBitsAlone() {
        Level level = sampleLevel("platform");
        const NodeId ground = nodeNamed(level, "ground");
        editedCollision(level, ground).polygons[2].surface = 0xA7123456;
        setGroundMaterial(level, ground, std::array{2U, 99U}, 12);
        QCOMPARE(level[ground].collision()->polygons[2].surface, 0xAC123456);
        QCOMPARE(level[ground].collision()->polygons[3].surface, 0U);
    }

    void removingPolygonsDropsTheirVerticesAndRebuilds() {
        Level level;
        const NodeId id = addMesh(level, "floor", terrainGeometry(2));
        removePolygons(level, id, std::array{0U, 1U});
        QCOMPARE(level[id].collision()->polygons.size(), 6U);
        QCOMPARE(level[id].collision()->vertices.size(), 8U);
        QCOMPARE(faultsIn(plbcheck(level)), "");
        removePolygons(level, id, std::array{0U, 1U, 2U, 3U, 4U, 5U});
        QVERIFY(!level[id].collision());
    }

    void aBoxFacesOutwardsAndGivesAFlatFloorThickness() {
        Level level;
        const NodeId id =
            addMesh(level, "floor", {.positions = {{0, 5, 0}, {200, 5, 0}, {0, 5, 300}}, .indices = {0, 1, 2}});
        const Level before = level;
        makeBoxCollision(level, std::array{id});
        settle(before, level);
        PSY_COMPARE_NEAR(level[id].collision()->bounds.max(), Vec3(200, 5, 300), 0);
        QCOMPARE(plbcheck(level)["collision_volume"].toDouble(), 200.0 * 10 * 300);
        QCOMPARE(countOf(checkLevel(level), Severity::Error), 0U);
    }

    void simplifyingKeepsTheAreaOfEachMaterial() {
        CollisionSoup soup;
        addFloor(soup, Vec3::Zero(), 20, 100);
        for (std::size_t face = 0; face < 200; ++face) {
            soup.faces[face].surface = 3 << 24;
        }
        Level level;
        const NodeId id = addSolid(level, soup);
        simplifyCollision(level, std::array{id}, {.share = 0.25F});
        const plb::Collision& collision = *level[id].collision();
        QVERIFY(collision.polygons.size() <= 200);
        std::map<u32, float> upwardArea;
        for (const plb::Polygon& polygon : collision.polygons) {
            upwardArea[polygon.surface] += frontNormal(collision.triangle(polygon)).y() / 2;
        }
        QCOMPARE(upwardArea[3 << 24], 500.0F * 2000);
        QCOMPARE(upwardArea[0], 1500.0F * 2000);
    }

    void leafSizeAndDepthAreHonouredAndRemembered() {
        Level level = sampleLevel("hills");
        const NodeId ground = nodeNamed(level, "ground");
        const TreeStats stored = statsOf(level, ground);
        QCOMPARE(stored.nodes, 28U);
        QCOMPARE(stored.bytes, 28U * 24 + 4 * (112 + 1594));
        QCOMPARE(std::reduce(stored.leavesBySize.begin(), stored.leavesBySize.end()), 112U);
        changeOctreeSettings(level, std::array{ground}, [](OctreeSettings& settings) { settings.leafSize = 60; });
        QVERIFY(statsOf(level, ground).largestLeaf <= 60 && statsOf(level, ground).meanTests > stored.meanTests);
        changeOctreeSettings(level, std::array{ground}, [](OctreeSettings& settings) { settings.maxDepth = 1; });
        generateCollision(level, std::array{ground});
        QCOMPARE(statsOf(level, ground).depth, 1);
        changeOctreeSettings(level, std::array{ground}, [](OctreeSettings& settings) { settings = {}; });
        QVERIFY(level[ground].components.isEmpty());
    }

    void aChosenCubeLastsUntilItIsFitted() {
        Level level = sampleLevel("hills");
        const NodeId ground = nodeNamed(level, "ground");
        setCollisionCube(level, ground, {Vec3(0, -200, 0), 1001});
        rebuildCollision(level, std::array{ground});
        QCOMPARE(level[ground].collision()->octree.length, 1008.0F);
        QCOMPARE(checkLevel(level).front().id(), "collision-outside-cube");
        fitCollisionBoxes(level, std::array{ground});
        QVERIFY(checkLevel(level).empty());
    }

    void aTreeStaysSoundWhenConvertedToOtherConventions() {
        Dice dice(6);
        for (int round = 0; round < 6; ++round) {
            Level level = sampleLevel("hills");
            level.conventions = dice.conventions(round);
            plb::Octree& tree = editedCollision(level, nodeNamed(level, "ground")).octree;
            tree = convertedOctree(tree, {}, level.conventions);
            QCOMPARE(tree.tag, level.conventions.tag);
            QVERIFY(rootPlaceOf(tree) == level.conventions.root);
            QVERIFY(checkLevel(level).empty());
        }
    }
};

PSY_TEST_SUITE(PolygonEditsTest)

} // namespace psy::test

#include "polygon_edits_test.moc"
