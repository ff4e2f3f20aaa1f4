#include "core/base/tr.h"
#include "core/logic/rule_edits.h"
#include "editor/features/author/place_tool.h"
#include "editor/features/features.h"
#include "editor/features/logic/logic_features.h"
#include "editor/features/logic/rule_commands.h"
#include "editor/features/logic/rules_section.h"
#include "editor/shell/inspector.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/marker_labels.h"

namespace psy {
namespace {

bool isLogicNode(const Node& node) {
    return node.kind() == NodeKind::Helper &&
           (node.components.has<Rules>() || node.components.has<Timer>() || node.components.has<Counter>());
}

QString logicLabel(const Node& node) {
    if (const auto* timer = node.components.find<Timer>()) {
        return (timer->repeats ? Tr::tr("%1: every %2 s") : Tr::tr("%1: after %2 s"))
            .arg(node.name(), formatNumber(timer->seconds, 2));
    }
    const auto* counter = node.components.find<Counter>();
    return counter ? Tr::tr("%1: from %2").arg(node.name(), QString::number(counter->start)) : node.name();
}

void addLogicNodeTool(Workspace& workspace, const QString& name, const QString& label, LogicNode kind) {
    constexpr float lift = 100;
    const auto add = [kind](Level& level, NodeId near, const Vec3& at) { return addLogicNode(level, near, at, kind); };
    workspace.addTool({"add." + name, label, Menu::Add, 3, {}, "kind-" + name},
                      toolOf<PlaceTool>(std::make_shared<Placeable>(placeablePoint(label, lift, add))));
}

} // namespace

void installLogic(Workspace& workspace) {
    auto* section = new RulesSection(workspace);
    workspace.inspector().addSection(Tr::tr("Rules"), 25).addRow({}, section, [section] { return section->refresh(); });
    workspace.actions().add({"object.addRule", Tr::tr("Add Rule"), Menu::Object, 7},
                            [&workspace] { addRuleToSelection(workspace); });
    addLogicNodeTool(workspace, "logic", Tr::tr("Logic"), LogicNode::Logic);
    addLogicNodeTool(workspace, "timer", Tr::tr("Timer"), LogicNode::Timer);
    addLogicNodeTool(workspace, "counter", Tr::tr("Counter"), LogicNode::Counter);
    addLogicPanel(workspace);
    addRuleArrows(workspace);
    workspace.addSketcher([&workspace, shown = workspace.actions().find("show.icons")](Sketch& sketch) {
        if (shown->isChecked()) {
            sketchMarkerLabels(sketch, workspace.views(), isLogicNode, logicLabel);
        }
    });
}

} // namespace psy
