#include "core/geometry/uv_range.h"

#include "core/geometry/partition.h"

#include <cmath>
#include <deque>
#include <numeric>

namespace psy {
namespace {

using UvBox = Eigen::AlignedBox2f;

/// Each group is a draw call, so UVs that are scattered at random stop being split somewhere.
constexpr std::size_t maxUvGroups = 1024;

void extendIfFinite(UvBox& box, const Vec2& uv) {
    if (std::isfinite(uv.sum())) {
        box.extend(uv);
    }
}

UvBox boxAround(std::span<const Vec2> uvs) {
    UvBox box;
    for (const Vec2& uv : uvs) {
        extendIfFinite(box, uv);
    }
    return box;
}

UvBox boxAround(const Geometry& geometry, std::size_t set, std::span<const u32> faces) {
    UvBox box;
    for (const u32 face : faces) {
        for (const u32 vertex : std::span(geometry.indices).subspan(3 * face, 3)) {
            extendIfFinite(box, geometry.uvSets[set][vertex]);
        }
    }
    return box;
}

float reachOf(const UvBox& box, const Vec2& shift) {
    return box.isEmpty() ? 0 : std::max((box.max() - shift).maxCoeff(), (shift - box.min()).maxCoeff());
}

/// In fours, so that neighbouring fragments still meet when their tiling is later halved or quartered.
Vec2 shiftFor(const UvBox& box) {
    return box.isEmpty() ? Vec2(0, 0) : Vec2((box.min() / 8 + box.max() / 8).array().round() * 4);
}

/// Nothing if the faces can share a fragment.
std::optional<std::array<std::vector<u32>, 2>> splitForUvs(const Geometry& geometry, std::span<const u32> faces,
                                                           float reach, std::span<const std::vector<Vec3>> uvPoints) {
    std::size_t widest = 0;
    float farthest = 0;
    for (std::size_t set = 0; set < geometry.uvSets.size(); ++set) {
        const UvBox box = boxAround(geometry, set, faces);
        if (const float own = reachOf(box, shiftFor(box)); own > farthest) {
            farthest = own;
            widest = set;
        }
    }
    if (farthest <= reach || faces.size() < 2) {
        return {};
    }
    std::array<std::vector<u32>, 2> bySize;
    float largest = 0;
    for (const u32& face : faces) {
        const UvBox box = boxAround(geometry, widest, {&face, 1});
        const float span = box.isEmpty() ? 0 : box.sizes().maxCoeff();
        bySize[span > reach ? 1 : 0].push_back(face);
        largest = std::max(largest, span);
    }
    if (!bySize[0].empty() && !bySize[1].empty()) {
        return bySize;
    }
    if (bySize[0].empty() && farthest <= 2 * largest) {
        return {};
    }
    return halveFaces(uvPoints[widest], geometry.indices, faces);
}

} // namespace

Vec2 shiftUvsTowardsZero(Geometry& geometry, float keptReach) {
    Vec2 first = Vec2::Zero();
    for (std::vector<Vec2>& set : geometry.uvSets) {
        if (const UvBox box = boxAround(set); reachOf(box, Vec2::Zero()) > keptReach) {
            const Vec2 shift = shiftFor(box);
            for (Vec2& uv : set) {
                uv -= shift;
            }
            first = &set == geometry.uvSets.data() ? shift : first;
        }
    }
    return first;
}

bool uvsFit(const Geometry& geometry, float reach) {
    return std::all_of(geometry.uvSets.begin(), geometry.uvSets.end(), [&](const std::vector<Vec2>& set) {
        const UvBox box = boxAround(set);
        return std::min(reachOf(box, Vec2::Zero()), reachOf(box, shiftFor(box))) <= reach;
    });
}

std::vector<std::vector<u32>> partitionByUvs(const Geometry& geometry, float reach) {
    std::vector<std::vector<Vec3>> uvPoints;
    for (const std::vector<Vec2>& set : geometry.uvSets) {
        std::transform(set.begin(), set.end(), std::back_inserter(uvPoints.emplace_back()),
                       [](const Vec2& uv) { return Vec3(uv.x(), uv.y(), 0); });
    }
    std::deque<std::vector<u32>> pending(1, std::vector<u32>(geometry.triangleCount()));
    std::iota(pending[0].begin(), pending[0].end(), 0);
    std::vector<std::vector<u32>> groups;
    for (; !pending.empty(); pending.pop_front()) {
        auto halves = groups.size() + pending.size() < maxUvGroups
                          ? splitForUvs(geometry, pending.front(), reach, uvPoints)
                          : std::nullopt;
        if (halves) {
            std::move(halves->begin(), halves->end(), std::back_inserter(pending));
        } else {
            groups.push_back(std::move(pending.front()));
        }
    }
    return groups;
}

} // namespace psy
