#pragma once

#include "editor/features/collision/collision_overlays.h"

namespace psy {

struct LegendGroup {
    QString title;
    std::vector<std::pair<Rgba, QString>> entries;
    /// A strip of colours with short names under it, in place of a list.
    bool isScale = false;
};

/// What the colours on show mean.
std::vector<LegendGroup> collisionLegend(const CollisionDisplay& display, const CollisionOverlays::Summary& summary);

/// Draws a legend on a plate at the top of the view, on the left or in the middle.
void sketchLegend(Sketch& sketch, const std::vector<LegendGroup>& groups, Qt::AlignmentFlag side = Qt::AlignLeft);

} // namespace psy
