#pragma once

namespace psy {

class Workspace;

void addLogicPanel(Workspace& workspace);
void addRuleArrows(Workspace& workspace);

} // namespace psy
