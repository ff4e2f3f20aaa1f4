#pragma once

#include "core/mesh/poly_mesh.h"
#include "core/mesh/terrain/height_field.h"

namespace psy {

/// Where the outline of cut ground may turn on a seam between two tiles. It is worked out from the seam alone, so both
/// tiles get the same points to the last bit, whatever else cuts them.
class SeamPoints {
public:
    /// Turns that are nearer together than this become one point.
    static constexpr double closeness = 0.15;

    /// The seam is a row or a column of the grid. The cutters may be any that include those which reach it.
    SeamPoints(const HeightField& field, const GridBox& seam, std::span<const PolyMesh> cutters);

    std::span<const Vec3> points() const { return m_points; }
    /// The point that stands for the turn at a place, if there is one.
    std::optional<Vec3> pointAt(const Vec3& place) const;
    /// Whether a place is as good as above or below one of its ends.
    bool isAtEnd(const Vec3& place) const;

private:
    std::array<Vec3, 2> m_posts;
    std::vector<Vec3> m_points;
    /// Each turn, and its point.
    std::vector<std::pair<Vec3, Vec3>> m_turns;
};

} // namespace psy
