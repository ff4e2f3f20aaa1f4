#pragma once

#include "core/level/level.h"

/// A part's look, apart from its geometry: the material and tiling of each face of a mesh, or a light's colour,
/// strength and range.
namespace psy {

/// A terrain has none, since its materials are part of how it is drawn.
bool hasOverridableLook(const Node& node);
/// The component that holds the rest of a light's look.
const ComponentType& lampComponent();

/// Of two nodes of one kind. Faces that only one of them has do not count.
bool looksAlike(const Node& a, const Node& b);
/// The mesh, with each face looking as that face does in `other`, whose shape may be an older one.
Node withLooksOf(const Level& level, const Node& mesh, const Node& other);
void copyLightLook(Node& to, const Node& from);

} // namespace psy
