#pragma once

#include "core/install/verify.h"

namespace psy {

/// Adds the install's package, each animation in it and each index of animations to the report.
void verifyAnimations(const Game& game, GameReport& report, const Progress& progress);

} // namespace psy
