#pragma once

#include "core/mesh/cutting/soup.h"

/// How what is left of a facet looks. One that is flipped has its texture mirrored back.
namespace psy::csg {

std::optional<TextureFrame> resultFrame(const Soup& soup, const Facet& facet);

/// The shares of a triangle's corners in a point of its plane, which sum to 1. Some are negative outside it.
Vec3d sharesAt(const Triangle3d& corners, const Vec3d& point);

/// Adds a wedge for a point of a facet's plane. It has just the attributes of those that are there, if there are any.
void appendWedge(Geometry& wedges, const Soup& soup, const Facet& facet, const Vec3& position, const Vec3d& shares);

/// Whether one facet looks as the other would if it went on that far. They must be in one plane.
bool looksLike(const Soup& soup, u32 facet, u32 model);

/// The facet that a point lies on, or is nearest to, among some in one plane.
class FacetFinder {
public:
    explicit FacetFinder(const Soup& soup) : m_soup(soup) {}

    void reset(std::span<const u32> facets);
    /// The first of several. One that does not face the given way is taken only if no other is within reach.
    u32 facetAt(const Vec3& point, const Vec3d& facing) const;

private:
    const Soup& m_soup;
    u32 m_first = 0;
    BoxTree m_tree;
};

} // namespace psy::csg
