#pragma once

#include "core/base/error.h"
#include "core/base/tr.h"

namespace psy {

/// A script could not be compiled, failed, or went over a limit.
class LuaError : public Error {
public:
    LuaError(const QString& inFile, int atLine, const QString& because)
        : Error(inFile.isEmpty() ? because : Tr::tr("%1, line %2: %3").arg(inFile, QString::number(atLine), because)),
          file(inFile), line(atLine), cause(because) {}

    /// The innermost place in a level's script. Empty and 0 if none was running.
    QString file;
    int line;
    QString cause;
};

} // namespace psy
