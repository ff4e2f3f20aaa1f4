#pragma once

#include "core/base/progress.h"
#include "core/geometry/ray_scene.h"
#include "core/lighting/bake_inputs.h"

#include <atomic>

namespace psy {

/// The `index`th of an endless sequence of points, of which any run covers the unit square evenly.
Vec2 evenPoint(u32 index);
/// Spreads points of the unit square evenly over a triangle.
Vec3 pointInTriangle(const Triangle& corners, Vec2 square);
/// A point just off a surface, from which rays do not hit that surface.
Vec3 liftedOff(const Vec3& position, const Vec3& normal);
/// A rotation whose Z is `normal`.
Mat3 frameAbout(const Vec3& normal);
/// Directions about Z, as dense as their cosine.
std::vector<Vec3> hemisphereDirections(int count);

/// Answers how much light reaches a point. The light that leaves each surface is worked out once, on coarse patches,
/// so that a ray costs one look-up however many bounces it stands for.
class LightTracer {
public:
    struct Seen {
        enum class What { Sky, Front, Back };
        What what;
        Radiance light;
        float distance = std::numeric_limits<float>::infinity();
    };

    LightTracer(const BakeInputs& inputs, const Progress& progress);

    /// From the suns and lamps. Each `sample` aims at another part of them, so that a mean has soft shadows.
    Radiance direct(const Vec3& origin, const Vec3& normal, u32 sample = 0) const;
    /// From the sky or a lit surface.
    Seen look(const Vec3& origin, const Vec3& direction) const;
    /// 0 in the open, rising to 1 beside or inside other surfaces.
    float enclosure(const Vec3& origin, const Mat3& frame) const;

private:
    struct Face {
        Vec3 normal;
        u32 surface;
        bool isDoubleSided;
        u32 firstPatch = 0;
        /// The face has this many rows of patches, each one shorter than the last.
        u32 rows = 1;
    };

    enum class Twin : u8 { Unknown, None, Some };

    RayScene collectCasters();
    Triangle cornersOf(std::size_t face) const;
    /// Whether another face lies back to back with its centre, as in a sheet that is modelled from both sides.
    bool hasTwin(u32 face) const;
    std::optional<RayScene::Hit> nearest(const Ray& ray, float to = std::numeric_limits<float>::infinity()) const;
    void lightPatches(const Progress& progress);
    bool isBack(const RayScene::Hit& hit, const Vec3& direction) const;

    const BakeInputs& m_inputs;
    std::vector<Vec3> m_positions;
    std::vector<u32> m_indices;
    std::vector<Face> m_faces;
    RayScene m_scene;
    std::vector<Radiance> m_patches;
    /// For each face, found out when a ray first meets its back.
    mutable std::vector<std::atomic<Twin>> m_twins;
};

/// As parallelFor, for many small pieces of work.
void parallelForMany(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress);

} // namespace psy
