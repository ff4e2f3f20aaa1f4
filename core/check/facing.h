#pragma once

#include "core/level/level.h"

namespace psy {

/// How collision polygons face, against the drawn triangles that they lie on. One that lies on none is in neither.
struct Facing {
    std::vector<u32> agreeing, opposed;
    std::size_t examined = 0;

    bool isMostlyOpposed() const { return opposed.size() > agreeing.size() && 4 * opposed.size() > examined; }
};

/// Examines up to `mostPolygons`, spread evenly.
Facing compareFacing(const plb::Collision& collision, const Fragments& drawn, std::size_t mostPolygons);

/// What a mesh's collision should lie on: its own fragments, or for a part those of its parent.
const Fragments& drawnUnderCollision(const Level& level, const Node& mesh);

} // namespace psy
