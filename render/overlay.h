#pragma once

#include "core/base/math.h"
#include "core/base/shared.h"
#include "core/texture/texture.h"

#include <vector>

namespace psy {

/// Coloured points, lines and triangles to draw over a level. It can be built on any thread.
struct OverlayMesh {
    struct Vertex {
        Vec3 position;
        Rgba colour;
    };

    void addPoint(const Vec3& at, Rgba colour) { points.push_back({at, colour}); }
    void addLine(const Vec3& from, const Vec3& to, Rgba colour) {
        lines.insert(lines.end(), {{from, colour}, {to, colour}});
    }
    /// Clockwise from the front.
    void addTriangle(const Triangle& corners, Rgba colour);
    void addBoxEdges(const Box3& box, Rgba colour, const Affine& transform = Affine::Identity());
    void addBoxFaces(const Box3& box, Rgba colour, const Affine& transform = Affine::Identity());
    void addCircle(const Vec3& centre, const Vec3& normal, float radius, Rgba colour);
    void addArrow(const Vec3& from, const Vec3& to, Rgba colour);
    /// An upright capsule with its lowest point at `feet`.
    void addSolidCapsule(const Vec3& feet, float radius, float height, Rgba colour);

    std::vector<Vertex> points, lines, triangles;
};

/// A mesh is sent to the GPU once, so an item can be moved or restyled for nothing.
struct OverlayItem {
    enum class Depth {
        /// Hidden by the level, but drawn in front of a surface that it lies on.
        Tested,
        /// Hidden by the level, also by a surface that it lies on.
        Behind,
        /// As Tested, and hides other overlays too.
        Solid,
        /// Faint where the level hides it.
        XRay,
        /// Only where something hides it.
        Concealed,
        OnTop
    };
    /// Paints on the triangles the lines where they cross the sides of an octree's cells. The alpha of each vertex is
    /// the depth of its cell.
    struct Tiling {
        /// Of the root cell, in the mesh's space.
        Vec3 corner;
        float edge;
        /// The opacity between the lines.
        float fill;
    };

    Shared<OverlayMesh> mesh;
    Affine world = Affine::Identity();
    Depth depth = Depth::Tested;
    /// In logical pixels. Wider than 1 costs much more.
    float lineWidth = 1;
    /// Darkens triangles as they turn from the viewer.
    bool shaded = false;
    /// With `shaded`: darkens the edges of the triangles that are large enough to tell apart.
    bool outlined = false;
    bool hideBackFaces = false;
    /// Replaces the colour of triangles seen from behind.
    std::optional<Rgba> backColour;
    /// Draws the edges of the triangles instead of filling them.
    bool wireframe = false;
    /// In world space: what has dot(plane, (x, y, z, 1)) < 0 is cut away.
    std::optional<Vec4> clipPlane;
    /// In the mesh's space. If given, the item is skipped while out of view.
    Box3 bounds;
    float opacity = 1;
    /// The mesh is drawn as it is, with -1 to 1 across and up the view.
    bool inClipSpace = false;
    /// It is drawn whole, whatever the view's section cuts away.
    bool ignoresSection = false;
    /// With `shaded`: hatches the triangles.
    bool striped = false;
    std::optional<Tiling> tiling;
    /// For what only comes near the surface that it stands for: how many pixels' sizes it is brought forward.
    float nearerPixels = 0;
};

/// Dims all that was drawn before it, so that thin light lines can be read over a bright level.
OverlayItem veilOverlay();

using Overlay = std::vector<OverlayItem>;

/// The corners of the face of a box at the low or high side of an axis, clockwise from outside.
std::array<Vec3, 4> boxFace(const Box3& box, int axis, bool high);
/// The twelve edges of a box.
std::array<std::array<Vec3, 2>, 12> boxEdges(const Box3& box, const Affine& transform);

/// X, Y and Z, wherever they are shown.
inline constexpr std::array<Rgba, 3> axisColours{{{240, 84, 98, 255}, {138, 208, 62, 255}, {72, 148, 250, 255}}};

inline constexpr Rgba selectionColour{255, 158, 44, 255};
inline constexpr Rgba hoverColour{170, 215, 255, 255};

} // namespace psy
