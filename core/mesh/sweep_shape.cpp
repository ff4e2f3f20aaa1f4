#include "core/mesh/sweep_shape.h"

#include "core/base/tr.h"
#include "core/mesh/sweep_rings.h"

#include <algorithm>
#include <cmath>

namespace psy {
namespace {

using SweepProfile = std::vector<Vec2>;

/// Clockwise as seen along the path, and `wall` further out than the open space.
SweepProfile profileAround(const Shape& shape, float wall) {
    const ShapePath& path = shape.path;
    const float side = path.width / 2 + wall;
    SweepProfile corners;
    if (path.profile == ShapePath::Profile::Road) {
        const float top = shape.isOpenSpace ? path.height : 0, bottom = shape.isOpenSpace ? 0 : -shape.thickness;
        return {{-path.width / 2, top}, {path.width / 2, top}, {path.width / 2, bottom}, {-path.width / 2, bottom}};
    }
    if (path.profile == ShapePath::Profile::Pipe) {
        for (int corner = 0; corner < shape.sides; ++corner) {
            const float angle = 2 * pi * (corner + 0.5F) / shape.sides;
            corners.emplace_back(-side * std::sin(angle), -(path.height / 2 + wall) * std::cos(angle));
        }
        return corners;
    }
    const float vault = std::min(path.width / 2, path.height * 0.75F);
    corners.emplace_back(-side, -wall);
    for (int corner = 0; corner <= shape.sides; ++corner) {
        const Vec2 onCurve = archCorner(corner, shape.sides);
        corners.emplace_back(-side * onCurve.x(), path.height - vault + (vault + wall) * onCurve.y());
    }
    corners.emplace_back(side, -wall);
    return corners;
}

SweepProfile outerProfile(const Shape& shape) {
    return profileAround(shape, shape.isOpenSpace ? 0 : shape.thickness);
}

/// The quads that one profile leaves along the rings.
class SweepSkin {
public:
    SweepSkin(const Shape& shape, const std::vector<SweepRing>& rings, SweepProfile profile)
        : m_path(shape.path), m_rings(rings), m_profile(std::move(profile)),
          m_legs(static_cast<int>(rings.size()) - (m_path.isLoop ? 0 : 1)),
          m_sides(static_cast<int>(m_profile.size())) {
        for (int quad = 0; quad < m_legs * m_sides; ++quad) {
            m_normals.push_back(polygonNormal(cornersOf(quad / m_sides, quad % m_sides)).normalized());
        }
    }

    void build(ShapeBuilder& builder) const {
        const std::vector<float> along = repeatsOver(m_legs, m_path.isLoop, [&](int leg) {
            return builder.worldLength(m_rings[(leg + 1) % m_rings.size()].origin - m_rings[leg].origin);
        });
        const std::vector<float> round =
            repeatsOver(m_sides, m_path.profile == ShapePath::Profile::Pipe, [&](int side) {
                const Vec2 step = m_profile[(side + 1) % m_sides] - m_profile[side];
                return builder.worldLength(m_rings[0].right.normalized() * step.x() +
                                           m_rings[0].up.normalized() * step.y());
            });
        for (int leg = 0; leg < m_legs; ++leg) {
            for (int side = 0; side < m_sides; ++side) {
                std::vector<Vec3> normals;
                std::vector<Vec2> uvs;
                for (const auto& [forwards, onwards] : quadCorners(side)) {
                    normals.push_back(normalAt(leg, side, forwards, onwards));
                    // The top of a road's texture points along it, and that of a wall's points up.
                    const float length = along[leg + forwards], girth = round[side + onwards];
                    uvs.push_back(m_path.profile == ShapePath::Profile::Road ? Vec2(girth, -length)
                                                                             : Vec2(-length, -girth));
                }
                builder.polygon(cornersOf(leg, side), normals, uvs);
            }
        }
    }

private:
    /// Steps along the path and round the profile. Sides that lie back to back get the same diagonal, or they would
    /// pass through each other where a slope turns.
    std::array<std::array<int, 2>, 4> quadCorners(int side) const {
        std::array<std::array<int, 2>, 4> steps{{{0, 1}, {0, 0}, {1, 0}, {1, 1}}};
        if ((m_profile[(side + 1) % m_sides] - m_profile[side]).dot(Vec2(1, 0.001F)) < 0) {
            std::ranges::rotate(steps, steps.begin() + 1);
        }
        return steps;
    }

