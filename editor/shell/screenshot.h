#pragma once

class QString;

namespace psy {

class Workspace;

/// Runs the event loop until no background work is left and the views are drawn.
void waitUntilDrawn(Workspace& workspace);
/// Saves the whole window once it is drawn. Throws if it cannot.
void saveScreenshot(Workspace& workspace, const QString& path);

} // namespace psy
