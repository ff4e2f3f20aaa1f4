#pragma once

namespace psy {

class Workspace;

/// The inspector's rows for a terrain's size and grid.
void installTerrainSection(Workspace& workspace);

} // namespace psy
