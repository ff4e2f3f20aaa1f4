#pragma once

#include "core/lighting/lightmap_texels.h"
#include "core/lighting/texel_raster.h"

namespace psy {

SheetTriangle sheetTriangleOf(const LightmapLayout::Surface& surface, u32 face);

/// A triangle of a layout in the world, which puts its texels there.
class TexelFace {
public:
    TexelFace(const BakeScene& scene, const LightmapLayout& layout, u32 surface, u32 inLayout);

    bool hasArea() const { return m_flat.allFinite() && !m_flat.isZero(); }
    const Eigen::Matrix<float, 3, 2>& steps() const { return m_steps; }
    /// Gives the texel with this centre its origin and normal. Returns false if another surface lies right on it.
    bool place(LightTexels::Texel& texel, const Vec2& centre) const;
    /// With its paint.
    Radiance colourAt(const Vec2& centre) const;

private:
    /// On a curved surface that is made of flat faces, the way from a point to where the surface would be. Light that
    /// grazes it would otherwise show each face's shadow (Hanika, "Hacking the Shadow Terminator").
    Vec3 bulgeAt(const Vec3& position, const Vec3& weights) const;

    const BakeScene& m_scene;
    const Geometry& m_geometry;
    u32 m_surface;
    std::array<u32, 3> m_vertices;
    SheetTriangle m_onSheet;
    float m_texelSize;
    Triangle m_corners, m_normals;
    Vec3 m_flat;
    bool m_isCurved = false;
    /// For the edge opposite each corner: the direction into the face, and how far that corner is from it.
    Triangle m_inwards;
    Vec3 m_heights;
    Eigen::Matrix<float, 3, 2> m_steps;
};

} // namespace psy
