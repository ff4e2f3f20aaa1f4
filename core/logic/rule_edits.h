#pragma once

#include "core/logic/rule_kinds.h"

/// What rules and actions start from, and what they keep as a designer changes them.
namespace psy {

/// With the event that goes with what the node is, and no action.
Rule newRuleFor(const Level& level, NodeId owner);
/// Keeps the subjects that still suit. With none left, the owner is the subject if it suits.
void setEvent(const Level& level, NodeId owner, Rule& rule, Event event);
/// It targets the owner where that makes sense.
Action newActionFor(const Level& level, NodeId owner, const Rule& rule, Verb verb);
/// `fresh`, with the targets and values of `old` that mean the same to its verb.
Action carriedOver(const Level& level, const Action& old, Action fresh);

/// What a click on a node means: itself or the nearest group above it that suits, else `noNode`.
NodeId nearestSuiting(const Level& level, NodeId id, Role role);
/// In the order of the hierarchy.
NodeIds nodesSuiting(const Level& level, Role role);
/// Adds each once, and drops those that are deleted. A role that has one target keeps only the last.
void addTargets(const Level& level, std::vector<NodeRef>& refs, Role role, const NodeIds& picked);

/// The flags that rules set, clear or ask about, each in one spelling, sorted.
QStringList flagNames(const Level& level);

enum class LogicNode { Logic, Timer, Counter };
/// An editor-only node with a first rule, in the domain at or above `near`.
NodeId addLogicNode(Level& level, NodeId near, const Vec3& position, LogicNode kind);

} // namespace psy
