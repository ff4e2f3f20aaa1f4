#include "core/mesh/editing/new_face.h"

#include "core/mesh/editing/disjoint_sets.h"
#include "core/mesh/editing/face_geometry.h"
#include "core/mesh/matching.h"

#include <map>
#include <unordered_map>

namespace psy {
namespace {

/// The normal of each corner of the smooth faces in turn.
std::vector<Vec3> smoothedNormals(std::span<const NewFace> faces, const std::vector<Vec3>& positions, float degrees) {
    std::vector<EdgeId> sides;
    std::vector<u32> nexts;
    std::vector<const NewFace*> owners;
    std::vector<Vec3> shares;
    for (const NewFace& face : faces) {
        const std::size_t count = face.normals == NewFace::Normals::Smooth ? face.loop.size() : 0;
        const std::size_t first = sides.size();
        for (std::size_t at = 0; at < count; ++at) {
            const VertexId vertex = face.loop[at].vertex, next = face.loop[(at + 1) % count].vertex;
            const Vec3 out = positions[next] - positions[vertex];
            const Vec3 back = positions[face.loop[(at + count - 1) % count].vertex] - positions[vertex];
            sides.emplace_back(vertex, next);
            nexts.push_back(static_cast<u32>(first + (at + 1) % count));
            owners.push_back(&face);
            shares.emplace_back(face.facing * std::atan2(out.cross(back).norm(), out.dot(back)));
        }
    }
    const float least = std::cos(toRadians(std::clamp(degrees, 0.0F, 180.0F))) - 1e-5F;
    const std::vector<u32> opposites = oppositeEdges(sides);
    DisjointSets fans(sides.size());
    for (u32 side = 0; side < sides.size(); ++side) {
        if (const u32 other = opposites[side];
            other != plb::noIndex && owners[side]->facing.dot(owners[other]->facing) >= least) {
            fans.join(side, nexts[other]);
        }
    }
    std::vector<Vec3> sums(sides.size(), Vec3::Zero());
    for (u32 side = 0; side < sides.size(); ++side) {
        sums[fans.find(side)] += shares[side];
    }
    for (u32 side = 0; side < sides.size(); ++side) {
        const Vec3& sum = sums[fans.find(side)];
        shares[side] = sum.squaredNorm() > 1e-10F ? sum.normalized() : owners[side]->facing;
    }
    return shares;
}

/// Gathers the new wedges of each slot.
class WedgeMaker {
public:
    WedgeMaker(const PolyMesh& before, std::size_t vertexCount)
        : m_before(before), m_lasts(vertexCount, plb::noIndex) {}

    Vec3 mixedNormal(u32 slot, const CornerMix& mix) const {
        const std::vector<Vec3>& normals = m_before.wedges[slot]->normals;
        Vec3 sum = Vec3::Zero();
        for (std::size_t at = 0; at < 4 && !normals.empty(); ++at) {
            sum += normals[wedgeOf(mix, at)] * std::max(mix.weights[at], 0.0F);
        }
        return sum.squaredNorm() > 0 ? sum.normalized() : Vec3::UnitY();
    }

    u32 wedgeFor(const NewFace& face, const NewCorner& corner, const Vec3& normal) {
        const u32 slot = m_before[face.model].slot;
        const Geometry& old = *m_before.wedges[slot];
        const CornerMix& mix = corner.mix;
        Added& added = m_added[slot];
        Wedge wedge{normal, Vec4::Zero(), added.uvs.size()};
        added.uvs.resize(wedge.firstUv + old.uvSets.size(), Vec2::Zero());
        float total = 0;
        for (std::size_t at = 0; at < 4; ++at) {
            // Only UVs go on changing beyond a face.
            const float share = std::max(mix.weights[at], 0.0F);
            total += share;
            if (!old.colours.empty()) {
                const auto [b, g, r, a] = old.colours[wedgeOf(mix, at)];
                wedge.colour += Vec4(b, g, r, a) * share;
            }
            for (std::size_t set = 0; set < old.uvSets.size(); ++set) {
                added.uvs[wedge.firstUv + set] += old.uvSets[set][wedgeOf(mix, at)] * mix.weights[at];
            }
        }
        wedge.colour /= total;
        if (face.frame && !old.uvSets.empty()) {
            added.uvs[wedge.firstUv] = Vec2::Zero();
        }
        if (const auto twin = twinOf(wedge, slot, corner.vertex)) {
            added.uvs.resize(wedge.firstUv);
            return static_cast<u32>(old.positions.size() + *twin);
        }
        m_uses.push_back({slot, static_cast<u32>(added.wedges.size()), m_lasts[corner.vertex]});
        m_lasts[corner.vertex] = static_cast<u32>(m_uses.size() - 1);
        added.wedges.push_back(wedge);
        added.nearest.push_back(
            wedgeOf(mix, std::max_element(mix.weights.begin(), mix.weights.end()) - mix.weights.begin()));
        return static_cast<u32>(old.positions.size() + added.wedges.size() - 1);
    }

