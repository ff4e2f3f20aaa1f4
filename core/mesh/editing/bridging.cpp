#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/face_geometry.h"
#include "core/mesh/editing/patchers.h"
#include "core/mesh/editing/rims.h"

/// Bridging and filling, which both close what is open with new faces.
namespace psy {
namespace {

/// The old corners along a chain, the way its sides run or against it. A closed one does not repeat its first.
std::vector<u32> cornersAlong(const Topology& topology, const SideChain& chain, bool isReversed) {
    std::vector<u32> corners = chain.sides;
    if (!chain.isClosed) {
        corners.push_back(topology.next(corners.back()));
    }
    if (isReversed) {
        std::reverse(corners.begin(), corners.end());
    }
    return corners;
}

/// One bank of a bridge.
struct Bank {
    Bank(const Topology& topology, std::vector<u32> along, bool isClosed) : corners(std::move(along)) {
        for (const u32 corner : corners) {
            points.push_back(topology.position(topology.vertexOf(corner)));
        }
        centre = meanOf(points);
        if (isClosed) {
            corners.push_back(corners.front());
            points.push_back(points.front());
        }
        shares.push_back(0);
        for (std::size_t at = 1; at < points.size(); ++at) {
            shares.push_back(shares.back() + (points[at] - points[at - 1]).norm());
        }
        for (const float length = std::max(shares.back(), 1e-20F); float& share : shares) {
            share /= length;
        }
    }

    /// From its centre to the place at a share of its length.
    Vec3 spokeAt(float share) const {
        share -= std::floor(share);
        const auto next = std::upper_bound(shares.begin() + 1, shares.end() - 1, share) - shares.begin();
        const float part = (share - shares[next - 1]) / std::max(shares[next] - shares[next - 1], 1e-20F);
        return points[next - 1] + part * (points[next] - points[next - 1]) - centre;
    }

