#pragma once

#include "core/logic/rules.h"

/// One description of each event and verb, which the inspector, the checks and the level's Lua all go by.
namespace psy {

/// What the subjects of an event, or the targets of a verb, have to be.
enum class Role {
    None,
    Trigger,
    /// An entity, or a mesh, which Raz then takes by touching it.
    Pickup,
    /// An entity.
    Enemy,
    Mover,
    MoverOrTimer,
    Timer,
    Counter,
    /// A mesh with all that is under it, or an entity.
    Thing,
    /// Anything but a domain: only its position and heading count. There is one.
    Place,
    Cutscene
};

bool suits(const Node& node, Role role);
/// Such as "a trigger".
QString roleLabel(Role role);
/// The nodes among `refs` that exist and suit, each once. A domain stands for the meshes and entities directly in it
/// that suit, and a group for the triggers under it.
NodeIds resolve(const Level& level, std::span<const NodeRef> refs, Role role);

/// A member of Action, other than its targets, that a verb uses.
struct Parameter {
    /// What a text names.
    enum class Names { Nothing, Sound, Music, Flag, Level, Function, Clip };

    std::variant<QString Action::*, float Action::*, Vec3 Action::*, Power Action::*, bool Action::*> member;
    FieldHint hint;
    Names names = Names::Nothing;
    /// The action does nothing while this text is empty.
    bool isNeeded = false;
};

struct EventKind {
    /// Both are marked with QT_TRANSLATE_NOOP. In the sentence, %1 stands for the subjects.
    const char *label, *sentence;
    Role role = Role::None;
};

struct VerbKind {
    /// In the sentence, %1, %2… stand for the targets, if it has any, and then for the parameters.
    const char *label, *sentence;
    Role role = Role::None;
    std::vector<Parameter> parameters;
};

/// In the order of the enums.
std::span<const EventKind> eventKinds();
std::span<const VerbKind> verbKinds();
/// A file may hold any number. The kind of an unknown one says so, and has no role and no parameter.
const EventKind& kindOf(Event event);
const VerbKind& kindOf(Verb verb);
QStringList powerLabels();

/// With the values that a designer would want to start from.
Action newAction(Verb verb, const NodeIds& targets = {});
std::vector<NodeRef> refsTo(const NodeIds& ids);

/// Plain text, such as "Raz enters plate (once)" and "Start door".
QString describeEvent(const Level& level, const Rule& rule);
QString describeAction(const Level& level, const Action& action);
/// The event and all the actions on one line.
QString describeRule(const Level& level, const Rule& rule);

} // namespace psy
