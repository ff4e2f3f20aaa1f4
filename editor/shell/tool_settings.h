#pragma once

#include <QStringList>
#include <functional>

class QWidget;

namespace psy {

class Workspace;

/// Floats a small panel in the corner of the view for as long as one of these tools is the current one. `make` is
/// called when that first happens.
void addToolSettings(Workspace& workspace, const QStringList& toolIds, const std::function<QWidget*()>& make);
/// The same for as long as `isWanted`, which is asked whenever the function that this returns is called.
std::function<void()> addToolSettingsWhile(Workspace& workspace, const std::function<bool()>& isWanted,
                                           const std::function<QWidget*()>& make);

} // namespace psy
