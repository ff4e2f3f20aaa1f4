#pragma once

#include "core/check/problem.h"
#include "core/check/surroundings.h"

/// The validators behind Checker, and what they share with the fixes.
namespace psy {

using Problems = std::vector<Problem>;

/// These two know no node, and give places in the mesh's own space.
void checkCollision(const plb::Collision& collision, const Fragments& drawn, const Conventions& conventions,
                    Problems& problems);
void checkFragments(const Fragments& fragments, Problems& problems);

/// A node's own fields, and its stored bounds. Costs nothing in proportion to geometry unless a bound is in doubt.
void checkRecord(const Level& level, const Node& node, const Affine& world, Problems& problems);
void checkWholeLevel(const Level& level, Problems& problems);
/// Rules, the designer's script, and what entities need.
void checkLogic(const Level& level, const Surroundings& surroundings, Problems& problems);
void checkClips(const Level& level, const Surroundings& surroundings, Problems& problems);

/// The polygons with a bad index, a corner that is not finite, or no area.
std::vector<u32> degeneratePolygons(const plb::Collision& collision);

} // namespace psy
