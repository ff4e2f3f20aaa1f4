#pragma once

#include "editor/document/document.h"
#include "render/overlay.h"
#include "render/placed_scene.h"

namespace psy {

/// The colour of a kind of node, in the views and the hierarchy.
Rgba kindColour(NodeKind kind);

/// Whether `markerOverlay` draws something for the node.
bool hasMarker(const Node& node);

/// What stands for the nodes that draw nothing: entities, triggers, lights, and meshes that are empty or only
/// collision.
Overlay markerOverlay(const PlacedScene& scene, const Document& document);

} // namespace psy
