#pragma once

#include "core/base/progress.h"
#include "core/mesh/cutting/box_tree.h"
#include "core/mesh/cutting/outline.h"

namespace psy::csg {

/// Makes what is thinner than a tolerance vanish from a surface's outlines, by steps that cannot open it.
/// Of two points that are merged, the one with the lower number stays.
class Tidier {
public:
    /// `held` are the edges, in rising order, that are shared with faces that must stay as they are.
    Tidier(std::vector<Vec3>& points, std::vector<std::uint64_t> held, double tolerance);

    /// It then neither moves nor goes.
    void pin(u32 point) { m_isPinned[point] = true; }

    /// Merges points that are near each other, and splits edges at points that are near them and where they cross.
    void untangle(std::span<Outline> outlines, const Progress& progress);
    /// Does the same where a point of one outline touches an edge of another.
    void joinContacts(std::span<Outline> outlines);
    /// Collapses short edges from a point from `first` on, if that leaves it in the planes of all its outlines. Planes
    /// that meet at a slight angle leave such edges, since rounding moves their crossing a long way.
    void collapseShortEdges(std::span<Outline> outlines, u32 first);
    /// Drops the points from `first` on that only lie along a line, to within a distance.
    void straighten(std::span<Outline> outlines, u32 first, double distance);

private:
    struct Split {
        std::uint64_t edge;
        double along;
        u32 point;
        auto operator<=>(const Split&) const = default;
    };

    bool isHeld(const Edge& edge) const;
    bool isPinned(u32 point) const { return point < m_isPinned.size() && m_isPinned[point]; }
    Vec3d at(u32 point) const { return m_points[point].cast<double>(); }
    void findTangles(const Outline& outline);
    void proposeWeld(u32 one, u32 other);
    void proposeSplit(const Edge& edge, u32 point);
    template <class Vector>
    bool checkPoint(u32 point, const Vector& place, const Edge& edge, const std::array<Vector, 2>& ends);
    bool applyProposals(std::span<Outline> outlines);
    void rewrite(std::span<Outline> outlines, Merges& merges);

    std::vector<Vec3>& m_points;
    std::vector<std::uint64_t> m_held;
    std::vector<bool> m_isPinned;
    double m_tolerance;
    /// The point that stays, and the one that goes.
    Pairs m_welds;
    std::vector<Split> m_splits;
    BoxTree m_tree;
    std::vector<std::array<Vec2d, 2>> m_flatEdges;
};

} // namespace psy::csg
