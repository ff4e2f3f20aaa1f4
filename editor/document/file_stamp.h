#pragma once

#include <QString>

namespace psy {

/// Text that changes when a level's PLB or side file is written by anyone. Empty if the PLB does not exist.
QString fileStamp(const QString& levelPath);

} // namespace psy
