#pragma once

#include <QString>
#include <optional>

/// A crash leaves one text file for the user to send: the version, the system, the cause, the stack and the last
/// messages.
namespace psy {

/// Call after setUpProcess. `details` are further lines about this computer. Calling again replaces them.
void watchForCrashes(const QString& details = {});
/// Lets the log be written even when this thread has run out of stack. It is cheap to call again.
void prepareThreadForCrashes();
/// Keeps a message for the log, which holds the last few thousand bytes of them.
void rememberForCrashLog(QByteArrayView line);
/// Writes the log, for a failure from which the caller will not return. Only the first call counts.
void writeCrashLog(const char* cause, const char* detail = "");

/// The path of the newest crash log, the first time that it is asked for.
std::optional<QString> takeNewCrashLog();

} // namespace psy
