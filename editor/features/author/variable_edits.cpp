#include "editor/features/author/variable_edits.h"

#include "core/author/place_edits.h"
#include "core/base/tr.h"
#include "editor/document/selection_edits.h"
#include "editor/features/components/reference_tool.h"
#include "editor/shell/viewport.h"

namespace psy {

void changeVariables(Document& document, const NodeIds& nodes, const std::function<void(Level&, NodeId)>& change) {
    document.editSoon(Tr::tr("Set Variables"), [nodes, change](Edit& edit) {
        NodeIds scripted = nodes;
        std::erase_if(scripted, [&](NodeId id) { return !edit.level.find(id) || !scriptOf(edit.level[id]); });
        for (const NodeId id : movableNodes(edit.level, scripted)) {
            change(edit.level, id);
        }
    });
}

void pickForVariables(Workspace& workspace, const NodeIds& nodes,
                      const std::function<void(Level&, NodeId, NodeId picked)>& change) {
    Document& document = workspace.document();
    const auto take = [&document, nodes, change](const NodeIds& picked, Qt::KeyboardModifiers) {
        changeVariables(document, nodes, [change, target = picked.back()](Level& level, NodeId id) {
            if (level.find(target)) {
                change(level, id, target);
            }
        });
    };
    ReferenceTool::start(document, {.owner = nodes.back(),
                                    .hint = Tr::tr("Click an object in the view or the hierarchy · Esc: cancel"),
                                    .prompt = Tr::tr("Click an object"),
                                    .meant = [](const Level&, NodeId id) { return id; },
                                    .take = take});
    workspace.viewport().setFocus();
}

} // namespace psy
