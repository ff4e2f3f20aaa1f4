#pragma once

#include "core/logic/cutscene.h"
#include "core/logic/mover_edits.h"
#include "core/mod/mod_settings.h"
#include "tests/core/logic/script/logic_level.h"

namespace psy::test {

/// A level with something for every role, from which a rule of any event and an action of any verb can be made.
struct EveryRuleLevel : LogicLevel {
    EveryRuleLevel() {
        level.components.set(ModSettings{.sky = "Levels/SkyBox/CU_SkyBox.plb", .music = "Asylum", .allPowers = true});
        const NodeId lift = box("lift", {0, 100, 600}), timer = give(helper("timer"), Timer{.seconds = 1});
        makeMover(level, lift, Mover::Kind::Lift);
        const NodeId enemy = entity("censor", "Global.Enemies.CensorMelee", {900, 0, 0});
        suiting = {
            {Role::Trigger, {trigger("plate", {300, 0, 0}), trigger("aboard", {0, 200, 600}, lift)}},
            {Role::Pickup, {entity("life", "Global.Collectibles.OneUp", {0, 0, -300}), box("gem", {0, 50, -600})}},
            {Role::Enemy, {enemy}},
            {Role::Mover, {lift}},
            {Role::MoverOrTimer, {lift, timer}},
            {Role::Timer, {timer}},
            {Role::Counter, {give(helper("counter"), Counter{})}},
            {Role::Thing, {box("crate", {-600, 50, 0}), enemy}},
            {Role::Place, {helper("spot", at({0, 120, 600}, 90), lift)}}};
        const Track raz{TrackKind::Actor,
                        {.isRaz = true},
                        {},
                        true,
                        {{.kind = BlockKind::Line, .text = "Hi"},
                         {.kind = BlockKind::Clip, .text = "Wave"},
                         {.kind = BlockKind::Fade}}};
        suiting[Role::Cutscene] = {give(helper("intro"), Cutscene{{raz}})};
    }

    /// Each `number` gives other texts and amounts. A call is to the script's function `greet`.
    Action actionOf(Verb verb, int number) {
        Action action = newAction(verb, suiting[kindOf(verb).role]);
        action.text = verb == Verb::Call      ? "greet"
                      : verb == Verb::Message ? QString("It's \"café\" ]] \\ %1").arg(number)
                                              : QString("Name%1").arg(number);
        action.arrival = "door";
        action.seconds = 0.5F + static_cast<float>(number) / 1024;
        action.power = static_cast<Power>(number % powerLabels().size());
        action.isSaved = number % 2 == 0;
        return action;
    }

    /// They go through the verbs, from `first` on.
    std::vector<Action> actions(int first, int count) {
        std::vector<Action> made;
        for (int number = first; number < first + count; ++number) {
            made.push_back(actionOf(static_cast<Verb>(number % verbKinds().size()), number));
        }
        return made;
    }

    /// They go through the events and conditions.
    void addRules(int count, int actionsInEach) {
        for (int number = 0; number < count; ++number) {
            const auto event = static_cast<Event>(number % eventKinds().size());
            when(event, suiting[kindOf(event).role], actions(number * actionsInEach, actionsInEach),
                 {.once = number % 2 == 1,
                  .condition = static_cast<Condition>(number / eventKinds().size() % 3),
                  .flag = QString("flag %1").arg(number)});
        }
    }

    /// Of every kind, with every easing and way of repeating, straight and curved.
    void addMovers() {
        for (int number = 0; number < 5 * 4 * 3; ++number) {
            const NodeId id = box(QString("mover %1").arg(number), {static_cast<float>(number) * 300, 300, 2000});
            makeMover(level, id, static_cast<Mover::Kind>(number % 5));
            changeMover(level, id, [number](Mover& mover) {
                mover.easing = static_cast<Mover::Easing>(number % 4);
                mover.repeat = static_cast<Mover::Repeat>(number % 3);
                mover.isCurved = number >= 30;
                mover.startsRunning = true;
                mover.stops.push_back({{100, 200, 300}, mover.stops.back().turnDegrees, 0.25F});
            });
        }
    }

    std::map<Role, NodeIds> suiting;
};

} // namespace psy::test
