#pragma once

#include "editor/shell/workspace.h"

/// What the Entity and Variables sections share. `change` runs on another thread.
namespace psy {

/// One edit of those nodes that still have a script and are not locked. It starts once the caller has returned.
void changeVariables(Document& document, const NodeIds& nodes, const std::function<void(Level&, NodeId)>& change);

/// The same, once the user has clicked an object in the view or the hierarchy. The last node is the active one.
void pickForVariables(Workspace& workspace, const NodeIds& nodes,
                      const std::function<void(Level&, NodeId, NodeId picked)>& change);

} // namespace psy
