#pragma once

#include "core/mesh/deformer.h"

#include <span>

namespace psy {

/// Changes smoothly between random vectors at whole coordinates. Each part is from -1 to 1.
Eigen::Vector3d bumpAt(const Eigen::Vector3d& point, int seed);

/// Where a deformer takes each point of space. As nothing else counts, points that were together stay together.
class DeformerField {
public:
    using Point = Eigen::Vector3d;

    /// For a valid deformer, and the vertices that it acts on.
    DeformerField(const Deformer& deformer, std::span<const Vec3> vertices);

    Point operator()(const Point& point) const;
    /// What it does to small steps at a point.
    Eigen::Matrix3d slopeAt(const Point& point) const;

    /// At right angles to the planes of one of the axes of its space.
    Point planeNormal(int axis) const { return m_toSpace.linear().row(axis).normalized(); }
    /// Into how many slices it needs the mesh cut along that axis.
    int slicesAlong(int axis) const;

private:
    Point movedInSpace(const Point& point) const;

    Deformer m_deformer;
    Eigen::Affine3d m_fromSpace, m_toSpace;
    Eigen::AlignedBox3d m_box;
    /// The point that stays, the axis, and the way that a bend or lean goes.
    Point m_pivot, m_along, m_towards;
    double m_length = 1, m_radians = 0;
};

} // namespace psy
