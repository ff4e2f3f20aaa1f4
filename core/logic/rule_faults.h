#pragma once

#include "core/logic/rules.h"

/// Why a rule cannot work, in a sentence for the designer. Empty if nothing is wrong.
namespace psy {

/// Of its event, subjects and condition.
QString eventFault(const Level& level, const Rule& rule);
QString actionFault(const Level& level, const Action& action);
/// All of the above, for the rule and each of its actions.
QStringList ruleFaults(const Level& level, const Rule& rule);

} // namespace psy
