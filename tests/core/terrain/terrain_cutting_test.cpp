#include "core/author/cutter.h"
#include "core/author/mesh_source.h"
#include "core/author/shape_edits.h"
#include "core/level/transform_edits.h"
#include "core/mod/game_build.h"
#include "tests/core/terrain/grounds.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

namespace psy::test {

/// On 2 × 2 tiles that meet at the origin.
class TerrainCuttingTest : public QObject {
    Q_OBJECT

    /// The edges, but for the terrain's rim, along which no other runs back: to the last bit, or within a `width`.
    static QString cracksIn(const Geometry& geometry, float width = 0) {
        using Point = std::array<float, 3>;
        std::set<std::pair<Point, Point>> open;
        for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
            const Triangle corners = geometry.triangle(face);
            for (int corner = 0; corner < 3; ++corner) {
                const Vec3 &from = corners[corner], &to = corners[(corner + 1) % 3];
                const Point start{from.x(), from.y(), from.z()}, end{to.x(), to.y(), to.z()};
                if ((from + to).cwiseAbs().maxCoeff() < 3200 && open.erase({end, start}) == 0) {
                    open.insert({start, end});
                }
            }
        }
        QString cracks;
        for (const auto& edge : open) {
            const Vec3 from(edge.first.data()), to(edge.second.data());
            const auto runsBack = [&](const auto& other) {
                const Vec3 start(other.first.data());
                const Vec3 way = Vec3(other.second.data()) - start;
                const Vec3 middle = (from + to) / 2 - start;
                const float share = std::clamp(middle.dot(way) / way.squaredNorm(), 0.0F, 1.0F);
                return way.dot(to - from) < 0 && (middle - share * way).norm() < width;
            };
            cracks += std::ranges::any_of(open, runsBack) ? QString() : toText(from) + toText(to) + '\n';
        }
        return cracks;
    }

    static NodeId dig(TerrainLevel& terrain, const Shape& shape, const Affine& frame = Affine::Identity(),
                      const Cutter& cutter = {}) {
        NodeId id = noNode;
        terrain.edit([&] {
            id = addShape(terrain.level, rootNode, shape, {.textures = {1}}, frame);
            terrain.level.edit(id).components.set(cutter);
        });
        return id;
    }

    /// Between the ground and a height of 0, however it overhangs.
    static double earthIn(const Geometry& geometry) {
        double volume = 0;
        for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
            const Triangle corners = geometry.triangle(face);
            volume += double{frontNormal(corners).y()} * (corners[0].y() + corners[1].y() + corners[2].y()) / 6;
        }
        return volume;
    }

