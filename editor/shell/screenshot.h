#pragma once

#include <functional>

class QString;

namespace psy {

class Workspace;

/// Calls `then` once no work is left and the views are drawn.
void whenDrawn(Workspace& workspace, const std::function<void()>& then);
/// Saves the whole window as it is. Throws if it cannot.
void saveScreenshot(Workspace& workspace, const QString& path);

} // namespace psy
