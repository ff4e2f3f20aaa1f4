#pragma once

#include "core/lighting/direct_light.h"
#include "core/lighting/glow_light.h"
#include "core/lighting/sampling.h"

namespace psy {

/// A draft is for a first picture.
enum class BakeQuality { Draft, Final };

/// Answers how much light reaches a point. The light that leaves each surface is worked out once, in its lightmap or
/// else on coarse patches, so that a ray costs one look-up however many bounces it stands for.
class LightTracer {
public:
    struct Seen {
        enum class What { Sky, Front, Back };
        What what;
        Radiance light;
        float distance = BakeScene::endless;
        /// The cell of a lightmap that the ray met, and the part of the light that it gave.
        u32 cell = plb::noIndex;
        Radiance fromCell = Radiance::Zero();
    };
    /// What a ray sees on the front of a face that has a lightmap.
    using Reflection = std::function<Seen(const Ray& ray, const BakeScene::Hit& hit)>;

    /// With no lightmaps. The inputs must outlive this.
    LightTracer(const BakeInputs& inputs, const Progress& progress);
    LightTracer(std::shared_ptr<const BakeScene> scene, Reflection reflection, const Progress& progress);

    const BakeInputs& inputs() const { return m_scene->inputs; }
    /// From the suns and lamps. Each `sample` aims at another part of them, so that a mean has soft shadows.
    Radiance direct(const Vec3& origin, const Vec3& normal, u32 sample = 0) const {
        return m_direct.at(origin, normal, sample).light;
    }
    /// From the sky, a lit surface or a glow. The mean over directions as dense as their cosine is all the light that
    /// is not direct. `index` counts those directions, and `seed` tells one mean from another.
    Seen gather(const Ray& ray, const Vec3& normal, u32 index, u32 seed) const;
    /// 0 in the open, rising to 1 beside or inside other surfaces.
    float enclosure(const Vec3& origin, const Mat3& frame) const;

private:
    struct Patches {
        u32 first = 0;
        /// A face has this many rows of patches, each one shorter than the last.
        u32 rows = 0;
    };
    using PatchLight = std::function<Radiance(u32 patch, const Vec3& origin, const Vec3& normal)>;

    void lightPatches(const Progress& progress);
    /// Adds what each patch gives back of `lightAt`.
    std::vector<Radiance> withReflected(std::vector<Radiance> sums, const PatchLight& lightAt,
                                        const Progress& progress) const;
    Seen seenAt(const Ray& ray, const std::optional<BakeScene::Hit>& hit) const;
    bool isBack(const BakeScene::Hit& hit, const Vec3& direction) const;

    std::shared_ptr<const BakeScene> m_scene;
    Reflection m_reflection;
    DirectLight m_direct;
    GlowLight m_glow;
    std::vector<Patches> m_patchesOfFace;
    std::vector<Radiance> m_patches;
};

} // namespace psy
