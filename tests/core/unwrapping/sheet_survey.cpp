#include "tests/core/unwrapping/sheet_survey.h"

#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/lighting/lightmap_form.h"
#include "core/texture/texture.h"

#include <numeric>
#include <set>

namespace psy::test {
namespace {

struct SheetTriangle {
    NodeId mesh;
    Triangle corners;
    std::array<Vec2, 3> texels;
    u32 island = 0;

    float signedArea() const {
        const Vec2 a = texels[1] - texels[0], b = texels[2] - texels[0];
        return (a.x() * b.y() - a.y() * b.x()) / 2;
    }
};

/// Joins triangles that share a point of the mesh and, but for rounding, its texel. Returns how many islands there are.
int findIslands(std::vector<SheetTriangle>& triangles) {
    std::vector<u32> parents(triangles.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](u32 index) {
        while (parents[index] != index) {
            index = parents[index] = parents[parents[index]];
        }
        return index;
    };
    std::map<std::tuple<NodeId, float, float, float>, std::vector<std::pair<Vec2, u32>>> atPoint;
    for (u32 index = 0; index < triangles.size(); ++index) {
        for (int corner = 0; corner < 3; ++corner) {
            const Vec3& point = triangles[index].corners[corner];
            auto& others = atPoint[{triangles[index].mesh, point.x(), point.y(), point.z()}];
            for (const auto& [texel, other] : others) {
                if ((texel - triangles[index].texels[corner]).norm() < 0.5F) {
                    parents[rootOf(other)] = rootOf(index);
                }
            }
            others.emplace_back(triangles[index].texels[corner], index);
        }
    }
    int count = 0;
    for (u32 index = 0; index < triangles.size(); ++index) {
        triangles[index].island = rootOf(index);
        count += triangles[index].island == index ? 1 : 0;
    }
    return count;
}

/// Islands first meet at their outlines, so it is enough to filter along edges.
int countBleeding(std::span<const SheetTriangle> triangles, int width, int height, float texelSide) {
    std::vector<u32> readers(static_cast<std::size_t>(width) * height, plb::noIndex);
    int count = 0;
    for (const SheetTriangle& triangle : triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const Vec2 from = triangle.texels[corner] / texelSide;
            const Vec2 along = triangle.texels[(corner + 1) % 3] / texelSide - from;
            const int steps = static_cast<int>(2 * along.norm()) + 1;
            const float *start = from.data(), *span = along.data();
            for (int tap = 0; tap < 4 * steps; ++tap) {
                const float share = static_cast<float>(tap >> 2) / static_cast<float>(steps);
                const int x = static_cast<int>(std::floor(start[0] + span[0] * share - 0.5F)) + tap % 2;
                const int y = static_cast<int>(std::floor(start[1] + span[1] * share - 0.5F)) + tap / 2 % 2;
                const bool isInside = x >= 0 && y >= 0 && x < width && y < height;
                const u32 last = isInside ? std::exchange(readers[y * width + x], triangle.island) : 0;
                count += !isInside || (last != plb::noIndex && last != triangle.island) ? 1 : 0;
            }
        }
    }
    return count;
}

/// Along each row of texels, where it runs well inside a triangle, since rounding may turn a sliver over.
int countOverlaps(std::span<const SheetTriangle> triangles, int height) {
    std::vector<std::vector<std::pair<float, float>>> rows(height);
    for (const SheetTriangle& triangle : triangles) {
        const auto& [a, b, c] = triangle.texels;
        const float sign = triangle.signedArea() < 0 ? -1 : 1;
        std::array<std::array<float, 3>, 3> sides{};
        for (int corner = 0; corner < 3; ++corner) {
            const Vec2 along = (triangle.texels[(corner + 1) % 3] - triangle.texels[corner]).normalized() * sign;
            sides[corner] = {-along.y(), along.x(), Vec2(along.y(), -along.x()).dot(triangle.texels[corner]) - 0.1F};
        }
        const int last = std::min(height - 1, static_cast<int>(std::max({a.y(), b.y(), c.y()})));
        for (int y = std::max(0, static_cast<int>(std::min({a.y(), b.y(), c.y()}))); y <= last; ++y) {
            float left = -1e9F, right = 1e9F;
            for (const auto& [perX, perY, offset] : sides) {
                const float edge = -(perY * (static_cast<float>(y) + 0.5F) + offset) / (perX == 0 ? 1e-20F : perX);
                left = perX >= 0 ? std::max(left, edge) : left;
                right = perX < 0 ? std::min(right, edge) : right;
            }
            if (left < right) {
                rows[y].emplace_back(left, right);
            }
        }
    }
    int count = 0;
    for (auto& spans : rows) {
        std::ranges::sort(spans);
        for (std::size_t at = 1; at < spans.size(); ++at) {
            count += spans[at].first < spans[at - 1].second ? 1 : 0;
        }
    }
    return count;
}

} // namespace

