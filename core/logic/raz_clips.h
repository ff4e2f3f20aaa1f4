#pragma once

#include <QString>

namespace psy {

inline constexpr QLatin1StringView razClipFolder("Anims/DartNew/");
/// Open assumption: Raz's own script names this one, so it shows what his skeleton is.
inline constexpr QLatin1StringView razStandingClip("Anims/DartNew/standstill.jan");

} // namespace psy
