#pragma once

#include "core/logic/rules.h"

class QMenu;
class QWidget;

namespace psy {

/// Every verb, in groups.
QMenu* verbMenu(QWidget& parent, const std::function<void(Verb)>& chosen, bool offersWait = true);

} // namespace psy
