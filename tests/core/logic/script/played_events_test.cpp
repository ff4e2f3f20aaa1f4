#include "tests/core/logic/script/played_level.h"
#include "tests/support/suite.h"

namespace psy::test {

/// When rules fire, and in which order their actions run.
class PlayedEventsTest : public QObject, PlayedLevel {
    Q_OBJECT

    static Action adds(NodeId counter, float amount = 1) { return {Verb::Count, {{counter}}, {}, {}, amount}; }
    NodeId counter(int start = 0) { return give(helper("counter"), Counter{start}); }
    void defeatEnemyAt(float x) {
        runTo(x - 100, 0);
        step({.attack = true});
        wait(0.2F);
    }

private Q_SLOTS:
    void init() { reset(); }

    void triggersFireEachTimeOrOnce() {
        const NodeId zone = trigger("zone", {500, 100, 0});
        const NodeId namesake = trigger("ZONE", {500, 100, 1000});
        when(Event::Enters, {zone}, {says("off")}, {.isOn = false});
        const RulePlace entering = when(Event::Enters, {zone}, {says("in")});
        when(Event::Enters, {zone}, {says("first")}, {.once = true});
        when(Event::Leaves, {zone}, {says("out")});
        when(Event::Enters, {namesake}, {says("other")});
        play();
        runTo(500, 0);
        QVERIFY(std::ranges::find(log, Playtest::LogEntry::Kind::Rule, &Playtest::LogEntry::kind)->rule == entering);
        runTo(0, 0);
        runTo(500, 0);
        runTo(500, 1000);
        QCOMPARE(heard(), "in first out in out other");
    }

    void aPlaneIsEnteredAndLeftFromEitherSide() {
        const NodeId line = trigger("line", {500, 100, 0}, rootNode, {2, 400, 400});
        level.edit(line).as<plb::Trigger>()->plane = plb::Trigger::Plane{.normal = Vec3::UnitX()};
        when(Event::Enters, {line}, {says("in")});
        when(Event::Leaves, {line}, {says("out")});
        play();
        runTo(800, 0);
        runTo(0, 0);
        QCOMPARE(heard(), "in out in out");
    }

    void aConditionIsThatOfTheEventAndDoesNotUseTheRuleUp() {
        const NodeId clock = give(helper("clock"), Timer{1});
        const Rule ifClear{.condition = Condition::FlagIsClear, .flag = "Été 1"};
        const Rule ifSet{.condition = Condition::FlagIsSet, .flag = " été  1"};
        when(Event::TimerFires, {clock}, {says("ÉTÉ 1", Verb::SetFlag), says("on")}, ifClear);
        when(Event::TimerFires, {clock}, {says("e\u0301te\u0301 1 ", Verb::ClearFlag), says("off")}, ifSet);
        when(Event::TimerFires, {clock}, {says("once")}, {.once = true, .condition = ifSet.condition, .flag = "été 1"});
        play();
        wait(4.5F);
        QCOMPARE(heard(), "on off once on off");
    }

    void timersStartFromNothingAndWaitsOverlap() {
        const NodeId egg = give(helper("egg"), Timer{2, false, false});
        const NodeId tick = give(helper("tick"), Timer{1});
        atStart({newAction(Verb::Start, {egg}), takes(1.5F), newAction(Verb::Start, {egg})});
        when(Event::TimerFires, {tick}, {says("a"), takes(2.2F), says("b")});
        when(Event::TimerFires, {egg}, {says("ring"), newAction(Verb::Stop, {tick})});
        play();
        wait(10);
        QCOMPARE(heard(), "a a a b ring b b");
    }

    void aCounterReachesItsNumberFromEitherSide() {
        const NodeId count = counter(1);
        std::vector<Action> actions;
        for (const float amount : {1.0F, 5.0F, 1.0F, -5.0F, -1.0F, 1.0F}) {
            actions.insert(actions.end(), {says(QString::number(amount)), adds(count, amount), takes(0.1F)});
        }
        actions.insert(actions.end(), {adds(count, 9), newAction(Verb::ResetCounter, {count}), adds(count, 2)});
        atStart(actions);
        when(Event::CounterReaches, {count}, {says("!")}, {.number = 3});
        play();
        wait(1);
        QCOMPARE(heard(), "1 5 ! 1 -5 ! -1 1 ! !");
    }

