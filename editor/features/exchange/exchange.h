#pragma once

namespace psy {

class Workspace;

void installClipCommands(Workspace& workspace);
void installLinks(Workspace& workspace);
void installOptimiseCommands(Workspace& workspace);

} // namespace psy
