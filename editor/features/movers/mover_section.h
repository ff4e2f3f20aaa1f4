#pragma once

namespace psy {

class PropertyForm;
class Workspace;

/// The inspector's Mover section. The commands must be there already.
void addMoverSection(Workspace& workspace);

/// Its parts, in their order.
void addMoverWayRows(PropertyForm& form);
void addMoverTimingRows(PropertyForm& form);
void addStopRows(Workspace& workspace, PropertyForm& form);

} // namespace psy
