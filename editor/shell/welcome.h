#pragma once

namespace psy {

class Workspace;

/// Opens the sample level, with a card over it that offers the first steps. The card goes when work begins.
void showWelcome(Workspace& workspace);

} // namespace psy
