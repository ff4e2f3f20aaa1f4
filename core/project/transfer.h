#pragma once

#include "core/level/level.h"

namespace psy {

/// A level with its settings, conventions and texture images, for the clipboard. It is not a format to store.
QByteArray packForTransfer(const Level& level);
/// Throws if the bytes did not come from packForTransfer in this version.
Level unpackTransfer(const QByteArray& bytes);

} // namespace psy
