#pragma once

#include "editor/features/components/component_field.h"
#include "editor/shell/property_form.h"

namespace psy {

/// The objects that a reference of the one selected node names, with buttons to pick and to remove them.
void addReferenceRow(Workspace& workspace, PropertyForm& form, const QString& label, const ComponentField& field,
                     const std::function<bool(const Node&)>& applies);

} // namespace psy
