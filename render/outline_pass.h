#pragma once

#include "render/level_pass.h"

#include <QOpenGLFramebufferObject>

namespace psy {

/// Draws a line around the selected objects and around the one under the pointer.
class OutlinePass {
public:
    OutlinePass(Gl& gl, LevelPass& levelPass);

    /// `area` is in the framebuffer's own pixels, from its bottom left.
    void draw(const std::vector<DrawItem>& selected, const std::vector<DrawItem>& hovered, const Box3& bounds,
              const Camera& camera, const Section& section, GLuint framebuffer, const QRect& area);

private:
    Gl& m_gl;
    LevelPass& m_levelPass;
    std::unique_ptr<QOpenGLShaderProgram> m_program;
    std::unique_ptr<QOpenGLFramebufferObject> m_mask;
    GpuMesh m_noVertices;
};

} // namespace psy
