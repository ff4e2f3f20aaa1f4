#include "core/mesh/cutting/looks.h"

#include <algorithm>
#include <cmath>

namespace psy::csg {
namespace {

constexpr std::array colourChannels{&plb::Bgra::b, &plb::Bgra::g, &plb::Bgra::r, &plb::Bgra::a};

bool haveSameWedges(const Geometry& wedges, u32 one, u32 other) {
    const auto differ = [&](const auto& values) {
        return !values.empty() && !((values[one] - values[other]).cwiseAbs().maxCoeff() < 1e-3F);
    };
    return !differ(wedges.normals) && std::ranges::none_of(wedges.uvSets, differ) &&
           (wedges.colours.empty() || std::ranges::all_of(colourChannels, [&](auto channel) {
                return std::abs(wedges.colours[one].*channel - wedges.colours[other].*channel) <= 1;
            }));
}

} // namespace

std::optional<TextureFrame> resultFrame(const Soup& soup, const Facet& facet) {
    std::optional<TextureFrame> frame = soup.faceOf(facet).frame;
    if (frame && soup.isFlipped(facet)) {
        // The world's frames for a plane's two sides differ in just this way, so a hole lines up with its neighbours.
        const Vec3 normal = facet.normal.cast<float>();
        const bool keepsU = worldFrame(normal).u == worldFrame(-normal).u;
        (keepsU ? frame->v : frame->u) *= -1;
        frame->offset[keepsU ? 1 : 0] *= -1;
    }
    return frame;
}

Vec3d sharesAt(const Triangle3d& corners, const Vec3d& point) {
    const Vec3d normal = areaNormal(corners);
    const double whole = normal.squaredNorm();
    if (whole == 0) {
        return Vec3d::UnitX();
    }
    const double second = areaNormal({corners[0], point, corners[2]}).dot(normal) / whole;
    const double third = areaNormal({corners[0], corners[1], point}).dot(normal) / whole;
    return {1 - second - third, second, third};
}

void appendWedge(Geometry& wedges, const Soup& soup, const Facet& facet, const Vec3& position, const Vec3d& shares) {
    const PolyMesh& mesh = *soup.parts[facet.part].mesh;
    const Face& face = mesh[facet.face];
    const Geometry& source = *mesh.wedges[face.slot];
    const std::array<Corner, 3> corners = mesh.triangleCorners(face, facet.number);
    const bool isFirst = wedges.positions.empty();
    const auto wants = [&](const auto& own, const auto& given) { return !(isFirst ? given : own).empty(); };
    const auto blend = [&]<class T>(const std::vector<T>& values) -> T {
        if (values.empty()) {
            return T::Zero();
        }
        const T& first = values[corners[0].wedge];
        return first + (values[corners[1].wedge] - first) * static_cast<float>(shares[1]) +
               (values[corners[2].wedge] - first) * static_cast<float>(shares[2]);
    };
    const auto addNearest = [&]<class T>(std::vector<T>& own, const std::vector<T>& given) {
        if (wants(own, given)) {
            own.push_back(given.empty() ? T{}
                                        : given[corners[std::ranges::max_element(shares) - shares.begin()].wedge]);
        }
    };

    wedges.positions.push_back(position);
    if (wants(wedges.normals, source.normals)) {
        const Vec3 normal = blend(source.normals).normalized() * (soup.isFlipped(facet) ? -1.0F : 1.0F);
        wedges.normals.push_back(normal.squaredNorm() > 0 ? normal : Vec3(soup.facing(facet).cast<float>()));
    }
    if (isFirst) {
        wedges.uvSets.resize(std::max(wedges.uvSets.size(), source.uvSets.size()));
        for (std::size_t morph = wedges.morphs.size(); morph < source.morphs.size(); ++morph) {
            wedges.morphs.push_back({source.morphs[morph].name, {}, {}});
        }
    }
    for (std::size_t set = 0; set < wedges.uvSets.size(); ++set) {
        Vec2 uv = set < source.uvSets.size() ? blend(source.uvSets[set]) : Vec2::Zero();
        if (set == 0 && face.frame) {
            uv = resultFrame(soup, facet)->uvAt(position);
        } else if (set == 0 && source.uvSets.empty()) {
            uv = worldFrame(soup.facing(facet).cast<float>()).uvAt(position);
        } else if (set == 0 && soup.isFlipped(facet)) {
            uv.x() = -uv.x();
        }
        wedges.uvSets[set].push_back(uv);
    }
    if (wants(wedges.colours, source.colours)) {
        plb::Bgra& colour = wedges.colours.emplace_back(neutralColour);
        for (std::size_t at = 0; !source.colours.empty() && at < colourChannels.size(); ++at) {
            const auto of = [&](int corner) { return source.colours[corners[corner].wedge].*colourChannels[at]; };
            const double value = of(0) * shares[0] + of(1) * shares[1] + of(2) * shares[2];
            colour.*colourChannels[at] = static_cast<u8>(std::lround(std::clamp(value, 0.0, 255.0)));
        }
    }
    addNearest(wedges.basis, source.basis);
    addNearest(wedges.influences, source.influences);
    for (std::size_t at = 0; at < wedges.morphs.size(); ++at) {
        Morph& morph = wedges.morphs[at];
        const Morph still;
        const Morph& given =
            at < source.morphs.size() && source.morphs[at].name == morph.name ? source.morphs[at] : still;
        morph.offsets.push_back(blend(given.offsets));
        if (wants(morph.normals, given.normals)) {
            morph.normals.push_back(blend(given.normals));
        }
    }
}

bool looksLike(const Soup& soup, u32 facet, u32 model) {
    const Facet &one = soup.facets[facet], &other = soup.facets[model];
    const Face &face = soup.faceOf(one), &modelFace = soup.faceOf(other);
    if (soup.slotOf(one) != soup.slotOf(other) || face.surface != modelFace.surface ||
        face.frame.has_value() != modelFace.frame.has_value()) {
        return false;
    }
    Geometry samples;
    const Triangle3d corners = soup.triangle(facet), modelCorners = soup.triangle(model);
    for (u32 corner = 0; corner < 3; ++corner) {
        const Vec3& position = soup.positions[one.corners[corner]];
        appendWedge(samples, soup, other, position, sharesAt(modelCorners, corners[corner]));
        appendWedge(samples, soup, one, position, Vec3d::Unit(corner));
        if (!haveSameWedges(samples, 2 * corner, 2 * corner + 1)) {
            return false;
        }
    }
    return samples.influences.empty() && samples.morphs.empty();
}

void FacetFinder::reset(std::span<const u32> facets) {
    m_first = facets[0];
    m_tree.clear();
    for (const u32 facet : facets) {
        m_tree.add(m_soup.boxOf(facet), facet);
    }
    m_tree.build();
}

u32 FacetFinder::facetAt(const Vec3& point, const Vec3d& facing) const {
    std::pair best(std::numeric_limits<double>::max(), m_first);
    m_tree.forEachIn(widened(Box3(point), m_soup.reach()), [&](u32 facet) {
        const Triangle3d corners = m_soup.triangle(facet);
        double outside = 0;
        for (u32 side = 0; side < 3; ++side) {
            const Vec3d along = corners[nextSide(side)] - corners[side];
            const double beyond = along.cross(point.cast<double>() - corners[side]).dot(m_soup.facets[facet].normal);
            outside = beyond > 0 ? std::max(outside, beyond / along.norm()) : outside;
        }
        const bool isFacing = m_soup.facing(m_soup.facets[facet]).dot(facing) > 0;
        best = std::min(best, std::pair(outside + (isFacing ? 0 : m_soup.reach()), facet));
    });
    return best.second;
}

} // namespace psy::csg