    std::vector<Vec3> cornersOf(int leg, int side) const {
        std::vector<Vec3> corners;
        corners.reserve(4);
        for (const auto& [forwards, onwards] : quadCorners(side)) {
            corners.push_back(m_rings[(leg + forwards) % m_rings.size()].at(m_profile[(side + onwards) % m_sides]));
        }
        return corners;
    }

    /// Shared with the quads at that corner that meet this one gently.
    Vec3 normalAt(int leg, int side, int forwards, int onwards) const {
        constexpr float gentle = 0.76F;
        const Vec3& own = m_normals[leg * m_sides + side];
        Vec3 sum = Vec3::Zero();
        for (const int otherLeg : {leg + forwards - 1, leg + forwards}) {
            if (otherLeg != leg && !(m_path.isSmooth && (m_path.isLoop || (otherLeg >= 0 && otherLeg < m_legs)))) {
                continue;
            }
            for (const int otherSide : {side + onwards - 1, side + onwards}) {
                const Vec3& normal =
                    m_normals[(otherLeg + m_legs) % m_legs * m_sides + (otherSide + m_sides) % m_sides];
                sum += normal.dot(own) > gentle ? normal : Vec3::Zero();
            }
        }
        return sum;
    }

    const ShapePath& m_path;
    const std::vector<SweepRing>& m_rings;
    SweepProfile m_profile;
    int m_legs, m_sides;
    std::vector<Vec3> m_normals;
};

std::vector<Vec3> placedOnRing(const SweepRing& ring, const SweepProfile& profile) {
    std::vector<Vec3> corners;
    corners.reserve(profile.size());
    for (const Vec2& corner : profile) {
        corners.push_back(ring.at(corner));
    }
    return corners;
}

} // namespace

QString sweepProblem(const Shape& shape) {
    if (shape.path.points.size() < (shape.path.isLoop ? 3U : 2U)) {
        return shape.path.isLoop ? Tr::tr("A loop needs at least three points.")
                                 : Tr::tr("A path needs at least two points.");
    }
    return sweepRings(shape.path, outerProfile(shape)).empty()
               ? Tr::tr("The path turns too tightly for this width. Move its points further apart.")
               : QString();
}

std::vector<std::vector<Vec3>> sweepSections(const Shape& shape) {
    const SweepProfile profile = outerProfile(shape);
    std::vector<std::vector<Vec3>> sections;
    for (const SweepRing& ring : sweepRings(shape.path, profile)) {
        sections.push_back(placedOnRing(ring, profile));
    }
    return sections;
}

void buildSweep(ShapeBuilder& builder, const Shape& shape) {
    const SweepProfile outer = outerProfile(shape);
    const std::vector<SweepRing> rings = sweepRings(shape.path, outer);
    SweepSkin(shape, rings, outer).build(builder);
    std::vector<SweepProfile> endFaces{outer};
    if (!shape.isOpenSpace && shape.path.profile != ShapePath::Profile::Road) {
        const SweepProfile inner = profileAround(shape, 0);
        SweepSkin(shape, rings, {inner.rbegin(), inner.rend()}).build(builder);
        endFaces.clear();
        for (std::size_t at = 0; at < outer.size(); ++at) {
            const std::size_t next = (at + 1) % outer.size();
            endFaces.push_back({outer[at], outer[next], inner[next], inner[at]});
        }
    }
    if (!shape.path.isLoop) {
        for (const SweepProfile& face : endFaces) {
            builder.polygon(placedOnRing(rings.front(), face));
            builder.polygon(placedOnRing(rings.back(), {face.rbegin(), face.rend()}));
        }
    }
}

} // namespace psy
