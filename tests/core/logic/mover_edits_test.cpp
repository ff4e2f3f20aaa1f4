#include "core/author/shape_edits.h"
#include "core/base/error.h"
#include "core/check/check.h"
#include "core/level/collision_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/logic/mover_edits.h"
#include "core/logic/mover_wiring.h"
#include "core/logic/rule_kinds.h"
#include "core/optimise/merge.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

/// A door of 200 × 300 × 20 stands on (1000, 0, 0).
class MoverEditsTest : public QObject {
    Q_OBJECT

    using Kind = Mover::Kind;

    void edit(const std::function<void()>& change) {
        const Level before = m_level;
        change();
        settle(before, m_level);
    }
    NodeId addBox(const Vec3& min, const Vec3& max) {
        NodeId id = noNode;
        edit([&] { id = addShape(m_level, rootNode, {.min = min, .max = max}, {}); });
        return id;
    }
    void make(Kind kind) {
        edit([&] { makeMover(m_level, m_door, kind); });
    }
    void transform(const Affine& change, NodeId id = noNode) {
        edit([&] { transformNodes(m_level, std::array{id == noNode ? m_door : id}, change); });
    }
    Mover mover() const { return m_level[m_door].components.get<Mover>(); }
    /// The world's box around the door at its last stop.
    void compareOpened(const Vec3& min, const Vec3& max) const {
        const Affine frame = moverFrame(m_level, m_door);
        const Box3 box = transformedBox(frame * mover().motionTo(mover().stops.back()), moverBox(m_level, m_door));
        PSY_COMPARE_NEAR(box.min(), min, 0.05);
        PSY_COMPARE_NEAR(box.max(), max, 0.05);
    }

    Level m_level;
    NodeId m_door = noNode;

private Q_SLOTS:
    void init() {
        m_level = {};
        m_door = addBox({900, 0, -10}, {1100, 300, 10});
    }

    void eachKindStartsFromTheMeshsSize() {
        make(Kind::SlidingDoor);
        compareOpened({1100, 0, -10}, {1300, 300, 10});
        make(Kind::SwingingDoor);
        compareOpened({890, 0, -200}, {910, 300, 0});
        make(Kind::Lift);
        compareOpened({900, 400, -10}, {1100, 700, 10});
        QVERIFY(!mover().startsRunning);
        make(Kind::Platform);
        compareOpened({1300, 0, -10}, {1500, 300, 10});
        QVERIFY(mover().startsRunning && mover().repeat == Mover::Repeat::BackAndForth);
        make(Kind::Spinner);
        PSY_COMPARE_NEAR(mover().hinge, Vec3(0, 150, 0), 0.01);
        QVERIFY(mover().startsRunning && mover().repeat == Mover::Repeat::Loop);
        removeMover(m_level, m_door);
        QVERIFY(actorMeshes(m_level).empty());
        QVERIFY_THROWS_EXCEPTION(Error, makeMover(m_level, rootNode, Kind::Lift));
    }

    void upIsTheWorldsWhateverTheMeshsAxes() {
        // On its side, it is 200 tall and 300 wide.
        transform(Affine(Eigen::AngleAxisf(pi / 2, Vec3::UnitZ())));
        make(Kind::Lift);
        compareOpened({-300, 1300, -10}, {0, 1500, 10});
        make(Kind::SwingingDoor);
        compareOpened({-10, 900, 0}, {10, 1100, 300});
    }

    void severalMeshesBecomeOneGroupWithItsOriginUnderThem() {
        const NodeId door = m_door;
        const NodeId beside = addBox({1100, 0, -10}, {1300, 300, 10});
        edit([&] { m_door = makeOneMover(m_level, std::array{door, beside}, Kind::SlidingDoor); });
        QCOMPARE(*m_level[m_door].children, (NodeIds{door, beside}));
        PSY_COMPARE_NEAR(worldTransform(m_level, m_door).translation(), Vec3(1100, 0, 0), 0.01);
        compareOpened({1300, 0, -10}, {1700, 300, 10});
    }

    void theWayFollowsMovingTurningAndMirroring() {
        make(Kind::SwingingDoor);
        transform(Affine(Eigen::Translation3f(-1000, 0, 0)));
        compareOpened({-110, 0, -200}, {-90, 300, 0});
        transform(Affine(Eigen::Scaling(-1.0F, 1.0F, 1.0F)));
        compareOpened({90, 0, -200}, {110, 300, 0});
        transform(Affine(Eigen::AngleAxisf(pi / 2, Vec3::UnitY())));
        compareOpened({-200, 0, -110}, {0, 300, -90});
        transform(Affine(Eigen::Scaling(1.0F, 1.0F, -2.0F)));
        compareOpened({-400, 0, 190}, {0, 300, 210});
    }

    void aMirroredGroupMirrorsTheMoversInIt() {
        make(Kind::SlidingDoor);
        NodeId group = noNode;
        edit([&] { group = groupNodes(m_level, std::array{m_door}); });
        transform(Affine(Eigen::Scaling(-2.0F, 1.0F, 1.0F)), group);
        compareOpened({-2600, 0, -10}, {-2200, 300, 10});
    }

    void aResizedDoorKeepsItsHingeAndStillClearsItsDoorway() {
        const auto widen = [&](float half) {
            edit([&] { resizeShape(m_level, m_door, {Vec3(-half, 0, -10), Vec3(half, 300, 10)}); });
        };
        make(Kind::SwingingDoor);
        widen(150);
        compareOpened({840, 0, -300}, {860, 300, 0});
        make(Kind::SlidingDoor);
        widen(50);
        compareOpened({1050, 0, -10}, {1150, 300, 10});
    }

