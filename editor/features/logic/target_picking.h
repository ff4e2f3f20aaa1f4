#pragma once

#include "core/logic/rule_handle.h"

class QWidget;

/// The ways to give a rule its subjects, or an action its targets. Each adds to those that it has, but takes the place
/// of the rule's own node if that is the only one, since that is only what it started from.
namespace psy {

class Workspace;

/// Such as "Pick a trigger".
QString pickPrompt(Role role);
/// By the next click in the view or the hierarchy. Shift keeps the rule's own node, and goes on picking.
void pickTargets(Workspace& workspace, const RuleHandle& handle);
/// From a list, with a search field, of all that suit.
void chooseTarget(Workspace& workspace, QWidget& under, const RuleHandle& handle);

} // namespace psy
