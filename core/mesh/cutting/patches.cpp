#include "core/mesh/cutting/patches.h"

#include "core/mesh/cutting/looks.h"

#include <algorithm>

namespace psy::csg {
namespace {

/// The corners of facets that lie in one plane. It is fitted again as they spread, since that of a small or narrow
/// facet says little of what is far from it.
class FlatSet {
public:
    FlatSet(const Soup& soup, double thickness) : m_soup(soup), m_thickness(thickness) {}

    void start(std::span<const u32> facets, const Vec3d& normal) {
        m_points.clear();
        addCorners(facets);
        m_origin = m_points[0];
        m_normal = normal;
    }

    /// Takes them in if they are in a plane with the rest.
    bool admit(std::span<const u32> facets) {
        const std::size_t before = m_points.size();
        addCorners(facets);
        if (holds(before, m_origin, m_normal)) {
            return true;
        }
        const Vec3d first = farthest([&](const Vec3d& point) { return (point - m_origin).squaredNorm(); });
        const Vec3d along = farthest([&](const Vec3d& point) { return (point - first).squaredNorm(); }) - first;
        const Vec3d third = farthest([&](const Vec3d& point) { return along.cross(point - first).squaredNorm(); });
        const Vec3d normal = along.cross(third - first).normalized();
        if (std::abs(normal.dot(m_normal)) > 0.9 && holds(0, first, normal)) {
            m_origin = first;
            m_normal = normal.dot(m_normal) > 0 ? normal : Vec3d(-normal);
            return true;
        }
        m_points.resize(before);
        return false;
    }

    const Vec3d& normal() const { return m_normal; }

private:
    void addCorners(std::span<const u32> facets) {
        for (const u32 facet : facets) {
            for (const u32 corner : m_soup.facets[facet].corners) {
                m_points.emplace_back(m_soup.positions[corner].cast<double>());
            }
        }
    }

    bool holds(std::size_t first, const Vec3d& origin, const Vec3d& normal) const {
        return std::all_of(m_points.rbegin(), m_points.rend() - first,
                           [&](const Vec3d& point) { return std::abs(normal.dot(point - origin)) <= m_thickness; });
    }

    Vec3d farthest(const auto& distanceOf) const { return *std::ranges::max_element(m_points, {}, distanceOf); }

    const Soup& m_soup;
    double m_thickness;
    std::vector<Vec3d> m_points;
    Vec3d m_origin = Vec3d::Zero(), m_normal = Vec3d::UnitY();
};

/// Adds the set that spreads from a seed to each neighbour of a member that `joins` lets in.
void addGroup(Grouping& groups, u32 seed, const Lists<u32>& neighbours, const FlatSet& flat, const auto& joins) {
    const auto take = [&](u32 member) {
        groups.groupOf[member] = groups.count();
        groups.members.push_back(member);
    };
    take(seed);
    for (std::size_t at = groups.starts.back(); at < groups.members.size(); ++at) {
        for (const u32 neighbour : neighbours[groups.members[at]]) {
            if (groups.groupOf[neighbour] == none && joins(neighbour)) {
                take(neighbour);
            }
        }
    }
    groups.starts.push_back(static_cast<u32>(groups.members.size()));
    groups.normals.push_back(flat.normal());
}

} // namespace

Grouping findPatches(const Soup& soup, const Meetings& meetings) {
    const Lists<u32> neighbours(soup.facets.size(), [&](const auto& add) {
        for (u32 side = 0; side < soup.twins.size(); ++side) {
            if (const u32 twin = soup.twins[side]; twin != none && meetings.isTouched[twin / 3]) {
                add(side / 3, twin / 3);
            }
        }
        for (const auto& [one, other] : meetings.alongside) {
            add(one, other);
            add(other, one);
        }
    });
    Grouping patches{.groupOf = std::vector<u32>(soup.facets.size(), none)};
    FlatSet flat(soup, 0.75 * soup.tolerance);
    for (u32 seed = 0; seed < soup.facets.size(); ++seed) {
        const Facet& model = soup.facets[seed];
        if (!meetings.isTouched[seed] || patches.groupOf[seed] != none || model.isCollapsed()) {
            continue;
        }
        flat.start(std::array{seed}, soup.facing(model));
        addGroup(patches, seed, neighbours, flat, [&](u32 index) {
            const Facet& facet = soup.facets[index];
            return soup.facing(facet).dot(flat.normal()) > 0.999 &&
                   ((facet.part == model.part && facet.face == model.face) || looksLike(soup, index, seed)) &&
                   flat.admit(std::array{index});
        });
    }
    return patches;
}

Pairs patchesAlongside(const Meetings& meetings, const Grouping& patches) {
    Pairs pairs;
    pairs.reserve(meetings.alongside.size());
    for (const auto& [one, other] : meetings.alongside) {
        pairs.push_back({patches.groupOf[one], patches.groupOf[other]});
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

Grouping findSheets(const Soup& soup, const Grouping& patches, const Pairs& alongside) {
    const Lists<u32> neighbours(patches.count(), [&](const auto& add) {
        for (const auto& [one, other] : alongside) {
            add(one, other);
            add(other, one);
        }
    });
    Grouping sheets{.groupOf = std::vector<u32>(patches.count(), none)};
    // More than the distance at which points are welded, so that no skin loses its sides and stays.
    FlatSet flat(soup, 1.5 * soup.tolerance);
    for (u32 seed = 0; seed < patches.count(); ++seed) {
        if (sheets.groupOf[seed] == none) {
            flat.start(patches[seed], patches.normals[seed]);
            addGroup(sheets, seed, neighbours, flat, [&](u32 patch) { return flat.admit(patches[patch]); });
        }
    }
    return sheets;
}

} // namespace psy::csg
