#pragma once

#include "core/lighting/bake_mesh.h"

namespace psy {

/// Divides and lights the mesh. `baked` has a place for each surface, and gets the fragments of those that it takes.
void bakeVertices(LightMesh mesh, const LightTracer& tracer, BakeQuality quality, std::span<Fragments> baked,
                  const Progress& progress);

} // namespace psy
