#pragma once

#include "render/camera.h"
#include "render/gl.h"
#include "render/view_options.h"

namespace psy {

/// For the bound program. A pixel's clip w is its depth divided by the camera's distance.
inline void setFog(QOpenGLShaderProgram& program, const Fog& fog, const Camera& camera) {
    const float length = std::max(fog.end - fog.start, 1.0F);
    program.setUniformValue("fogColour", fog.colour.x(), fog.colour.y(), fog.colour.z());
    program.setUniformValue("fogRamp", camera.distance() / length, -fog.start / length);
}

} // namespace psy
