#pragma once

#include "core/base/math.h"

#include <algorithm>
#include <span>
#include <vector>

namespace psy {

/// Finds which of many points are near another.
class PointTree {
public:
    explicit PointTree(std::span<const Vec3> points) {
        m_nodes.reserve(points.size());
        for (const Vec3& point : points) {
            if (point.allFinite()) {
                m_nodes.push_back({point, static_cast<u32>(&point - points.data())});
            }
        }
        arrange(m_nodes);
    }

    /// Calls `visit(number, distance)` for those within `radius`, which it may make smaller as it goes.
    void visitNear(const Vec3& point, const float& radius, const auto& visit) const {
        search(m_nodes, point, radius, visit);
    }

    /// Its number and its distance.
    std::optional<std::pair<u32, float>> nearest(const Vec3& point, float radius) const {
        std::optional<std::pair<u32, float>> found;
        visitNear(point, radius, [&](u32 number, float distance) {
            found = {number, distance};
            radius = distance > 0 ? distance : -1;
        });
        return found;
    }

private:
    struct Branch {
        Vec3 point;
        u32 number;
        /// Round it and all below it, which lie on either side of it in the array.
        Box3 bounds;
    };

    static void arrange(std::span<Branch> nodes) {
        if (nodes.empty()) {
            return;
        }
        Box3 bounds;
        for (const Branch& node : nodes) {
            bounds.extend(node.point);
        }
        int axis = 0;
        bounds.sizes().maxCoeff(&axis);
        const std::size_t middle = nodes.size() / 2;
        std::nth_element(nodes.begin(), nodes.begin() + middle, nodes.end(),
                         [&](const Branch& a, const Branch& b) { return a.point[axis] < b.point[axis]; });
        nodes[middle].bounds = bounds;
        arrange(nodes.first(middle));
        arrange(nodes.subspan(middle + 1));
    }

    static float gapTo(std::span<const Branch> nodes, const Vec3& point) {
        return nodes.empty() ? 0 : nodes[nodes.size() / 2].bounds.exteriorDistance(point);
    }

    static void search(std::span<const Branch> nodes, const Vec3& point, const float& radius, const auto& visit) {
        if (nodes.empty() || !(gapTo(nodes, point) <= radius)) {
            return;
        }
        const std::size_t middle = nodes.size() / 2;
        if (const float distance = (nodes[middle].point - point).norm(); distance <= radius) {
            visit(nodes[middle].number, distance);
        }
        std::span<const Branch> nearer = nodes.first(middle), further = nodes.subspan(middle + 1);
        if (gapTo(further, point) < gapTo(nearer, point)) {
            std::swap(nearer, further);
        }
        search(nearer, point, radius, visit);
        search(further, point, radius, visit);
    }

    std::vector<Branch> m_nodes;
};

} // namespace psy