    void meshesAreTakenByTouchAndEntitiesByTheGame() {
        const NodeId gem = box("gem", {400, 80, 0}, {40, 40, 40});
        const NodeId hidden = box("hidden", {800, 80, 0}, {40, 40, 40});
        const NodeId card = entity("card", "Global.Collectibles.PSIChallengeCard", {400, 50, 600});
        const NodeId removed = entity("removed", "Global.Collectibles.PSIChallengeCard", {0, 50, -900});
        when(Event::PickupTaken, {gem, hidden, card, removed}, {says("got")});
        when(Event::PickupTaken, {card}, {newAction(Verb::Show, {hidden})});
        atStart({newAction(Verb::Hide, {hidden}), newAction(Verb::Remove, {removed})});
        play();
        runTo(800, 0);
        QCOMPARE(heard(), "got");
        QVERIFY(!thing(gem) && !thing(hidden)->isVisible);
        runTo(400, 600);
        wait(0.2F);
        runTo(800, 0);
        QCOMPARE(heard(), "got got");
        QVERIFY(!thing(hidden) && !thing(card));
    }

    void enemiesAreDeadWhenTheLastHasBeenSpawnedAndDefeated() {
        const NodeId guard = entity("guard", "Global.Enemies.CensorBurly", {600, 0, 0});
        const NodeId late = entity("late", "Global.Enemies.CensorSuicide", {2000, 90, 0});
        const NodeId ambush = trigger("ambush", {1200, 100, 0});
        when(Event::Enters, {ambush}, {newAction(Verb::Spawn, {late}), newAction(Verb::Spawn, {late})});
        when(Event::EnemiesDead, {guard, late}, {says("clear")});
        play();
        defeatEnemyAt(600);
        QVERIFY(!thing(guard) && !thing(late));
        QCOMPARE(heard(), "");
        for (int wave = 0; wave < 2; ++wave) {
            runTo(1200, 0);
            QCOMPARE(std::ranges::count(game->things(), late, &Playtest::Thing::source), 1);
            PSY_COMPARE_NEAR(position(late), Vec3(2000, 0, 0), 1);
            defeatEnemyAt(2000);
            QCOMPARE(heard(), "clear");
        }
    }

    void aChainThatNeverWaitsLeavesTheGameRunning() {
        const NodeId count = counter();
        const Action reset = newAction(Verb::ResetCounter, {count});
        when(Event::CounterReaches, {count}, {reset, adds(count), reset, adds(count)});
        atStart({adds(count), takes(0.2F), says("alive")});
        play();
        wait(0.3F);
        QCOMPARE(heard(), "alive");
    }

    void twoThousandRulesAndHundredsOfActionsAndTargetsRun() {
        constexpr int many = 2000;
        const NodeId count = counter();
        const NodeId shelf = addNode(level, rootNode, plb::DomainBody{"shelf"}, at(Vec3::Zero()));
        Rules rules;
        for (int index = 0; index < many; ++index) {
            const auto x = static_cast<float>(index) + 0.5F;
            const NodeId zone = trigger("zone", {x / many, 100, 600});
            rules.list.push_back(
                {.event = Event::Enters,
                 .subjects = {{zone}},
                 .actions = {says(QString("flag %1").arg(index), Verb::SetFlag), takes(x / 1e4F), adds(count)}});
        }
        give(count, rules);
        std::vector<Action> actions{newAction(Verb::Spawn, {shelf})};
        QStringList expected;
        for (int index = 0; index < 600; ++index) {
            entity("crate", "dummy", {static_cast<float>(index) + 0.25F, 0, -900}, shelf);
            expected.append(QString::number(index));
            actions.push_back(says(expected.back()));
        }
        when(Event::CounterReaches, {count}, actions, {.number = many});
        play();
        const std::size_t before = game->things().size();
        runTo(0, 600);
        wait(0.3F);
        QCOMPARE(heard(), expected.join(' '));
        QCOMPARE(game->things().size(), before + 600);
    }

    void anyNumbersAndAnyTextGiveLuaThatRuns() {
        const QString text = "it's \"a\\b\"\n') error('x') --[[ é %1 ]]";
        const NodeId odd = give(give(mover(text, {900, 0, 0}, {}), Timer{NAN}), Counter{INT_MIN});
        for (const float value : {NAN, INFINITY, -INFINITY, 1e-42F, -3e38F}) {
            for (int verb = -1; verb < 40; ++verb) {
                if (verb != static_cast<int>(Verb::LoadLevel)) {
                    atStart({{static_cast<Verb>(verb), refsTo({odd, 9999}), text, text, value, value, value, value,
                              Vec3::Constant(value), static_cast<Power>(verb), true}});
                }
            }
        }
        when(Event::MoverArrives, {odd}, {}, {.stop = INT_MAX, .condition = Condition::FlagIsSet, .flag = "宝"});
        play();
        wait(0.2F);
        QCOMPARE(heard(), QStringList(5, text).join(' '));
    }
};

PSY_TEST_SUITE(PlayedEventsTest)

} // namespace psy::test

#include "played_events_test.moc"
