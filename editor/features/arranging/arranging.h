#pragma once

namespace psy {

class Workspace;

void installGroupCommands(Workspace& workspace);
/// What shows that the user is inside a group, and the double click that goes there.
void installInsideGroups(Workspace& workspace);
void installAlignCommands(Workspace& workspace);
void installSelectSimilar(Workspace& workspace);

} // namespace psy
