#include "core/check/check.h"
#include "core/collision/polygon_edits.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/level/transform_edits.h"
#include "core/octree/inference.h"
#include "core/plb/serializer.h"
#include "tests/core/collision/random_collision.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class CheckTest : public QObject {
    Q_OBJECT

    static QStringList idsIn(const Level& level) {
        QStringList ids;
        for (const Problem& problem : checkLevel(level)) {
            ids.append(problem.id());
        }
        return ids;
    }

    static Level asRead(const Level& level) {
        Level read = levelFromScene(plb::read(bytesOf(level)));
        read.conventions = levelConventions(read);
        return read;
    }

    static Level fixed(const Level& before) {
        Level level = before;
        fixProblems(level, checkLevel(before));
        settle(before, level);
        return asRead(level);
    }

private Q_SLOTS:
    void badSamplesAreReportedAndFixed_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("bad_outside_cube") << "collision-outside-cube";
        QTest::newRow("bad_plane_factor") << "plane-factor";
        QTest::newRow("bad_collision_inside_out") << "collision-inside-out";
    }
    void badSamplesAreReportedAndFixed() {
        QFETCH(QString, id);
        const Level level = asRead(sampleLevel(QTest::currentDataTag()));
        const auto problems = checkLevel(level);
        QCOMPARE(countOf(problems, Severity::Error), 1U);
        QCOMPARE(problemJson(level, problems[0])["id"].toString(), id);
        QCOMPARE(problemJson(level, problems[0])["node"].toString(), "root > mesh 'ground'");
        QCOMPARE(idsIn(fixed(level)), QStringList());
        const QJsonObject summary = plbcheck(fixed(level));
        QCOMPARE(faultsIn(summary), "");
        QCOMPARE(summary["collision_volume"].toDouble(), 65442375.0);
    }

    void theOtherSamplesHaveNoErrors() {
        for (const char* name : {"every_field_317", "every_field_318", "every_field_319"}) {
            QCOMPARE(countOf(checkLevel(asRead(sampleLevel(name))), Severity::Error), 0U);
        }
        QCOMPARE(idsIn(asRead(sampleLevel("hills"))), QStringList());
        QCOMPARE(idsIn(asRead(sampleLevel("platform"))), QStringList());
        QCOMPARE(idsIn(asRead(sampleLevel("single_cell_octree"))), QStringList{"single-cell-tree"});
    }

    void eachFaultIsFoundAndFixed() {
        static constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
        const Level hills = sampleLevel("hills");
        const NodeId ground = nodeNamed(hills, "ground");
        const NodeId start = nodesOfKind(hills, NodeKind::Entity).front();
        const auto solid = [&](Level& level) -> plb::Collision& { return editedCollision(level, ground); };
        const auto drawn = [&](Level& level) -> plb::Fragment& {
            return level.edit(ground).mesh()->fragments[0].edit();
        };
        const std::vector<std::pair<QString, std::function<void(Level&)>>> faults{
            {"collision-outside-bounds", [&](Level& level) { solid(level).bounds.max().x() -= 1; }},
            {"polygons-missing-from-cells", [&](Level& level) { solid(level).octree.nodes[1].setChild(0, 0x7FFFFF); }},
            {"plane-factor", [&](Level& level) { solid(level).polygons[9].factor *= 1.03F; }},
            {"index-out-of-range", [&](Level& level) { solid(level).polygons[3].vertices[1] = 60000; }},
            {"index-out-of-range", [&](Level& level) { solid(level).octree.nodes[5].setChild(2, 1); }},
            {"index-out-of-range", [&](Level& level) { solid(level).octree.primitives[0] = 524; }},
            {"index-out-of-range", [&](Level& level) { drawn(level).indices[0] = 60000; }},
            {"index-out-of-range", [&](Level& level) { drawn(level).material.textures = {4}; }},
            {"index-out-of-range", [&](Level& level) { level.edit(start).as<plb::Entity>()->mesh = 3; }},
            {"not-finite", [&](Level& level) { solid(level).vertices.back().y() = notANumber; }},
            {"not-finite", [&](Level& level) { solid(level).octree.length = notANumber; }},
            {"not-finite", [&](Level& level) { drawn(level).vertices[7].position.x() = notANumber; }},
            {"not-finite", [&](Level& level) { level.edit(ground).mesh()->scale.z() = notANumber; }},
            {"limit-exceeded", [&](Level& level) { solid(level).vertices.resize(70000, Vec3::Zero()); }},
            {"too-many-vertices", [&](Level& level) { solid(level).vertices.resize(40000, Vec3::Zero()); }},
            {"too-many-vertices",
             [&](Level& level) {
                 plb::Fragment& fragment = drawn(level);
                 fragment.colours.reset();
                 fragment.uvSets = 0;
                 fragment.uvs.clear();
                 fragment.vertices.resize(40000, plb::Vertex(fragment.vertices[0]));
             }},
            {"no-collision", [&](Level& level) { level.edit(ground).mesh()->collision.reset(); }},
            {"no-player-start", [&](Level& level) { level.erase(std::array{start}); }},
            {"start-without-floor", [&](Level& level) { level.edit(start).as<plb::Entity>()->position.x() = -500; }},
            {"cube-length", [&](Level& level) { solid(level).octree.length += 0.01F; }},
            {"zero-area-polygons",
             [&](Level& level) {
                 solid(level).polygons[3].vertices = {1, 1, 2};
             }},
            {"duplicate-entity-name", [&](Level& level) { level.add(rootNode, level[start]); }},
            {"mesh-bounds", [&](Level& level) { level.edit(ground).mesh()->bounds.max().y() -= 1; }},
            {"mesh-bounds", [&](Level& level) { drawn(level).bounds.max().y() -= 1; }},
            {"domain-bounds", [&](Level& level) { level.edit(ground).mesh()->position.y() -= 5; }},
            {"bad-scale", [&](Level& level) { level.edit(ground).mesh()->scale.x() = -1; }},
        };
        for (const auto& [id, damage] : faults) {
            Level level = hills;
            damage(level);
            level = asRead(level);
            QVERIFY2(idsIn(level).contains(id), qPrintable(id + " is not in " + idsIn(level).join(' ')));
            const QStringList left = idsIn(fixed(level));
            QVERIFY2(left.isEmpty(), qPrintable("after fixing " + id + ": " + left.join(' ')));
        }
    }

    void aMissingTextureIsAWarning() {
        Level level = sampleLevel("hills");
        level.textures.edit().push_back({{"textures\\gone.dds"}});
        QCOMPARE(idsIn(level), QStringList{"missing-texture"});
    }

    void aFloorOnADividingPlaneIsDueOnBothSides() {
        Level level;
        const NodeId id = addSolid(level, {{{1, 32, 1}, {9, 32, 1}, {1, 32, 9}}, {{{0, 1, 2}}}}, {.cubeEdge = 64});
        QCOMPARE(idsIn(level), QStringList{"no-player-start"});
        editedCollision(level, id).octree.nodes[0].setChild(2, plb::OctreeNode::empty);
        QCOMPARE(idsIn(level).front(), "polygons-missing-from-cells");
    }

    void insideOutCollisionNeedNotShareTheDrawnTriangles() {
        Level level;
        const NodeId id = addMesh(level, "box", boxGeometry({Vec3::Zero(), Vec3(400, 100, 400)}));
        CollisionSoup top;
        addFloor(top, {0, 100, 0}, 4, 100);
        attachCollision(level, id, buildCollisions(top, {}));
        QVERIFY(!idsIn(level).contains("collision-inside-out"));
        std::vector<u32> most(20);
        std::iota(most.begin(), most.end(), 0);
        flipPolygons(level, id, most);
        QVERIFY(idsIn(level).contains("collision-inside-out"));
        const plb::Collision collision = *fixed(level)[id].collision();
        for (const plb::Polygon& polygon : collision.polygons) {
            QVERIFY(frontNormal(collision.triangle(polygon)).y() > 0);
        }
    }

    void onlyChangedGeometryIsExaminedAgain() {
        Level level = sampleLevel("bad_plane_factor");
        const NodeId box = addMesh(level, "box", boxGeometry({Vec3::Zero(), Vec3::Constant(100)}));
        Checker checker;
        checker.check(level);
        QCOMPARE(checker.examinedCount(), 2U);
        transformNodes(level, std::array{nodeNamed(level, "ground")}, Affine(Eigen::Translation3f(0, 0, -100)));
        PSY_COMPARE_NEAR(checker.check(level).front().place.max(), Vec3(2400, 450, 2300), 0.01F);
        QCOMPARE(checker.examinedCount(), 0U);
        setCollisionBounds(level, box, plb::zeroBox());
        QCOMPARE(checker.check(level).front().id(), "collision-outside-bounds");
        QCOMPARE(checker.examinedCount(), 1U);
    }

    void noiseInATreeIsAlwaysMendable() {
        Dice dice(4);
        for (int round = 0; round < 60; ++round) {
            Level level = sampleLevel("hills");
            plb::Octree& tree = editedCollision(level, nodeNamed(level, "ground")).octree;
            for (int count = 0; count <= round; ++count) {
                tree.nodes[dice.below(28)].setChild(dice.below(8), dice.below(2) << 22 | dice.below(130));
                tree.leaves[dice.below(112)] ^= 1U << dice.below(32);
            }
            level = asRead(level);
            QVERIFY(countOf(checkLevel(level), Severity::Error) > 0);
            QCOMPARE(countOf(checkLevel(fixed(level)), Severity::Error), 0U);
        }
    }

    void editorOnlyNodesAreNotCheckedAndDoNotMoveAFix() {
        Level plain;
        const NodeId ground = addMesh(plain, "ground", terrainGeometry(4));
        Level level = plain;
        level.add(ground, {Helper{"far", {9000, 9000, 0}}});
        level.add(rootNode, {Helper{"broken", Vec3::Constant(std::numeric_limits<float>::quiet_NaN())}});
        QCOMPARE(idsIn(level), {"no-player-start"});
        QVERIFY(bytesOf(fixed(level)) == bytesOf(fixed(plain)));
    }
};

PSY_TEST_SUITE(CheckTest)

} // namespace psy::test

#include "check_test.moc"
