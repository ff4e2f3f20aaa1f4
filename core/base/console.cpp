#include "core/base/console.h"

#include "core/base/windows_api.h"

#include <QCoreApplication>
#include <cstdio>

namespace psy {

#ifdef Q_OS_WIN

bool printLine(Stream stream, const QString& text) {
    const DWORD which = stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
    // A program with windows gets no console. It only borrows one, since closing that would end it.
    const bool borrows = GetFileType(GetStdHandle(which)) == FILE_TYPE_UNKNOWN && AttachConsole(ATTACH_PARENT_PROCESS);
    const HANDLE handle = borrows ? CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, nullptr,
                                                OPEN_EXISTING, 0, nullptr)
                                  : GetStdHandle(which);
    const QString line = text + '\n';
    DWORD unused = 0;
    const bool isWritten =
        GetConsoleMode(handle, &unused)
            ? WriteConsoleW(handle, line.utf16(), static_cast<DWORD>(line.size()), &unused, nullptr)
            : [&, bytes = line.toUtf8()] {
                  return WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &unused, nullptr);
              }();
    if (borrows) {
        CloseHandle(handle);
        FreeConsole();
        SetStdHandle(which, nullptr);
    }
    return isWritten;
}

QStringList programArguments() {
    QStringList arguments = QCoreApplication::arguments();
    // "C:\My Games\" arrives with a quote for its last backslash, and no file's name can hold one.
    if (arguments.back().endsWith('"')) {
        arguments.back().chop(1);
    }
    return arguments;
}

#else

bool printLine(Stream stream, const QString& text) {
    FILE* file = stream == Stream::Output ? stdout : stderr;
    const QByteArray line = text.toUtf8() + '\n';
    return std::fwrite(line.data(), line.size(), 1, file) == 1 && std::fflush(file) == 0;
}

QStringList programArguments() {
    return QCoreApplication::arguments();
}

#endif

} // namespace psy
