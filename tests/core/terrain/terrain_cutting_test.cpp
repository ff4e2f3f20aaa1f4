#include "core/author/cutter.h"
#include "core/author/cutting/solid_edits.h"
#include "core/author/editing/element_edits.h"
#include "core/author/mesh_faces.h"
#include "core/author/mesh_source.h"
#include "core/author/shape_edits.h"
#include "core/level/transform_edits.h"
#include "core/mod/game_build.h"
#include "core/project/level_file.h"
#include "tests/core/terrain/dug_tiles.h"
#include "tests/core/terrain/grounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <random>

namespace psy::test {

/// On 2 × 2 tiles that meet at the origin.
class TerrainCuttingTest : public QObject {
    Q_OBJECT

    static QString cracksIn(const Geometry& geometry) { return groundFlawsIn(geometry, 1600); }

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
            QVERIFY2(cracksIn(hills.drawn()).isEmpty(), qPrintable(cracksIn(hills.drawn())));
            QVERIFY2(cracksIn(hills.solid()).isEmpty(), qPrintable(cracksIn(hills.solid())));
        }
    }

    /// PSYEDIT_SEEDS asks for more than those that were the hardest.
    void tilesMeetExactlyHoweverCuttersCrossAtTheirSeams() {
        std::vector<u32> seeds{60, 148, 304, 308, 334, 344, 1156, 1451, 1724, 1959, 2138, 2324, 2932, 3404};
        for (int seed = 0; seed < std::max(12, qEnvironmentVariableIntValue("PSYEDIT_SEEDS")); ++seed) {
            seeds.push_back(seed);
        }
        for (const u32 seed : seeds) {
            const QString flaws = groundFlawsIn(dugTiles(seed), 1000);
            QVERIFY2(flaws.isEmpty(), qPrintable(QString::number(seed) + ": " + flaws));
        }
    }

    void applyingTheCutsLeavesAPlainMeshThatLooksAndCollidesTheSame() {
        TerrainLevel hills(groundOf(65, 65, rollingHeight));
        hills.paint(dabOn(100, 100, 400, 1), 1);
        const NodeId pit = dig(hills, {.min = {-130, -300, -170}, .max = {270, 300, 230}});
        const NodeId aloft = dig(hills, {.min = {-1500, 150, -100}, .max = {-1400, 300, 100}});
        const auto apply = [&](NodeId id) {
            Notes notes;
            NodeIds applied;
            notes += hills.edit([&] { applied = applyCuts({hills.level, notes, {}}, std::array{id}); });
            return std::pair(applied, notes);
        };
        QVERIFY(apply(aloft).first.empty() && terrainOf(hills.level[hills.id]));

        const TerrainLevel before = hills;
        const auto [applied, notes] = apply(pit);
        QVERIFY(applied == NodeIds{hills.id} && notes.size() == 1 && notes[0].contains("plain mesh"));
        QVERIFY(!hills.level.find(pit) && hills.level.find(aloft) && !hills.level[hills.id].components.has<Terrain>());
        QVERIFY(hills.fragments() ==
                Fragments(before.fragments().begin() + terrainLayerCount, before.fragments().end()));
        QCOMPARE(hills.solid().triangleCount(), before.solid().triangleCount());
        QVERIFY(std::abs(earthIn(hills.solid()) - earthIn(before.solid())) < 1 &&
                hills.level[hills.id].children->empty());

        const QTemporaryDir folder;
        saveLevelFile(hills.level, folder.filePath("hills.plb"));
        Notes opening;
        hills.level = readLevelFile(folder.filePath("hills.plb"), opening);
        PSY_COMPARE_NEAR(hills.walk({70, -200, 30}, Vec3::Zero(), 1), Vec3(70, -300, 30), 1);
        const Topology topology = topologyOf(MeshFaces(hills.level[hills.id]));
        MeshSelection floor = selectAll(topology, ElementType::Vertex);
        std::erase_if(floor.ids, [&](VertexId vertex) { return topology.position(vertex).y() != -300; });
        hills.edit([&] {
            editElements(hills.level, {hills.id, floor}, mesh_op::Transform{Affine(Eigen::Translation3f(0, -50, 0))});
        });
        QVERIFY(std::abs(earthIn(hills.solid()) - earthIn(before.solid()) + 400.0 * 400 * 50) < 1000);
        QCOMPARE(cracksIn(hills.drawn()), "");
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
