#pragma once

#include <QStringList>

namespace psy {

enum class Stream { Output, Errors };

/// Writes a line that reads rightly in any console, and is UTF-8 in a file or a pipe. Returns false if there is nowhere
/// to write, as when Windows' desktop has started the editor.
bool printLine(Stream stream, const QString& text);

/// The command line, starting with the program's name.
QStringList programArguments();

} // namespace psy
