#pragma once

#include "core/logic/rule_handle.h"
#include "editor/shell/property_form.h"

namespace psy {

/// Both make a form that edits whatever `handle` stands for at the time. That must outlive the form.
PropertyForm* eventForm(Workspace& workspace, const RuleHandle& handle);
/// For actions with the verb that this one has now.
PropertyForm* actionForm(Workspace& workspace, const RuleHandle& handle, Verb verb);

} // namespace psy
