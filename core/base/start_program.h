#pragma once

#include <QStringList>

namespace psy {

/// Starts a program that outlives this one, and returns whether it could. On Windows that may be anything that the Run
/// box takes, such as a shortcut, a batch file or a steam:// address.
bool startProgram(const QString& program, const QStringList& arguments, const QString& workingFolder);

} // namespace psy
