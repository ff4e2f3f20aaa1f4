#pragma once

#include "render/section.h"

#include <cmath>
#include <span>

namespace psy {

/// Does every projection and unprojection. It is described at the pivot's depth, where the picture is the same for
/// any amount of perspective. Pixels are logical ones, from the view's top left.
struct Camera {
    /// The game's own vertical view.
    static constexpr float usualFieldOfViewRadians = toRadians(52);

    Vec3 pivot = Vec3::Zero();
    /// At 0 and 0 it looks along -Z. A positive pitch looks down.
    float yawRadians = toRadians(35);
    float pitchRadians = toRadians(28);
    /// Half the height that the view shows at the pivot's depth.
    float halfHeight = 1000;
    /// 1 is perspective and 0 orthographic.
    float perspective = 1;
    Vec2 size{1280, 720};
    /// What must lie between the near and far planes.
    Box3 sceneBounds{Vec3::Zero(), Vec3::Zero()};
    /// Only a scripted camera rolls, or has another lens. A positive roll lifts its right side.
    float rollRadians = 0;
    float halfViewTangent = std::tan(usualFieldOfViewRadians / 2);

    /// The columns point right, up and towards the viewer.
    Mat3 axes() const;
    Vec3 forward() const { return -axes().col(2); }
    /// From the pivot to where the eye is in full perspective.
    float distance() const;
    void setDistance(float distance);
    Vec3 eye() const { return pivot - forward() * distance(); }
    /// Puts the eye at a place, in perspective, with `turn` as its axes and a vertical field of view. The distance
    /// stays.
    void lookThrough(const Vec3& from, const Mat3& turn, float fieldOfViewRadians);
    /// The world axis that the view looks straight along, if any.
    std::optional<int> alignedAxis() const;

    /// To clip space, with depth from 1 at the near plane to 0 at the far one.
    Eigen::Matrix4d viewProjection() const;
    /// Adding dot(bias, (z, w)) to a clip z brings a point a tenth of a pixel's size nearer.
    Vec2 depthBias() const;
    /// Nothing for a point behind the eye.
    std::optional<Vec2> project(const Vec3& point) const;
    /// The part of a segment that is in front of the eye.
    std::optional<std::array<Vec2, 2>> projectSegment(Vec3 from, Vec3 to) const;
    /// The point under `pixel` at the depth of `atDepthOf`.
    Vec3 unproject(const Vec2& pixel, const Vec3& atDepthOf) const;
    /// The direction in which the view sees a point.
    Vec3 directionTo(const Vec3& point) const;
    /// Starts on the near plane.
    Ray ray(const Vec2& pixel) const;
    float unitsPerPixel(const Vec3& at) const;

    bool operator==(const Camera& other) const;

private:
    /// How much larger the view is at a depth than at the pivot. Depths are towards the viewer, from the pivot.
    float spreadAt(float depth) const { return 1 - depth * perspective / distance(); }
    float depthOf(const Vec3& point) const { return axes().col(2).dot(point - pivot); }
    Vec3 pointAt(const Vec2& pixel, float depth) const;
    float nearDepth() const;
    float reach() const;
};

/// The sides of a view, for leaving out what cannot be seen.
class Frustum {
public:
    explicit Frustum(const Camera& camera);
    /// Only the part of the view between two pixels.
    Frustum(const Camera& camera, const Vec2& corner, const Vec2& oppositeCorner);

    /// Without what a section cuts away.
    Frustum cutBy(const Section& section) const;

    /// May also be true for a box that just misses a corner.
    bool mayTouch(const Box3& box) const;
    bool touches(const Triangle& corners) const;
    bool contains(const Box3& box) const;
    /// A bit for each side that a point lies beyond. A line whose ends share one is outside.
    u32 sidesBeyond(const Vec3& point) const;

private:
    static constexpr std::size_t viewSides = 5;

    std::span<const Vec4> planes() const { return std::span(m_planes).first(m_count); }

    /// Inside is positive.
    std::array<Vec4, viewSides + Section::sideCount> m_planes;
    std::size_t m_count = viewSides;
};

} // namespace psy
