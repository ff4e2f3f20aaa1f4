#pragma once

#include "editor/document/document.h"

namespace psy {

/// A state of the document: the group that the user is inside. It follows the selection, to the innermost group that
/// holds all of it, and stays while nothing is selected.
class OpenGroup : public QObject {
    Q_OBJECT

public:
    explicit OpenGroup(Document& document);

    /// noNode outside all groups.
    NodeId id() const;
    /// What a click on the node selects.
    NodeId selectable(NodeId node) const;
    /// The same for several, each once and in order. If any lie in the open group, the others are left out.
    NodeIds selectables(const NodeIds& nodes) const;

    /// `selection` lies in the group.
    void enter(NodeId group, const NodeIds& selection = {});
    /// Goes out by one level, and selects the group that it leaves.
    void leave();
    void leaveAll() { set(noNode); }

Q_SIGNALS:
    void changed();

private:
    void followSelection();
    void set(NodeId group);

    Document& m_document;
    NodeId m_id = noNode;
};

/// The same edit, after which what it has added lies in the group that is open now.
EditFunction intoOpenGroup(Document& document, EditFunction add);

/// A tool's hint, which tells of the double click while a group is selected.
QString withGroupHint(const Document& document, const QString& hint);

} // namespace psy
