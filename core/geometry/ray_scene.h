#pragma once

#include "core/base/math.h"

#include <functional>
#include <limits>
#include <memory>
#include <span>

struct RTCSceneTy;

namespace psy {

/// Triangles prepared for fast rays, which hit both sides. Queries are safe on any thread.
class RayScene {
public:
    enum class Use { FewRays, ManyRays };
    struct Hit {
        float distance;
        u32 face;
        /// The weights of the face's second and third corners.
        Vec2 weights;
    };

    RayScene(std::span<const Vec3> positions, std::span<const u32> indices, Use use);

    /// Distances are in lengths of the ray's direction. Of two faces that lie back to back, the one that faces the ray
    /// is hit.
    std::optional<Hit> nearest(const Ray& ray, float from = 0, float to = std::numeric_limits<float>::infinity()) const;
    /// Quicker, but of two faces that lie back to back it may hit either.
    std::optional<Hit> nearestOfEither(const Ray& ray, float to) const;
    /// As nearestOfEither, among the hits that `counts`.
    std::optional<Hit> nearestWhere(const Ray& ray, float to, const std::function<bool(const Hit&)>& counts) const;
    bool isBlocked(const Ray& ray, float to = std::numeric_limits<float>::infinity()) const;

private:
    std::shared_ptr<RTCSceneTy> m_scene;
};

} // namespace psy
