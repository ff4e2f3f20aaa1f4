#include "render/outline_pass.h"

#include "render/overlay.h"

#include <QColor>
#include <cmath>

namespace psy {
namespace {

/// The pixels of a view of `size` that a box can cover, from the bottom left.
QRect coveredPixels(const Box3& bounds, const Camera& camera, QSize size, int margin) {
    const QRect all(QPoint(), size);
    Eigen::AlignedBox2f covered;
    for (int corner = 0; corner < 8; ++corner) {
        const auto pixel = camera.project(bounds.corner(static_cast<Box3::CornerType>(corner)));
        if (!pixel) {
            return all;
        }
        covered.extend(Vec2(pixel->x(), camera.size.y() - pixel->y()).cwiseMax(0).cwiseMin(camera.size) *
                       (size.height() / camera.size.y()));
    }
    const Eigen::Vector2i low = covered.min().cast<int>().array() - margin;
    const Eigen::Vector2i high = covered.max().cast<int>().array() + margin;
    return QRect(QPoint(low.x(), low.y()), QPoint(high.x(), high.y())) & all;
}

} // namespace

OutlinePass::OutlinePass(Gl& gl, LevelPass& levelPass) : m_gl(gl), m_levelPass(levelPass), m_noVertices(gl, 4) {}

void OutlinePass::draw(const std::vector<DrawItem>& selected, const std::vector<DrawItem>& hovered, const Box3& bounds,
                       const Camera& camera, const Section& section, GLuint framebuffer, const QRect& area) {
    if (selected.empty() && hovered.empty()) {
        return;
    }
    if (!m_program) {
        m_program = linkProgram("outline");
    }
    if (!m_mask || m_mask->size() != area.size()) {
        m_mask = std::make_unique<QOpenGLFramebufferObject>(area.size(), QOpenGLFramebufferObject::NoAttachment,
                                                            GL_TEXTURE_2D, GL_RG8);
    }
    const int width = static_cast<int>(std::lround(2 * area.height() / camera.size.y()));
    const QRect covered = coveredPixels(bounds, camera, area.size(), width + 2);

    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_mask->handle());
    m_gl.glViewport(0, 0, area.width(), area.height());
    m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    m_gl.glClearColor(0, 0, 0, 0);
    m_gl.glClear(GL_COLOR_BUFFER_BIT);
    m_gl.glColorMask(GL_TRUE, GL_FALSE, GL_FALSE, GL_FALSE);
    m_levelPass.drawSilhouettes(selected, camera, section);
    m_gl.glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    m_levelPass.drawSilhouettes(hovered, camera, section);
    m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    m_gl.glViewport(area.x() + covered.x(), area.y() + covered.y(), covered.width(), covered.height());
    m_gl.glUseProgram(m_program->programId());
    m_gl.glUniform3i(m_program->uniformLocation("originAndWidth"), area.x(), area.y(), width);
    m_program->setUniformValue("selectionColour", QColor(selectionColour.r, selectionColour.g, selectionColour.b));
    m_program->setUniformValue("hoverColour", QColor(hoverColour.r, hoverColour.g, hoverColour.b));
    m_gl.glActiveTexture(GL_TEXTURE0);
    m_gl.glBindTexture(GL_TEXTURE_2D, m_mask->texture());
    m_noVertices.bind();
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace psy
