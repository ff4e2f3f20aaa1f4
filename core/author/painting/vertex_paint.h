#pragma once

#include "core/geometry/dab.h"
#include "core/geometry/geometry.h"
#include "core/level/level.h"

/// Painting the colour and the alpha of a mesh's vertices.
namespace psy {

/// What a stroke leads vertices towards. What it does not have stays as it is.
struct Paint {
    /// As in a colour picker. White leaves a texture as it is.
    std::optional<Vec3> colour;
    /// From 0, which cannot be seen, to 1.
    std::optional<float> opacity;

    plb::Bgra over(plb::Bgra start) const;
};

/// One stroke on one mesh or terrain. It leaves alone the vertices that face away from the brush.
class PaintStroke {
public:
    PaintStroke(const Level& level, NodeId mesh, const Paint& paint);

    /// The level is the one that it began with, as this stroke has left it. The dabs are in the world. Returns whether
    /// they changed anything.
    bool apply(Level& level, std::span<const Dab> dabs) const;

private:
    /// The vertices of one fragment, or the wedges of one slot of a source, as the stroke found them.
    struct Canvas {
        std::vector<Vec3> points, normals;
        std::vector<plb::Bgra> colours;
        Box3 bounds;
    };

    void addCanvas(Geometry vertices);
    /// `now` may be empty. Nothing if the dabs leave it as it is.
    std::optional<std::vector<plb::Bgra>> painted(const Canvas& canvas, const std::vector<plb::Bgra>& now,
                                                  std::span<const Dab> dabs) const;
    plb::Material showingPaint(plb::Material material) const;
    bool paintTerrain(Level& level, std::span<const Dab> dabs) const;
    bool paintSource(Level& level, std::span<const Dab> dabs) const;
    bool paintFragments(Level& level, std::span<const Dab> dabs) const;

    Node m_start;
    Affine m_world;
    Paint m_paint;
    bool m_hasSource = false;
    std::vector<Canvas> m_canvases;
};

/// Divides a mesh's faces until its vertices are about `spacing` apart in the world, so that it can hold finer paint.
/// Its form and its collision stay. A shape becomes a plain mesh.
void divideForPaint(Level& level, NodeId mesh, float spacing);

} // namespace psy
