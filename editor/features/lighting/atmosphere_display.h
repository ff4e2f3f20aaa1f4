#pragma once

namespace psy {

class Workspace;

/// Shows each level's sky and fog in its views, under Show > Sky and Fog.
void installAtmosphereDisplay(Workspace& workspace);

} // namespace psy
