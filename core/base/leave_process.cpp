#include "core/base/leave_process.h"

#include "core/base/windows_api.h"

#include <cstdio>

namespace psy {

int leaveProcess(int status) {
#ifdef Q_OS_WIN
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), status);
#endif
    return status;
}

} // namespace psy
