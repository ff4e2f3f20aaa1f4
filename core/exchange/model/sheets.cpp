#include "core/exchange/model/sheets.h"

#include "core/exchange/model/rigs.h"

#include <meshoptimizer.h>

#include <numeric>

namespace psy {
namespace {

constexpr float squareMetre = unitsPerMetre * unitsPerMetre;
/// A floor tile of a metre is ground, and anything smaller is a leaf or a shelf.
constexpr float smallestGround = 0.9F * squareMetre;
/// From this size on, ground may be rugged, and need not have collision of its own.
constexpr float smallestTerrain = 25 * squareMetre;
constexpr float largestUnseenHole = 0.1F * squareMetre;
/// What lies this far above a floor is a roof or a platform, and is seen from below.
constexpr float headroom = 150;
/// Each patch is compared with only the largest floors.
constexpr std::size_t mostFloors = 2000;

class VertexGroups {
public:
    explicit VertexGroups(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    u32 of(u32 vertex) {
        while (m_parents[vertex] != vertex) {
            vertex = m_parents[vertex] = m_parents[m_parents[vertex]];
        }
        return vertex;
    }
    void join(const u32* corners) {
        const std::array roots{of(corners[0]), of(corners[1]), of(corners[2])};
        m_parents[roots[0]] = m_parents[roots[1]] = m_parents[roots[2]] = std::min({roots[0], roots[1], roots[2]});
    }

private:
    std::vector<u32> m_parents;
};

/// All parts' triangles, with one vertex for each position. Empty if an index is wrong, which is refused later.
Geometry weldedOutline(std::span<const ModelPart> parts) {
    Geometry all;
    for (const ModelPart& part : parts) {
        const auto base = static_cast<u32>(all.positions.size());
        for (const Vec3& position : part.geometry.positions) {
            all.positions.emplace_back(position.array() + 0.0F); // Turns -0 into 0, since welding compares bytes.
        }
        for (const u32 index : part.geometry.indices) {
            if (index >= part.geometry.positions.size()) {
                return {};
            }
            all.indices.push_back(base + index);
        }
    }
    const std::size_t count = all.positions.size();
    std::vector<u32> remap(count);
    meshopt_generateVertexRemap(remap.data(), nullptr, count, all.positions.data(), count, sizeof(Vec3));
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        all.positions[remap[vertex]] = all.positions[vertex];
    }
    for (u32& index : all.indices) {
        index = remap[index];
    }
    return all;
}

/// Faces that hang together. Over a closed surface the normals sum to nothing, and their moments to its volume on each
/// axis alike. Unlike a count of edges, that holds across seams that were never merged, and across T-junctions.
class SurfacePiece {
public:
    void add(const Triangle& corners) {
        m_origin = bounds.isEmpty() ? corners[0] : m_origin;
        bounds.extend(corners[0]).extend(corners[1]).extend(corners[2]);
        const Vec3 normal = frontNormal(corners) / 2;
        const Vec3 centre = (corners[0] + corners[1] + corners[2]) / 3 - m_origin;
        m_area += normal.norm();
        m_facing += normal.cast<double>();
        m_moments += (normal * centre.transpose()).cast<double>();
    }

    /// Holes do not count if they are a small share of it and, at `scale`, too small to look into.
    bool isClosed(float scale) const {
        const Eigen::Matrix3d uneven = m_moments - Eigen::Matrix3d::Identity() * m_moments.trace() / 3;
        const double holes = std::max(m_facing.norm(), uneven.norm() / bounds.diagonal().norm());
        return holes <= 1e-4 * m_area || (holes <= 0.01 * m_area && holes * scale * scale <= largestUnseenHole);
    }

