#include "core/check/check.h"
#include "core/collision/polygon_edits.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/mod/game_build.h"
#include "core/octree/inference.h"
#include "core/octree/octree_view.h"
#include "core/plb/serializer.h"
#include "tests/core/collision/random_collision.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class GameBuildTest : public QObject {
    Q_OBJECT

    const Conventions m_install{
        LeafLayout::CountLow, CubeForm::Centre, {0, 4, 2, 6, 1, 5, 3, 7}, RootPlace::Last, 7, 0xFF};
    const QStringList m_installOptions{"--leaf", "count-low", "--cube", "centre", "--slots", "04261537"};

    static Level built(const Level& level, const Conventions& conventions = {}) {
        Notes notes;
        return buildForGame(level, conventions, notes);
    }

    static Level reopened(const Level& level) {
        Level read = levelFromScene(plb::read(bytesOf(level)));
        read.conventions = levelConventions(read);
        return read;
    }

    static void place(Level& level, NodeId id, const Affine& local) {
        const Level before = level;
        setLocalTransform(level, id, local);
        settle(before, level);
    }

    /// A turned and scaled crate with a lid and a scripted door under it, on the ground.
    static Level yard() {
        Level level;
        addMesh(level, "ground", terrainGeometry(6));
        const NodeId crate = addMesh(level, "crate", boxGeometry({Vec3::Zero(), Vec3(100, 100, 100)}));
        const NodeId lid = addMesh(level, "lid", boxGeometry({Vec3::Zero(), Vec3(100, 10, 100)}), crate);
        const NodeId door = addMesh(level, "door", boxGeometry({Vec3::Zero(), Vec3(10, 50, 50)}), crate);
        level.edit(door).mesh()->flags |= plb::MeshBody::hasScriptFlag;
        place(level, crate, composeTransform({1000, 0, 0}, {0, pi / 2, 0}, Vec3::Constant(2)));
        place(level, lid, Affine(Eigen::Translation3f(0, 200, 0)));
        return level;
    }

