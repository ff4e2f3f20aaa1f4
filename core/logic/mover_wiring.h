#pragma once

#include "core/logic/mover.h"

/// The rules that most movers want, made in one step. They are ordinary rules, kept on the mover.
namespace psy {

/// Whether a rule that is on starts or reverses it.
bool isStartedByRule(const Level& level, NodeId mover);

/// It goes while Raz is near, and back when he leaves. The trigger has to stand still, so it goes beside the mover, in
/// a group with it. Returns the trigger.
NodeId startWhenNear(Level& level, NodeId mover);
/// It goes when Raz steps on it. One that goes once comes back a little after he has left. Returns the trigger.
NodeId startWhenSteppedOn(Level& level, NodeId mover);

} // namespace psy