private Q_SLOTS:
    void aPitHasSidesAndAFloor() {
        // Across the tiles off the grid, on the grid, and with a wall just between two tiles.
        for (const Vec3& corner : {Vec3(-130, -300, -170), Vec3(-200, -300, -100), Vec3(0, -300, -400)}) {
            TerrainLevel flat(groundOf(65, 65));
            dig(flat, {.min = corner, .max = corner + Vec3(400, 350, 400)});
            for (const Geometry& geometry : {flat.drawn(), flat.solid()}) {
                // Walls between tiles stand a quarter of a unit further along X and Z.
                const double area = corner.x() == 0 ? 399.75 * 400.25 : 400 * 400;
                QVERIFY(std::abs(earthIn(geometry) + area * 300) < 200);
                QVERIFY2(cracksIn(geometry).isEmpty(), qPrintable(cracksIn(geometry)));
            }
            const Vec3 end = flat.walk(corner + Vec3(-200, 300, 200), Vec3::UnitX(), 3);
            PSY_COMPARE_NEAR(end, corner + Vec3(400 - raz::radius, 0, 200), 2);
            QCOMPARE(faultsIn(plbcheck(flat.level)), "");
        }
    }

    void turnedCuttersLeaveNoCrackBetweenTiles() {
        std::mt19937 random(11);
        const auto any = [&](float reach) { return (static_cast<float>(random() % 2001) / 1000 - 1) * reach; };
        for (int round = 0; round < 8; ++round) {
            TerrainLevel hills(groundOf(65, 65, rollingHeight));
            const double before = earthIn(hills.solid());
            for (const ShapeKind kind : {ShapeKind::Box, ShapeKind::Cylinder}) {
                const Vec3 place{any(200), any(50), any(200)};
                dig(hills, {.kind = kind, .min = {-150, -300, -150}, .max = {150, 300, 150}},
                    composeTransform(place, {any(1), any(3), any(1)}, Vec3::Ones()));
            }
            QVERIFY(earthIn(hills.solid()) < before - 1e7);
            // Each tile is tidied on its own, which may move a corner near its edge by a hair.
            QVERIFY2(cracksIn(hills.drawn(), 0.1F).isEmpty(), qPrintable(cracksIn(hills.drawn(), 0.1F)));
            QVERIFY2(cracksIn(hills.solid(), 0.1F).isEmpty(), qPrintable(cracksIn(hills.solid(), 0.1F)));
        }
    }

    void theWalkerGoesThroughATunnelThatSculptingKeeps() {
        TerrainLevel ridge(groundOf(65, 65, [](float x, float) { return std::max(0.0F, 900 - 2 * std::abs(x)); }));
        const auto endOfWalk = [&] { return ridge.walk({-900, 0, 20}, Vec3::UnitX(), 3); };
        QVERIFY(endOfWalk().x() < 0);
        const NodeId tunnel = dig(ridge, {.min = {-600, 0, -130}, .max = {600, 260, 170}});
        ridge.sculpt([](HeightField& ground) { raiseGround(ground, dabOn(0, 0, 300, 1), 10); });
        QVERIFY2(endOfWalk().x() > 700 && std::abs(endOfWalk().y()) < 1, qPrintable(toText(endOfWalk())));
        QVERIFY2(cracksIn(ridge.drawn()).isEmpty(), qPrintable(cracksIn(ridge.drawn())));

        TerrainLevel built = ridge;
        Notes notes;
        built.level = buildForGame(ridge.level, {}, notes);
        QVERIFY(built.walk({-900, 0, 20}, Vec3::UnitX(), 3).x() > 700);

        ridge.edit([&] { ridge.level.erase(std::array{tunnel}); });
        QCOMPARE(drawnHash(ridge.fragments()), drawnHash(TerrainLevel(ridge.ground()).fragments()));
        QVERIFY(endOfWalk().x() < 0);
    }

    void movingACutterRemakesOnlyTheTilesThatItTouches() {
        TerrainLevel flat(groundOf(65, 65));
        dig(flat, {.min = {-900, -100, -900}, .max = {-700, 50, -700}});
        const NodeId pit = dig(flat, {.min = {700, -100, 700}, .max = {900, 50, 900}});
        const TerrainLevel before = flat;
        flat.edit([&] { transformNodes(flat.level, std::array{pit}, Affine(Eigen::Translation3f(30, -100, 0))); });
        QVERIFY(std::equal(flat.fragments().begin(), flat.fragments().end() - 2, before.fragments().begin()));
        QCOMPARE(flat.level[flat.id].collision(), before.level[flat.id].collision());
        QVERIFY(std::abs(earthIn(flat.solid()) + 200.0 * 200 * (100 + 150)) < 100);

        flat.edit([&] { transformNodes(flat.level, std::array{flat.id}, Affine(Eigen::Translation3f(0, -500, 0))); });
        QCOMPARE(flat.solid().triangleCount(), std::size_t{2} * 64 * 64);
    }

    void theSidesLookAsTheChosenLayerOrAsTheCutter() {
        for (const bool hasOwnLook : {false, true}) {
            TerrainLevel flat(groundOf(9, 9));
            dig(flat, {.min = {-60, -100, -60}, .max = {60, 50, 60}}, Affine::Identity(), {.hasOwnLook = hasOwnLook});
            QCOMPARE(flat.fragments().back()->material.textures, std::vector<u32>{hasOwnLook ? 1U : 2U});
            QCOMPARE(flat.fragments().back()->bounds.min(), Vec3(-60, -100, -60));
        }
    }
};

PSY_TEST_SUITE(TerrainCuttingTest)

} // namespace psy::test

#include "terrain_cutting_test.moc"
