#pragma once

#include "editor/tools/selection_frame.h"

namespace psy {

/// Brings a selection to what the pointer is over. It knows the selection as it was at the press.
class Snapper {
public:
    struct Snap {
        Vec3 movement;
        /// The place that the selection comes to, for a marker.
        Vec3 target;
    };

    explicit Snapper(const ToolContext& context);

    const Box3& bounds() const { return m_bounds; }
    /// Sets the selection down on the surface under the pointer.
    std::optional<Snap> toSurface(const Pointer& pointer, const Vec3& pivot) const;
    /// Brings the selection's nearest vertex to the vertex nearest the pointer.
    std::optional<Snap> toVertex(const Pointer& pointer) const;

private:
    std::optional<SurfaceHit> surfaceAt(const Pointer& pointer) const;
    /// The selection's vertices in world space. A node with none gives its origin.
    const std::vector<Vec3>& points() const;

    ToolContext m_context;
    Level m_level;
    NodeIds m_moving;
    Box3 m_bounds;
    mutable std::vector<Vec3> m_points;
};

/// What Ctrl does now, for a hint.
QString snapKeyHint(const ToolOptions& options);

/// An edit that lowers each selected node until it rests on what is below it. Nodes with nothing below stay.
EditFunction dropToFloor(const ToolContext& context);

} // namespace psy
