#include "core/base/crash_hooks.h"

#ifdef Q_OS_WIN

#include "core/base/windows_api.h"

#include <QDir>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace psy::crash_hooks {
namespace {

Handler exceptionHandler = nullptr;

using PlaceText = std::array<char, MAX_PATH + 32>;

/// Such as "psyedit.exe+0x1a2b".
PlaceText placeOf(const void* address) {
    HMODULE module = nullptr;
    std::array<char, MAX_PATH> path{};
    if (GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                           static_cast<const char*>(address), &module)) {
        GetModuleFileNameA(module, path.data(), MAX_PATH - 1);
    }
    const char* slash = std::strrchr(path.data(), '\\');
    PlaceText text{};
    std::snprintf(text.data(), text.size(), "%s+0x%llx", slash ? slash + 1 : "",
                  reinterpret_cast<quintptr>(address) - reinterpret_cast<quintptr>(module));
    return text;
}

LONG WINAPI onUnhandledException(EXCEPTION_POINTERS* exception) {
    constexpr DWORD thrownByGcc = 0x20474343;
    const DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (code == thrownByGcc) {
        return EXCEPTION_CONTINUE_EXECUTION; // The throw then calls std::terminate, which can tell what it was.
    }
    std::array<char, 64> cause{};
    std::snprintf(cause.data(), cause.size(), "%s 0x%08lx at ",
                  code == EXCEPTION_ACCESS_VIOLATION ? "bad memory access"
                  : code == EXCEPTION_STACK_OVERFLOW ? "stack overflow"
                                                     : "exception",
                  code);
    exceptionHandler(cause.data(), placeOf(exception->ExceptionRecord->ExceptionAddress).data());
    TerminateProcess(GetCurrentProcess(), code);
    return EXCEPTION_EXECUTE_HANDLER;
}

void onAbort(int /*signal*/) {
    constexpr DWORD fatalExit = 0xC0000409;
    exceptionHandler("abort", "");
    TerminateProcess(GetCurrentProcess(), fatalExit);
}

void writeTo(HANDLE handle, QByteArrayView bytes) {
    DWORD written = 0;
    WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
}

} // namespace

Path pathOf(const QString& path) {
    return QDir::toNativeSeparators(path).toStdWString();
}

void install(Handler handler) {
    exceptionHandler = handler;
    SetUnhandledExceptionFilter(onUnhandledException);
    std::signal(SIGABRT, onAbort);
}

void reserveStack() {
    ULONG bytes = 64 << 10;
    SetThreadStackGuarantee(&bytes);
}

File::File(const Path& path)
    : m_handle(reinterpret_cast<qintptr>(
          CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, CREATE_ALWAYS, 0, nullptr))) {}

File::~File() {
    CloseHandle(reinterpret_cast<HANDLE>(m_handle));
}

void File::write(QByteArrayView bytes) const {
    writeTo(reinterpret_cast<HANDLE>(m_handle), bytes);
}

void File::writeStack() const {
    std::array<void*, 62> frames{};
    const int count = CaptureStackBackTrace(0, static_cast<DWORD>(frames.size()), frames.data(), nullptr);
    for (int frame = 0; frame < count; ++frame) {
        write(static_cast<const char*>(placeOf(frames[frame]).data()));
        write("\n");
    }
}

void printError(QByteArrayView bytes) {
    writeTo(GetStdHandle(STD_ERROR_HANDLE), bytes);
}

} // namespace psy::crash_hooks

#endif
