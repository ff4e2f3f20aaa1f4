#pragma once

#include "core/mesh/shape.h"
#include "editor/document/document.h"

namespace psy {

/// Whether a node is an outline or a sweep, or an array on a path. It is quick.
bool mayHavePath(const Node& node);
/// Its path in its own space. That of an array comes as a sweep's.
std::optional<Shape> shapeWithPath(const Level& level, NodeId id);

/// The corners of outlines and the points of sweeps and arrays, by their numbers from 0.
const ElementKind& pointElements();

/// Inserts and selects a point that will have this number. It goes where `insertedPoint` says, moved in the mesh's own
/// space.
EditFunction pointInsertion(NodeId mesh, u32 number, const Vec3& movement = Vec3::Zero());

} // namespace psy
