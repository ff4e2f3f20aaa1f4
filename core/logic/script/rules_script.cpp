#include "core/logic/script/rules_script.h"

#include "core/author/edit_vars.h"
#include "core/logic/rule_kinds.h"
#include "core/logic/script/cutscene_data.h"
#include "core/logic/script/world_data.h"

#include <set>

namespace psy {
namespace {

QString powerName(Power power) {
    // In the order of Power.
    static const QStringList names{"PSIBLAST",    "LEVITATION",   "SHIELD",       "CLAIRVOYANCE", "CONFUSION",
                                   "TELEKINESIS", "FIRESTARTING", "INVISIBILITY", "ALL"};
    return names.value(static_cast<int>(power));
}

/// As the runtime calls it.
QString eventName(Event event) {
    // In the order of Event.
    static const QStringList names{"start",  "enter", "leave", "taken",   "dead",
                                   "arrive", "count", "timer", "respawn", "ends"};
    return names.value(static_cast<int>(event));
}

/// How the rule takes Raz elsewhere, if it does. It is not set off by his arriving in that way.
QString howItMovesRaz(const Rule& rule) {
    const auto does = [&](Verb verb) { return std::ranges::count(rule.actions, verb, &Action::verb) > 0; };
    if (does(Verb::LoadLevel)) {
        return "level";
    }
    return does(Verb::Teleport) ? "teleport" : "";
}

class RuleWriter {
public:
    RuleWriter(LogicCalls& calls, const QString& levelName, const Level& level, const LogicPlan& plan)
        : m_calls(calls), m_levelName(levelName), m_level(level), m_plan(plan) {
        for (const LogicPlan::Place& place : plan.places) {
            m_markers.insert(place.node, place.marker);
        }
    }

    void addRule(const Rule& rule, int number) {
        LuaRecord record;
        record.number("number", number).flag("once", rule.once).text("moves", howItMovesRaz(rule));
        if (rule.condition != Condition::Always) {
            record.code("flag", luaString(rule.flag)).flag("wanted", rule.condition == Condition::FlagIsSet);
        }
        if (rule.event == Event::CounterReaches) {
            record.number("goal", rule.number);
        } else if (rule.event == Event::MoverArrives && rule.stop != Rule::anyStop) {
            record.number("goal", rule.stop);
        }
        m_calls.add("rule", record);
        for (const NodeRef subject : rule.subjects.empty() ? std::vector<NodeRef>(1) : rule.subjects) {
            m_calls.add("when", {luaString(eventName(rule.event)), luaString(m_plan.names.value(subject.id))});
        }
        for (const Action& action : rule.actions) {
            addAction(action);
        }
    }

    void addCutscenes() {
        describeCutscenes(m_calls, m_level, m_plan, [this](const Action& action) { addAction(action); });
    }

    void addWhatIsSaved() {
        for (const QString& flag : m_savedFlags) {
            m_calls.add("savedFlag", LuaRecord().text("flag", flag).text("key", savedKey("flag", flag)));
        }
        for (const QString& power : m_savedPowers) {
            m_calls.add("savedPower",
                        LuaRecord().code("power", "kPOWER_" + power).text("key", savedKey("power", power)));
        }
    }

private:
    /// Levels that start with the same two letters share their saved flags.
    QString savedKey(const QString& kind, const QString& name) const { return m_levelName + '_' + kind + '_' + name; }

    void act(const QString& verb, LuaRecord record = {}) { m_calls.add("act", record.text("verb", "do" + verb)); }

    void actOnEach(const QString& verb, const Action& action, const LuaRecord& record = {}) {
        const Role role = kindOf(action.verb).role;
        for (const NodeRef target : action.targets) {
            const LuaRecord aimed = LuaRecord(record).text("target", m_plan.names.value(target.id));
            if (role != Role::MoverOrTimer) {
                act(verb, aimed);
                continue;
            }
            if (suits(m_level[target.id], Role::Mover)) {
                act(verb + "Mover", aimed);
            }
            if (suits(m_level[target.id], Role::Timer)) {
                act(verb + "Timer", aimed);
            }
        }
    }

