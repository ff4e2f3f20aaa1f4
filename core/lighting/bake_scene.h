#pragma once

#include "core/geometry/ray_scene.h"
#include "core/lighting/surface_colours.h"
#include "core/lighting/unwrap/lightmap_layout.h"

#include <atomic>

namespace psy {

/// All that stands in the way of light, in the world.
class BakeScene {
public:
    static constexpr float endless = std::numeric_limits<float>::infinity();
    using Hit = RayScene::Hit;

    struct Face {
        Vec3 normal;
        float doubleArea;
        u32 surface;
        /// Its number in the layout's surface, or noIndex if it has no lightmap.
        u32 inLayout;
    };

    /// The inputs must outlive this. The layout is empty, or has a surface for each of theirs.
    BakeScene(const BakeInputs& from, const LightmapLayout& layout, const Progress& progress);

    const std::vector<Face>& faces() const { return m_faces; }
    Triangle cornersOf(std::size_t face) const;
    Radiance colourAt(u32 face, const Vec2& weights) const;

    /// These two pass through the holes of cut-outs. Distances are in lengths of the ray's direction.
    std::optional<Hit> nearest(const Ray& ray, float to = endless) const;
    bool isShadowed(const Ray& ray, float to = endless) const;
    /// Whether nothing solid lies between two points. Cut-outs do not count.
    bool isClear(const Vec3& from, const Vec3& to) const { return !m_solids->isBlocked({from, to - from}, 1); }
    /// Whether it passes through more backs than fronts on its endless way. No, if it meets too many faces to count.
    bool leavesSolid(const Ray& ray) const;

    const BakeInputs& inputs;
    const SurfaceColours colours;

private:
    enum class Twin : u8 { Unknown, None, Some };

    void addSurface(u32 index, const LightmapLayout::Surface* laidOut);
    Vec2 uvAt(u32 face, const Vec2& weights) const;
    /// Whether another face lies back to back with its centre, as in a sheet that is modelled from both sides.
    bool hasTwin(u32 face) const;
    std::optional<Hit> nearestCutOut(const Ray& ray, float to) const;

    std::vector<Vec3> m_positions;
    /// Empty unless the level has lightmaps.
    std::vector<Vec2> m_uvs;
    std::vector<u32> m_indices;
    /// The solid ones, then the cut-outs.
    std::vector<Face> m_faces;
    u32 m_solidCount = 0;
    std::optional<RayScene> m_solids, m_cutOuts;
    /// For each solid face, found out when a ray first meets its back.
    mutable std::vector<std::atomic<Twin>> m_twins;
};

} // namespace psy
