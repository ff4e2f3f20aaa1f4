#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/exchange/link/link.h"
#include "core/level/copy_edits.h"
#include "core/level/group_edits.h"
#include "core/level/transform_edits.h"
#include "core/mod/game_build.h"
#include "core/project/level_file.h"
#include "core/project/transfer.h"
#include "tests/core/arranging/arranged_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class GroupsTest : public QObject {
    Q_OBJECT

    static Affine shift(float x, float y, float z) { return Affine(Eigen::Translation3f(x, y, z)); }
    static NodeId addBulb(Level& level, const Vec3& at) { return addLight(level, rootNode, plb::Light::point, at); }
    static Vec3 placeOf(const Level& level, NodeId id) { return worldTransform(level, id).translation(); }

    /// A post 20 × 300 × 40 that stands at 1000, 50, 500, and a light above it. The light is chosen first.
    static NodeId addLampPost(Level& level) {
        const NodeId post = addBlock(level, {990, 50, 480}, {1010, 350, 520});
        const NodeId bulb = addBulb(level, {1000, 400, 500});
        return groupNodes(level, std::array{bulb, post});
    }

    static QStringList groupsIn(const Level& level) {
        QStringList names;
        level.forEach([&](const Node& node) { isGroup(node) ? names.append(node.name()) : void(); });
        return names;
    }

