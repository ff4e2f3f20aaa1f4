#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/author/similar_nodes.h"
#include "core/level/align_edits.h"
#include "core/level/box_pairs.h"
#include "core/level/copy_edits.h"
#include "core/level/node_names.h"
#include "tests/core/arranging/arranged_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class ArrangingTest : public QObject {
    Q_OBJECT

    /// From 0 to 100, 130 to 150, 400 to 460 and 900 to 1100, in no order.
    static NodeIds addRow(Level& level, int axis) {
        NodeIds ids;
        for (const auto& [from, to] : {std::pair(400, 460), {0, 100}, {900, 1100}, {130, 150}}) {
            Vec3 min = Vec3::Zero(), max = Vec3::Constant(10);
            min[axis] = static_cast<float>(from);
            max[axis] = static_cast<float>(to);
            ids.push_back(addBlock(level, min, max));
        }
        return ids;
    }

    static QList<float> starts(const Level& level, const NodeIds& ids, int axis) {
        QList<float> found;
        for (const NodeId id : ids) {
            found.append(std::round(boxAround(level, id).min()[axis] * 10) / 10);
        }
        return found;
    }

private Q_SLOTS:
    void alignsAndDistributesOnEachAxis() {
        for (int axis = 0; axis < 3; ++axis) {
            Level row;
            const NodeIds ids = addRow(row, axis);
            const auto after = [&](auto edit, auto how) {
                Level level = row;
                edit(level, ids, axis, how);
                return starts(level, ids, axis) + starts(level, ids, (axis + 1) % 3).first(1);
            };
            QCOMPARE(after(alignNodes, AlignSide::Least), QList<float>({0, 0, 0, 0, 0}));
            QCOMPARE(after(alignNodes, AlignSide::Centre), QList<float>({520, 500, 450, 540, 0}));
            QCOMPARE(after(alignNodes, AlignSide::Most), QList<float>({1040, 1000, 900, 1080, 0}));
            QCOMPARE(after(distributeNodes, Spacing::Gaps), QList<float>({600, 0, 900, 340, 0}));
            QCOMPARE(after(distributeNodes, Spacing::Centres), QList<float>({653.3F, 0, 900, 356.7F, 0}));
        }
    }

    void aBoxGoesOnceWithItsEntityAndWhatIsLockedStays() {
        Level level;
        const NodeId entity = placeEntity(level, rootNode, "GEN_respawnpoint", Affine(Eigen::Translation3f(700, 0, 0)));
        const NodeId low = addBlock(level, {100, 0, 0}, {200, 9, 9}), high = addBlock(level, {800, 0, 0}, {900, 9, 9});
        level.edit(high).locked = true;
        alignNodes(level, std::array{boxOf(level, entity), entity, low, high}, 0, AlignSide::Least);
        QCOMPARE(worldTransform(level, entity).translation().x(), 100.0F);
        QCOMPARE(boxAround(level, boxOf(level, entity)).center().x(), 100.0F);
        QCOMPARE(boxAround(level, high).min().x(), 800.0F);
    }

    void findsWhatIsSimilar() {
        Level level;
        const plb::Material red{.colour = {1, 0, 0, 1}};
        const NodeId crate = addBlock(level, {0, 0, 0}, {100, 50, 20});
        const NodeId same = addBlock(level, {300, 0, 0}, {400, 50, 20}, ShapeKind::Box, red);
        const NodeId tall = addBlock(level, {0, 0, 0}, {20, 100, 50});
        const NodeId drum = addBlock(level, {0, 0, 0}, {70, 70, 70}, ShapeKind::Cylinder, red);
        const NodeId one = addEntity(level, rootNode, "Figment", Affine::Identity());
        const NodeId other = addEntity(level, rootNode, "Rat", Affine::Identity());
        const NodeId two = addEntity(level, rootNode, "figment", Affine::Identity());
        const auto like = [&](NodeId id, Likeness likeness) { return similarNodes(level, std::array{id}, likeness); };
        QCOMPARE(like(crate, Likeness::Mesh), (NodeIds{crate, same}));
        QCOMPARE(like(crate, Likeness::Shape), (NodeIds{crate, same, tall}));
        QCOMPARE(like(crate, Likeness::Size), (NodeIds{crate, same, tall}));
        QCOMPARE(like(tall, Likeness::Name), (NodeIds{crate, same, tall}));
        QCOMPARE(like(drum, Likeness::Material), (NodeIds{same, drum}));
        QCOMPARE(like(one, Likeness::Class), (NodeIds{one, two}));
        QCOMPARE(like(one, Likeness::Type), (NodeIds{one, other, two}));
        QCOMPARE(like(one, Likeness::Material), NodeIds());
        const NodeId pair = groupNodes(level, std::array{crate, drum});
        const NodeId copy = duplicateNodes(level, std::array{pair}).front();
        groupNodes(level, std::array{same, tall});
        QCOMPARE(like(pair, Likeness::Mesh), (NodeIds{pair, copy}));
    }

    void newNamesFollowOneScheme() {
        Level level;
        const auto copyOf = [&](NodeId id) { return level[duplicateNodes(level, std::array{id}).back()].name(); };
        const auto named = [&](NodeId id, const QString& name) { return renameNode(level, id, name), id; };
        const auto block = [&] { return addBlock(level, {0, 0, 0}, {9, 9, 9}); };
        QCOMPARE(copyOf(block()), "box_2");
        const NodeId third = block();
        QCOMPARE(level[third].name(), "box_3");
        QCOMPARE(copyOf(third), "box_4");
        QCOMPARE(copyOf(named(block(), "room.001")), "room_2");
        QCOMPARE(copyOf(named(block(), "Room")), "Room_3");
        QCOMPARE(copyOf(named(block(), "rock_03")), "rock_03_2");
        const NodeId prop = addProp(level, rootNode, "Props/2 old-oaks.plb", Affine::Identity());
        QCOMPARE(level[prop].name(), "_2_old_oaks");
        QCOMPARE(copyOf(named(prop, "vieux chêne")), "vieux_chene_2");
    }

    void anEntityAndItsMeshGoOnSharingAName() {
        Level level;
        const NodeId mesh = addBlock(level, {0, 0, 0}, {9, 9, 9});
        const NodeId entity = addEntity(level, rootNode, "Figment", Affine::Identity());
        level.edit(entity).linkedMesh = mesh;
        renameNode(level, entity, "box");
        duplicateNodesRepeatedly(level, std::array{mesh}, 2);
        QCOMPARE(treeText(level), "box box box_2 box_2 box_3 box_3");
    }

    void manyNamesAreAllDifferent() {
        NodeNames names;
        names.reserve(NodeKind::Trigger, "TV_Post_3");
        QSet<QString> given;
        for (int count = 0; count < 50'000; ++count) {
            given.insert(names.claim(NodeKind::Entity, "post"));
        }
        QCOMPARE(given.size(), 50'000);
        QVERIFY(given.contains("post") && !given.contains("post_3") && given.contains("post_50001"));
    }
};

PSY_TEST_SUITE(ArrangingTest)

} // namespace psy::test

#include "arranging_test.moc"
