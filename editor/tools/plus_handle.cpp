#include "editor/tools/plus_handle.h"

namespace psy {

void sketchPlusHandle(Sketch& sketch, const Handle& handle, bool isHovered) {
    const Vec2& pixel = handle.pixels.front();
    sketch.dot(pixel, isHovered ? QColor(255, 236, 120) : handle.colour.darker(420), isHovered ? 7.5F : 6);
    for (const Vec2& arm : {Vec2(3.5F, 0), Vec2(0, 3.5F)}) {
        sketch.polyline(std::array<Vec2, 2>{pixel - arm, pixel + arm}, isHovered ? QColor(Qt::black) : handle.colour);
    }
}

} // namespace psy