private Q_SLOTS:
    void aGroupHasItsSizeAndAPivotUnderItsContents() {
        Level level;
        const NodeId group = addLampPost(level);
        QCOMPARE(treeText(level), "group(light box)");
        QCOMPARE(level[group].mesh()->position, Vec3(1000, 50, 500));
        QCOMPARE(groupSize(level, group), Vec3(20, 300, 40));
        setGroupSize(level, group, 1, 600);
        PSY_COMPARE_NEAR(boxAround(level, nodeNamed(level, "box")).min(), Vec3(990, 50, 480), 1e-3);
        PSY_COMPARE_NEAR(boxAround(level, nodeNamed(level, "box")).max(), Vec3(1010, 650, 520), 1e-3);
        QVERIFY_THROWS_EXCEPTION(Error, setGroupSize(level, group, 0, 0));
    }

    void aLampPostMovesCopiesReopensAndExportsAsOne() {
        Level level;
        const NodeId group = addLampPost(level);
        const NodeIds copy = duplicateNodes(level, std::array{group});
        transformNodes(level, copy, shift(300, 0, 0));
        graft(level, rootNode, unpackTransfer(packForTransfer(extractNodes(level, std::array{group}))));
        settle(Level(), level);

        const QTemporaryDir folder;
        Notes notes;
        saveLevelFile(level, folder.filePath("a.plb"));
        exportGltf(level, folder.filePath("a.glb"), notes);
        for (const Level& again : {level, readLevelFile(folder.filePath("a.plb"), notes),
                                   importModel(folder.filePath("a.glb"), {}, notes)}) {
            QCOMPARE(groupsIn(again), QStringList({"group", "group_2", "group_3"}));
            const NodeId bulb = nodeNamed(again, "light_2", NodeKind::Light);
            QCOMPARE(again[again[bulb].parent].name(), "group_2");
            PSY_COMPARE_NEAR(placeOf(again, bulb), Vec3(1300, 400, 500), 0.01);
        }
        const Level built = buildForGame(level, {}, notes);
        PSY_COMPARE_NEAR(placeOf(built, nodeNamed(built, "light_2", NodeKind::Light)), Vec3(1300, 400, 500), 0.01);
    }

    void holdersTakeNoGroupAndNoGroupIsAHolder() {
        Level level;
        addBulb(level, {0, 0, 0});
        const NodeId group = addLampPost(level);
        QCOMPARE(treeText(level), "lights(light) group(light_2 box)");
        removeNodes(level, std::array{nodeNamed(level, "lights")});
        renameNode(level, group, "lights");
        renameNode(level, addBlock(level, {0, 0, 0}, {9, 9, 9}), "triggers");
        addBulb(level, {0, 0, 0});
        addTrigger(level, rootNode, {Vec3::Zero(), Vec3::Ones()});
        QCOMPARE(treeText(level), "lights(light_2 box) triggers lights_2(light) triggers_2(tv_trigger)");
    }

    void anEntityALightAndABoxMakeOneGroupAndComeOutAgain() {
        Level level;
        const NodeId entity = placeEntity(level, rootNode, "GEN_respawnpoint", shift(100, 0, 0));
        renameNode(level, entity, "flag");
        const NodeId bulb = addBulb(level, {100, 200, 0});
        const NodeId group = groupNodes(level, std::array{bulb, entity});
        QCOMPARE(treeText(level), "group(flag triggers(tv_flag) lights(light))");
        QCOMPARE(pivotOf(level, group), Vec3(100, 0, 0));
        transformNodes(level, std::array{group}, shift(0, 0, 70));
        QCOMPARE(ungroupNodes(level, std::array{group}).size(), 3U);
        QCOMPARE(treeText(level), "flag triggers(tv_flag) lights(light)");
        QCOMPARE(placeOf(level, bulb), Vec3(100, 200, 70));
    }

    void aClickReachesOneLevelFurtherThanWhatIsOpen() {
        Level level;
        const NodeId inner = addLampPost(level);
        const NodeId post = nodeNamed(level, "box");
        const NodeId other = addBlock(level, {0, 0, 0}, {9, 9, 9});
        const NodeId outer = groupNodes(level, std::array{inner, other});
        QCOMPARE(selectableAt(level, post, noNode), outer);
        QCOMPARE(selectableAt(level, post, outer), inner);
        QCOMPARE(selectableAt(level, post, inner), post);
        QCOMPARE(selectableAt(level, other, inner), other);
    }

    void whatIsAddedInsideJoinsTheGroupEvenAnEntity() {
        Level level;
        const NodeId group = addLampPost(level);
        NodeId firstNew = level.idLimit();
        addBulb(level, {1, 2, 3});
        addBlock(level, {0, 0, 0}, {9, 9, 9});
        QVERIFY(adoptNewNodes(level, group, firstNew).isEmpty());
        QCOMPARE(treeText(level), "group(light box light_2 box_2)");
        firstNew = level.idLimit();
        addEntity(level, rootNode, "Figment", shift(5, 5, 5));
        QVERIFY(adoptNewNodes(level, group, firstNew).isEmpty());
        QCOMPARE(treeText(level), "group(box box_2 lights(light light_2) Figment)");
        QCOMPARE(groupsIn(level), QStringList{"group"});
        QCOMPARE(placeOf(level, nodeNamed(level, "light_2", NodeKind::Light)), Vec3(1, 2, 3));
        QCOMPARE(boxAround(level, nodeNamed(level, "box")).min(), Vec3(990, 50, 480));
    }

    void anEntityMayBeMovedIntoAGroupAndALightOutOfIt() {
        Level level;
        const NodeId group = addLampPost(level);
        const NodeIds entity{addEntity(level, rootNode, "Figment", shift(5, 5, 5))};
        const NodeIds bulb{nodeNamed(level, "light", NodeKind::Light)};
        QVERIFY(!moveRefusal(level, entity, group) && !moveRefusal(level, bulb, rootNode));
        QVERIFY(moveRefusal(level, entity, nodeNamed(level, "box")) && moveRefusal(level, std::array{rootNode}, group));
        moveInto(level, bulb, rootNode);
        moveInto(level, entity, group);
        QCOMPARE(treeText(level), "lights(light) group(box Figment)");
    }

    void theGroupsOfOlderFilesAreFoundAndNothingElse() {
        Level level;
        const auto gather = [&](const QString& name, const NodeIds& ids) {
            const NodeId parent = addParentFor(level, rootNode, ids);
            renameNode(level, parent, name);
            reparentNodes(level, ids, parent);
            return parent;
        };
        const auto block = [&](float x) { return addBlock(level, {x, 0, 0}, {x + 100, 100, 100}); };
        const auto figment = [&] { return addEntity(level, rootNode, "Figment", shift(0, 0, 0)); };
        const auto theGames = [&] { return addMesh(level, "rock", boxGeometry({Vec3::Zero(), Vec3::Ones()})); };
        gather("bench", {block(400), block(600)});
        gather("group.001", {theGames()});
        gather("shrine", {block(0), figment()});
        gather("valley", {block(0), block(9000), figment()});
        gather("pCube_grp", {theGames()});
        level.edit(gather("model", {block(0)})).components.set(ImportParent{"link"});
        addBulb(level, {0, 0, 0});

        const QTemporaryDir folder;
        const QString path = folder.filePath("a.plb"), side = folder.filePath("a.psyedit.json");
        Notes notes;
        saveLevelFile(level, path);
        QCOMPARE(groupsIn(readLevelFile(path, notes)), QStringList());
        writeFile(side, readFile(side).replace("\"marksGroups\":true,", ""));
        Level old = readLevelFile(path, notes);
        QCOMPARE(groupsIn(old), QStringList({"bench", "group.001", "shrine"}));
        QCOMPARE(bytesOf(old), bytesOf(level));
        const NodeId bench = nodeNamed(old, "bench");
        QCOMPARE(pivotOf(old, bench), Vec3(550, 0, 50));
        centrePivot(old, bench);
        QCOMPARE(old[bench].mesh()->position, Vec3(550, 0, 50));
        QCOMPARE(boxAround(old, bench).min(), Vec3(400, 0, 0));
    }
};

PSY_TEST_SUITE(GroupsTest)

} // namespace psy::test

#include "groups_test.moc"
