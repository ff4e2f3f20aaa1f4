#pragma once

#include "core/base/tr.h"

#include <QStringList>

namespace psy {

/// In the order of ShapePath::Profile.
inline QStringList sweepProfileLabels() {
    return {Tr::tr("Tunnel"), Tr::tr("Road"), Tr::tr("Pipe")};
}

} // namespace psy