    std::vector<u32> corners;
    std::vector<Vec3> points;
    /// Of its length, at each corner.
    std::vector<float> shares;
    Vec3 centre;
};

/// The corner of one closed bank that should face the first of another, for the least twist.
std::size_t leastTwistedStart(const Bank& fixed, const Bank& turned) {
    constexpr int samples = 48;
    std::vector<float> costs(turned.corners.size() - 1);
    for (std::size_t start = 0; start < costs.size(); ++start) {
        for (int sample = 0; sample < samples; ++sample) {
            const float share = static_cast<float>(sample) / samples;
            costs[start] += (fixed.spokeAt(share) - turned.spokeAt(share + turned.shares[start])).squaredNorm();
        }
    }
    return std::min_element(costs.begin(), costs.end()) - costs.begin();
}

/// The band runs forwards along `near` and backwards along `far`.
void addBand(MeshPatch& patch, const Bank& near, const Bank& far) {
    const Topology& topology = patch.topology();
    const std::size_t nearLast = near.corners.size() - 1, farLast = far.corners.size() - 1;
    const auto besideIsSmooth = [&](u32 side) {
        const u32 back = topology.opposite(side);
        return isShadedSmooth(patch.before(), topology.faceOf(back == plb::noIndex ? side : back));
    };
    const bool isSmooth = std::all_of(near.corners.begin(), near.corners.end(), besideIsSmooth);
    bool isAnyRungNew = false;
    for (std::size_t a = 0, b = 0; a < nearLast || b < farLast;) {
        std::size_t nextA = std::min(a + 1, nearLast), nextB = std::min(b + 1, farLast);
        if (nearLast != farLast && a < nearLast && b < farLast) {
            const auto skew = [&](std::size_t i, std::size_t j) { return std::abs(near.shares[i] - far.shares[j]); };
            if (const float both = skew(nextA, nextB); skew(nextA, b) < std::min(both, skew(a, nextB))) {
                nextB = b;
            } else if (skew(a, nextB) < both) {
                nextA = a;
            }
        }
        CornerLoop loop;
        for (const u32 corner : {near.corners[a], near.corners[nextA], far.corners[nextB], far.corners[b]}) {
            loop.push_back(keptCorner(topology, corner));
        }
        isAnyRungNew = isAnyRungNew || !topology.edgeBetween(loop.front().vertex, loop.back().vertex);
        NewFace face = patch.wall(near.corners[a], std::move(loop), Vec3::UnitY());
        face.normals = isSmooth ? NewFace::Normals::Smooth : face.normals;
        face.isSelected = true;
        patch.add(std::move(face));
        a = nextA;
        b = nextB;
    }
    if (!isAnyRungNew) {
        throw Error(Tr::tr("These are joined all round already. To make a tunnel, inset the two faces first."));
    }
}

/// Takes the faces out, and returns the rim of each patch of them.
std::vector<SideChain> openedRims(MeshPatch& patch, const FaceIndices& faces) {
    const Topology& topology = patch.topology();
    std::vector<FaceIndices> patches = patchesAcross(topology, innerEdgesOf(topology, faces));
    for (const FaceIndices& joined : patches) {
        for (const u32 face : joined) {
            patch.remove(face);
        }
    }
    for (const u32 face : faces) {
        if (!patch.isRemoved(face)) {
            patch.remove(face);
            patches.push_back({face});
        }
    }
    std::vector<SideChain> rims;
    for (const FaceIndices& joined : patches) {
        const auto rim = onlyRimOf(topology, joined);
        if (!rim) {
            return {};
        }
        rims.push_back(*rim);
    }
    return rims;
}

void addLid(MeshPatch& patch, const std::vector<u32>& corners) {
    CornerLoop loop;
    for (const u32 corner : corners) {
        loop.push_back(keptCorner(patch.topology(), corner));
    }
    NewFace face = patch.wall(corners.front(), std::move(loop), Vec3::UnitY());
    face.isSelected = true;
    patch.add(std::move(face));
}

/// An open side at each vertex, in the order that a face through them must have. Empty if there can be no such face.
std::vector<u32> lidThrough(const Topology& topology, const std::vector<VertexId>& vertices) {
    std::vector<u32> sides;
    for (const VertexId vertex : vertices) {
        const auto corners = topology.cornersAt(vertex);
        const auto open = std::find_if(corners.begin(), corners.end(), [&](u32 side) { return topology.isOpen(side); });
        if (open == corners.end()) {
            return {};
        }
        sides.push_back(*open);
    }
    std::vector<u32> onHole = topology.holeAt(sides.front());
    std::erase_if(onHole, [&](u32 side) { return !isAmong(vertices, topology.vertexOf(side)); });
    if (onHole.size() == sides.size()) {
        sides.assign(onHole.rbegin(), onHole.rend());
    } else {
        const std::vector<Vec3> points = positionsOf(topology.mesh(), vertices);
        const Vec3 centre = meanOf(points), across = points.front() - centre;
        Vec3 axis = Vec3::Zero();
        for (const Vec3& point : points) {
            const Vec3 turn = across.cross(point - centre);
            axis = turn.squaredNorm() > axis.squaredNorm() ? turn : axis;
        }
        const Vec3 up = axis.normalized().cross(across);
        const auto angleOf = [&](u32 side) {
            const Vec3 spoke = topology.position(topology.vertexOf(side)) - centre;
            return std::atan2(spoke.dot(up), spoke.dot(across));
        };
        std::stable_sort(sides.begin(), sides.end(), [&](u32 a, u32 b) { return angleOf(a) < angleOf(b); });
    }
    for (int turn = 0; turn < 2; ++turn) {
        bool fits = true;
        for (std::size_t at = 0; at < sides.size(); ++at) {
            const VertexId from = topology.vertexOf(sides[at]), to = topology.vertexOf(sides[(at + 1) % sides.size()]);
            const auto edge = topology.edgeBetween(from, to);
            fits = fits && (!edge || (topology.isOpen(*edge) && topology.vertexOf(*edge) == to));
        }
        if (fits) {
            return sides;
        }
        std::reverse(sides.begin(), sides.end());
    }
    return {};
}

} // namespace

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Bridge& /*bridge*/) {
    const Topology& topology = patch.topology();
    const std::vector<u32> open =
        selection.type == ElementType::Face ? std::vector<u32>() : openSidesOf(topology, selection);
    const bool ofFaces = open.empty();
    const std::vector<SideChain> rims = ofFaces ? openedRims(patch, chosenFaces(topology, selection))
                                                : chainsOf(topology, open).value_or(std::vector<SideChain>());
    const auto verticesAlong = [&](const SideChain& rim) {
        return chosenVertices(patch.before(), {ElementType::Edge, rim.sides});
    };
    const auto touch = [&] {
        const std::vector<VertexId> first = verticesAlong(rims[0]), second = verticesAlong(rims[1]);
        return std::any_of(first.begin(), first.end(), [&](VertexId vertex) { return isAmong(second, vertex); });
    };
    if (rims.size() != 2 || rims[0].isClosed != rims[1].isClosed || touch()) {
        throw Error(Tr::tr(
            "A bridge needs two patches of faces, two loops of open edges or two rows of them, which do not touch."));
    }
    // The band takes the place of faces, but lies across the edges of holes.
    const bool isClosed = rims[0].isClosed;
    const std::size_t fewer = rims[1].sides.size() < rims[0].sides.size() ? 1 : 0;
    const Bank near(topology, cornersAlong(topology, rims[fewer], !ofFaces), isClosed);
    std::vector<u32> far = cornersAlong(topology, rims[1 - fewer], ofFaces);
    if (isClosed) {
        std::rotate(far.begin(), far.begin() + leastTwistedStart(near, {topology, far, true}), far.end());
    }
    addBand(patch, near, {topology, far, isClosed});
}

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Fill& /*fill*/) {
    const Topology& topology = patch.topology();
    const std::vector<VertexId> vertices = converted(topology, selection, ElementType::Vertex).ids;
    const std::vector<u32> open = openSidesOf(topology, selection);
    if (vertices.size() == 2 && !topology.edgeBetween(vertices[0], vertices[1])) {
        patchWith(patch, selection,
                  mesh_op::Knife{{{topology.position(vertices[0])}, {topology.position(vertices[1])}}});
        return;
    }
    std::vector<u8> isSeen(patch.before().corners->size());
    for (const u32 first : open) {
        if (isSeen[first]) {
            continue;
        }
        const std::vector<u32> hole = topology.holeAt(first);
        for (const u32 side : hole) {
            isSeen[side] = 1;
        }
        const bool isChosen = vertices.size() == 2 ||
                              std::all_of(hole.begin(), hole.end(), [&](u32 side) { return isAmong(open, side); });
        if (isChosen && topology.ends(hole.back()).second == topology.vertexOf(first)) {
            addLid(patch, {hole.rbegin(), hole.rend()});
        }
    }
    if (const std::vector<u32> lid =
            patch.isEmpty() && vertices.size() > 2 ? lidThrough(topology, vertices) : std::vector<u32>();
        !lid.empty()) {
        addLid(patch, lid);
    }
    if (patch.isEmpty()) {
        throw Error(Tr::tr(
            "There is nothing to fill. Select an edge of a hole, vertices on open edges, or two vertices to join."));
    }
}

} // namespace psy
