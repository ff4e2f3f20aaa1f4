#pragma once

#include "core/lighting/bake_scene.h"

namespace psy {

/// The light of glowing surfaces. Rays that look about find the large and near ones well, and rays that are aimed at
/// them the small and far ones. So each ray of the one kind goes with one of the other, and they share the light.
class GlowLight {
public:
    /// The scene must outlive this.
    explicit GlowLight(const BakeScene& scene);

    bool isEmpty() const { return m_faces.empty(); }
    /// The share of a ray that looked about from a surface with this normal, and hit a face.
    Radiance found(const BakeScene::Hit& hit, const Vec3& direction, const Vec3& normal) const;
    /// The share of the `index`th aimed ray. Each seed aims them in another way. Some face must glow.
    Radiance aimed(const Vec3& origin, const Vec3& normal, u32 index, u32 seed) const;

private:
    struct Face {
        Triangle corners;
        std::array<Vec2, 3> uvs;
        Vec3 normal;
        u32 surface;
    };

    /// The chance for each unit of its area that a ray is aimed at a surface.
    float densityOf(u32 surface) const;

    const BakeScene& m_scene;
    std::vector<Face> m_faces;
    /// For each face, its power and that of all before it.
    std::vector<double> m_powers;
};

} // namespace psy
