#pragma once

#include "editor/tools/collision/collision_overlays.h"

namespace psy {

struct LegendGroup {
    QString title;
    std::vector<std::pair<Rgba, QString>> entries;
    /// A strip of colours with short names under it, in place of a list.
    bool isScale = false;
};

/// What the colours on show mean.
std::vector<LegendGroup> collisionLegend(const CollisionDisplay& display, const CollisionOverlays::Summary& summary);

/// Draws a legend on a plate in the view's bottom left corner, or its top left.
void sketchLegend(Sketch& sketch, const std::vector<LegendGroup>& groups, bool atTop = false);

} // namespace psy
