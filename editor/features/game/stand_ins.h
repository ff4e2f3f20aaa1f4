#pragma once

#include "render/overlay.h"

/// Simple shapes of about the right size, for entities whose model is not at hand. Draw them shaded.
namespace psy {

struct EntityClass;

/// Stands on the origin and faces +Z. Empty for a class that a player does not see, or that is not built in.
OverlayMesh standInMesh(const QString& scriptClass);
/// As the editor shows it, which includes starts and checkpoints. It fills the class's `bounds`.
OverlayMesh standInMesh(const EntityClass& known);

} // namespace psy
