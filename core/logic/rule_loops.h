#pragma once

#include "core/logic/rules.h"

namespace psy {

/// The index of a RulePlace that stands for the cutscene of its owner.
inline constexpr std::size_t wholeCutscene = ~std::size_t{0};

/// One rule of each chain that would set itself off for ever with no Wait, timer or mover on the way: through counters,
/// or by killing Raz as he respawns. Flags and "once" that end a chain are followed.
std::vector<RulePlace> endlessLoops(const Level& level);

} // namespace psy
