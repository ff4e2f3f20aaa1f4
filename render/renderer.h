#pragma once

#include "render/outline_pass.h"
#include "render/overlay_pass.h"
#include "render/steady_fragments.h"
#include "render/view_content.h"

namespace psy {

/// Draws views in three layers, and keeps the lower two: the still part of the level; what moves, what is see-through
/// and the overlays; and the outlines. Its GL context must be current when it is made, draws and is destroyed.
class Renderer {
public:
    struct Counters {
        std::size_t frames = 0;
        /// How often the still layer was drawn.
        std::size_t fullFrames = 0;
        std::size_t triangles = 0;
    };

    explicit Renderer(const ViewContent& content);

    /// Also for the same content, when all of it may have changed. The next `draw` frees what the GPU no longer needs.
    void setContent(const ViewContent& content);

    /// These say what changed in the content. A change of camera, size or options needs no call.
    void nodesChanged(const NodeIds& ids);
    void overlaysChanged();

    /// `area` is in the framebuffer's own pixels, from its bottom left.
    void draw(std::size_t view, const Camera& camera, GLuint framebuffer, const QRect& area);
    /// Whether a view shows a scrolling or animated texture.
    bool isAnimating() const;
    bool isSoftware() const { return m_software; }
    const Counters& counters() const { return m_counters; }

private:
    struct Layers {
        std::unique_ptr<RenderTarget> still, lively;
        Camera camera;
        ViewOptions options;
        SteadyFragments steady;
        bool stillIsValid = false;
        bool livelyIsValid = false;
        bool animating = false;
    };

    void drawLevel(Layers& layers, float pixelRatio);
    void drawOutlines(const Layers& layers, GLuint framebuffer, const QRect& area);
    void setReversedDepth(bool on);

    const ViewContent* m_content;
    Gl& m_gl;
    bool m_software;
    GpuCache m_cache;
    LevelPass m_levelPass;
    OverlayPass m_overlayPass;
    OutlinePass m_outlinePass;
    std::map<std::size_t, Layers> m_views;
    /// The nodes of the last change, which the still layer leaves out since they are likely to change again.
    QSet<NodeId> m_moving;
    bool m_shouldSweep = false;
    Counters m_counters;
};

/// Names the graphics card and its driver. Throws an Error if this system cannot draw with OpenGL 3.3.
QString requireOpenGl();
/// Call before the application object is made.
void requestOpenGl();

} // namespace psy
