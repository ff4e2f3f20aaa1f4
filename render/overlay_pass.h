#pragma once

#include "render/camera.h"
#include "render/gl.h"
#include "render/overlay.h"
#include "render/view_options.h"

#include <map>
#include <unordered_map>

namespace psy {

class OverlayPass {
public:
    explicit OverlayPass(Gl& gl);

    void draw(const Overlay& overlay, const Camera& camera, float pixelRatio, const ViewOptions& options = {});
    /// Frees the meshes that none of these overlays has.
    void keepOnly(const std::map<QString, Overlay>& overlays);

private:
    struct Entry {
        Entry(Gl& gl, const Shared<OverlayMesh>& overlay);
        Shared<OverlayMesh> source;
        GpuMesh mesh;
    };

    enum class Style { Plain, Shaded, WideLine, Round, Outlined, Striped, Tiled };

    QOpenGLShaderProgram& use(Style style, bool isFogged, bool isCut);
    void drawParts(const OverlayItem& item, const Camera& camera, float pixelRatio, float opacity,
                   const ViewOptions& options);

    Gl& m_gl;
    std::map<std::tuple<Style, bool, bool>, std::unique_ptr<QOpenGLShaderProgram>> m_programs;
    std::unordered_map<const OverlayMesh*, Entry> m_meshes;
};

} // namespace psy
