#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/author/prefabs/array_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/plb/serializer.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <random>

namespace psy::test {

class BoxPairsTest : public QObject {
    Q_OBJECT

    static Affine at(float x, float y, float z) { return Affine(Eigen::Translation3f(x, y, z)); }

    static NodeId addCheckpoint(Level& level, const QString& name, const Affine& place = at(100, 0, 0)) {
        const NodeId id = placeEntity(level, rootNode, "GEN_respawnpoint", place);
        renameNode(level, id, name);
        return id;
    }

    static QStringList namesOf(const Level& level, NodeKind kind) {
        QStringList names;
        for (const NodeId id : nodesOfKind(level, kind)) {
            names.append(level[id].name());
        }
        names.sort();
        return names;
    }

    static Vec3 middleOf(const Level& level, const QString& box) {
        return worldTransform(level, nodeNamed(level, box, NodeKind::Trigger)).translation();
    }

private Q_SLOTS:
    void aPlacedEntityStandsInItsBox() {
        Level level;
        const NodeId id = placeEntity(level, rootNode, "gen_respawnpoint", at(100, 20, 0));
        const NodeId box = nodeNamed(level, "tv_gen_respawnpoint", NodeKind::Trigger);
        QCOMPARE(boxOf(level, id), box);
        QCOMPARE(worldBounds(level, std::array{box}).min(), Vec3(-50, 20, -150));
        QCOMPARE(worldBounds(level, std::array{box}).max(), Vec3(250, 270, 150));
        QCOMPARE(addBoxFor(level, id), box);

        placeEntity(level, rootNode, "dummy", at(0, 0, 0));
        QCOMPARE(namesOf(level, NodeKind::Trigger).size(), 1);
    }

    void aNewEntityTakesNoStrayBox() {
        Level level;
        renameNode(level, addTrigger(level, rootNode, {Vec3::Zero(), Vec3::Ones()}), "TV_deathplane");
        QCOMPARE(level[placeEntity(level, rootNode, "Global.Props.DeathPlane", at(0, 0, 0))].name(), "DeathPlane_2");
        QCOMPARE(namesOf(level, NodeKind::Trigger), QStringList({"TV_deathplane", "tv_DeathPlane_2"}));
    }

    void renamingEitherRenamesBoth() {
        Level level;
        const NodeId id = addCheckpoint(level, "cave");
        const NodeId box = nodeNamed(level, "tv_cave", NodeKind::Trigger);
        renameNode(level, box, "tv_bridge");
        QCOMPARE(level[id].name(), "bridge");
        renameNode(level, box, "tower");
        QCOMPARE(level[id].name(), "tower");
        QCOMPARE(level[box].name(), "tv_tower");

        addCheckpoint(level, "mine");
        QVERIFY(errorFrom([&] { renameNode(level, id, "MINE"); }).contains("mine' is taken"));
        QVERIFY(errorFrom([&] { renameNode(level, box, "tv_"); }).contains("must have one"));
        QCOMPARE(namesOf(level, NodeKind::Trigger), QStringList({"tv_mine", "tv_tower"}));
    }

    void theBoxFollowsItsEntityAndMovesAlone() {
        Level level;
        const NodeId id = addCheckpoint(level, "a");
        const NodeId box = boxOf(level, id);
        transformNodes(level, std::array{box}, at(0, 0, 500));
        QCOMPARE(worldTransform(level, id).translation(), Vec3(100, 0, 0));
        transformNodes(level, std::array{id}, at(10, 0, 0));
        QCOMPARE(middleOf(level, "tv_a"), Vec3(110, 125, 500));
        for (const NodeIds& both : {NodeIds{id, box}, NodeIds{level[box].parent, id}, NodeIds{rootNode}}) {
            transformNodes(level, both, at(10, 0, 0));
        }
        QCOMPARE(middleOf(level, "tv_a"), Vec3(140, 125, 500));

        setTransformPart(level, std::array{id}, TransformPart::Position, 0, [](NodeId) { return 0; });
        QCOMPARE(middleOf(level, "tv_a"), Vec3(0, 125, 500));
        setTransformPart(level, std::array{id}, TransformPart::Rotation, 1, [](NodeId) { return pi / 2; });
        PSY_COMPARE_NEAR(middleOf(level, "tv_a"), Vec3(500, 125, 0), 0.01);
    }

    void copiesAreNewPairs() {
        Level level;
        const NodeId id = addCheckpoint(level, "a");
        renameNode(level, addTrigger(level, rootNode, {Vec3::Zero(), Vec3::Ones()}), "tv_a_2");
        QCOMPARE(level[duplicateNodes(level, std::array{id}).back()].name(), "a_3");
        QCOMPARE(level[duplicateNodes(level, std::array{boxOf(level, id)}).back()].name(), "tv_a_4");
        makeArray(level, std::array{id}, {.count = 3, .offset = {0, 0, 400}});
        QCOMPARE(middleOf(level, "tv_a_6"), Vec3(100, 125, 800));
        graft(level, rootNode, extractNodes(level, std::array{id}));
        QCOMPARE(namesOf(level, NodeKind::Entity).join(' '), "a a_3 a_4 a_5 a_6 a_7");
        QCOMPARE(namesOf(level, NodeKind::Trigger).join(' '), "tv_a tv_a_2 tv_a_3 tv_a_4 tv_a_5 tv_a_6 tv_a_7");
    }

