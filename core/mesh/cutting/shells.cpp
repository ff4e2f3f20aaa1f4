#include "core/mesh/cutting/shells.h"

#include "core/mesh/matching.h"

#include <bit>

namespace psy::csg {
namespace {

std::uint64_t hashOfPlace(const Vec3& point) {
    const auto bits = [&](int axis) { return std::bit_cast<u32>(point[axis] + 0.0F); };
    return scrambled(scrambled(paired(bits(0), bits(1))) + bits(2));
}

/// A sum over a face's edges, in which an edge and its opposite cancel. Other edges all but never do, so a sum over
/// faces tells whether they are closed with no table of edges.
std::uint64_t rimHash(std::span<const Corner> corners, std::span<const std::uint64_t> places) {
    std::uint64_t sum = 0;
    std::uint64_t from = places[corners.back().vertex];
    for (const Corner& corner : corners) {
        const std::uint64_t to = places[corner.vertex];
        sum += from * std::rotl(to, 32) - to * std::rotl(from, 32);
        from = to;
    }
    return sum;
}

std::vector<bool> closedFaces(const PolyMesh& mesh, Box3& bounds) {
    const std::vector<Vec3>& positions = *mesh.positions;
    std::vector<std::uint64_t> places(positions.size());
    bool isAllInReach = true;
    for (const Corner& corner : *mesh.corners) {
        if (places[corner.vertex] == 0) {
            const Vec3& position = positions[corner.vertex];
            places[corner.vertex] = hashOfPlace(position);
            if (isInReach(position)) {
                bounds.extend(position);
            } else {
                isAllInReach = false;
            }
        }
    }
    std::uint64_t total = 0;
    for (const Face& face : *mesh.faces) {
        total += rimHash(mesh.cornersOf(face), places);
    }
    std::vector<bool> isClosed(mesh.faceCount(), true);
    if (total == 0 && isAllInReach) {
        return isClosed;
    }

    const std::vector<u32> numbers = numberPoints(positions);
    Merges shells(positions.size());
    const auto shellOf = [&](const Face& face) { return shells[numbers[mesh.cornersOf(face)[0].vertex]]; };
    for (const Face& face : *mesh.faces) {
        for (const Corner& corner : mesh.cornersOf(face)) {
            shells.merge(numbers[corner.vertex], shellOf(face));
        }
    }
    std::vector<std::uint64_t> sums(positions.size());
    for (const Face& face : *mesh.faces) {
        std::uint64_t& sum = sums[shellOf(face)];
        sum += rimHash(mesh.cornersOf(face), places);
        for (const Corner& corner : mesh.cornersOf(face)) {
            sum += isAllInReach || isInReach(positions[corner.vertex]) ? 0 : 1;
        }
    }
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        isClosed[index] = sums[shellOf(mesh[index])] == 0;
    }
    return isClosed;
}

} // namespace

Shells shellsOf(const PolyMesh& mesh) {
    Shells shells;
    shells.isClosed = closedFaces(mesh, shells.bounds);
    const Vec3d origin = shells.bounds.min().cast<double>();
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        const Face& face = mesh[index];
        for (u32 number = 0; shells.isClosed[index] && number < face.triangleCount(); ++number) {
            const auto [a, b, c] = mesh.triangle(face, number);
            const Vec3d first = a.cast<double>();
            shells.volume += areaNormal({first, b.cast<double>(), c.cast<double>()}).dot(first - origin);
        }
    }
    shells.volume /= 6;
    return shells;
}

std::vector<Vec3d> forwardSteps(std::span<const Vec3> positions, std::span<const CornerTriple> triangles,
                                double longestStep) {
    std::vector<Eigen::Matrix3d> squares(positions.size(), Eigen::Matrix3d::Zero());
    std::vector<Vec3d> steps(positions.size(), Vec3d::Zero());
    for (const auto& [a, b, c] : triangles) {
        const Vec3d normal =
            areaNormal({positions[a].cast<double>(), positions[b].cast<double>(), positions[c].cast<double>()})
                .normalized();
        for (const u32 vertex : {a, b, c}) {
            squares[vertex] += normal * normal.transpose();
            steps[vertex] += normal;
        }
    }
    for (std::size_t vertex = 0; vertex < steps.size(); ++vertex) {
        const Eigen::Matrix3d& square = squares[vertex];
        if (square.trace() == 0) {
            continue;
        }
        // Damped least squares, which finds the corner of distinct planes and does not run off along alike ones.
        const Eigen::Matrix3d damped = (square + Eigen::Matrix3d::Identity() * (2e-3 * square.trace())).inverse();
        Vec3d step = Vec3d::Zero();
        for (int round = 0; round < 12; ++round) {
            step += damped * (steps[vertex] - square * step);
        }
        steps[vertex] = step * (longestStep / std::max(longestStep, step.norm()));
    }
    return steps;
}

} // namespace psy::csg