private Q_SLOTS:
    void staticMeshesAreBakedAndJoined() {
        const Level level = built(yard(), m_install);
        const Node& lid = level[nodeNamed(level, "lid")];
        QVERIFY(worldTransform(level, lid.id).matrix() == Mat4::Identity());
        PSY_COMPARE_NEAR(lid.extent.min(), Vec3(1000, 400, -200), 0.01F);
        PSY_COMPARE_NEAR(lid.extent.max(), Vec3(1200, 420, 0), 0.01F);
        const NodeId door = nodeNamed(level, "door");
        PSY_COMPARE_NEAR(worldTransform(level, door) * Vec3(10, 50, 50), Vec3(1100, 100, -20), 0.01F);
        QCOMPARE(collisionMeshes(level), (NodeIds{door, nodeNamed(level, "root_collision")}));
        QCOMPARE(level[collisionMeshes(level)[1]].collision()->polygons.size(), 72U + 24);
        for (const NodeId id : collisionMeshes(level)) {
            QCOMPARE(level[id].collision()->octree.tag, 7U);
            QCOMPARE(level[id].collision()->polygons.back().navigation, 0xFFU);
        }
        const QJsonObject summary = plbcheck(level, m_installOptions);
        QCOMPARE(faultsIn(summary), "");
        QCOMPARE(summary["world_bounds"], plbcheck(yard())["world_bounds"]);
    }

    void eachDomainKeepsItsOwnCollision() {
        Level level = yard();
        plb::DomainBody cave;
        cave.name = "cave";
        const NodeId domain = level.add(rootNode, {cave});
        addMesh(level, "a", terrainGeometry(2), domain);
        addMesh(level, "b", terrainGeometry(3), domain);
        level = built(level);
        const Node& holder = level[nodeNamed(level, "cave_collision")];
        QCOMPARE(holder.parent, domain);
        QCOMPARE(holder.collision()->polygons.size(), 8U + 18);
    }

    void buildingTwiceChangesNothing() {
        Level large = yard();
        place(large, addMesh(large, "hills", terrainGeometry(190, 37)),
              composeTransform({5, 6, 7}, {0.1F, 0.2F, 0.3F}, Vec3::Ones()));
        for (const Level& level : {yard(), large, sampleLevel("every_field_319"), sampleLevel("bad_outside_cube")}) {
            const Level once = built(level, m_install);
            QVERIFY(bytesOf(built(once, m_install)) == bytesOf(once));
            QVERIFY(bytesOf(built(reopened(once), m_install)) == bytesOf(once));
        }
        // 36,481 vertices and a few more need two trees, and the door has the third.
        QCOMPARE(collisionMeshes(built(large)).size(), 3U);
    }

    void theResultDoesNotDependOnHistory() {
        Level edited = yard();
        const NodeId ground = nodeNamed(edited, "ground");
        place(edited, ground, Affine(Eigen::Translation3f(9000, 0, 0)));
        place(edited, ground, Affine::Identity());
        removeNodes(edited, std::array{addMesh(edited, "gone", terrainGeometry(3))});
        edited.conventions = m_install;
        rebuildCollision(edited, collisionMeshes(edited));
        QVERIFY(bytesOf(edited) != bytesOf(yard()));
        QVERIFY(bytesOf(built(edited)) == bytesOf(built(yard())));
        QVERIFY(bytesOf(built(reopened(edited))) == bytesOf(built(yard())));
    }

    void collisionThatNavigationRefersToIsLeftAlone() {
        Level before = sampleLevel("every_field_319");
        addMesh(before, "a", terrainGeometry(2));
        addMesh(before, "b", terrainGeometry(3));
        QVERIFY(!navigationMeshes(before).isEmpty());
        const Level after = built(before, m_install);
        QVERIFY(after.scene.navigation == before.scene.navigation);
        QCOMPARE(navigationMeshes(after), navigationMeshes(before));
        QCOMPARE(after.scene.hasVisibility(), before.scene.hasVisibility());
        int links = 0;
        for (const NodeId id : navigationMeshes(before)) {
            const plb::Collision& was = *before[id].collision();
            const plb::Collision& now = *after[id].collision();
            QCOMPARE(now.polygons.size(), was.polygons.size());
            for (std::size_t index = 0; index < was.polygons.size(); ++index) {
                QVERIFY(now.triangle(now.polygons[index]) == was.triangle(was.polygons[index]));
                const u32 word = was.polygons[index].navigation;
                QCOMPARE(now.polygons[index].navigation, word == 0xFFFFFFFF ? 0xFF : word);
                links += word == 0xFFFFFFFF ? 0 : 1;
            }
        }
        QCOMPARE(links, 2);
        QCOMPARE(faultsIn(plbcheck(after, m_installOptions)), "");
    }

    void openConventionsGiveSingleCellsOfAtMost8191Polygons() {
        Level level;
        addMesh(level, "hills", terrainGeometry(70));
        level = built(level, {.singleCellOnly = true});
        const NodeIds pieces = collisionMeshes(level);
        QCOMPARE(pieces.size(), 2U);
        QCOMPARE(level[pieces[0]].collision()->polygons.size(), 8191U);
        QCOMPARE(level[pieces[1]].collision()->polygons.size(), 9800U - 8191);
        QVERIFY(isSingleCell(OctreeView(level[pieces[0]].collision()->octree, {}), 8191));
    }

    void chosenSettingsAreHonoured() {
        Level level = yard();
        const NodeId ground = nodeNamed(level, "ground");
        changeOctreeSettings(level, std::array{ground}, [](OctreeSettings& settings) { settings.singleCell = true; });
        level = built(level);
        QVERIFY(isSingleCell(OctreeView(level[ground].collision()->octree, {}), 72));
        QCOMPARE(level[nodeNamed(level, "root_collision")].collision()->polygons.size(), 24U);
    }

    void aTransformThatATriggerCannotInheritIsKept() {
        Level level = yard();
        const NodeId crate = nodeNamed(level, "crate");
        level.add(crate, {plb::Trigger{.rotation = Vec3(0, 0.7F, 0)}});
        level.edit(crate).mesh()->scale = {1, 1, 3};
        Notes notes;
        const Level after = buildForGame(level, {}, notes);
        QCOMPARE(notes.size(), 1);
        QVERIFY(after[crate].mesh()->scale == Vec3(1, 1, 3));
        QCOMPARE(after[crate].collision()->polygons.size(), 12U);
        QCOMPARE(countOf(checkLevel(after), Severity::Error), 0U);
    }

    void aBillboardKeepsItsPivot() {
        Level level = yard();
        const NodeId lid = nodeNamed(level, "lid");
        level.edit(lid).mesh()->fragments[0].edit().material.flags |= plb::material_flag::billboard;
        const NodeId badge = addMesh(level, "badge", boxGeometry({Vec3::Zero(), Vec3::Ones()}), lid);
        const Level after = built(level);
        QVERIFY(localTransform(after[nodeNamed(after, "crate")]).matrix() == Mat4::Identity());
        PSY_COMPARE_NEAR(after[lid].mesh()->position, Vec3(1000, 400, 0), 0.01F);
        QVERIFY(after[lid].mesh()->fragments == level[lid].mesh()->fragments);
        PSY_COMPARE_NEAR(worldTransform(after, badge) * Vec3(100, 0, 0), Vec3(1000, 400, -200), 0.01F);
        QCOMPARE(plbcheck(after)["collision_triangles"], 72 + 4 * 12);
        QVERIFY(bytesOf(built(after)) == bytesOf(after));
    }

    void theBasisTurnsWithItsMesh() {
        // A slope of 45°, with its tangent uphill.
        const Vec3 uphill = Vec3(1, 1, 0).normalized();
        const Vec3 normal = Vec3(-1, 1, 0).normalized();
        Geometry slope{.positions = {{0, 0, 0}, {100, 100, 0}, {0, 0, 100}}, .indices = {0, 1, 2}};
        slope.normals.assign(3, normal);
        slope.basis.assign(3, {packVector(uphill), packVector(Vec3::UnitZ()), packVector(normal)});
        const auto basisUnder = [&](const Affine& local) {
            Level level;
            const NodeId id = addMesh(level, "slope", slope);
            place(level, id, local);
            return built(level)[id].mesh()->fragments[0]->basis->back();
        };
        const auto turned = basisUnder(composeTransform({5, 0, 0}, {0, pi / 2, 0}, {1, 2, 1}));
        PSY_COMPARE_NEAR(unpackVector(turned[0]), Vec3(0, 2, -1).normalized(), 0.005F);
        PSY_COMPARE_NEAR(unpackVector(turned[1]), Vec3(1, 0, 0), 0.005F);
        PSY_COMPARE_NEAR(unpackVector(turned[2]), Vec3(0, 1, 2).normalized(), 0.005F);
        const auto mirrored = basisUnder(Affine(Eigen::Scaling(-1.0F, 1.0F, 1.0F)));
        PSY_COMPARE_NEAR(unpackVector(mirrored[0]), normal, 0.005F);
        PSY_COMPARE_NEAR(unpackVector(mirrored[2]), uphill, 0.005F);
        QVERIFY(basisUnder(Affine(Eigen::Translation3f(5, 0, 0))) == slope.basis[0]);
    }

    void editorOnlyNodesChangeNothing() {
        Level plain = yard();
        const NodeId crate = nodeNamed(plain, "crate");
        plain.edit(crate).mesh()->scale = {1, 1, 3};
        const NodeId wall = addMesh(plain, "wall", terrainGeometry(1));
        plain.edit(wall).mesh()->fragments.clear();
        Level level = plain;
        for (const NodeId parent : {rootNode, crate, wall}) {
            level.add(level.add(parent, {Helper{"guide", {0, 9000, 0}, {0, 0.7F, 0}}}), {Helper{"inner"}});
        }
        Notes notes;
        const Level after = buildForGame(level, {}, notes);
        QCOMPARE(notes, Notes());
        QVERIFY(nodesOfKind(after, NodeKind::Helper).empty());
        QVERIFY(bytesOf(after) == bytesOf(built(plain)));
    }
};

PSY_TEST_SUITE(GameBuildTest)

} // namespace psy::test

#include "game_build_test.moc"
