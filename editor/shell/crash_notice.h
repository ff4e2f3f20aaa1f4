#pragma once

#include <QString>
#include <functional>

namespace psy {

class Workspace;

/// If there is a crash log that the user has not been told of, says where it is. `then` follows either way.
void tellOfLastCrash(Workspace& workspace, const std::function<void()>& then);
/// Opens the folder of the log and the crash logs in the system's file manager.
void showLogFolder();

} // namespace psy
