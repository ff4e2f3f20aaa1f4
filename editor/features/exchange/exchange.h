#pragma once

namespace psy {

class Workspace;

void installLinks(Workspace& workspace);
void installOptimiseCommands(Workspace& workspace);

} // namespace psy