    void addTo(PolyMesh& mesh) const {
        for (const auto& [slot, added] : m_added) {
            Geometry made = pickVertices(*m_before.wedges[slot], added.nearest);
            for (std::size_t at = 0; at < added.wedges.size(); ++at) {
                const Wedge& wedge = added.wedges[at];
                if (!made.normals.empty()) {
                    made.normals[at] = wedge.normal;
                }
                if (!made.colours.empty()) {
                    const auto channel = [&](int number) { return static_cast<u8>(std::lround(wedge.colour[number])); };
                    made.colours[at] = {channel(0), channel(1), channel(2), channel(3)};
                }
                for (std::size_t set = 0; set < made.uvSets.size(); ++set) {
                    made.uvSets[set][at] = added.uvs[wedge.firstUv + set];
                }
            }
            mesh.addWedges(slot, made);
        }
    }

private:
    struct Wedge {
        Vec3 normal;
        Vec4 colour;
        std::size_t firstUv;
    };
    struct Added {
        std::vector<Wedge> wedges;
        std::vector<Vec2> uvs;
        /// For each, the old wedge from which it has what cannot be blended.
        std::vector<u32> nearest;
    };
    /// Those of one vertex form a list.
    struct Use {
        u32 slot, wedge, earlier;
    };

    u32 wedgeOf(const CornerMix& mix, std::size_t at) const { return (*m_before.corners)[mix.corners[at]].wedge; }

    std::optional<u32> twinOf(const Wedge& wedge, u32 slot, VertexId vertex) const {
        // The tip of a cone may have thousands, which are not worth comparing.
        int tries = 16;
        const Added& added = m_added.at(slot);
        const auto isNear = [](const Vec2& a, const Vec2& b) { return (a - b).norm() <= 2e-6F * (1 + a.norm()); };
        for (u32 use = m_lasts[vertex]; use != plb::noIndex && tries-- > 0; use = m_uses[use].earlier) {
            if (m_uses[use].slot != slot) {
                continue;
            }
            const Wedge& other = added.wedges[m_uses[use].wedge];
            if ((other.normal - wedge.normal).squaredNorm() < 1e-9F && (other.colour - wedge.colour).norm() < 0.5F &&
                std::equal(added.uvs.begin() + wedge.firstUv, added.uvs.end(), added.uvs.begin() + other.firstUv,
                           isNear)) {
                return m_uses[use].wedge;
            }
        }
        return {};
    }

    const PolyMesh& m_before;
    std::map<u32, Added> m_added;
    std::vector<Use> m_uses;
    /// By vertex.
    std::vector<u32> m_lasts;
};

} // namespace

CornerMix CornerMix::inFace(const PolyMesh& mesh, u32 face, const Vec3& point) {
    const auto [triangle, weights] = locateInFace(mesh, face, point);
    const auto [a, b, c] = mesh.trianglesOf(mesh[face])[triangle];
    const u32 first = mesh[face].firstCorner;
    return {{first + a, first + b, first + c, first + c}, {weights[0], weights[1], weights[2], 0}};
}

CornerLoop keptCorners(const Topology& topology, u32 face) {
    const Face& own = topology.mesh()[face];
    CornerLoop loop;
    loop.reserve(own.cornerCount);
    for (u32 corner = own.firstCorner; corner < own.firstCorner + own.cornerCount; ++corner) {
        loop.push_back(keptCorner(topology, corner));
    }
    return loop;
}

std::vector<CornerLoop> simpleLoops(CornerLoop loop) {
    std::vector<CornerLoop> loops;
    std::unordered_map<VertexId, std::size_t> places;
    const bool isLong = loop.size() > 32;
    std::size_t count = 0;
    for (std::size_t at = 0; at < loop.size(); ++at) {
        const NewCorner corner = loop[at];
        const auto isSame = [&](const NewCorner& other) { return other.vertex == corner.vertex; };
        const std::size_t seen = isLong ? places.try_emplace(corner.vertex, count).first->second
                                        : std::find_if(loop.begin(), loop.begin() + count, isSame) - loop.begin();
        if (seen == count) {
            loop[count++] = corner;
            continue;
        }
        if (count - seen >= 3) {
            loops.emplace_back(loop.begin() + seen, loop.begin() + count);
        }
        while (count > seen + 1) {
            places.erase(loop[--count].vertex);
        }
    }
    if (count >= 3) {
        loop.resize(count);
        loops.push_back(std::move(loop));
    }
    return loops;
}

std::vector<Corner> makeCorners(const Topology& before, std::span<const NewFace> faces, float smoothDegrees,
                                PolyMesh& mesh) {
    using enum NewFace::Normals;
    const std::vector<Vec3> smoothed = smoothedNormals(faces, *mesh.positions, smoothDegrees);
    auto nextSmoothed = smoothed.begin();
    WedgeMaker maker(before.mesh(), mesh.positions->size());
    std::vector<Corner> corners;
    for (const NewFace& face : faces) {
        for (const NewCorner& corner : face.loop) {
            const Corner& old = (*before.mesh().corners)[corner.mix.corners[0]];
            if (face.normals == Mixed && old.vertex == corner.vertex && corner.mix.weights == CornerMix().weights) {
                corners.push_back(old);
                continue;
            }
            const Vec3 normal = face.normals == Flat ? face.facing
                                : face.normals == Smooth
                                    ? *nextSmoothed++
                                    : maker.mixedNormal(before.mesh()[face.model].slot, corner.mix);
            corners.push_back(
                {corner.vertex, maker.wedgeFor(face, corner, face.normals == Reversed ? Vec3(-normal) : normal)});
        }
    }
    maker.addTo(mesh);
    return corners;
}

} // namespace psy
