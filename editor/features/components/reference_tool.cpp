#include "editor/features/components/reference_tool.h"

#include "core/base/tr.h"

namespace psy {

void ReferenceTool::start(Document& document, NodeId owner, const ComponentField& field) {
    auto& views = document.state<Views>();
    views.useTool("reference", toolOf<ReferenceTool>());
    auto& tool = static_cast<ReferenceTool&>(views.tool());
    tool.m_owner = owner;
    tool.m_field = field;
}

void ReferenceTool::activate() {
    QObject& listener = m_listener.emplace();
    QObject::connect(&m_document, &Document::selectionChanged, &listener, [this] { takeSelection(); });
    // What an edit or an undo selects was not picked.
    QObject::connect(&m_document, &Document::committedChanged, &listener,
                     [this] { m_document.state<Views>().leaveTool(); });
}

bool ReferenceTool::keyPressed(const KeyInput& key) {
    if (wantsKey(key)) {
        m_document.state<Views>().leaveTool();
    }
    return false;
}

QString ReferenceTool::hint() const {
    return Tr::tr("Click an object in the view or the hierarchy, or drag round several · Esc: cancel");
}

void ReferenceTool::takeSelection() {
    NodeIds picked = m_document.selection();
    std::erase(picked, m_owner);
    m_document.state<Views>().leaveTool();
    m_document.editSoon(Tr::tr("Pick Objects"), [picked, owner = m_owner, field = m_field](Edit& edit) {
        if (!edit.level.find(owner)) {
            return;
        }
        const NodeIds before = field.targets(edit.level, edit.level[owner]);
        NodeIds targets = before;
        const QSet<NodeId> known(before.begin(), before.end());
        std::ranges::copy_if(picked, std::back_inserter(targets), [&](NodeId id) { return !known.contains(id); });
        if (targets != before) {
            field.setTargets(edit.level, owner, targets);
        }
        edit.selection = {owner};
    });
}

} // namespace psy
