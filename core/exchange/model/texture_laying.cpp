#include "core/exchange/model/texture_laying.h"

#include <unordered_map>

namespace psy {
namespace {

/// UVs that pass an edge by less than this are only pulled in, since the stretch cannot be seen.
constexpr float unseenOvershoot = 1.0F / 256;

/// Cuts the faces that cross the line on which one coordinate of the first UVs is `edge`.
void cutAlongUv(Geometry& geometry, int axis, float edge) {
    const auto beyond = [&](u32 vertex) { return geometry.uvSets[0][vertex][axis] - edge; };
    std::unordered_map<quint64, u32> crossings;
    const auto crossing = [&](u32 from, u32 to) {
        // From the same end in every face, so that those on both sides of a seam still meet.
        if (beyond(from) > 0) {
            std::swap(from, to);
        }
        const auto [known, isNew] = crossings.emplace(quint64{from} << 32 | to, 0);
        if (isNew) {
            known->second = appendBetween(geometry, from, to, beyond(from) / (beyond(from) - beyond(to)));
            geometry.uvSets[0].back()[axis] = edge;
        }
        return known->second;
    };
    const std::vector<u32> uncut = std::exchange(geometry.indices, {});
    for (std::size_t at = 0; at < uncut.size(); at += 3) {
        const std::span corners = std::span(uncut).subspan(at, 3);
        const auto crosses = [&](int corner) {
            const float product = beyond(corners[corner]) * beyond(corners[(corner + 1) % 3]);
            return product < 0 && std::isfinite(product);
        };
        if (!crosses(0) && !crosses(1) && !crosses(2)) {
            geometry.indices.insert(geometry.indices.end(), corners.begin(), corners.end());
            continue;
        }
        for (const float side : {-1.0F, 1.0F}) {
            std::vector<u32> outline;
            for (int corner = 0; corner < 3; ++corner) {
                if (side * beyond(corners[corner]) >= 0) {
                    outline.push_back(corners[corner]);
                }
                if (crosses(corner)) {
                    outline.push_back(crossing(corners[corner], corners[(corner + 1) % 3]));
                }
            }
            for (std::size_t corner = 2; corner < outline.size(); ++corner) {
                geometry.indices.insert(geometry.indices.end(), {outline[0], outline[corner - 1], outline[corner]});
            }
        }
    }
}

/// Stops at the middle of the last pixel, past which the far side of the image would be blended in.
void clampUvs(Geometry& geometry, int axis, float pixels) {
    const float low = 0.5F / pixels;
    const float high = 1 - low;
    std::vector<Vec2>& uvs = geometry.uvSets[0];
    if (std::ranges::any_of(uvs, [&](const Vec2& uv) { return uv[axis] < low - unseenOvershoot; })) {
        cutAlongUv(geometry, axis, low);
    }
    if (std::ranges::any_of(uvs, [&](const Vec2& uv) { return uv[axis] > high + unseenOvershoot; })) {
        cutAlongUv(geometry, axis, high);
    }
    for (Vec2& uv : uvs) {
        uv[axis] = std::clamp(uv[axis], low, high);
    }
}

} // namespace

void layTexture(ModelPart& part, const ModelTexture& texture, const Vec2& size) {
    Geometry& geometry = part.geometry;
    if (geometry.uvSets.empty()) {
        return;
    }
    const qsizetype named = texture.uvSetName.isEmpty() ? -1 : part.uvSetNames.indexOf(texture.uvSetName);
    if (const qsizetype used = named < 0 ? texture.uvSet : named; used > 0 && used < std::ssize(geometry.uvSets)) {
        std::swap(geometry.uvSets[0], geometry.uvSets[used]);
    }
    if (!texture.transform.matrix().isIdentity(0)) {
        for (Vec2& uv : geometry.uvSets[0]) {
            uv = texture.transform * uv;
        }
    }
    for (int axis = 0; axis < 2; ++axis) {
        if (texture.wrap[axis] == Wrap::Clamp) {
            clampUvs(geometry, axis, size[axis]);
        }
    }
}

} // namespace psy
