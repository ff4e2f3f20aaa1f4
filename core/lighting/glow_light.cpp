#include "core/lighting/glow_light.h"

#include "core/geometry/fragments.h"
#include "core/lighting/sampling.h"

#include <cmath>

namespace psy {
namespace {

float glowPerArea(const BakeInputs::Surface& surface) {
    return surface.glow * (surface.albedo.mean() + 1e-3F);
}

/// How far a face is turned to a ray, which is not at all from behind unless it shows both sides.
float glowCosine(const BakeInputs::Surface& surface, const Vec3& normal, const Vec3& direction) {
    const float cosine = -normal.dot(direction);
    return surface.fragment->material.has(plb::material_flag::doubleSided) ? std::abs(cosine) : cosine;
}

} // namespace

GlowLight::GlowLight(const BakeScene& scene) : m_scene(scene) {
    double power = 0;
    for (u32 index = 0; index < scene.inputs.surfaces.size(); ++index) {
        const BakeInputs::Surface& surface = scene.inputs.surfaces[index];
        if (surface.glow == 0) {
            continue;
        }
        const plb::Fragment& fragment = *surface.fragment;
        const float side = surface.world.linear().determinant() < 0 ? -1 : 1;
        const auto place = [&](u32 vertex) { return Vec3(surface.world * fragment.vertices[vertex].position); };
        forEachTriangle(fragment, [&](u32 a, u32 b, u32 c) {
            const Triangle corners{place(a), place(b), place(c)};
            if (const Vec3 normal = frontNormal(corners) * side; std::isnormal(normal.squaredNorm())) {
                m_faces.push_back({corners,
                                   {textureUvAt(fragment, a), textureUvAt(fragment, b), textureUvAt(fragment, c)},
                                   normal.normalized(),
                                   index});
                m_powers.push_back(power += double{glowPerArea(surface)} * normal.norm() / 2);
            }
        });
    }
}

float GlowLight::densityOf(u32 surface) const {
    return static_cast<float>(glowPerArea(m_scene.inputs.surfaces[surface]) / m_powers.back());
}

Radiance GlowLight::found(const BakeScene::Hit& hit, const Vec3& direction, const Vec3& normal) const {
    const BakeScene::Face& face = m_scene.faces()[hit.face];
    const BakeInputs::Surface& surface = m_scene.inputs.surfaces[face.surface];
    const float facing = normal.dot(direction) * glowCosine(surface, face.normal, direction);
    if (surface.glow == 0 || !(facing > 0)) {
        return Radiance::Zero();
    }
    const float share = facing / (facing + pi * hit.distance * hit.distance * densityOf(face.surface));
    return m_scene.colourAt(hit.face, hit.weights) * (surface.glow * share);
}

Radiance GlowLight::aimed(const Vec3& origin, const Vec3& normal, u32 index, u32 seed) const {
    constexpr u32 goldenStep = 0x9E3779B9U;
    const u32 bits = mixedBits(seed);
    const double chosen = (bits + index * goldenStep) / 4294967296.0 * m_powers.back();
    const Face& face = m_faces[std::lower_bound(m_powers.begin(), m_powers.end() - 1, chosen) - m_powers.begin()];
    const BakeInputs::Surface& surface = m_scene.inputs.surfaces[face.surface];
    Vec2 weights = evenPoint(index + (bits >> 12));
    weights = weights.sum() > 1 ? Vec2(Vec2::Ones() - weights) : weights;
    const Vec3 span = pointInTriangle(face.corners, weights) - origin;
    const float distance = span.norm();
    const Vec3 direction = span / distance;
    const float cosine = normal.dot(direction);
    const float facing = cosine * glowCosine(surface, face.normal, direction);
    const Vec2 uv = blendOf(face.uvs[0], face.uvs[1], face.uvs[2], weights);
    if (!(cosine > 0 && facing > 0) || m_scene.colours.isClearAt(face.surface, uv)) {
        return Radiance::Zero();
    }
    // No other ray finds a face that casts no shadow. Its share is held down instead, which dims only what touches it.
    const float share =
        facing / (facing * (surface.casts ? 1 : 0.05F) + pi * distance * distance * densityOf(face.surface));
    const Radiance light = m_scene.colours.at(face.surface, uv) * (surface.glow * share);
    const bool counts = light.maxCoeff() > 1e-4F && !m_scene.isShadowed({origin, direction}, 0.999F * distance - 0.05F);
    return counts ? light : Radiance::Zero();
}

} // namespace psy