    void addAction(const Action& action) {
        LuaRecord record;
        const auto coloured = [&]() -> LuaRecord& {
            const Vec3& colour = action.colour;
            return record.number("red", colour.x()).number("green", colour.y()).number("blue", colour.z());
        };
        const auto place = [&](std::size_t index) { return m_plan.names.value(action.targets[index].id); };
        switch (action.verb) {
        case Verb::Message:
            return act("Message", record.text("text", action.text));
        case Verb::Sound:
            return act("Sound", record.text("text", action.text));
        case Verb::Music:
            return act("Music", record.text("text", action.text));
        case Verb::Start:
            return actOnEach("Start", action);
        case Verb::Stop:
            return actOnEach("Stop", action);
        case Verb::Reverse:
            return actOnEach("Reverse", action);
        case Verb::SendBack:
            return actOnEach("SendBack", action);
        case Verb::Show:
            return actOnEach("Show", action);
        case Verb::Hide:
            return actOnEach("Hide", action);
        case Verb::Spawn:
            return actOnEach("Spawn", action);
        case Verb::Remove:
            return actOnEach("Remove", action);
        case Verb::Checkpoint:
            return act("Checkpoint", record.text("marker", m_markers.value(action.targets.front().id)));
        case Verb::Hurt:
            return act("Hurt", record.number("amount", action.amount));
        case Verb::Heal:
            return act("Heal", record.number("amount", action.amount));
        case Verb::Kill:
            return act("Kill");
        case Verb::Teleport:
            return act("Teleport", record.text("target", place(0)));
        case Verb::Throw:
            return act("Throw",
                       record.text("origin", place(1)).text("target", place(0)).number("seconds", action.seconds));
        case Verb::GivePower:
            if (action.isSaved) {
                m_savedPowers.insert(powerName(action.power));
                record.text("key", savedKey("power", powerName(action.power)));
            }
            return act("GivePower", record.code("power", "kPOWER_" + powerName(action.power)));
        case Verb::SetFlag:
            if (action.isSaved) {
                m_savedFlags.insert(action.text);
            }
            return act("SetFlag", record.text("flag", action.text).flag("isSaved", action.isSaved));
        case Verb::ClearFlag:
            return act("ClearFlag", record.text("flag", action.text));
        case Verb::Count:
            return actOnEach("Count", action, record.number("amount", action.amount));
        case Verb::ResetCounter:
            return actOnEach("ResetCounter", action);
        case Verb::FadeOut:
            return act("FadeOut", coloured().number("seconds", action.seconds));
        case Verb::FadeIn:
            return act("FadeIn", record.number("seconds", action.seconds));
        case Verb::Fog:
            return act(
                "Fog",
                coloured().number("near", action.fogStart).number("far", std::max(action.fogEnd, action.fogStart + 1)));
        case Verb::ClearFog:
            return act("ClearFog");
        case Verb::Wait:
            return act("Wait", record.number("seconds", action.seconds));
        case Verb::LoadLevel:
            return act("LoadLevel", record.text("text", action.text).text("arrival", action.arrival));
        case Verb::Call:
            return act("Call", record.code("work", action.text));
        case Verb::PlayClip:
            record.text("clip", action.text).number("seconds", action.seconds).flag("loops", action.loops);
            return actOnEach("PlayClip", action, record);
        case Verb::PlayCutscene:
            return actOnEach("PlayCutscene", action);
        case Verb::PlayRazClip:
            return act("PlayRazClip", record.text("clip", action.text).number("seconds", action.seconds));
        }
    }

    LogicCalls& m_calls;
    const QString& m_levelName;
    const Level& m_level;
    const LogicPlan& m_plan;
    QHash<NodeId, QString> m_markers;
    std::set<QString> m_savedFlags, m_savedPowers;
};

} // namespace

ScriptClass rulesScript(const QString& levelName, const Level& level, const LogicPlan& plan, const Stage& stage) {
    LogicCalls calls;
    describeWorld(calls, level, plan, stage);
    RuleWriter writer(calls, levelName, level, plan);
    int number = 0;
    for (const LogicPlan::PlannedRule& planned : plan.rules) {
        writer.addRule(planned.rule, ++number);
    }
    writer.addCutscenes();
    writer.addWhatIsSaved();

    ScriptClass script{levelName.left(2) + '.' + levelName + "__Rules"};
    QStringList lines{"-- Written by PsyEdit from the level's rules, movers and cutscenes. Change them there.",
                      "function " + script.function() + "(Ob)",
                      "    if not Ob then",
                      "        Ob = CreateObject(" + luaString(rulesRuntime().name) + ')',
                      "    end",
                      "",
                      "    function Ob:describeRules(logic)"};
    lines.append(calls.lines());
    lines.append({"    end", "", "    return Ob", "end", ""});
    script.text = lines.join('\n').toLatin1();
    return script;
}

} // namespace psy
