#include "core/collision/collision_world.h"
#include "core/collision/polygon_edits.h"
#include "core/collision/walker.h"
#include "core/level/queries.h"
#include "core/level/transform_edits.h"
#include "tests/core/collision/random_collision.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace psy::test {

class CollisionWorldTest : public QObject {
    Q_OBJECT

    /// Slivers across the whole cube, floors on its dividing planes, and thousands of triangles that share a point.
    static CollisionSoup awkwardSoup(Dice& dice) {
        CollisionSoup soup;
        for (int count = 0; count < 60; ++count) {
            const Vec3 at = dice.point(10, 1010);
            addTriangle(soup, {at, at + dice.point(-2, 2), dice.point(10, 1010)});
        }
        addFloor(soup, {0, 512, 0}, 8, 128);
        addFloor(soup, {256, 256, 256}, 8, 32);
        const Vec3 hub = dice.point(300, 700);
        for (int count = 0; count < 2000; ++count) {
            addTriangle(soup, {hub, hub + dice.point(-30, 30), hub + dice.point(-30, 30)});
        }
        return soup;
    }

    static Vec3 walked(const Level& level, const Vec3& from, const Walker::Input& input, float seconds,
                       const WalkSettings& settings = {}) {
        CollisionWorld world(level);
        Walker walker(world, from, settings);
        walker.advance({}, 0.5F);
        walker.advance(input, seconds);
        return walker.feet();
    }

    static Level floorAnd(const Geometry& obstacle) {
        Level level;
        addMesh(level, "floor", boxGeometry({Vec3(-2000, -50, -500), Vec3(2000, 0, 500)}));
        addMesh(level, "obstacle", obstacle);
        return level;
    }

