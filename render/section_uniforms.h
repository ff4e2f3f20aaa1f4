#pragma once

#include "render/gl.h"
#include "render/section.h"

namespace psy {

/// Clipping is dear in software, so it is on only where needed.
inline void setSectionClipping(Gl& gl, bool on) {
    for (int side = 0; side < Section::sideCount; ++side) {
        setEnabled(gl, GL_CLIP_DISTANCE0 + side, on);
    }
}

inline void setSectionPlanes(Gl& gl, GLint location, const Section& section, const Affine& world) {
    const Section::Planes planes = section.planes(world);
    gl.glUniform4fv(location, Section::sideCount, planes.front().data());
}

} // namespace psy
