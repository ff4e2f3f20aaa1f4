#pragma once

#include "editor/tools/views.h"

namespace psy {

/// A line of text beside the nearest markers of the editor-only nodes that have one.
void sketchMarkerLabels(Sketch& sketch, const Views& views, const std::function<bool(const Node&)>& hasLabel,
                        const std::function<QString(const Node&)>& labelOf);

} // namespace psy
