#include "core/lighting/texel_face.h"

#include "core/lighting/sampling.h"

namespace psy {

SheetTriangle sheetTriangleOf(const LightmapLayout::Surface& surface, u32 face) {
    const u32* vertices = &surface.geometry.indices[std::size_t{3} * face];
    return SheetTriangle({surface.texels[vertices[0]], surface.texels[vertices[1]], surface.texels[vertices[2]]});
}

TexelFace::TexelFace(const BakeScene& scene, const LightmapLayout& layout, u32 surface, u32 inLayout)
    : m_scene(scene), m_geometry(layout.surfaces[surface].geometry), m_surface(surface),
      m_onSheet(sheetTriangleOf(layout.surfaces[surface], inLayout)),
      m_texelSize(layout.charts[layout.surfaces[surface].charts[inLayout]].unitsPerTexel) {
    const Affine& world = scene.inputs.surfaces[surface].world;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        m_vertices[corner] = m_geometry.indices[std::size_t{3} * inLayout + corner];
        m_corners[corner] = world * m_geometry.positions[m_vertices[corner]];
    }
    const Vec3 front = frontNormal(m_corners);
    m_flat = front.normalized() * (world.linear().determinant() < 0 ? -1 : 1);
    const Mat3 normalTurn = world.linear().inverse().transpose();
    for (int corner = 0; corner < 3; ++corner) {
        const Vec3 stored =
            m_geometry.normals.empty() ? m_flat : (normalTurn * m_geometry.normals[m_vertices[corner]]).normalized();
        // A flat face's stored normal is off by its rounding.
        const float agreement = stored.dot(m_flat);
        const bool isCurved = agreement > 0.1F && agreement < 0.99999F;
        m_normals[corner] = isCurved ? stored : m_flat;
        m_isCurved = m_isCurved || isCurved;
        const Vec3 edge = m_corners[(corner + 2) % 3] - m_corners[(corner + 1) % 3];
        m_inwards[corner] = edge.cross(front).normalized();
        m_heights[corner] = front.norm() / edge.norm();
    }
    m_steps << m_corners[1] - m_corners[0], m_corners[2] - m_corners[0];
    m_steps *= m_onSheet.toWeights();
    // A sliver on the sheet says nothing of how large its texels are.
    if (!(m_steps.colwise().norm().maxCoeff() < 4 * m_texelSize)) {
        m_steps.setZero();
    }
}

Vec3 TexelFace::bulgeAt(const Vec3& position, const Vec3& weights) const {
    Vec3 bulge = Vec3::Zero();
    for (int corner = 0; corner < 3; ++corner) {
        bulge +=
            weights[corner] * std::max(0.0F, m_normals[corner].dot(m_corners[corner] - position)) * m_normals[corner];
    }
    return bulge * std::min(1.0F, 3 * m_texelSize / (bulge.norm() + 1e-6F));
}

bool TexelFace::place(LightTexels::Texel& texel, const Vec2& centre) const {
    const auto [nearest, rest] = m_onSheet.nearestTo(centre);
    const Vec3 weights(1 - rest.sum(), rest.x(), rest.y());
    const Vec3 position = blendOf(m_corners[0], m_corners[1], m_corners[2], rest);
    texel.normal = m_isCurved ? blendOf(m_normals[0], m_normals[1], m_normals[2], rest).normalized() : m_flat;
    texel.origin = liftedOff(position, m_flat);
    const Vec3 onward = m_steps * (centre - nearest) + (m_isCurved ? bulgeAt(position, weights) : Vec3::Zero());
    const Vec3 wanted = texel.origin + onward;

    // On the very edge it would be in the plane of a wall that stands there, and on neither side of it.
    const float margin = 1.5F * (texel.origin - position).norm();
    for (int corner = 0; corner < 3; ++corner) {
        texel.origin += m_inwards[corner] * std::max(0.0F, margin - weights[corner] * m_heights[corner]);
    }
    if (onward.squaredNorm() > margin * margin &&
        m_scene.isClear(texel.origin, wanted + margin * onward.normalized())) {
        texel.origin = wanted;
    }
    return m_scene.isClear(texel.origin, texel.origin + m_flat * std::min(0.5F * m_texelSize, 2.5F));
}

Radiance TexelFace::colourAt(const Vec2& centre) const {
    const Vec2 weights = m_onSheet.nearestTo(centre).weights;
    const auto blended = [&](const auto& valueOf) {
        return blendOf(valueOf(m_vertices[0]), valueOf(m_vertices[1]), valueOf(m_vertices[2]), weights);
    };
    const auto uvOf = [&](u32 vertex) { return m_geometry.uvSets[0][vertex]; };
    Radiance colour = m_scene.colours.at(m_surface, m_geometry.uvSets.empty() ? Vec2::Zero() : blended(uvOf));
    if (m_scene.inputs.surfaces[m_surface].bake == MeshLighting::Bake::MultiplyColours && !m_geometry.colours.empty()) {
        colour *= blended([&](u32 vertex) {
                      const plb::Bgra paint = m_geometry.colours[vertex];
                      return Radiance(linearChannel(paint.r), linearChannel(paint.g), linearChannel(paint.b));
                  }) /
                  linearChannel(neutralColour.r);
    }
    return colour;
}

} // namespace psy
