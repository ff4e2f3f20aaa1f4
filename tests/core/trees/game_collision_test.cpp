#include "core/collision/polygon_edits.h"
#include "core/collision/tree_source.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/mod/game_collision.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "tests/core/collision/random_collision.h"
#include "tests/support/exported_trees.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace psy::test {

class GameCollisionTest : public QObject {
    Q_OBJECT

    static Level islands() {
        Notes notes;
        return openLevel(sourcePath("resources/sample/sample.plb"), nullptr, notes);
    }

    /// Nested, turned and stretched meshes in two domains. Some are scripted, and some have settings of their own.
    static Level randomLevel(Dice& dice) {
        Level level;
        plb::DomainBody cave;
        cave.name = "cave";
        NodeIds parents{rootNode, level.add(rootNode, {cave})};
        for (int count = 0; count < 10; ++count) {
            const Geometry shape =
                dice.below(2) == 0 ? terrainGeometry(1 + count) : boxGeometry({Vec3::Zero(), dice.point(20, 300)});
            const NodeId id = addMesh(level, QString("m%1").arg(count), shape, parents[dice.below(parents.size())]);
            const Level before = level;
            setGroundMaterial(level, id, std::array{0U, 1U}, dice.below(16));
            setLocalTransform(level, id,
                              composeTransform(dice.point(-900, 900), dice.point(-3, 3), dice.point(0.5F, 2)));
            if (const u32 kind = dice.below(8); kind == 0) {
                level.edit(id).mesh()->flags |= plb::MeshBody::hasScriptFlag;
            } else if (kind == 1) {
                setCollisionCube(level, id, {Vec3::Constant(-8), 200});
            } else if (kind == 2) {
                changeOctreeSettings(level, std::array{id}, [](OctreeSettings& settings) { settings.leafSize = 4; });
            }
            settle(before, level);
            parents.push_back(id);
        }
        return level;
    }

    static bool isWhatAnExportGets(const Level& level, const Conventions& conventions) {
        Notes notes;
        const Level exported = levelFromScene(plb::read(bytesOf(buildForGame(level, conventions, notes))));
        const std::vector<QByteArray> trees = storedTreesOf(exported);
        return !trees.empty() && storedTreesOf(GameCollision(level, conventions).level()) == trees;
    }

    /// Each polygon of the level is in one tree, at the same place and with the same surface.
    static void verifyOrigins(const Level& level) {
        const GameCollision built(level, {});
        std::set<std::pair<NodeId, u32>> seen;
        for (const auto& [id, origin] : built.origins()) {
            const plb::Collision& tree = *built.level()[id].collision();
            QCOMPARE(origin->polygons.size(), tree.polygons.size());
            std::set<NodeId> meshes;
            for (std::size_t at = 0; at < tree.polygons.size(); ++at) {
                const auto [mesh, number] = origin->polygons[at];
                const plb::Collision& own = *level[mesh].collision();
                QVERIFY(seen.emplace(mesh, number).second);
                meshes.insert(mesh);
                QCOMPARE(tree.polygons[at].surface, own.polygons[number].surface);
                const Triangle now = tree.triangle(tree.polygons[at]), was = own.triangle(own.polygons[number]);
                PSY_COMPARE_NEAR(worldTransform(built.level(), id) * Vec3((now[0] + now[1] + now[2]) / 3),
                                 worldTransform(level, mesh) * Vec3((was[0] + was[1] + was[2]) / 3), 0.05F);
            }
            QCOMPARE(origin->meshes, NodeIds(meshes.begin(), meshes.end()));
        }
        std::size_t total = 0;
        for (const plb::Collision* collision : collisionsOf(level)) {
            total += collision->polygons.size();
        }
        QCOMPARE(seen.size(), total);
    }

private Q_SLOTS:
    void itIsTheCollisionOfAnExport() {
        QVERIFY(isWhatAnExportGets(islands(), {}));
        QVERIFY(isWhatAnExportGets(sampleLevel("every_field_319"), {}));
        QVERIFY(isWhatAnExportGets(sampleLevel("hills"), {.singleCellOnly = true}));
        Dice dice(17);
        for (int round = 0; round < 30; ++round) {
            const Level level = randomLevel(dice);
            QVERIFY2(isWhatAnExportGets(level, dice.conventions(round)), qPrintable(QString::number(round)));
        }
    }

    void eachPolygonKnowsItsMesh() {
        verifyOrigins(islands());
        Dice dice(4);
        for (int round = 0; round < 10; ++round) {
            verifyOrigins(randomLevel(dice));
        }
    }

    void collisionThatFillsSeveralTreesIsTracedToo() {
        Level level;
        addMesh(level, "hills", terrainGeometry(190, 37));
        addMesh(level, "box", boxGeometry({Vec3::Zero(), Vec3::Constant(100)}));
        QCOMPARE(GameCollision(level, {}).origins().size(), 2U);
        QVERIFY(isWhatAnExportGets(level, {}));
        verifyOrigins(level);
    }

    void onlyTheTreesThatAnEditReachesAreBuiltAgain() {
        const Level before = islands();
        const GameCollision first(before, {});
        Level level = before;
        setLocalTransform(level, nodeNamed(level, "cabin"), Affine(Eigen::Translation3f(0, 40, 0)));
        settle(before, level);
        const auto keptBy = [&](const GameCollision& second) {
            QStringList kept;
            for (const NodeId id : collisionMeshes(second.level())) {
                if (second.level()[id].collision() == first.level()[id].collision()) {
                    kept.append(second.level()[id].name());
                }
            }
            return kept;
        };
        const GameCollision second(level, {}, &first);
        QCOMPARE(keptBy(second),
                 (QStringList{"lake_collision", "camp_collision", "mushroom_hop_collision", "tower_collision"}));
        QVERIFY(storedTreesOf(second.level()) == storedTreesOf(GameCollision(level, {}).level()));
        QCOMPARE(keptBy({before, {.root = RootPlace::Last}, &first}), QStringList());
    }

    void onlyALevelMadeHereOpensAsBuilt() {
        QVERIFY(opensAsBuilt(Level()) && opensAsBuilt(newLevel()) && opensAsBuilt(islands()));
        QVERIFY(opensAsBuilt(newLevel({.cube = CubeForm::CentreHalf})));
        // Our own trees, but with no side file.
        QVERIFY(!opensAsBuilt(levelFromScene(plb::read(bytesOf(islands())))));

        for (const char* name : {"hills", "every_field_319"}) {
            Level edited = sampleLevel(name);
            QVERIFY(!opensAsBuilt(edited));
            edited.components = newLevel().components;
            addMesh(edited, "box", boxGeometry({Vec3::Zero(), Vec3::Constant(100)}));
            QVERIFY(!opensAsBuilt(edited));
        }
    }

    void theChoiceIsRecordedOnlyWhereTheContentWouldMislead() {
        Level level = newLevel();
        recordTreeSource(level, false);
        QVERIFY(!opensAsBuilt(level));
        recordTreeSource(level, true);
        QVERIFY(opensAsBuilt(level) && !level.components.has<TreeSource>());
    }
};

PSY_TEST_SUITE(GameCollisionTest)

} // namespace psy::test

#include "game_collision_test.moc"
