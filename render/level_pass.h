#pragma once

#include "core/texture/texture.h"
#include "render/draw_list.h"
#include "render/gpu_cache.h"

#include <map>

namespace psy {

/// Draws fragments with their materials.
class LevelPass {
public:
    LevelPass(Gl& gl, GpuCache& cache) : m_gl(gl), m_cache(cache) {}

    /// Draws the solid items grouped by material, then decals, then see-through items from far to near, and
    /// then any edges.
    /// Returns the number of triangles.
    std::size_t draw(std::vector<const DrawItem*> items, const Camera& camera, const ViewOptions& options,
                     double seconds);
    /// Fills the items' outlines with white.
    void drawSilhouettes(const std::vector<DrawItem>& items, const Camera& camera, const Section& section);
    /// In front of everything.
    void markEdges(const std::vector<DrawItem>& items, const Camera& camera, const Section& section, Rgba colour);

private:
    struct Program {
        std::unique_ptr<QOpenGLShaderProgram> linked;
        GLint clip, normalTurn, colour, uvTransform, depthBias, section;
    };
    struct View;

    const Program& use(u32 features);
    void bindMaterial(const DrawItem& item, const Program& program, u32 features, const View& view);
    void setPlacement(const DrawItem& item, const Program& program, const View& view);
    std::size_t drawFaces(const std::vector<const DrawItem*>& items, const View& view);
    void drawEdges(const std::vector<const DrawItem*>& items, const View& view, Rgba colour);

    Gl& m_gl;
    GpuCache& m_cache;
    std::map<u32, Program> m_programs;
};

} // namespace psy
