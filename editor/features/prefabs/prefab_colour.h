#pragma once

#include <QColor>

namespace psy {

/// Marks what is linked, wherever it is named.
inline constexpr QColor prefabColour(111, 214, 200);

} // namespace psy
