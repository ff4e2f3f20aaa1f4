#include "core/author/cutting/cutters.h"
#include "core/author/edit_vars.h"
#include "core/author/mesh_source.h"
#include "core/author/texturing/texture_locking.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/import.h"
#include "core/level/box_pairs.h"
#include "core/level/group_edits.h"
#include "core/level/structure_edits.h"
#include "core/lighting/bake_settings.h"
#include "core/logic/mover.h"
#include "core/logic/rule_kinds.h"
#include "core/logic/script/stage.h"
#include "core/optimise/merge.h"
#include "core/project/transfer.h"
#include "tests/support/prefab_level.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class PrefabsTest : public QObject, PrefabLevel {
    Q_OBJECT

    double solidVolume(NodeId id) const { return std::round(volumeOf(collisionGeometry(level[id]))); }
    QString variable(NodeId id, const QString& name) const {
        const EditVars variables(scriptOf(level[id])->editVars);
        return variables.find(name) ? variables.find(name)->value : QString();
    }

private Q_SLOTS:
    void init() { static_cast<PrefabLevel&>(*this) = {}; }

    void anEditOfAnyCopyReachesAllWhichShareItsGeometry() {
        transform(lamps[2], moveBy({2000, 0, 0}) * Eigen::AngleAxisf(pi / 2, Vec3::UnitY()) * moveBy({-2000, 0, 0}));
        const NodeId head = part(2, Head);
        QCOMPARE(transform(part(1, Head), moveBy({30, 0, 0})), Notes());
        PSY_COMPARE_NEAR(positionOf(part(0, Head)), Vec3(80, 280, 0), 0.01);
        PSY_COMPARE_NEAR(positionOf(head), Vec3(2000, 280, -80), 0.01);
        PSY_COMPARE_NEAR(positionOf(lamps[0]), Vec3(0, 0, 0), 0);

        edit([&] { setHeight(level, part(2, Pole), 500); });
        QCOMPARE(solidVolume(part(0, Pole)), 20.0 * 20 * 500);
        QCOMPARE(boundsOf(lamps[1]).max().y(), 500);
        QVERIFY(level[part(0, Pole)].mesh()->fragments == level[part(2, Pole)].mesh()->fragments);
        QCOMPARE(level[part(0, Pole)].collision(), level[part(2, Pole)].collision());
        QCOMPARE(level[part(0, Pole)].components.find<MeshSource>(),
                 level[part(2, Pole)].components.find<MeshSource>());
    }

    void structureIsCarriedAndNodesKeepTheirIds() {
        const NodeId pole = part(0, Pole), head = part(0, Head), light = part(0, Light);
        duplicate(part(1, Head), {0, -100, 0});
        PSY_COMPARE_NEAR(positionOf(part(2, 3)), Vec3(2050, 180, 0), 0.01);
        edit([&] { reparentNodes(level, std::array{part(1, Light)}, part(1, Head)); });
        QCOMPARE(level[light].parent, head);
        PSY_COMPARE_NEAR(positionOf(light), Vec3(50, 260, 0), 0.01);
        edit([&] { renameNode(level, part(2, Pole), "mast"); });
        QCOMPARE(level[pole].name() + level[part(1, Pole)].name(), "mast_2mast_3");
        NodeId group = noNode;
        edit([&] { group = groupNodes(level, std::array{part(2, Pole), part(2, Head)}); });
        QCOMPARE(*level[part(0, 1)].children, (NodeIds{pole, head}));
        edit([&] { ungroupNodes(level, std::array{group}); });
        QCOMPARE(level[pole].parent, lamps[0]);
        edit([&] { removeNodes(level, std::array{head}); });
        QVERIFY(nodesOfKind(level, NodeKind::Light).empty());
        QCOMPARE(level[lamps[2]].children->size(), 2U);
    }

    void oneEditOfSeveralCopiesIsMergedOrReported() {
        QCOMPARE(edit([&] {
                     setHeight(level, part(0, Pole), 400);
                     transformNodes(level, std::array{part(2, Head)}, moveBy({0, 100, 0}));
                     for (const std::size_t lamp : {0, 1, 2}) {
                         paintRed(level, {part(lamp, Head)}, 0.5F);
                         duplicateNodes(level, std::array{part(lamp, Light)});
                     }
                 }),
                 Notes());
        QCOMPARE(boundsOf(part(1, Pole)).max().y(), 400);
        QCOMPARE(positionOf(part(1, Head)).y(), 380);
        QCOMPARE(nodesOfKind(level, NodeKind::Light).size(), 6U);

        const Notes notes = edit([&] {
            setHeight(level, part(0, Pole), 100);
            setHeight(level, part(1, Pole), 200);
        });
        QVERIFY(notes.join(' ').contains("changed in different ways"));
        QCOMPARE(boundsOf(part(1, Pole)).max().y(), 100);

        const std::size_t meshes = nodesOfKind(level, NodeKind::Mesh).size();
        Notes ignored;
        edit([&] { mergeFragments(level, nodesOfKind(level, NodeKind::Mesh), {.joinMeshes = true}, ignored); });
        QCOMPARE(nodesOfKind(level, NodeKind::Mesh).size(), meshes);
    }

    void mirroredScaledAndRepivotedCopiesStayLinked() {
        transform(lamps[1], moveBy({1000, 0, 0}) * Eigen::Scaling(-1.0F, 1.0F, 1.0F) * moveBy({-1000, 0, 0}));
        transform(lamps[2], moveBy({2000, 0, 0}) * Eigen::Scaling(2.0F) * moveBy({-2000, 0, 0}));
        edit([&] { moveOrigin(level, lamps[2], {0, 0, 500}); });
        PSY_COMPARE_NEAR(positionOf(part(0, Head)), Vec3(50, 280, 0), 0.01);
        transform(part(0, Head), moveBy({30, 0, 0}));
        PSY_COMPARE_NEAR(positionOf(part(1, Head)), Vec3(920, 280, 0), 0.01);
        PSY_COMPARE_NEAR(positionOf(part(2, Head)), Vec3(2160, 560, 0), 0.01);
        edit([&] { setHeight(level, part(1, Pole), 100); });
        QCOMPARE(solidVolume(part(0, Pole)), 20.0 * 20 * 100);
        QCOMPARE(solidVolume(part(1, Pole)), 20.0 * 20 * 100);
        QVERIFY(shapeOf(level[part(0, Pole)]));
        PSY_COMPARE_NEAR(positionOf(part(0, Light)), Vec3(50, 260, 0), 0.01);
    }

    void anOverrideOfOneFaceOutlastsANewShape() {
        const FaceId face = sourceOf(level[part(1, Pole)]).mesh[0].id,
                     other = sourceOf(level[part(1, Pole)]).mesh[1].id;
        edit([&] { keepChangesIn(level, lamps[1], lamps[1]); });
        edit([&] { paintRed(level, {part(1, Pole), {face}}, 0.25F); });
        edit([&] { level.edit(part(1, Light)).components.set(LampSettings{.strength = 9}); });
        QCOMPARE(redOf(level, {part(0, Pole), {face}}), 1);
        QCOMPARE(level[part(0, Light)].components.get<LampSettings>().strength, 3);
        edit([&] { setHeight(level, part(0, Pole), 400); });
        QCOMPARE(boundsOf(part(1, Pole)).max().y(), 400);
        QCOMPARE(redOf(level, {part(1, Pole), {face}}), 0.25F);
        QCOMPARE(redOf(level, {part(1, Pole), {other}}), 1);
        edit([&] { setHeight(level, part(1, Pole), 450); });
        QCOMPARE(boundsOf(part(2, Pole)).max().y(), 450);
        QCOMPARE(redOf(level, {part(2, Pole), {face}}), 1);

        Notes notes;
        edit([&] { revertOverride(level, {part(1, Pole)}, notes); });
        QCOMPARE(redOf(level, {part(1, Pole), {face}}), 1);
        edit([&] { applyOverride(level, {part(1, Light)}); });
        QCOMPARE(level[part(2, Light)].components.get<LampSettings>().strength, 9);
        QVERIFY(notes.isEmpty() && overriddenValues(level, lamps).empty());
    }

    void aPrefabNestsButNotInItself() {
        const NodeId pole = part(2, Pole);
        NodeId inner = noNode;
        edit([&] { inner = makePrefab(level, std::array{part(0, Pole), part(0, Head)}); });
        QCOMPARE(copiesOf(level, prefabOf(level[inner]).prefab).size(), 3U);
        QCOMPARE(copiesAround(level, pole).size(), 2U);
        const Level nested = level;
        QVERIFY_THROWS_EXCEPTION(Error, edit([&] { reparentNodes(level, std::array{lamps[1]}, inner); }));
        level = nested;
        edit([&] { unlinkCopy(level, inner); });
        QCOMPARE(copiesAround(level, pole), NodeIds{lamps[2]});
        edit([&] { unlinkCopy(level, lamps[1]); });
        edit([&] { setHeight(level, pole, 700); });
        QCOMPARE(boundsOf(lamps[0]).max().y(), 700);
        QCOMPARE(boundsOf(lamps[1]).max().y(), 300);
    }

    void rulesAndMoversActOnTheirOwnCopy() {
        const NodeId gate = addBox({Vec3(0, 0, 500), Vec3(100, 100, 600)});
        transform(lamps[2], moveBy({2000, 0, 0}) * Eigen::Scaling(2.0F) * moveBy({-2000, 0, 0}));
        edit([&] {
            level.edit(part(0, Head)).components.set(Mover{.stops = {{{0, 50, 0}}}});
            addRule(level, lamps[0], {.actions = {newAction(Verb::Start, {part(0, Head), gate})}});
        });
        QVERIFY(findRule(level, {lamps[1]})->actions[0].targets == (std::vector<NodeRef>{{part(1, Head)}, {gate}}));
        QCOMPARE(level[part(1, Head)].components.get<Mover>().stops.at(0).offset, Vec3(0, 50, 0));
        QCOMPARE(level[part(2, Head)].components.get<Mover>().stops.at(0).offset, Vec3(0, 100, 0));
    }

    void takingOneCopysPartOutForTheGameLeavesTheOthers() {
        edit([&] { addRule(level, rootNode, {.actions = {newAction(Verb::Hide, {part(1, Head)})}}); });
        Notes notes;
        const Level scene = stageLogic(level, planLogic(level), "models/", notes).scene;
        QVERIFY(!scene.find(part(1, Head)) && scene.find(part(0, Head)) && scene.find(part(2, Head)));
    }

    void aReimportChangesEachCopyOnce() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sign.obj");
        const QByteArray first = "o a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        Notes ignored;
        writeFile(path, first);
        edit([&] { lamps = {addModel(level, rootNode, importModel(path, {}, ignored), path)}; });
        edit([&] { lamps = {makePrefab(level, lamps)}; });
        lamps.push_back(duplicate(lamps[0], {500, 0, 0}));
        lamps.push_back(duplicate(lamps[0], {900, 0, 0}));
        const float height = boundsOf(lamps[0]).sizes().y();
        writeFile(path, QByteArray(first).replace("v 0 1 0", "v 0 2 0") + "o b\nv 0 0 1\nv 1 0 1\nv 0 1 1\nf 4 5 6\n");
        QCOMPARE(edit([&] { reimport(level, importLinks(level).at(0), ignored); }), Notes());
        for (const NodeId copy : lamps) {
            QCOMPARE(boundsOf(copy).sizes().y(), 2 * height);
            QCOMPARE(std::ranges::count_if(nodesUnder(level, std::array{copy}),
                                           [&](NodeId id) { return level[id].collision() != nullptr; }),
                     2);
        }
    }

    void entitiesKeepTheirOwnNamesBoxesAndTargets() {
        NodeId first = noNode, entity = noNode;
        edit([&] {
            entity = addEntity(level, rootNode, "My.Switch", moveBy({0, 0, 900}), "self.a=1");
            renameNode(level, addTrigger(level, rootNode, {Vec3(0, 0, 900), Vec3(100, 100, 1000)}), "tv_Switch");
            first = makePrefab(level, std::array{entity}, Vec3(0, 0, 900));
        });
        const NodeId second = duplicate(first, {500, 0, 0});
        PSY_COMPARE_NEAR(positionOf(entity), Vec3(0, 0, 900), 0);
        const NodeId added = duplicate(entity, {0, 0, 200});
        edit([&] { setEditVars(level, entity, "self.a=2 self.target=" + luaString(level[added].name())); });

        const NodeIds others = nodesOfKind(level, NodeKind::Entity, std::array{second});
        QCOMPARE(others.size(), 2U);
        PSY_COMPARE_NEAR(positionOf(others[1]), Vec3(500, 0, 1100), 0.01);
        PSY_COMPARE_NEAR(positionOf(BoxPairs(level).partnerOf(level[others[1]])), Vec3(550, 50, 1150), 0.01);
        QVERIFY(level[others[1]].name() != level[added].name());
        QCOMPARE(variable(others[0], "a"), "2");
        QCOMPARE(variable(others[0], "target"), luaString(level[others[1]].name()));

        const Notes notes = edit([&] { removeNodes(level, std::array{originOf(level, second)}); });
        QVERIFY(notes.join(' ').contains("no longer linked") && !isPrefabCopy(&level[second]));
        QVERIFY(originOf(level, first) != noNode);
    }

    void aCutterInAPrefabCutsEachCopysWall() {
        const NodeId wall = addBox({Vec3(-500, 0, 100), Vec3(2500, 300, 150)});
        const NodeId hole = addBox({Vec3(-50, 100, 50), Vec3(50, 200, 200)});
        edit([&] { makeCutter(level, hole, lamps[0]); });
        QCOMPARE(solidVolume(wall), 3000.0 * 300 * 50 - 3 * 100 * 100 * 50);
        edit([&] { setHeight(level, part(2, 3), 150); });
        QCOMPARE(solidVolume(wall), 3000.0 * 300 * 50 - 3 * 100 * 150 * 50);
    }

    void whatAPrefabsOwnCutterLeavesIsShared() {
        const NodeId hole = addBox({Vec3(-50, 100, -50), Vec3(50, 150, 50)});
        edit([&] { makeCutter(level, hole, lamps[0]); });
        edit([&] { setHeight(level, part(0, Pole), 400); });
        QCOMPARE(solidVolume(part(2, Pole)), 20.0 * 20 * 350);
        QCOMPARE(level[part(1, Pole)].collision(), level[part(2, Pole)].collision());
        QCOMPARE(cuttersOf(level[part(2, Pole)]), NodeIds{part(2, 3)});
    }

    void aCutterFromOutsideCutsOnlyTheCopyThatItReaches() {
        const NodeId hole = addBox({Vec3(950, 100, -50), Vec3(1050, 150, 50)});
        edit([&] { makeCutter(level, hole); });
        QCOMPARE(solidVolume(part(0, Pole)), 20.0 * 20 * 300);
        for (const auto& [lamp, height] : {std::pair(1U, 400.0F), std::pair(2U, 500.0F)}) {
            edit([&, lamp = lamp, height = height] { setHeight(level, part(lamp, Pole), height); });
            QCOMPARE(solidVolume(part(0, Pole)), 20.0 * 20 * height);
            QCOMPARE(solidVolume(part(1, Pole)), 20.0 * 20 * (height - 50));
            QVERIFY(!isModified(level[part(0, Pole)]));
        }
    }

    void texturesStayOnTheirCopy() {
        transform(lamps[1], moveBy({37, 11, 0}));
        QVERIFY(level[part(0, Pole)].mesh()->fragments == level[part(1, Pole)].mesh()->fragments);
        QCOMPARE(edit([&] { setTextureLocked(level, part(1, Pole), false); }).size(), 1);
        QVERIFY(isTextureLocked(level, part(1, Pole)));
    }

    void aPastedCopyIsLinkedAndBroughtUpToDate() {
        const QByteArray clipboard = packForTransfer(extractNodes(level, std::array{lamps[1]}));
        const auto paste = [&] { lamps.push_back(graft(level, rootNode, unpackTransfer(clipboard)).front()); };
        QCOMPARE(edit(paste), Notes());
        edit([&] { setHeight(level, part(3, Pole), 400); });
        edit([&] { removeNodes(level, std::array{part(0, Light)}); });
        QVERIFY(edit(paste).join(' ').contains("made to match"));
        QCOMPARE(boundsOf(lamps[4]).max().y(), 400);
        QCOMPARE(level[lamps[4]].children->size(), 2U);

        level = {};
        lamps.clear();
        QCOMPARE(edit(paste) + edit(paste), Notes());
        edit([&] { setHeight(level, part(0, Pole), 600); });
        QCOMPARE(boundsOf(lamps[1]).max().y(), 600);
    }
};

PSY_TEST_SUITE(PrefabsTest)

} // namespace psy::test

#include "prefabs_test.moc"
