#pragma once

#include "core/level/level.h"
#include "core/mesh/deformer.h"

/// The deformers of a mesh, which settling applies.
namespace psy {

/// Whether it is a mesh with faces. Quick, so `addDeformer` may still refuse it.
bool mayBeDeformed(const Node& node);
/// Each is valid.
std::vector<Deformer> deformersOf(const Node& node);

/// These throw an Error if the mesh's faces cannot be edited, or if it would have too many.
void setDeformers(Level& level, NodeId id, std::vector<Deformer> deformers);
/// Adds one whose effect shows at the mesh's size.
void addDeformer(Level& level, NodeId id, Deformer::Kind kind);

} // namespace psy
