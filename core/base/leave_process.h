#pragma once

namespace psy {

/// For `main` to return through, once all is saved and closed. On Windows it ends the process there and then: Windows
/// kills other threads before it unloads libraries, and MinGW's thread library may then wait for one of them for ever.
int leaveProcess(int status);

} // namespace psy
