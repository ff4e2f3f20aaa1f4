#pragma once

#include "editor/shell/property_form.h"

namespace psy {

/// A row for each variable whose meaning is known. It shows while an entity whose class has that variable is selected.
void addVariableRows(Workspace& workspace, PropertyForm& form);

} // namespace psy
