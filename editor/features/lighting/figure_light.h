#pragma once

#include "core/lighting/light_probe.h"
#include "editor/document/document.h"
#include "render/overlay.h"

namespace psy {

/// Shades the playtest's figure with the light where it stands, while the level is shown baked. A state of a document.
class FigureLight {
public:
    explicit FigureLight(Document& document) : m_document(document) {}

    /// Call in each frame. The first starts tracing the level in the background. True once, when that is done.
    bool follow();
    /// Frees the traced level.
    void stop();
    /// With the items that were shaded from the viewer lit by the level instead.
    Overlay lit(Overlay figure) const;

private:
    Document& m_document;
    BackgroundJob m_tracing;
    std::shared_ptr<const LightProbe> m_probe;
    bool m_hasStarted = false, m_hasNews = false;
};

} // namespace psy
