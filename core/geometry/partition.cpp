#include "core/geometry/partition.h"

#include "core/geometry/vertex_picker.h"

#include <cmath>
#include <numeric>

namespace psy {

std::array<std::vector<u32>, 2> halveFaces(std::span<const Vec3> positions, std::span<const u32> indices,
                                           std::span<const u32> faces) {
    const auto centre = [&](u32 face) -> Vec3 {
        const Vec3 sum =
            positions[indices[3 * face]] + positions[indices[3 * face + 1]] + positions[indices[3 * face + 2]];
        return std::isfinite(sum.sum()) ? sum : Vec3::Zero();
    };
    // A sample is enough to find the median.
    std::vector<Vec3> sample;
    Box3 bounds;
    for (std::size_t at = 0; at < faces.size(); at += faces.size() / 2001 + 1) {
        bounds.extend(sample.emplace_back(centre(faces[at])));
    }
    int axis = 0;
    bounds.sizes().maxCoeff(&axis);
    const auto middle = sample.begin() + std::ssize(sample) / 2;
    std::nth_element(sample.begin(), middle, sample.end(),
                     [&](const Vec3& a, const Vec3& b) { return a[axis] < b[axis]; });
    std::array<std::vector<u32>, 2> halves;
    for (const u32 face : faces) {
        halves[centre(face)[axis] < (*middle)[axis] ? 0 : 1].push_back(face);
    }
    if (std::min(halves[0].size(), halves[1].size()) <= faces.size() / 16) {
        const auto split = faces.begin() + std::ssize(faces) / 2;
        return {std::vector(faces.begin(), split), std::vector(split, faces.end())};
    }
    return halves;
}

std::vector<std::vector<u32>> partitionFaces(std::span<const Vec3> positions, std::span<const u32> indices,
                                             std::size_t maxVertices) {
    std::vector<std::vector<u32>> pending(1, std::vector<u32>(indices.size() / 3));
    std::iota(pending[0].begin(), pending[0].end(), 0);
    if (positions.size() <= maxVertices) {
        return pending;
    }
    VertexPicker picker(positions.size());
    const auto fits = [&](const std::vector<u32>& faces) {
        picker.restart();
        return std::all_of(faces.begin(), faces.end(), [&](u32 face) {
            for (int corner = 0; corner < 3; ++corner) {
                picker.pick(indices[3 * face + corner]);
            }
            return picker.picked().size() <= maxVertices;
        });
    };
    std::vector<std::vector<u32>> groups;
    while (!pending.empty()) {
        std::vector<u32> faces = std::move(pending.back());
        pending.pop_back();
        if (fits(faces)) {
            groups.push_back(std::move(faces));
        } else {
            auto [low, high] = halveFaces(positions, indices, faces);
            pending.push_back(std::move(high));
            pending.push_back(std::move(low));
        }
    }
    return groups;
}

} // namespace psy
