#pragma once

#include "editor/tools/sketch.h"

namespace psy {

struct LegendEntry {
    /// As the thing is drawn, so that it is not known by its colour alone.
    enum class Mark { Fill, Outline, Brackets, Dashes, Stripes };

    /// With no alpha, there is no mark.
    Rgba colour;
    QString name;
    Mark mark = Mark::Fill;
};

struct LegendGroup {
    QString title;
    std::vector<LegendEntry> entries;
    /// A strip of colours with short names under it, in place of a list.
    bool isScale = false;
    /// A sentence under the title, which a small view leaves out.
    QString note;
};

inline constexpr int legendMargin = 8;
inline const QColor legendPlateColour(18, 20, 25, 215);

/// Such as one of four.
bool isSmallView(const Camera& camera);
QFont legendFont(Sketch& sketch);

/// Draws a legend on a plate in the active view, on the left or in the middle. It is small in a small view.
void sketchLegend(Sketch& sketch, const std::vector<LegendGroup>& groups, Qt::AlignmentFlag side = Qt::AlignLeft,
                  int top = legendMargin);

} // namespace psy
