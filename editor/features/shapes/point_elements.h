#pragma once

#include "editor/document/document.h"

namespace psy {

/// The corners of outlines and the points of sweeps, by their numbers from 0.
const ElementKind& pointElements();

/// Inserts and selects a point that will have this number. It goes where `insertedPoint` says, moved in the mesh's own
/// space.
EditFunction pointInsertion(NodeId mesh, u32 number, const Vec3& movement = Vec3::Zero());

} // namespace psy
