#include "core/check/check.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/octree/inference.h"
#include "tests/core/collision/random_collision.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class InferenceTest : public QObject {
    Q_OBJECT

    static Findings findingsOf(const Level& level) {
        Evidence evidence;
        evidence.add(sceneFromLevel(level));
        return Findings(evidence);
    }

    static QStringList undecided(const Findings& findings) {
        QStringList ids;
        for (const Answer& answer : answersOf(findings, installConventions(findings))) {
            if (!answer.decided) {
                ids.append(answer.id);
            }
        }
        return ids;
    }

    static Level terrainIn(const Conventions& conventions) {
        Level level;
        level.conventions = conventions;
        addMesh(level, "terrain", terrainGeometry(20));
        return level;
    }

private Q_SLOTS:
    void everyConventionIsRecovered() {
        Dice dice(1);
        for (int round = 0; round < 30; ++round) {
            Conventions expected = dice.conventions(round);
            const Findings findings = findingsOf(terrainIn(expected));
            expected.countByteTied =
                expected.leaf == LeafLayout::CountByte || expected.leaf == LeafLayout::CountByteSwapped;
            expected.leaf = expected.countByteTied ? LeafLayout::CountByte : expected.leaf;
            QVERIFY2(installConventions(findings) == expected, qPrintable(QString::number(round)));
            QCOMPARE(undecided(findings), expected.countByteTied ? QStringList{"leaf"} : QStringList());
        }
    }

    void aSoundTreeWithLittleToSayIsStillReadRightly() {
        Dice dice(2);
        for (int round = 0; round < 90; ++round) {
            Level level;
            level.conventions = dice.conventions(round);
            CollisionSoup soup;
            OctreeSettings settings;
            if (round % 4 == 0) {
                addFloor(soup, {8, 512, 8}, 10, 100);
                settings.cubeEdge = 1024;
            } else if (round % 4 == 1) {
                addFloor(soup, dice.point(-500, 500), 1 + dice.below(16), 100);
            }
            for (u32 count = round % 4 == 0 ? 0 : 1 + dice.below(round % 4 == 3 ? 60 : 4); count > 0; --count) {
                const Vec3 at = dice.point(0, 900);
                addTriangle(soup, {at, at + dice.point(-200, 200), at + dice.point(-200, 200)});
            }
            addSolid(level, soup, settings);
            level.conventions = levelConventions(level);
            QVERIFY2(countOf(checkLevel(level), Severity::Error) == 0, qPrintable(QString::number(round)));
        }
    }

    void faultySamplesKeepTheirConventions() {
        const Conventions other{
            LeafLayout::Halves, CubeForm::CentreHalf, {7, 6, 5, 4, 3, 2, 1, 0}, RootPlace::Last, 3, 4};
        for (const char* name :
             {"bad_outside_cube", "bad_plane_factor", "bad_collision_inside_out", "hills", "every_field_319"}) {
            QVERIFY2(levelConventions(sampleLevel(name)) == Conventions(), name);
            QVERIFY2(levelConventions(sampleLevel(name), other) == Conventions(), name);
        }
    }

    void aTreeThatIsOlderThanItsPolygonsIsNotBelieved() {
        Dice dice(3);
        for (int round = 0; round < 20; ++round) {
            Level level = terrainIn({});
            transformCollision(editedCollision(level, nodeNamed(level, "terrain")),
                               Affine(Eigen::Translation3f(dice.point(-900, 900))));
            level.conventions = levelConventions(level);
            QVERIFY2(level.conventions == Conventions(), qPrintable(QString::number(round)));
        }
    }

    void aSingleCellTreeLeavesTheSlotsOpen() {
        const Findings findings = findingsOf(sampleLevel("single_cell_octree"));
        QCOMPARE(undecided(findings), (QStringList{"cube", "slots", "root"}));
        QCOMPARE(findings.slotOrders.front().orderCount, 40320);
        QVERIFY(installConventions(findings).singleCellOnly);
        const Conventions install{
            .cube = CubeForm::Centre, .slotOctants = {0, 4, 2, 6, 1, 5, 3, 7}, .root = RootPlace::Last};
        QVERIFY(levelConventions(sampleLevel("single_cell_octree"), install) == install);
    }

    void evidenceIsPooled() {
        // A floor says nothing of the upper slots, and two walls each settle some of them.
        const Conventions truth{.slotOctants = {5, 3, 0, 6, 1, 7, 2, 4}};
        Evidence pooled;
        for (int axis = 0; axis < 3; ++axis) {
            CollisionSoup soup;
            addFloor(soup, Vec3::Zero(), 12, 100);
            for (Vec3& vertex : soup.vertices) {
                vertex = Vec3(vertex[axis], vertex[(axis + 1) % 3], vertex[(axis + 2) % 3]);
            }
            Level level;
            level.conventions = truth;
            addSolid(level, soup);
            QCOMPARE(undecided(findingsOf(level)), QStringList{"slots"});
            QCOMPARE(findingsOf(level).slotOrders.front().orderCount, 24);
            pooled.add(collisionsOf(level), *level.scene.navigation);
        }
        QVERIFY(installConventions(Findings(pooled)) == truth);
    }

    void aLargeLeafTellsTheCountByteLayoutsApart() {
        Level level = terrainIn({.leaf = LeafLayout::CountByteSwapped});
        CollisionSoup soup;
        addFloor(soup, Vec3::Zero(), 12, 100);
        addSolid(level, soup, {.singleCell = true});
        QVERIFY(installConventions(findingsOf(level)) == level.conventions);
    }

    void leavesNeedNotTile() {
        Level level = terrainIn({.leaf = LeafLayout::CountLow});
        plb::Octree& tree = editedCollision(level, nodeNamed(level, "terrain")).octree;
        std::reverse(tree.primitives.begin(), tree.primitives.end());
        for (u32& word : tree.leaves) {
            word = (static_cast<u32>(tree.primitives.size()) - (word >> 13) - (word & 0x1FFF)) << 13 | (word & 0x1FFF);
        }
        QVERIFY(levelConventions(level) == level.conventions);
    }

    void anUnknownLeafLayoutIsToldFromNoEvidence() {
        Level level = terrainIn({});
        for (u32& word : editedCollision(level, nodeNamed(level, "terrain")).octree.leaves) {
            word = (word & 0x7FFFF) | (word >> 19) << 20;
        }
        QVERIFY(findingsOf(level).noLeafLayoutFits);
        QVERIFY(!findingsOf(Level()).noLeafLayoutFits);
        QCOMPARE(undecided(findingsOf(Level())).size(), 6);
    }
};

PSY_TEST_SUITE(InferenceTest)

} // namespace psy::test

#include "inference_test.moc"
