#pragma once

#include "editor/features/collision/collision_drawing.h"
#include "editor/features/collision/overlay_meshes.h"

namespace psy {

/// Draws the collision's polygons, and the parts of them that lie outside their cube or bounds.
///
/// A game build only joins polygons and gives them fitted boxes, so for that too they are drawn from the level's own
/// meshes, which follow a drag and need no build. The exception is a mesh with a chosen cube.
class CollisionOverlays : public CollisionDrawing {
public:
    /// What is on show, for the legend.
    struct Summary {
        u32 materials = 0;
        bool hasOutside = false;
    };

    explicit CollisionOverlays(Document& document) : CollisionDrawing(document) {}

    const Summary& summary() const { return m_summary; }

private:
    struct Made {
        Shared<plb::Collision> source;
        SurfaceLook look;
        SurfaceMeshes meshes;
        quint64 lastUse = 0;
    };
    struct Frame {
        const CollisionDisplay& display;
        Overlay solids, lines, faults;
        Summary summary;
    };

    void draw(const CollisionDisplay& display) override;
    void addSolid(Frame& frame, const Solid& solid, bool isBounded);
    void addItems(Frame& frame, const SurfaceMeshes& meshes, const Solid& solid) const;
    bool arePolygonsDistinct(const Solid& solid) const;

    /// By the key of a Solid.
    std::unordered_map<quint64, Made> m_made;
    OverlayItem m_veil = veilOverlay();
    Summary m_summary;
};

} // namespace psy
