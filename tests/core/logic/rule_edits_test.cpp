#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/level/structure_edits.h"
#include "core/logic/mover_edits.h"
#include "core/logic/rule_edits.h"
#include "core/logic/rule_handle.h"
#include "core/logic/rule_index.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace psy::test {

class RuleEditsTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::size_t>;

    static Rule numbered(int number) { return {.number = number}; }
    static Rule entering(const NodeIds& triggers, std::vector<Action> actions) {
        return {.event = Event::Enters, .subjects = refsTo(triggers), .actions = std::move(actions)};
    }
    NodeId addEntityOf(const QString& scriptClass) {
        return addEntity(m_level, rootNode, scriptClass, Affine::Identity());
    }

    Level m_level;
    NodeId m_plate = noNode, m_door = noNode, m_knob = noNode, m_wall = noNode;

private Q_SLOTS:
    void init() {
        const Box3 box(Vec3::Zero(), Vec3::Constant(100));
        m_level = {};
        m_door = addMesh(m_level, "door", boxGeometry(box));
        m_knob = addMesh(m_level, "knob", boxGeometry(box), m_door);
        m_wall = addMesh(m_level, "wall", boxGeometry(box));
        m_plate = addTrigger(m_level, rootNode, box);
        makeMover(m_level, m_door, Mover::Kind::SlidingDoor);
    }

    void aNewRuleStartsFromWhatTheNodeIs() {
        const std::vector<std::pair<NodeId, Event>> cases{
            {m_plate, Event::Enters},
            {m_door, Event::MoverArrives},
            {addEntityOf("Global.Collectibles.Arrowhead"), Event::PickupTaken},
            {addEntityOf("Global.Enemies.CensorMelee"), Event::EnemiesDead},
            {addLogicNode(m_level, rootNode, Vec3::Zero(), LogicNode::Timer), Event::TimerFires},
            {addLogicNode(m_level, rootNode, Vec3::Zero(), LogicNode::Counter), Event::CounterReaches}};
        for (const auto& [id, event] : cases) {
            QVERIFY2(newRuleFor(m_level, id) == (Rule{event, {{id}}}), qPrintable(m_level[id].name()));
        }
        for (const NodeId id : {m_wall, rootNode, addEntityOf("dummy")}) {
            QVERIFY(newRuleFor(m_level, id) == Rule());
        }
    }

    void aChangeKeepsWhatStillMakesSense() {
        Rule rule = entering({m_plate}, {});
        setEvent(m_level, m_door, rule, Event::Leaves);
        QVERIFY(rule.subjects == refsTo({m_plate}));
        setEvent(m_level, m_door, rule, Event::MoverArrives);
        QVERIFY(rule.subjects == refsTo({m_door}));

        rule = entering({m_plate}, {});
        QVERIFY(newActionFor(m_level, m_plate, rule, Verb::Checkpoint).targets == refsTo({m_plate}));
        QVERIFY(newActionFor(m_level, m_door, rule, Verb::Start).targets == refsTo({m_door}));
        for (const Verb verb : {Verb::Teleport, Verb::Throw, Verb::Start, Verb::Message}) {
            QVERIFY(newActionFor(m_level, m_plate, rule, verb).targets.empty());
        }

        QVERIFY(carriedOver(m_level, newAction(Verb::Hide, {m_wall, m_door}), newAction(Verb::Reverse)) ==
                newAction(Verb::Reverse, {m_door}));
        const Action flag{.verb = Verb::SetFlag, .text = "lit"};
        QCOMPARE(carriedOver(m_level, flag, newAction(Verb::ClearFlag)).text, "lit");
        QCOMPARE(carriedOver(m_level, flag, newAction(Verb::LoadLevel)).text, "");
        QCOMPARE(carriedOver(m_level, {.verb = Verb::Wait, .seconds = 60}, newAction(Verb::Throw)).seconds, 10.0F);
    }

    void aClickMeansTheNearestNodeThatSuits() {
        QCOMPARE(nearestSuiting(m_level, m_knob, Role::Mover), m_door);
        QCOMPARE(nearestSuiting(m_level, m_knob, Role::Thing), m_knob);
        QCOMPARE(nearestSuiting(m_level, m_wall, Role::Mover), noNode);
        QCOMPARE(nearestSuiting(m_level, m_wall, Role::Trigger), noNode);
        QCOMPARE(nearestSuiting(m_level, rootNode, Role::Trigger), noNode);

        std::vector<NodeRef> refs = refsTo({m_wall, 999});
        addTargets(m_level, refs, Role::Thing, {m_door, m_wall, m_door});
        QVERIFY(refs == refsTo({m_wall, m_door}));
        addTargets(m_level, refs, Role::Place, {m_wall});
        QVERIFY(refs == refsTo({m_wall}));
    }

    void flagsAreListedOnce() {
        addRule(m_level, m_wall, {.condition = Condition::FlagIsSet, .flag = "Lamp lit"});
        addRule(m_level, m_plate,
                entering({m_plate}, {{.verb = Verb::SetFlag, .text = " lamp  LIT"},
                                     {.verb = Verb::ClearFlag, .text = "alarm"},
                                     {.verb = Verb::Message, .text = "hello"}}));
        QCOMPARE(flagNames(m_level), (QStringList{"alarm", "Lamp lit"}));
    }

    void aHandleFollowsItsRuleThroughAnyOneEdit() {
        QRandomGenerator random(14);
        for (int round = 0; round < 300; ++round) {
            Level level = m_level;
            const int count = random.bounded(1, 6);
            for (int number = 0; number < count; ++number) {
                addRule(level, m_wall, numbered(number));
            }
            const int followed = random.bounded(count);
            const int touched = random.bounded(count);
            const RuleHandle handle(level, {m_wall, static_cast<std::size_t>(followed)});
            const RuleHandle other(level, {m_wall, static_cast<std::size_t>(touched)});
            const auto how = static_cast<Rearrangement>(random.bounded(4));
            const bool rearranges = random.bounded(4) > 0;
            rearranges ? other.rearrange(level, how) : other.changeRule(level, [](Rule& rule) { rule.once = true; });
            const bool isGone = rearranges && how == Rearrangement::Remove && touched == followed;
            const Rule* found = handle.ruleIn(level);
            QCOMPARE(found ? found->number : -1, isGone ? -1 : followed);
        }
    }

    void anEditedRuleIsNotTakenForItsDuplicate() {
        addRule(m_level, m_wall, entering({m_plate}, {newAction(Verb::Wait), newAction(Verb::Wait)}));
        RuleHandle(m_level, {m_wall, 0}).rearrange(m_level, Rearrangement::Duplicate);
        const RuleHandle second = RuleHandle(m_level, {m_wall, 1}).ofAction(1);
        for (const float seconds : {2.0F, 3.0F}) {
            second.changeAction(m_level, [&](Action& action) { action.seconds = seconds; });
        }
        std::vector<float> waits;
        forEachRule(m_level, [&](RulePlace, const Rule& rule) {
            std::ranges::transform(rule.actions, std::back_inserter(waits), &Action::seconds);
        });
        QCOMPARE(waits, (std::vector<float>{1, 1, 1, 3}));
    }

    void lockedRulesStayAndNoChangeIsNoEdit() {
        const RuleHandle onWall(m_level, addRule(m_level, m_wall, numbered(1)));
        const RuleHandle onKnob(m_level, addRule(m_level, m_knob, numbered(2)));
        setNodeFlag(m_level, std::array{m_door}, &Node::locked, true);
        const Level before = m_level;
        onWall.rearrange(m_level, Rearrangement::MoveUp);
        QVERIFY_THROWS_EXCEPTION(Error, onKnob.rearrange(m_level, Rearrangement::Remove));
        QVERIFY(m_level.isSameAs(before));
        QCOMPARE(removeRules(m_level, std::array{onWall, onKnob}), 1U);
        QVERIFY(!m_level[m_wall].components.has<Rules>() && onKnob.ruleIn(m_level));
        QVERIFY_THROWS_EXCEPTION(Error, onWall.changeRule(m_level, [](Rule&) {}));
    }

    void theIndexKnowsInputsOutputsAndLinks() {
        addRule(m_level, rootNode, {.actions = {newAction(Verb::Hide, {m_wall})}});
        addRule(m_level, m_wall, entering({m_plate}, {newAction(Verb::Kill)}));
        addRule(m_level, m_plate,
                entering({m_plate}, {newAction(Verb::Start, {m_door, 999}), newAction(Verb::SendBack, {m_door})}));
        const RuleIndex index(m_level);
        QCOMPARE(index.naming({m_knob}), Numbers{2});
        QCOMPARE(index.naming({m_wall}), Numbers{0});
        QCOMPARE(index.concerning({m_wall}), (Numbers{0, 1}));
        QCOMPARE(index.concerning({m_plate}), (Numbers{1, 2}));
        std::vector<std::array<std::size_t, 3>> links;
        for (const RuleIndex::Link& link : index.links()) {
            links.push_back({link.from, link.to, link.uses.size()});
        }
        QVERIFY(links == (std::vector<std::array<std::size_t, 3>>{{m_plate, m_wall, 1}, {m_plate, m_door, 2}}));
    }

    void linksGrowWithSubjectsPlusTargets() {
        NodeIds enemies, prizes;
        for (int number = 0; number < 100; ++number) {
            enemies.push_back(m_level.add(rootNode, Node{plb::Entity()}));
            prizes.push_back(m_level.add(rootNode, Node{plb::Entity()}));
        }
        addRule(
            m_level, rootNode,
            {.event = Event::EnemiesDead, .subjects = refsTo(enemies), .actions = {newAction(Verb::Spawn, prizes)}});
        QCOMPARE(RuleIndex(m_level).links().size(), 199U);
    }
};

PSY_TEST_SUITE(RuleEditsTest)

} // namespace psy::test

#include "rule_edits_test.moc"
