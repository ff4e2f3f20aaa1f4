#pragma once

#include "core/base/tr.h"
#include "core/level/level.h"

/// "When this, do these". rule_kinds.h says which members each event and verb uses. Enums are saved by their number.
namespace psy {

enum class Event {
    LevelStarts,
    Enters,
    Leaves,
    /// Once for each of the subjects.
    PickupTaken,
    /// When the last of the subjects dies. One that has yet to be spawned is not dead.
    EnemiesDead,
    MoverArrives,
    /// When a count goes from the other side of the number to it or past it.
    CounterReaches,
    TimerFires,
    Respawns,
    /// Watched or skipped.
    CutsceneEnds
};

enum class Verb {
    Message,
    Sound,
    /// With no cue, the level's own music again.
    Music,
    /// A mover goes on towards its last stop, and a timer starts from nothing.
    Start,
    Stop,
    /// A mover goes the other way than it last went.
    Reverse,
    /// A mover goes to where it began, and stays there.
    SendBack,
    Show,
    Hide,
    /// Whatever some rule spawns is absent until then. Spawning what is there does nothing.
    Spawn,
    Remove,
    Checkpoint,
    Hurt,
    Heal,
    Kill,
    Teleport,
    /// From the rule's own node to the target.
    Throw,
    GivePower,
    SetFlag,
    ClearFlag,
    Count,
    ResetCounter,
    FadeOut,
    FadeIn,
    Fog,
    ClearFog,
    Wait,
    LoadLevel,
    Call,
    PlayClip,
    /// He stands still until it ends.
    PlayRazClip,
    /// It waits its turn if another is playing. The rule goes on at once.
    PlayCutscene
};

enum class Power {
    PsiBlast,
    Levitation,
    Shield,
    Clairvoyance,
    Confusion,
    Telekinesis,
    Firestarting,
    Invisibility,
    All
};
enum class Condition { Always, FlagIsSet, FlagIsClear };

struct Action {
    Verb verb = Verb::Message;
    std::vector<NodeRef> targets;
    /// The message, or the name of the cue, flag, level or function, or the path of the clip.
    QString text;
    /// The entity in another level at which Raz arrives. Empty for its start.
    QString arrival;
    float amount = 1;
    float seconds = 1;
    float fogStart = 1000, fogEnd = 8000;
    Vec3 colour = Vec3::Zero();
    Power power = Power::Levitation;
    /// Of a flag or a power: it is kept in the player's saved game.
    bool isSaved = false;
    bool loops = false;

    void fields(auto&& field) {
        field("verb", verb);
        field("targets", targets);
        field("text", text);
        field("arrival", arrival);
        field("amount", amount);
        field("seconds", seconds);
        field("fogStart", fogStart);
        field("fogEnd", fogEnd);
        field("colour", colour);
        field("power", power);
        field("isSaved", isSaved);
        field("loops", loops);
    }
    bool operator==(const Action&) const = default;
};

struct Rule {
    /// For `stop`.
    static constexpr int anyStop = -1;

    Event event = Event::LevelStarts;
    /// The triggers, pickups, enemies, movers, counters or timers that the event is about.
    std::vector<NodeRef> subjects;
    /// What a counter has to reach.
    int number = 1;
    /// Where a mover has to arrive. 0 is where it began.
    int stop = anyStop;
    /// For each time that the level is loaded. An event at which the condition fails does not use it up.
    bool once = false;
    Condition condition = Condition::Always;
    /// Flags belong to the whole level, and their names ignore case and the spaces around them: see `flagKey`.
    QString flag;
    bool isOn = true;
    /// In order. Only Wait takes time, and each firing runs on its own.
    std::vector<Action> actions;

    void fields(auto&& field) {
        field("event", event);
        field("subjects", subjects);
        field("number", number);
        field("stop", stop);
        field("once", once);
        field("condition", condition);
        field("flag", flag);
        field("isOn", isOn);
        field("actions", actions);
    }
    bool operator==(const Rule&) const = default;
};

/// A component of any node, with which its rules are copied and deleted. Those of the whole level are on the root.
struct Rules {
    static constexpr const char* key = "rules";

    std::vector<Rule> list;

    NodeIds actedOn(NodeId owner) const;
    void fields(auto&& field) { field("list", list); }
    bool operator==(const Rules&) const = default;
};

/// A component of any node, usually an editor-only one.
struct Timer {
    static constexpr const char* key = "timer";
    static constexpr const char* title = QT_TRANSLATE_NOOP("psy::Tr", "Timer");
    static constexpr float shortestSeconds = 0.05F;

    float seconds = 5;
    bool repeats = true;
    bool startsRunning = true;

    void fields(auto&& field) {
        field("seconds", seconds,
              {.label = QT_TRANSLATE_NOOP("psy::Tr", "Seconds"), .low = shortestSeconds, .dragStep = 0.05});
        field("repeats", repeats, {QT_TRANSLATE_NOOP("psy::Tr", "Repeats")});
        field("startsRunning", startsRunning, {QT_TRANSLATE_NOOP("psy::Tr", "Starts by itself")});
    }
    bool operator==(const Timer&) const = default;
};

/// A component of any node, usually an editor-only one.
struct Counter {
    static constexpr const char* key = "counter";
    static constexpr const char* title = QT_TRANSLATE_NOOP("psy::Tr", "Counter");

    int start = 0;

    void fields(auto&& field) {
        field("start", start,
              {.label = QT_TRANSLATE_NOOP("psy::Tr", "Starts at"), .low = -1e6F, .high = 1e6F, .dragStep = 0.1});
    }
    bool operator==(const Counter&) const = default;
};

/// Where a rule is kept.
struct RulePlace {
    NodeId owner = noNode;
    std::size_t index = 0;
    auto operator<=>(const RulePlace&) const = default;
};

/// Every rule, also those that are off, in the order of the hierarchy. That is the order in which one event fires them.
void forEachRule(const Level& level, const std::function<void(RulePlace, const Rule&)>& visit);
/// Null if there is none there.
const Rule* findRule(const Level& level, RulePlace place);
/// Puts it after the node's other rules.
RulePlace addRule(Level& level, NodeId owner, Rule rule);

/// The same for all spellings of one flag.
QString flagKey(const QString& name);

} // namespace psy
