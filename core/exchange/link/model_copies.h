#pragma once

#include "core/level/level.h"

namespace psy {

/// One of a model's objects as it stands in the level.
struct PlacedPart {
    /// The same for all copies of the object.
    NodeId object;
    NodeId parent;
    /// From where the file has it to where it is, in its parent's space.
    Affine shift;
};

struct ModelCopy {
    NodeId parent;
    Affine shift = Affine::Identity();
};

/// Where the copies of a model are, when no transform of a parent says so: each is a place to which more than half of
/// its objects went together. Each of `homes` holds at least one. If nothing else does, the most of them count as one.
std::vector<ModelCopy> findModelCopies(std::span<const PlacedPart> parts, const NodeIds& homes);

} // namespace psy