Level withUnlitLightmaps(Level level, Notes* notes) {
    const BakeInputs inputs(level);
    const LightmapLayout layout = unwrapLevel(level, inputs);
    StoredLightmaps stored(level, inputs, layout);
    for (u32 sheet = 0; sheet < layout.sheets.size(); ++sheet) {
        static const std::vector<Radiance> even(1 << 20, Radiance::Ones());
        stored.setSheet(layout, sheet, even);
    }
    level.textures = stored.textures;
    for (std::size_t index = inputs.surfaces.size(); index-- > 0;) {
        if (const Fragments& lit = stored.fragments[index]; !lit.empty()) {
            Fragments& own = level.edit(inputs.surfaces[index].mesh).mesh()->fragments;
            own.insert(own.erase(own.begin() + inputs.surfaces[index].fragmentIndex), lit.begin(), lit.end());
        }
    }
    if (notes) {
        *notes = layout.notes;
    }
    return level;
}

SheetSurvey::SheetSurvey(const Level& level) {
    std::map<u32, std::vector<SheetTriangle>> onSheet;
    std::set<std::tuple<NodeId, u32, std::array<float, 12>>> seen;
    forEachPlaced(level, [&](const Node& node, const Affine& world) {
        for (const auto& fragment : node.mesh() ? node.mesh()->fragments : Fragments()) {
            const plb::Material& material = fragment->material;
            if (!material.has(plb::material_flag::lightmap)) {
                continue;
            }
            const Texture::Frame& frame = (*level.textures)[material.lightmap].image->frames.front();
            misshapen +=
                fragment->uvSets != 2 || material.textures.size() != 1 || material.secondLightmap != plb::noIndex;
            imprecise += fragment->uvScale * static_cast<float>(std::max(frame.width, frame.height)) > 8192;
            forEachTriangle(*fragment, [&](u16 a, u16 b, u16 c) {
                SheetTriangle triangle{node.id};
                std::array<float, 12> key{};
                for (std::size_t corner = 0; const u16 vertex : {a, b, c}) {
                    triangle.corners[corner] = world * fragment->vertices[vertex].position;
                    triangle.texels[corner] = uvAt(*fragment, vertex, 1).cwiseProduct(Vec2(frame.width, frame.height));
                    std::ranges::copy(triangle.corners[corner], &key[3 * corner]);
                    ++corner;
                }
                ++triangles;
                // Paint lies on the very same triangle, and may share its light.
                if (seen.insert({node.id, material.lightmap, key}).second) {
                    onSheet[material.lightmap].push_back(triangle);
                }
            });
        }
    });
    for (auto& [texture, all] : onSheet) {
        const Texture::Frame& frame = (*level.textures)[texture].image->frames.front();
        ++sheets;
        islands += findIslands(all);
        overlaps += countOverlaps(all, frame.height);
        for (int mip = 0; mip < frame.mipCount; ++mip) {
            bleeding += countBleeding(all, frame.width >> mip, frame.height >> mip, static_cast<float>(1 << mip));
        }
        double covered = 0;
        for (const SheetTriangle& triangle : all) {
            covered += std::abs(triangle.signedArea());
            area += frontNormal(triangle.corners).norm() / 2;
        }
        coveredTexels += covered;
        allTexels += frame.width * frame.height;
        leastSheetFill = std::min(leastSheetFill, covered / (frame.width * frame.height));
    }
}

QString SheetSurvey::faults(double leastFill) const {
    QString text;
    for (const auto& [name, count] : {std::pair("overlaps", overlaps), std::pair("bleeding", bleeding),
                                      std::pair("misshapen", misshapen), std::pair("imprecise", imprecise)}) {
        text += count == 0 ? QString() : QString("%1: %2\n").arg(name).arg(count);
    }
    return text + (sheets > 0 && leastSheetFill >= leastFill
                       ? QString()
                       : QString("fill: %1 of %2").arg(leastSheetFill).arg(sheets));
}

} // namespace psy::test
