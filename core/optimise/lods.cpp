#include "core/optimise/lods.h"

#include "core/author/cutting/finished_level.h"
#include "core/author/uv_mapping.h"
#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/geometry/geometry.h"
#include "core/level/queries.h"
#include "core/optimise/welding.h"

#include <meshoptimizer.h>

namespace psy {
namespace {

/// How many of 720 pixels a unit covers from a unit away, in the game's view of 52°.
constexpr float gamePixelsPerUnit = 738;
/// As a share of a fragment's size. Beyond this it would no longer be the same shape.
constexpr float maxLodError = 0.08F;

struct SimplerFragment {
    Fragments fragments;
    /// How far the surface has moved.
    float error = 0;
};

/// Nothing if it would not save a fifth of `trianglesToBeat`.
std::optional<SimplerFragment> simplified(const plb::Fragment& fragment, float share, std::size_t trianglesToBeat) {
    Geometry geometry = unpackFragment(fragment);
    if (geometry.indices.empty() ||
        !std::ranges::all_of(geometry.positions, [](const Vec3& at) { return at.allFinite(); })) {
        return {};
    }
    // Vertices that differ only in their normals would pin every hard edge in place.
    Geometry smooth = geometry;
    smooth.normals.clear();
    weldVertices(smooth);
    weldVertices(geometry);
    if (smooth.positions.size() < geometry.positions.size()) {
        geometry = std::move(smooth);
    }
    const float* positions = geometry.positions[0].data();
    const auto wanted = static_cast<std::size_t>(static_cast<float>(geometry.triangleCount()) * share);
    float error = 0;
    std::vector<u32> indices(geometry.indices.size());
    indices.resize(meshopt_simplify(indices.data(), geometry.indices.data(), indices.size(), positions,
                                    geometry.positions.size(), sizeof(Vec3), 3 * wanted, maxLodError,
                                    meshopt_SimplifyLockBorder, &error));
    if (indices.empty() || indices.size() / 3 * 5 > trianglesToBeat * 4) {
        return {};
    }
    error *= meshopt_simplifyScale(positions, geometry.positions.size(), sizeof(Vec3));
    geometry.indices = std::move(indices);
    if (geometry.normals.empty()) {
        addCreasedNormals(geometry);
        weldVertices(geometry);
    }
    orderForCache(geometry);
    return SimplerFragment{repackLike(geometry, fragment), error};
}

struct LodChain {
    Fragments fragments;
    std::vector<UvMapping> mappings;
    std::vector<float> distances;
};

LodChain lodChain(const Node& node, float worldScale, const LodOptions& options, const Progress& progress) {
    LodChain chain;
    const std::vector<UvMapping> mappings = uvMappings(node);
    for (std::size_t index = 0; index < mappings.size(); ++index) {
        if (node.mesh()->fragments[index]->isNearestLod()) {
            chain.fragments.emplace_back(node.mesh()->fragments[index]).edit().lod = 1;
            chain.mappings.push_back(mappings[index]);
        }
    }
    const Fragments nearest = chain.fragments;
    // For each of the nearest fragments, the range of `chain.fragments` that stands for it at the latest level.
    std::vector<std::pair<std::size_t, std::size_t>> latest;
    std::vector<std::size_t> triangles;
    for (std::size_t index = 0; index < nearest.size(); ++index) {
        latest.emplace_back(index, index + 1);
        triangles.push_back(triangleCount(*nearest[index]));
    }
    // The distance is measured to the centre, and the nearest part of the mesh is closer than that.
    const float radius = node.extent.isEmpty() ? 0 : worldScale * node.extent.sizes().norm() / 2;
    for (int level = 1; level <= std::min(options.levels, 7); ++level) {
        std::vector<std::optional<SimplerFragment>> simpler(nearest.size());
        const float share = std::pow(std::clamp(options.share, 0.01F, 0.8F), static_cast<float>(level));
        parallelFor(
            nearest.size(),
            [&](std::size_t index) { simpler[index] = simplified(*nearest[index], share, triangles[index]); },
            progress);
        if (std::ranges::none_of(simpler, &std::optional<SimplerFragment>::has_value)) {
            break;
        }
        float error = 0;
        for (std::size_t index = 0; index < nearest.size(); ++index) {
            if (simpler[index]) {
                error = std::max(error, simpler[index]->error);
                latest[index] = {chain.fragments.size(), chain.fragments.size() + simpler[index]->fragments.size()};
                triangles[index] = 0;
                for (auto& fragment : simpler[index]->fragments) {
                    triangles[index] += triangleCount(*fragment);
                    chain.fragments.emplace_back(std::move(fragment)).edit().lod = 0;
                    chain.mappings.push_back(UvMapping(chain.mappings[index]));
                }
            }
            for (std::size_t at = latest[index].first; at < latest[index].second; ++at) {
                chain.fragments[at].edit().lod |= 1 << level;
            }
        }
        const float unseen = radius + worldScale * error * gamePixelsPerUnit / std::max(options.tolerancePixels, 0.1F);
        chain.distances.push_back(std::ceil(std::max(unseen, 1.5F * (level == 1 ? radius : chain.distances.back()))));
    }
    return chain;
}

} // namespace

void generateLods(Level& level, std::span<const NodeId> meshes, const LodOptions& options, Notes& notes,
                  const Progress& progress) {
    NodeIds ids = withoutModified(level, meshes, notes);
    std::erase_if(ids, [&](NodeId id) { return level[id].mesh()->fragments.empty(); });
    const auto kept = std::erase_if(ids, [&](NodeId id) {
        return !options.replace && std::ranges::any_of(level[id].mesh()->fragments,
                                                       [](const auto& fragment) { return fragment->lod != 0; });
    });
    std::vector<LodChain> chains(ids.size());
    parallelFor(
        ids.size(),
        [&](std::size_t index) {
            const float worldScale = worldTransform(level, ids[index]).linear().colwise().norm().maxCoeff();
            chains[index] = lodChain(level[ids[index]], worldScale, options, progress.silent());
        },
        progress);
    int plain = 0;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        LodChain& chain = chains[index];
        if (chain.distances.empty()) {
            ++plain;
            continue;
        }
        Node& node = level.edit(ids[index]);
        node.mesh()->flags |= plb::MeshBody::hasLodsFlag;
        node.mesh()->lodCount = static_cast<u8>(chain.distances.size() + 1);
        node.mesh()->lodDistances = std::move(chain.distances);
        node.mesh()->fragments = std::move(chain.fragments);
        storeUvMappings(node, chain.mappings);
    }
    if (kept > 0) {
        notes.append(Tr::tr("Meshes that keep the levels of detail that they had: %1.").arg(kept));
    }
    if (plain > 0) {
        notes.append(Tr::tr("Meshes that are as simple as they can be already: %1.").arg(plain));
    }
}

} // namespace psy
