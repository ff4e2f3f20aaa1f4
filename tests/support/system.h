#pragma once

#include "tests/support/fixtures.h"

/// What tests need to do in a different way on Windows, and under Wine.
namespace psy::test {

/// Sets an environment variable to any text, which qputenv cannot on Windows.
void setVariable(const char* name, const QString& value);

bool isUnderWine();
/// Whether this is a Windows build, and the program is one of the Linux system around it, such as Python.
bool isOutsideWine(const QString& program);
/// Arguments that are Windows paths are passed as the Linux paths of the same files.
Run runOutsideWine(const QString& program, const QStringList& arguments);

} // namespace psy::test
