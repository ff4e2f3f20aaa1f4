#pragma once

#include "editor/tools/tool.h"

/// The surface on which a shape is drawn.
namespace psy {

/// A point of a surface, in a frame whose Y points out of that surface and whose origin is the world's.
struct DrawingSpot {
    Mat3 frame;
    Vec3 point;
    /// noNode on the grid.
    NodeId node = noNode;
    /// Whether the surface slopes against the frame, which then stands upright or level.
    bool isOnSlope = false;

    Vec3 inWorld() const { return frame * point; }
    bool isOnWall() const { return std::abs(frame(1, 1)) < 0.5F; }
    bool isAlongAxes() const { return frame.cwiseAbs().sum() == 3; }
};

/// How a surface lies under the base of a shape, along the Y of its spot's frame and from that spot.
struct SurfaceSurvey {
    float lowest = 0, highest = 0;
    /// The depth of a hole that goes right through, if the surface is that of a solid.
    std::optional<float> farSide;
};

/// The grid's step, or whole units while it does not snap.
float drawingStep(const ToolOptions& options, const Pointer& pointer);

/// These pass through what only a preview has added.
std::optional<DrawingSpot> drawingSpotAt(const ToolContext& context, const Pointer& pointer, bool tiltsWithSlopes);
/// Where the pointer is in the frame of a drawing that has begun: on the ground if that is uneven, else level with the
/// start. It is not snapped.
std::optional<Vec3> drawnPointAt(const ToolContext& context, const Pointer& pointer, const DrawingSpot& start);
SurfaceSurvey surveySurface(const ToolContext& context, const DrawingSpot& start, const Box3& base);

void sketchSpot(Sketch& sketch, const DrawingSpot& spot);
/// Beside the pointer, in the view that it is in.
void sketchReadout(Sketch& sketch, const Pointer& pointer, const QString& text, const QColor& colour = Qt::white);
inline constexpr QColor refusedColour(255, 150, 140);

} // namespace psy