    void deletingEitherLeavesNothingBehind() {
        for (const bool byBox : {false, true}) {
            Level level;
            const NodeId id = addCheckpoint(level, "a");
            removeNodes(level, std::array{byBox ? boxOf(level, id) : id});
            QVERIFY(level[rootNode].children->empty());
        }
        Level level;
        const NodeId id = addCheckpoint(level, "a");
        level.edit(id).locked = true;
        removeNodes(level, std::array{boxOf(level, id)});
        QVERIFY(level.find(id));
    }

    void theBoxGoesToItsEntitysDomain() {
        Level level;
        const NodeId id = addCheckpoint(level, "a");
        const NodeId box = boxOf(level, id);
        const NodeId group = groupNodes(level, std::array{box, id});
        QCOMPARE(*level[rootNode].children, NodeIds{group});
        QCOMPARE(domainOf(level, box), group);
        reparentNodes(level, std::array{id}, rootNode);
        QCOMPARE(domainOf(level, box), rootNode);
        QCOMPARE(middleOf(level, "tv_a"), Vec3(100, 125, 0));
    }

    void onlyAClassThatMayUseABoxIsPaired() {
        Level made;
        for (const auto& [name, scriptClass] :
             {std::pair("door", "Global.Props.Geometry"), std::pair("Flip", "SA.Props.GravityTrigger"),
              std::pair("twin", "GEN_respawnpoint"), std::pair("twin", "GEN_respawnpoint")}) {
            made.edit(addEntity(made, rootNode, scriptClass, at(0, 0, 0))).setName(name);
        }
        for (const char* name : {"tv_door", "TV_flip", "tv_twin"}) {
            made.edit(addTrigger(made, rootNode, {Vec3::Zero(), Vec3::Ones()})).setName(name);
        }
        settle(Level(), made);
        const QByteArray bytes = bytesOf(made);
        Level level = levelFromScene(plb::read(bytes));
        QCOMPARE(bytesOf(level), bytes);

        const NodeIds entities = nodesOfKind(level, NodeKind::Entity);
        QVERIFY(boxOf(level, entities[3]) != noNode);
        removeNodes(level, std::span(entities).first(3));
        QCOMPARE(namesOf(level, NodeKind::Trigger), QStringList({"tv_door", "tv_twin"}));
    }

    void noRunOfEditsPartsAPair() {
        std::mt19937 random(14);
        Level level;
        for (int step = 0; step < 400; ++step) {
            NodeIds nodes = nodesOfKind(level, NodeKind::Entity);
            const NodeIds boxes = nodesOfKind(level, NodeKind::Trigger);
            const std::size_t entityCount = nodes.size();
            nodes.insert(nodes.end(), boxes.begin(), boxes.end());
            const std::array any{nodes.empty() ? noNode : nodes[random() % nodes.size()]};
            const std::array entity{nodes.empty() ? noNode : nodes[random() % entityCount]};
            const std::array<std::function<void()>, 8> edits{
                [&] { placeEntity(level, rootNode, "GEN_respawnpoint", at(step, 0, 0)); },
                [&] { errorFrom([&] { renameNode(level, any[0], QString("n%1").arg(random() % 20)); }); },
                [&] { transformNodes(level, entity, at(0, 0, 64)); },
                [&] { duplicateNodes(level, any); },
                [&] { graft(level, entity[0], extractNodes(level, any)); },
                [&] { groupNodes(level, entity); },
                [&] { reparentNodes(level, entity, rootNode); },
                [&] { removeNodes(level, any); }};
            edits[nodes.empty() ? 0 : random() % edits.size()]();

            QHash<QString, Vec3> expected;
            QHash<QString, Vec3> found;
            forEachPlaced(level, [&](const Node& node, const Affine& world) {
                if (node.kind() == NodeKind::Entity) {
                    QVERIFY(!expected.contains("tv_" + node.name()));
                    expected.insert("tv_" + node.name(), world * Vec3(0, 125, 0));
                } else if (node.kind() == NodeKind::Trigger) {
                    QVERIFY(!found.contains(node.name()));
                    found.insert(node.name(), world.translation());
                }
            });
            QVERIFY2(found == expected, qPrintable(QString::number(step)));
        }
    }
};

PSY_TEST_SUITE(BoxPairsTest)

} // namespace psy::test

#include "box_pairs_test.moc"
