#pragma once

#include <QString>
#include <filesystem>

/// What the crash log needs of the system. File and printError take no memory from the heap.
namespace psy::crash_hooks {

using Path = std::filesystem::path::string_type;
Path pathOf(const QString& path);

using Handler = void (*)(const char* cause, const char* detail);
/// The process ends as a crash once the handler has returned.
void install(Handler handler);
/// Sets stack aside for the handler on this thread.
void reserveStack();

class File {
public:
    explicit File(const Path& path);
    ~File();

    void write(QByteArrayView bytes) const;
    /// A line for each call that led here: a module, and an offset in it.
    void writeStack() const;

private:
    qintptr m_handle;
};

void printError(QByteArrayView bytes);

} // namespace psy::crash_hooks
