#pragma once

#include "core/collision/collision_world.h"

namespace psy {

/// If the body of a figure with its feet there is inside a solid: the first place straight above where it is not.
std::optional<Vec3> topOfSolidAround(CollisionWorld& world, const Vec3& feet);

} // namespace psy
