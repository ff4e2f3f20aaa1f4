#include "editor/tools/open_group.h"

#include "core/base/tr.h"
#include "core/level/group_edits.h"
#include "core/level/holders.h"
#include "core/level/queries.h"

namespace psy {

OpenGroup::OpenGroup(Document& document) : m_document(document) {
    connect(&document, &Document::selectionChanged, this, &OpenGroup::followSelection);
    connect(&document, &Document::committedChanged, this, &OpenGroup::followSelection);
    followSelection();
}

NodeId OpenGroup::id() const {
    const Node* node = m_document.level().find(m_id);
    return node && isGroup(*node) ? m_id : noNode;
}

NodeId OpenGroup::selectable(NodeId node) const {
    return selectableAt(m_document.level(), node, id());
}

NodeIds OpenGroup::selectables(const NodeIds& nodes) const {
    const Level& level = m_document.level();
    const NodeId open = id();
    const auto isInside = [&](NodeId node) { return isWithin(level, node, open); };
    const bool staysInside = open != noNode && std::ranges::any_of(nodes, isInside);
    NodeIds found;
    QSet<NodeId> seen;
    for (const NodeId node : nodes) {
        const NodeId top = selectableAt(level, node, open);
        if ((!staysInside || isInside(node)) && !seen.contains(top)) {
            seen.insert(top);
            found.push_back(top);
        }
    }
    return found;
}

void OpenGroup::enter(NodeId group, const NodeIds& selection) {
    set(group);
    m_document.select(selection);
}

void OpenGroup::leave() {
    if (const NodeId left = id(); left != noNode) {
        set(groupAbove(m_document.level(), left));
        m_document.select({left});
    }
}

void OpenGroup::followSelection() {
    const Level& level = m_document.level();
    const NodeIds& selection = m_document.selection();
    NodeId group = id();
    if (!selection.empty()) {
        // A group that draws something, such as a trunk with its boughs, is one of its own parts.
        const NodeId ownPart = group != noNode && !level[group].extent.isEmpty() ? group : noNode;
        const auto isInside = [&](NodeId node) {
            return node == group ? node == ownPart : isWithin(level, node, group);
        };
        group = selection.front() == ownPart ? ownPart : groupAbove(level, selection.front());
        while (group != noNode && !std::ranges::all_of(selection, isInside)) {
            group = groupAbove(level, group);
        }
    }
    set(group);
}

void OpenGroup::set(NodeId group) {
    if (std::exchange(m_id, group) != group) {
        Q_EMIT changed();
    }
}

EditFunction intoOpenGroup(Document& document, EditFunction add) {
    const NodeId group = document.state<OpenGroup>().id();
    if (group == noNode) {
        return add;
    }
    return [group, add = std::move(add)](Edit& edit) {
        const NodeId firstNew = edit.level.idLimit();
        add(edit);
        if (edit.level.find(group)) {
            // A pasted holder gives way to what is on it.
            edit.selection = withoutHolders(edit.level, edit.selection);
            edit.notes += adoptNewNodes(edit.level, group, firstNew);
        }
    };
}

QString withGroupHint(const Document& document, const QString& hint) {
    const bool isOneGroup = document.selection().size() == 1 && isGroup(*document.activeNode());
    return isOneGroup ? Tr::tr("Double-click: go inside the group · %1").arg(hint) : hint;
}

} // namespace psy
