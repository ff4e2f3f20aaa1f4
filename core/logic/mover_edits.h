#pragma once

#include "core/logic/mover.h"

namespace psy {

/// In the order of Mover::Kind.
QStringList moverKindLabels();

/// Makes a mesh or group a mover with a way that suits its size, in place of any that it had. Spinners and platforms
/// start by themselves, and the others wait for a rule. Throws for any other node.
void makeMover(Level& level, NodeId mesh, Mover::Kind kind);
/// Rules that name it stay, and Problems reports them.
void removeMover(Level& level, NodeId mesh);

} // namespace psy
