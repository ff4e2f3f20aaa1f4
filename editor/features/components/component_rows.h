#pragma once

#include "editor/shell/property_form.h"

namespace psy {

/// Adds a row for each labelled member of a component. The rows are for the nodes that `applies` accepts, and show the
/// defaults for one that lacks the component. With no `applies`, it is the level's component.
void addComponentRows(Workspace& workspace, PropertyForm& form, const ComponentType& type,
                      const std::function<bool(const Node&)>& applies = {});

} // namespace psy
