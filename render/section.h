#pragma once

#include "core/base/math.h"

namespace psy {

/// What the views cut away of the world: all from a height upwards, and all outside a box.
struct Section {
    /// The low and the high side along X, then Y, then Z.
    static constexpr int sideCount = 6;
    /// No height or side is further from the origin.
    static constexpr float farthest = 1e7F;
    using Planes = std::array<Vec4, sideCount>;

    std::optional<float> height;
    std::optional<Box3> box;

    bool cuts() const { return height || box; }
    /// What is left. A side at which nothing is cut lies at infinity.
    Box3 kept() const;
    bool keeps(const Vec3& point) const { return !cuts() || kept().contains(point); }
    bool keepsAll(const Box3& bounds) const { return !cuts() || kept().contains(bounds); }
    bool mayKeep(const Box3& bounds) const { return !cuts() || kept().intersects(bounds); }
    /// The distances between which a ray is in what is left. Any length of direction.
    std::optional<std::array<float, 2>> spanOf(const Ray& ray) const;
    std::optional<std::array<Vec3, 2>> keptPart(const Vec3& from, const Vec3& to) const;
    /// One for each side, in the space that `world` leads out of. What has dot(plane, (x, y, z, 1)) < 0 is cut away.
    Planes planes(const Affine& world = Affine::Identity()) const;

    bool operator==(const Section& other) const;
};

} // namespace psy