    static Level floorAndRamp(float degrees) {
        const float rise = 1500 * std::tan(toRadians(degrees));
        return floorAnd({.positions = {{100, 0, -500}, {1600, rise, 0}, {100, 0, 500}}, .indices = {0, 1, 2}});
    }

private Q_SLOTS:
    void queriesEqualBruteForceInEveryConvention() {
        Dice dice(5);
        int hits = 0;
        std::size_t touched = 0;
        for (int round = 0; round < 30; ++round) {
            Level level;
            level.conventions = dice.conventions(round);
            const CollisionSoup soup = awkwardSoup(dice);
            const NodeId id = addSolid(level, soup, {.leafSize = 2 + round, .cubeEdge = 1024});
            if (round % 4 == 3) {
                setLocalTransform(level, id,
                                  composeTransform(dice.point(-900, 900), dice.point(-3, 3), dice.point(0.5F, 2)));
            }
            CollisionWorld world(level);
            QCOMPARE(world.bodies().size(), 1U);
            std::vector<Triangle> all;
            all.reserve(world.polygonCount());
            for (u32 polygon = 0; polygon < world.polygonCount(); ++polygon) {
                all.push_back(*world.bodies()[0].worldTriangle(polygon));
            }
            for (int query = 0; query < 80; ++query) {
                const auto [a, b, c] = all[dice.below(query % 4 == 0 ? all.size() : 316)];
                const Vec3 target = (a + b + c) / 3;
                const Vec3 origin = query % 3 == 0 ? Vec3(target + 700 * Vec3::UnitY()) : dice.point(-600, 1600);
                const Ray ray = Ray::Through(origin, query % 5 == 0 ? dice.point(0, 1000) : target);
                const Vec3 centre = target + dice.point(-20, 20);
                const float radius = dice.between(1, 90);
                float nearest = 1e9F;
                std::set<u32> expected;
                for (u32 polygon = 0; polygon < all.size(); ++polygon) {
                    nearest = std::min(nearest, rayDistanceToTriangle(ray, all[polygon]).value_or(1e9F));
                    if ((nearestPointOnTriangle(centre, all[polygon]) - centre).norm() <= radius) {
                        expected.insert(polygon);
                    }
                }
                const auto hit = world.castRay(ray);
                QVERIFY2(std::abs((hit ? hit->distance : 1e9F) - nearest) < 0.2F,
                         qPrintable(QString("%1 %2").arg(round).arg(query)));
                std::set<u32> found;
                for (const auto& contact : world.touchSphere(centre, radius)) {
                    found.insert(contact.polygon.index);
                }
                QVERIFY(found == expected);
                hits += hit ? 1 : 0;
                touched += found.size();
            }
        }
        QVERIFY(hits > 2000);
        QVERIFY(touched > 100'000);
    }

    void manyBodiesAndModelsAreAllFoundWhereTheyAreNow() {
        Level cube;
        addMesh(cube, "cube", boxGeometry({Vec3::Constant(-10), Vec3::Constant(10)}));
        Dice dice(8);
        CollisionWorld world{Level()};
        std::vector<Vec3> centres;
        for (int count = 0; count < 600; ++count) {
            const Affine place(Eigen::Translation3f(dice.point(0, 500)));
            if (count % 3 == 0) {
                world.addScene(cube, place);
            } else {
                const auto model = world.addModel(cube, Affine::Identity());
                world.placeModel(model, place);
                if (count % 3 == 1) {
                    world.removeModel(model);
                    continue;
                }
            }
            centres.emplace_back(place.translation());
        }
        QCOMPARE(world.polygonCount(), 400U * 12);
        for (int query = 0; query < 200; ++query) {
            const Vec3 point = dice.point(0, 500);
            std::set<u32> touched;
            for (const auto& contact : world.touchSphere(point, 60)) {
                touched.insert(contact.polygon.body);
            }
            QCOMPARE(std::ssize(touched), std::ranges::count_if(centres, [&](const Vec3& centre) {
                         return ((point - centre).cwiseAbs().array() - 10).max(0).matrix().norm() <= 60;
                     }));
        }
    }

    void theNearestPointIsOnTheFaceAnEdgeOrACorner() {
        const Triangle corners{Vec3(0, 0, 0), Vec3(10, 0, 0), Vec3(0, 0, 10)};
        PSY_COMPARE_NEAR(nearestPointOnTriangle({2, 5, 3}, corners), Vec3(2, 0, 3), 1e-6F);
        PSY_COMPARE_NEAR(nearestPointOnTriangle({10, -1, 10}, corners), Vec3(5, 0, 5), 1e-6F);
        PSY_COMPARE_NEAR(nearestPointOnTriangle({14, 2, -3}, corners), Vec3(10, 0, 0), 1e-6F);
    }

    void aTreeSparesMostPolygonsAndASingleCellNone() {
        const auto testedIn = [](const char* name) {
            CollisionWorld::Trace trace;
            CollisionWorld(sampleLevel(name))
                .castRay({Vec3(310, 900, 320), -Vec3::UnitY()}, 9000, CollisionWorld::Sides::Both, &trace);
            return trace.polygons.size();
        };
        QVERIFY(testedIn("hills") > 0 && testedIn("hills") < 50);
        QCOMPARE(testedIn("single_cell_octree"), 524U);
    }

    void theFigureStandsOnTheHillsAndFallsOutsideTheCube() {
        for (const Vec3& from : {Vec3(300, 400, 300), Vec3(2000, 400, 1900)}) {
            const Level hills = sampleLevel("hills");
            const plb::Collision& ground = *hills[nodeNamed(hills, "ground")].collision();
            float depth = 1e9F;
            for (const plb::Polygon& polygon : ground.polygons) {
                depth = std::min(
                    depth, rayDistanceToTriangle({from, -Vec3::UnitY()}, ground.triangle(polygon)).value_or(1e9F));
            }
            PSY_COMPARE_NEAR(walked(hills, from, {}, 3), from - depth * Vec3::UnitY(), 8);
        }
        const Level bad = sampleLevel("bad_outside_cube");
        QVERIFY(walked(bad, {300, 400, 300}, {}, 3).y() > -150);
        QVERIFY(walked(bad, {2000, 400, 1900}, {}, 3).y() < -1000);
        QVERIFY(walked(bad, {300, 400, 300}, {Vec3::UnitX()}, 3.3F).y() < -1000);
        QVERIFY(walked(sampleLevel("hills"), {300, 400, 300}, {Vec3::UnitX()}, 3.3F).y() > -150);
    }

    void holesInTheBoundsOrTheTreeAreHolesInTheFloor() {
        Level level = sampleLevel("platform");
        const NodeId ground = nodeNamed(level, "ground");
        setCollisionBounds(level, ground, Box3(Vec3(0, -50, 0), Vec3(700, 0, 1000)));
        editedCollision(level, ground).octree.nodes[0].setChild(0, plb::OctreeNode::empty);
        PSY_COMPARE_NEAR(walked(level, {600, 90, 700}, {}, 2), Vec3(600, 0, 700), 0.1F);
        QVERIFY(walked(level, {850, 90, 700}, {}, 2).y() < -1000);
        QVERIFY(walked(level, {200, 90, 200}, {}, 2).y() < -1000);
        QVERIFY(walked(sampleLevel("bad_collision_inside_out"), {300, 400, 300}, {}, 3).y() < -1000);
    }

    void slopesAreWalkableUpTo45Degrees() {
        QVERIFY(walked(floorAndRamp(44), Vec3::Zero(), {Vec3::UnitX()}, 2).y() > 800);
        QVERIFY(walked(floorAndRamp(47), Vec3::Zero(), {Vec3::UnitX()}, 2).y() < 20);
        QCOMPARE(walked(floorAndRamp(44), {700, 700, 0}, {}, 2).x(), 700.0F);
        QVERIFY(walked(floorAndRamp(47), {700, 700, 0}, {}, 3).y() < 1);
    }

    void stepsAreClimbedAndWallsStop() {
        const auto ledge = [](float height) {
            return floorAnd(boxGeometry({Vec3(200, 0, -500), Vec3(2000, height, 500)}));
        };
        const Walker::Input run{Vec3::UnitX()};
        QVERIFY(std::abs(walked(ledge(30), Vec3::Zero(), run, 1).y() - 30) < 0.1F);
        PSY_COMPARE_NEAR(walked(ledge(60), Vec3::Zero(), run, 1), Vec3(158, 0, 0), 0.5F);
        QVERIFY(std::abs(walked(ledge(60), Vec3::Zero(), run, 1, {.stepHeight = 65}).y() - 60) < 0.1F);
        QVERIFY(std::abs(walked(ledge(190), Vec3::Zero(), {run.move, true}, 1.5F).y() - 190) < 0.1F);
        QVERIFY(walked(ledge(260), Vec3::Zero(), {run.move, true}, 1.5F).y() < 0.1F);
    }

    void aJumpReachesItsHeight() {
        const float secondsUp = std::sqrt(2 * 300 / 2700.0F);
        PSY_COMPARE_NEAR(walked(sampleLevel("platform"), {500, 0, 500}, {.jump = true}, secondsUp, {.jumpHeight = 300}),
                         Vec3(500, 300, 500), 1);
    }

    void aFigureOnTheFloorStandsBeforeItHasMoved() {
        CollisionWorld world(floorAndRamp(47));
        QVERIFY(Walker(world, Vec3::Zero()).ground());
        QVERIFY(Walker(world, {0, -10, 0}).ground());
        QVERIFY(!Walker(world, {0, 10, 0}).ground());
        QVERIFY(!Walker(world, floorUnder(world, {700, 900, 0})->point).ground());
    }
};

PSY_TEST_SUITE(CollisionWorldTest)

} // namespace psy::test

#include "collision_world_test.moc"
