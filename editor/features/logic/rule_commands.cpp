#include "editor/features/logic/rule_commands.h"

#include "core/base/tr.h"
#include "core/logic/rule_edits.h"
#include "editor/features/logic/rules_section.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

namespace psy {
namespace {

struct KeptRuleIndex {
    std::shared_ptr<const RuleIndex> index;
};

} // namespace

std::shared_ptr<const RuleIndex> ruleIndexOf(Document& document) {
    std::shared_ptr<const RuleIndex>& index = document.state<KeptRuleIndex>().index;
    if (!index || !document.committed().isSameAs(index->level())) {
        index = std::make_shared<const RuleIndex>(document.committed());
    }
    return index;
}

QString ruleSentence(const Level& level, const Rule& rule) {
    return describeRule(level, rule) + (rule.actions.empty() ? Tr::tr("(no action yet)") : QString());
}

QString faultsToolTip(const QStringList& faults) {
    constexpr qsizetype mostLines = 8;
    return plainToolTip(faults.mid(0, mostLines).join('\n'));
}

void switchRule(Document& document, const RuleHandle& handle, bool on) {
    document.editSoon(on ? Tr::tr("Turn Rule On") : Tr::tr("Turn Rule Off"), [handle, on](Edit& edit) {
        handle.changeRule(edit.level, [on](Rule& rule) { rule.isOn = on; });
    });
}

void addRuleToSelection(Workspace& workspace) {
    workspace.commitTyping();
    Document& document = workspace.document();
    const NodeId owner = document.activeNode() ? document.activeNode()->id : rootNode;
    const auto add = [owner](Edit& edit) {
        changeRules(edit.level, owner, [&](std::vector<Rule>& list) { list.push_back(newRuleFor(edit.level, owner)); });
        edit.selection = {owner};
    };
    document.edit(Tr::tr("Add Rule"), add, Document::Repeatable::No, [&workspace, &document, owner] {
        if (document.isCurrent()) {
            openRule(workspace, {owner, document.committed()[owner].components.find<Rules>()->list.size() - 1});
        }
    });
}

void openRule(Workspace& workspace, RulePlace place) {
    Document& document = workspace.document();
    if (!findRule(document.committed(), place)) {
        return;
    }
    document.select({place.owner});
    workspace.showPanel("inspector");
    workspace.inspector().findChild<RulesSection*>()->open(place);
}

} // namespace psy
