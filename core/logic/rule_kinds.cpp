#include "core/logic/rule_kinds.h"

#include "core/author/entity_classes.h"
#include "core/level/queries.h"
#include "core/logic/cutscene.h"

namespace psy {

bool suits(const Node& node, Role role) {
    switch (role) {
    case Role::Trigger:
        return node.kind() == NodeKind::Trigger;
    case Role::Pickup:
    case Role::Thing:
        return node.kind() == NodeKind::Entity || node.kind() == NodeKind::Mesh;
    case Role::Enemy:
        return node.kind() == NodeKind::Entity;
    case Role::Mover:
        return node.mesh() && node.components.has<Mover>();
    case Role::MoverOrTimer:
        return suits(node, Role::Mover) || suits(node, Role::Timer);
    case Role::Timer:
        return node.components.has<Timer>();
    case Role::Counter:
        return node.components.has<Counter>();
    case Role::Place:
        return node.kind() != NodeKind::Domain;
    case Role::Cutscene:
        return node.components.has<Cutscene>();
    case Role::None:
        break;
    }
    return false;
}

QString roleLabel(Role role) {
    // In the order of Role.
    const std::array labels{QString(),          Tr::tr("a trigger"), Tr::tr("a pickup or a mesh"),
                            Tr::tr("an enemy"), Tr::tr("a mover"),   Tr::tr("a mover or a timer"),
                            Tr::tr("a timer"),  Tr::tr("a counter"), Tr::tr("a mesh or an entity"),
                            Tr::tr("a place"),  Tr::tr("a cutscene")};
    return labels[static_cast<std::size_t>(role)];
}

NodeIds resolve(const Level& level, std::span<const NodeRef> refs, Role role) {
    NodeIds ids;
    QSet<NodeId> taken;
    const auto take = [&](const Node& node) {
        if (suits(node, role) && !taken.contains(node.id)) {
            taken.insert(ids.emplace_back(node.id));
        }
    };
    for (const NodeRef ref : refs) {
        const Node* node = level.find(ref.id);
        if (!node) {
            continue;
        }
        if (role == Role::Trigger) {
            level.forEach(take, ref.id);
        } else if (node->kind() == NodeKind::Domain && role != Role::Place && !suits(*node, role)) {
            for (const NodeId child : *node->children) {
                // A locator among the enemies would never die.
                const EntityClass* known = role == Role::Enemy ? classOf(level[child]) : nullptr;
                if (!known || known->category == EntityClass::Category::Enemies) {
                    take(level[child]);
                }
            }
        } else {
            take(*node);
        }
    }
    ids.resize(role == Role::Place ? std::min<std::size_t>(ids.size(), 1) : ids.size());
    return ids;
}

std::span<const EventKind> eventKinds() {
    static const std::vector<EventKind> kinds{
        {QT_TRANSLATE_NOOP("psy::Tr", "The level starts"), QT_TRANSLATE_NOOP("psy::Tr", "The level starts")},
        {QT_TRANSLATE_NOOP("psy::Tr", "Raz enters a trigger"), QT_TRANSLATE_NOOP("psy::Tr", "Raz enters %1"),
         Role::Trigger},
        {QT_TRANSLATE_NOOP("psy::Tr", "Raz leaves a trigger"), QT_TRANSLATE_NOOP("psy::Tr", "Raz leaves %1"),
         Role::Trigger},
        {QT_TRANSLATE_NOOP("psy::Tr", "A pickup is taken"), QT_TRANSLATE_NOOP("psy::Tr", "Raz takes %1"), Role::Pickup},
        {QT_TRANSLATE_NOOP("psy::Tr", "Enemies are all dead"), QT_TRANSLATE_NOOP("psy::Tr", "All are dead: %1"),
         Role::Enemy},
        {QT_TRANSLATE_NOOP("psy::Tr", "A mover arrives"), QT_TRANSLATE_NOOP("psy::Tr", "%1 arrives"), Role::Mover},
        {QT_TRANSLATE_NOOP("psy::Tr", "A counter reaches a number"), QT_TRANSLATE_NOOP("psy::Tr", "%1 reaches %2"),
         Role::Counter},
        {QT_TRANSLATE_NOOP("psy::Tr", "A timer fires"), QT_TRANSLATE_NOOP("psy::Tr", "%1 fires"), Role::Timer},
        {QT_TRANSLATE_NOOP("psy::Tr", "Raz respawns"), QT_TRANSLATE_NOOP("psy::Tr", "Raz respawns")},
        {QT_TRANSLATE_NOOP("psy::Tr", "A cutscene ends"), QT_TRANSLATE_NOOP("psy::Tr", "%1 ends"), Role::Cutscene},
    };
    return kinds;
}

std::span<const VerbKind> verbKinds() {
    using Names = Parameter::Names;
    static const Parameter seconds{&Action::seconds, {QT_TRANSLATE_NOOP("psy::Tr", "Seconds"), 0, 3600, 0.02}};
    static const Parameter health{&Action::amount, {QT_TRANSLATE_NOOP("psy::Tr", "Health"), 0, 1000, 0.05}};
    static const Parameter colour{&Action::colour, {.label = QT_TRANSLATE_NOOP("psy::Tr", "Colour"), .isColour = true}};
    static const Parameter saved{&Action::isSaved, {QT_TRANSLATE_NOOP("psy::Tr", "Keep in the saved game")}};
    static const Parameter flag{&Action::text, {QT_TRANSLATE_NOOP("psy::Tr", "Flag")}, Names::Flag, true};
    static const Parameter clip{&Action::text, {QT_TRANSLATE_NOOP("psy::Tr", "Animation")}, Names::Clip, true};
    static const Parameter blend{&Action::seconds, {QT_TRANSLATE_NOOP("psy::Tr", "Blend seconds"), 0, 10, 0.01}};
    static const std::vector<VerbKind> kinds{
        {QT_TRANSLATE_NOOP("psy::Tr", "Show a message"),
         QT_TRANSLATE_NOOP("psy::Tr", "Say “%1”"),
         Role::None,
         {{&Action::text, {QT_TRANSLATE_NOOP("psy::Tr", "Text")}, Names::Nothing, true}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Play a sound"),
         QT_TRANSLATE_NOOP("psy::Tr", "Play %1"),
         Role::None,
         {{&Action::text, {QT_TRANSLATE_NOOP("psy::Tr", "Sound")}, Names::Sound, true}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Change the music"),
         QT_TRANSLATE_NOOP("psy::Tr", "Change the music to %1"),
         Role::None,
         {{&Action::text, {QT_TRANSLATE_NOOP("psy::Tr", "Music")}, Names::Music, false}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Start a mover or timer"), QT_TRANSLATE_NOOP("psy::Tr", "Start %1"),
         Role::MoverOrTimer},
        {QT_TRANSLATE_NOOP("psy::Tr", "Stop a mover or timer"), QT_TRANSLATE_NOOP("psy::Tr", "Stop %1"),
         Role::MoverOrTimer},
        {QT_TRANSLATE_NOOP("psy::Tr", "Reverse a mover"), QT_TRANSLATE_NOOP("psy::Tr", "Reverse %1"), Role::Mover},
        {QT_TRANSLATE_NOOP("psy::Tr", "Send a mover back"), QT_TRANSLATE_NOOP("psy::Tr", "Send %1 back"), Role::Mover},
        {QT_TRANSLATE_NOOP("psy::Tr", "Show something"), QT_TRANSLATE_NOOP("psy::Tr", "Show %1"), Role::Thing},
        {QT_TRANSLATE_NOOP("psy::Tr", "Hide something"), QT_TRANSLATE_NOOP("psy::Tr", "Hide %1"), Role::Thing},
        {QT_TRANSLATE_NOOP("psy::Tr", "Spawn something"), QT_TRANSLATE_NOOP("psy::Tr", "Spawn %1"), Role::Thing},
        {QT_TRANSLATE_NOOP("psy::Tr", "Remove something"), QT_TRANSLATE_NOOP("psy::Tr", "Remove %1"), Role::Thing},
        {QT_TRANSLATE_NOOP("psy::Tr", "Set the checkpoint"), QT_TRANSLATE_NOOP("psy::Tr", "Set the checkpoint at %1"),
         Role::Place},
        {QT_TRANSLATE_NOOP("psy::Tr", "Hurt Raz"),
         QT_TRANSLATE_NOOP("psy::Tr", "Hurt Raz by %1"),
         Role::None,
         {health}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Heal Raz"),
         QT_TRANSLATE_NOOP("psy::Tr", "Heal Raz by %1"),
         Role::None,
         {health}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Kill Raz"), QT_TRANSLATE_NOOP("psy::Tr", "Kill Raz")},
        {QT_TRANSLATE_NOOP("psy::Tr", "Teleport Raz"), QT_TRANSLATE_NOOP("psy::Tr", "Teleport Raz to %1"), Role::Place},
        {QT_TRANSLATE_NOOP("psy::Tr", "Throw Raz"),
         QT_TRANSLATE_NOOP("psy::Tr", "Throw Raz to %1 in %2 s"),
         Role::Place,
         {{&Action::seconds, {QT_TRANSLATE_NOOP("psy::Tr", "Seconds"), 0.1F, 10, 0.02}}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Give a power"),
         QT_TRANSLATE_NOOP("psy::Tr", "Give %1"),
         Role::None,
         {{&Action::power, {QT_TRANSLATE_NOOP("psy::Tr", "Power")}}, saved}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Set a flag"),
         QT_TRANSLATE_NOOP("psy::Tr", "Set the flag %1"),
         Role::None,
         {flag, saved}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Clear a flag"),
         QT_TRANSLATE_NOOP("psy::Tr", "Clear the flag %1"),
         Role::None,
         {flag}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Add to a counter"),
         QT_TRANSLATE_NOOP("psy::Tr", "Add %2 to %1"),
         Role::Counter,
         {{&Action::amount, {QT_TRANSLATE_NOOP("psy::Tr", "Add"), -1e6F, 1e6F, 0.1}}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Reset a counter"), QT_TRANSLATE_NOOP("psy::Tr", "Reset %1"), Role::Counter},
        {QT_TRANSLATE_NOOP("psy::Tr", "Fade out"),
         QT_TRANSLATE_NOOP("psy::Tr", "Fade out in %1 s"),
         Role::None,
         {seconds, colour}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Fade in"),
         QT_TRANSLATE_NOOP("psy::Tr", "Fade in over %1 s"),
         Role::None,
         {seconds}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Set fog"),
         QT_TRANSLATE_NOOP("psy::Tr", "Set fog from %1 to %2"),
         Role::None,
         {{&Action::fogStart, {QT_TRANSLATE_NOOP("psy::Tr", "Begins at"), 0, 1e6F, 10}},
          {&Action::fogEnd, {QT_TRANSLATE_NOOP("psy::Tr", "Thickest at"), 0, 1e6F, 10}},
          colour}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Clear the fog"), QT_TRANSLATE_NOOP("psy::Tr", "Clear the fog")},
        {QT_TRANSLATE_NOOP("psy::Tr", "Wait"), QT_TRANSLATE_NOOP("psy::Tr", "Wait %1 s"), Role::None, {seconds}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Load a level"),
         QT_TRANSLATE_NOOP("psy::Tr", "Load the level %1"),
         Role::None,
         {{&Action::text, {QT_TRANSLATE_NOOP("psy::Tr", "Level")}, Names::Level, true},
          {&Action::arrival, {QT_TRANSLATE_NOOP("psy::Tr", "Arrive at")}, Names::Nothing, false}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Call my script"),
         QT_TRANSLATE_NOOP("psy::Tr", "Call %1"),
         Role::None,
         {{&Action::text, {QT_TRANSLATE_NOOP("psy::Tr", "Function")}, Names::Function, true}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Play a clip"),
         QT_TRANSLATE_NOOP("psy::Tr", "Play %2 on %1"),
         Role::Thing,
         {clip, blend, {&Action::loops, {QT_TRANSLATE_NOOP("psy::Tr", "Loop")}}}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Play a clip on Raz"),
         QT_TRANSLATE_NOOP("psy::Tr", "Play %1 on Raz"),
         Role::None,
         {clip, blend}},
        {QT_TRANSLATE_NOOP("psy::Tr", "Play a cutscene"), QT_TRANSLATE_NOOP("psy::Tr", "Play %1"), Role::Cutscene},
    };
    return kinds;
}

namespace {

template <class Kind>
const Kind& kindAt(std::span<const Kind> kinds, auto number) {
    static constexpr const char* label = QT_TRANSLATE_NOOP("psy::Tr", "(from a newer PsyEdit)");
    static const Kind unknown{label, label};
    return static_cast<std::size_t>(number) < kinds.size() ? kinds[static_cast<std::size_t>(number)] : unknown;
}

} // namespace

const EventKind& kindOf(Event event) {
    return kindAt(eventKinds(), event);
}

const VerbKind& kindOf(Verb verb) {
    return kindAt(verbKinds(), verb);
}

QStringList powerLabels() {
    return {Tr::tr("PSI Blast"),    Tr::tr("Levitation"),   Tr::tr("Shield"),
            Tr::tr("Clairvoyance"), Tr::tr("Confusion"),    Tr::tr("Telekinesis"),
            Tr::tr("Pyrokinesis"),  Tr::tr("Invisibility"), Tr::tr("Every power")};
}

Action newAction(Verb verb, const NodeIds& targets) {
    Action action{verb, refsTo(targets)};
    if (verb == Verb::Fog) {
        action.colour = {0.45F, 0.5F, 0.6F};
    } else if (verb == Verb::Sound) {
        action.text = "ArrowheadPop";
    } else if (verb == Verb::PlayClip || verb == Verb::PlayRazClip) {
        action.seconds = 0.2F;
    }
    return action;
}

std::vector<NodeRef> refsTo(const NodeIds& ids) {
    std::vector<NodeRef> refs;
    std::ranges::transform(ids, std::back_inserter(refs), [](NodeId id) { return NodeRef{id}; });
    return refs;
}

} // namespace psy