    Box3 bounds;

private:
    Vec3 m_origin = Vec3::Zero();
    double m_area = 0;
    Eigen::Vector3d m_facing = Eigen::Vector3d::Zero();
    Eigen::Matrix3d m_moments = Eigen::Matrix3d::Zero();
};

/// The entry of `list` for a group of vertices, which is added when it is first asked for.
template <class Entry>
Entry& entryFor(u32& slot, std::vector<Entry>& list) {
    if (slot == plb::noIndex) {
        slot = static_cast<u32>(list.size());
        list.emplace_back();
    }
    return list[slot];
}

MeshSheets sortFaces(std::shared_ptr<const std::vector<ModelPart>> parts, const Vec3& up, float scale) {
    const Geometry all = weldedOutline(*parts);
    const std::size_t vertexCount = all.positions.size();
    const auto cornersOf = [&](std::size_t face) { return &all.indices[3 * face]; };
    VertexGroups joined(vertexCount);
    for (std::size_t face = 0; face < all.triangleCount(); ++face) {
        joined.join(cornersOf(face));
    }
    std::vector<u32> slots(vertexCount, plb::noIndex);
    std::vector<SurfacePiece> pieces;
    for (std::size_t face = 0; face < all.triangleCount(); ++face) {
        entryFor(slots[joined.of(*cornersOf(face))], pieces).add(all.triangle(face));
    }

    MeshSheets sheets{std::move(parts), std::vector(all.triangleCount(), MeshSheets::upright)};
    std::vector<bool> isSolid;
    for (const SurfacePiece& piece : pieces) {
        isSolid.push_back(piece.isClosed(scale));
        if (isSolid.back()) {
            sheets.solids.push_back(piece.bounds);
        }
    }
    VertexGroups patches(vertexCount);
    for (std::size_t face = 0; face < all.triangleCount(); ++face) {
        if (isSolid[slots[joined.of(*cornersOf(face))]]) {
            sheets.patchOfFace[face] = MeshSheets::ofSolid;
        } else if (const Vec3 normal = frontNormal(all.triangle(face)); normal.dot(up) > 0.1F * normal.norm()) {
            sheets.patchOfFace[face] = 0;
            patches.join(cornersOf(face));
        }
    }
    std::ranges::fill(slots, plb::noIndex);
    for (std::size_t face = 0; face < all.triangleCount(); ++face) {
        if (sheets.patchOfFace[face] == 0) {
            const Triangle corners = all.triangle(face);
            const Vec3 facing = frontNormal(corners) / 2;
            u32& slot = slots[patches.of(*cornersOf(face))];
            MeshSheets::Patch& patch = entryFor(slot, sheets.patches);
            patch.bounds.extend(corners[0]).extend(corners[1]).extend(corners[2]);
            patch.area += facing.norm();
            patch.facing += facing;
            sheets.patchOfFace[face] = slot;
        }
    }
    return sheets;
}

/// The world's Y as normals in the mesh's space see it.
Vec3 upwardsIn(const MeshOrder& order) {
    const Mat3 linear = order.world.linear();
    return isInvertible(linear) ? Vec3(linear.inverse().col(1)) : Vec3(0, 1, 0);
}

bool isLevelAndLarge(const MeshSheets::Patch& patch, const MeshOrder& order) {
    const Vec3 up = upwardsIn(order);
    const float flatness = patch.facing.dot(up.normalized()) / patch.area;
    const float planArea = patch.facing.dot(up) * std::abs(order.world.linear().determinant());
    return planArea >= smallestTerrain ? flatness >= 0.5F
                                       : order.solid && planArea >= smallestGround && flatness >= 0.7F;
}

float planAreaOf(const Box3& box) {
    return box.sizes().x() * box.sizes().z();
}

/// Each floor's box starts at the height at which one stands on it. The largest come first.
bool isAboveAFloor(const Box3& patch, std::span<const Box3> floors) {
    for (const Box3& floor : floors) {
        if (2 * planAreaOf(floor) < planAreaOf(patch)) {
            break;
        }
        if (patch.min().y() >= floor.min().y() + headroom &&
            floor.contains(Vec3(patch.center().x(), floor.min().y(), patch.center().z()))) {
            return true;
        }
    }
    return false;
}

void findGround(std::span<const MeshOrder> orders, std::span<BackFaces> backs, const Progress& progress) {
    std::vector<Box3> floors;
    const auto addFloor = [&](const Box3& box) {
        if (box.sizes().allFinite() && planAreaOf(box) >= smallestGround) {
            floors.push_back(box);
        }
    };
    for (std::size_t index = 0; index < orders.size(); ++index) {
        if (!backs[index].sheets) {
            continue;
        }
        for (const MeshSheets::Patch& patch : backs[index].sheets->patches) {
            backs[index].isGround.push_back(isLevelAndLarge(patch, orders[index]));
            if (backs[index].isGround.back()) {
                addFloor(transformedBox(orders[index].world, patch.bounds));
            }
        }
        for (const Box3& solid : backs[index].sheets->solids) {
            Box3 top = transformedBox(orders[index].world, solid);
            top.min().y() = top.max().y();
            addFloor(top);
        }
    }
    std::ranges::stable_sort(floors, std::greater(), planAreaOf);
    floors.resize(std::min(floors.size(), mostFloors));
    const auto dropRoofs = [&](std::size_t index) {
        std::vector<bool>& isGround = backs[index].isGround;
        for (std::size_t patch = 0; patch < isGround.size(); ++patch) {
            const Box3& bounds = backs[index].sheets->patches[patch].bounds;
            isGround[patch] = isGround[patch] && !isAboveAFloor(transformedBox(orders[index].world, bounds), floors);
        }
    };
    parallelFor(orders.size(), dropRoofs, progress);
}

void appendBacks(Geometry& geometry, std::span<const u32> faces) {
    Geometry backs = pickFaces(geometry, faces);
    for (std::size_t at = 0; at < backs.indices.size(); at += 3) {
        std::swap(backs.indices[at + 1], backs.indices[at + 2]);
    }
    const auto reverse = [](std::vector<Vec3>& normals) {
        std::ranges::transform(normals, normals.begin(), [](const Vec3& normal) -> Vec3 { return -normal; });
    };
    reverse(backs.normals);
    for (Morph& morph : backs.morphs) {
        reverse(morph.normals);
    }
    append(geometry, backs);
}

} // namespace

std::vector<ModelPart> BackFaces::partsWith(std::span<const ImportedMaterial> materials) const {
    std::vector<ModelPart> parts = *sheets->parts;
    std::span<const u32> patches = sheets->patchOfFace;
    for (ModelPart& part : parts) {
        const std::size_t count = std::min(part.geometry.triangleCount(), patches.size());
        std::vector<u32> faces;
        for (u32 face = 0; face < count && materialOf(part, materials).wantsBackFaces; ++face) {
            if (patches[face] == MeshSheets::upright ||
                (patches[face] != MeshSheets::ofSolid && !isGround[patches[face]])) {
                faces.push_back(face);
            }
        }
        patches = patches.subspan(count);
        if (!faces.empty()) {
            appendBacks(part.geometry, faces);
        }
    }
    return parts;
}

std::vector<BackFaces> findBackFaces(const Model& model, std::span<const MeshOrder> orders,
                                     std::span<const ImportedMaterial> materials, const Progress& progress) {
    std::vector<BackFaces> backs(orders.size());
    const auto wantsBacks = [&](const MeshOrder& order) {
        return order.drawn && std::ranges::any_of(model.meshes[order.mesh].materials, [&](int material) {
                   return materialOf({material}, materials).wantsBackFaces;
               });
    };
    if (std::ranges::none_of(orders, wantsBacks)) {
        return backs;
    }
    std::vector<std::vector<std::size_t>> ordersByMesh(model.meshes.size());
    for (std::size_t index = 0; index < orders.size(); ++index) {
        if (orders[index].drawn) {
            ordersByMesh[orders[index].mesh].push_back(index);
        }
    }
    const auto sortMesh = [&](std::size_t mesh) {
        std::shared_ptr<const std::vector<ModelPart>> parts;
        float scale = 0;
        for (const std::size_t index : ordersByMesh[mesh]) {
            scale = std::max(scale, orders[index].world.linear().colwise().norm().maxCoeff());
        }
        // By the nearest of 26 directions, so that copies which lean a little still share their geometry.
        std::map<std::array<float, 3>, std::shared_ptr<const MeshSheets>> byDirection;
        for (const std::size_t index : ordersByMesh[mesh]) {
            const Vec3 up = (upwardsIn(orders[index]).normalized() * 1.3F).array().round();
            auto& sheets = byDirection[{up.x(), up.y(), up.z()}];
            if (!sheets) {
                parts = parts ? parts : std::make_shared<const std::vector<ModelPart>>(model.meshes[mesh].load());
                sheets = std::make_shared<const MeshSheets>(sortFaces(parts, up.normalized(), scale));
            }
            backs[index].sheets = sheets;
        }
    };
    parallelFor(ordersByMesh.size(), sortMesh, progress.part(0, 0.9F));
    findGround(orders, backs, progress.part(0.9F, 1));
    for (std::size_t index = 0; index < orders.size(); ++index) {
        if (!wantsBacks(orders[index])) {
            backs[index] = {};
        }
    }
    return backs;
}

} // namespace psy
