#pragma once

#include "editor/document/document.h"

namespace psy {

/// A mover's stops by their numbers, from 1, and its hinge.
const ElementKind& stopElements();
inline constexpr u32 hingeElement = 1000;

/// The mover with one of these alone.
Selection stopSelection(NodeId mover, u32 element);
/// The stop that commands and the inspector's rows are about: the last selected one, or else the last. 0 if it has
/// none.
int currentStop(const Level& level, NodeId mover, const Elements& elements);

struct MoverStop;
/// Inserts a stop and selects it.
EditFunction stopInsertion(NodeId mover, int number, const MoverStop& stop);

} // namespace psy
