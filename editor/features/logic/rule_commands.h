#pragma once

#include "core/logic/rule_handle.h"
#include "core/logic/rule_index.h"

/// What the inspector's cards, the Logic panel and the arrows share.
namespace psy {

class Document;
class Workspace;

/// Of the committed level. It is made when it is first asked for after a change.
std::shared_ptr<const RuleIndex> ruleIndexOf(Document& document);

/// As `describeRule`, but says so if it has no action yet.
QString ruleSentence(const Level& level, const Rule& rule);
QString faultsToolTip(const QStringList& faults);

void switchRule(Document& document, const RuleHandle& handle, bool on);
/// To the active node, or else to the whole level. Then it opens its card.
void addRuleToSelection(Workspace& workspace);
/// Selects the node that keeps the rule, and shows its card open.
void openRule(Workspace& workspace, RulePlace place);

} // namespace psy
