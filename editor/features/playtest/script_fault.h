#pragma once

#include "core/base/error.h"
#include "core/logic/play/playtest.h"

namespace psy {

/// Why a playtest could not go on.
struct ScriptFault {
    /// With the file and the line, if they are known.
    QString message;
    /// What stands on that line.
    QString lineText;
    /// Of the designer's own script. 0 for any other.
    int ownLine = 0;

    bool operator==(const ScriptFault&) const = default;
};

/// For the error with which a playtest failed, and for one that kept it from being built.
ScriptFault faultOf(const Playtest::LogEntry& error, const Playable& playable);
ScriptFault faultOf(const Error& error, const QString& levelPath);

} // namespace psy