    void aLiftKeepsItsFloorsUnlessItIsScaledEvenly() {
        make(Kind::Lift);
        transform(Affine(Eigen::Scaling(1.0F, 0.1F, 1.0F)));
        compareOpened({900, 400, -10}, {1100, 430, 10});
        transform(Affine(Eigen::Scaling(2.0F)));
        compareOpened({1800, 800, -20}, {2200, 860, 20});
    }

    void anotherOriginAndAxesLeaveTheWayInTheWorld() {
        make(Kind::SwingingDoor);
        // What an import brings when the transform has been applied to the vertices.
        edit([&] {
            const Mover kept = mover();
            const Affine own = composeTransform({5, 6, 7}, {pi / 2, 0, 0}, Vec3::Constant(4));
            transformContents(m_level, m_door, own.inverse() * localTransform(m_level[m_door]));
            setLocalTransform(m_level, m_door, own);
            m_level.edit(m_door).components.set(kept);
        });
        compareOpened({890, 0, -200}, {910, 300, 0});
    }

    void rulesKeepWaitingForTheSameStop() {
        make(Kind::Lift);
        const RulePlace place =
            addRule(m_level, rootNode, {.event = Event::MoverArrives, .subjects = {{m_door}}, .stop = 1});
        insertStop(m_level, m_door, 1, {{0, 100, 0}});
        insertStop(m_level, m_door, 3, {{0, 900, 0}});
        QCOMPARE(findRule(m_level, place)->stop, 2);
        QCOMPARE(mover().seconds, 3 * 900.F / 400);
        QVERIFY(removeStop(m_level, m_door, 1).isEmpty());
        QCOMPARE(findRule(m_level, place)->stop, 1);
        QCOMPARE(removeStop(m_level, m_door, 1).size(), 1);
        compareOpened({900, 900, -10}, {1100, 1200, 10});
        QVERIFY_THROWS_EXCEPTION(Error, removeStop(m_level, m_door, 1));
    }

    void aWiredDoorHasATriggerThatStandsStillAndIsCopiedWithIt() {
        make(Kind::SlidingDoor);
        QVERIFY(!isStartedByRule(m_level, m_door));
        const NodeId trigger = startWhenNear(m_level, m_door);
        QVERIFY(isStartedByRule(m_level, m_door) && !isWithin(m_level, trigger, m_door));
        const Box3 box = worldBounds(m_level, std::array{trigger});
        QVERIFY(box.contains(Vec3(1000, 0, 250)) && box.contains(Vec3(1000, 0, -250)) &&
                !box.contains(Vec3(1000, 0, 400)));
        const NodeIds pair = *m_level[duplicateNodes(m_level, std::array{m_level[m_door].parent}).front()].children;
        const Rule& rule = *findRule(m_level, {pair[0], 1});
        QVERIFY(rule.event == Event::Leaves && rule.actions[0].verb == Verb::SendBack);
        QCOMPARE(rule.subjects[0].id, pair[1]);
        QCOMPARE(rule.actions[0].targets[0].id, pair[0]);
    }

    void aWiredLiftCarriesItsTriggerOnTop() {
        transform(Affine(Eigen::Scaling(1.0F, 0.1F, 10.0F)));
        make(Kind::Lift);
        const NodeId trigger = startWhenSteppedOn(m_level, m_door);
        QCOMPARE(m_level[trigger].parent, m_door);
        PSY_COMPARE_NEAR(worldBounds(m_level, std::array{trigger}).min(), Vec3(940, 30, -60), 0.05);
        PSY_COMPARE_NEAR(worldBounds(m_level, std::array{trigger}).max(), Vec3(1060, 180, 60), 0.05);
        QCOMPARE(findRule(m_level, {m_door, 2})->actions[0].verb, Verb::SendBack);
    }

    void mergingLeavesActorsAndWhatRulesUse() {
        make(Kind::SlidingDoor);
        NodeIds boxes(6);
        std::ranges::generate(boxes, [&] { return addBox(Vec3::Zero(), Vec3::Constant(100)); });
        addRule(m_level, boxes[0],
                {.actions = {newAction(Verb::Teleport, {boxes[1]}), newAction(Verb::Hide, {boxes[2]})}});
        m_level.edit(boxes[3]).components.set(Counter());
        Notes notes;
        mergeFragments(m_level, nodesOfKind(m_level, NodeKind::Mesh), {}, notes);
        for (const NodeId id : {m_door, boxes[0], boxes[1], boxes[2], boxes[3]}) {
            QVERIFY(m_level.find(id) && m_level[id].collision() && !m_level[id].mesh()->fragments.empty());
        }
        QVERIFY(!m_level.find(boxes[4]) && !m_level.find(boxes[5]));
    }

    void generatingCollisionGivesAMoverItsOwn() {
        make(Kind::Lift);
        for (const NodeId id : {m_door, addBox(Vec3::Zero(), Vec3::Constant(100))}) {
            attachCollision(m_level, id, {});
        }
        fixProblems(m_level, std::array{Problem{ProblemKind::NoCollision, rootNode, {}, "Generate"}});
        QVERIFY(m_level[m_door].collision());
    }

    void aWallThatBecomesADoorEndsTheVisibilityTree() {
        m_level.scene.flags |= plb::SceneBody::hasVisibilityFlag;
        make(Kind::SlidingDoor);
        QVERIFY(!m_level.scene.hasVisibility());
    }
};

PSY_TEST_SUITE(MoverEditsTest)

} // namespace psy::test

#include "mover_edits_test.moc"
