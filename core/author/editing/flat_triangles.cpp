#include "core/author/editing/flat_triangles.h"

#include "core/mesh/cutting/fabric.h"

namespace psy {
namespace {

using csg::Fabric;

/// How thin a triangle can be and still have an area after it has been moved about and rounded a few times.
double leastWidthOf(const Triangle& corners) {
    const auto& [a, b, c] = corners;
    return 4e-6 * std::max({a.norm(), b.norm(), c.norm(), (a - b).norm(), (b - c).norm(), (c - a).norm()});
}

bool isFlatTriangle(const Triangle& corners) {
    const auto& [a, b, c] = corners;
    const double longest = std::max({(a - b).norm(), (b - c).norm(), (c - a).norm()});
    return csg::areaNormal({a.cast<double>(), b.cast<double>(), c.cast<double>()}).norm() <=
           leastWidthOf(corners) * longest;
}

bool hasFlatTriangle(const PolyMesh& mesh, const Face& face) {
    for (u32 number = 0; number < face.triangleCount(); ++number) {
        if (isFlatTriangle(mesh.triangle(face, number))) {
            return true;
        }
    }
    return false;
}

/// Those that came with a model, or that the user has pressed flat, are left to the user.
FaceIds newlyFlatFaces(const PolyMesh& mesh, const PolyMesh& before, const Slots& slots) {
    FaceIds ids;
    for (const Face& face : *mesh.faces) {
        if (slots.contains(face.slot) && hasFlatTriangle(mesh, face)) {
            const auto old = std::ranges::lower_bound(*before.faces, face.id, {}, &Face::id);
            if (old == before.faces->end() || old->id != face.id || !hasFlatTriangle(before, *old)) {
                ids.push_back(face.id);
            }
        }
    }
    return ids;
}

/// Collapses its short side if that is no more than `shortest` times the least width, and else gives its middle corner
/// to what lies beyond its long side.
void removeIfFlat(Fabric& fabric, const Fabric::Piece& piece, double shortest) {
    const Triangle corners{fabric[piece.corners[0]], fabric[piece.corners[1]], fabric[piece.corners[2]]};
    if (!isFlatTriangle(corners)) {
        return;
    }
    const auto lengthOpposite = [&](u32 corner) {
        return (fabric[piece.after(corner)[0]] - fabric[piece.after(corner)[1]]).norm();
    };
    const auto [tip, middle] = std::ranges::minmax(piece.corners, {}, lengthOpposite);
    const auto [one, other] = piece.after(tip);
    const bool isOlder = fabric.vertexAt(one) < fabric.vertexAt(other);
    const auto step = lengthOpposite(tip) <= shortest * leastWidthOf(corners)
                          ? fabric.weld(isOlder ? other : one, isOlder ? one : other)
                          : fabric.split(piece.after(middle)[0], piece.after(middle)[1], middle);
    if (step) {
        fabric.take(*step);
    }
}

/// Returns the id of each new face, after that of the old one which it is made of.
std::vector<std::pair<FaceId, FaceId>> tidyFaces(PolyMesh& mesh, const FaceIds& flat, double shortest, Slots& slots) {
    std::vector<bool> isNear(mesh.positions->size());
    for (const Face& face : *mesh.faces) {
        for (u32 at = 0; at < face.cornerCount && std::ranges::binary_search(flat, face.id); ++at) {
            isNear[mesh.cornersOf(face)[at].vertex] = true;
        }
    }
    const auto isLoose = [&](const Face& face) {
        return std::ranges::any_of(mesh.cornersOf(face), [&](const Corner& corner) { return isNear[corner.vertex]; });
    };
    for (const Face& face : *mesh.faces) {
        if (isLoose(face)) {
            slots.insert(face.slot);
        }
    }
    Fabric fabric(mesh, isLoose, Fabric::Points::ByVertex);
    for (u32 point = 0; point < fabric.pointCount(); ++point) {
        for (const Fabric::Piece& piece : std::vector(fabric.around(point).begin(), fabric.around(point).end())) {
            if (std::ranges::binary_search(flat, fabric.faceOf(piece).id) &&
                std::ranges::count(fabric.around(point), piece) > 0) {
                removeIfFlat(fabric, piece, shortest);
            }
        }
    }
    std::vector<std::pair<FaceId, FaceId>> heirs;
    mesh = fabric.finish([&](const Face& old, const Face& made) { heirs.emplace_back(old.id, made.id); });
    return heirs;
}

} // namespace

void removeFlatTriangles(PolyMesh& mesh, const PolyMesh& before, MeshChange& change, const SlotFilter& isWanted) {
    constexpr int mostRounds = 8;
    FaceIds flat = newlyFlatFaces(mesh, before, change.slots);
    if (flat.empty()) {
        return;
    }
    MeshSelection& selection = change.selection;
    const auto edges = selection.type == ElementType::Edge ? endsOfEdges(mesh, selection.ids) : std::vector<EdgeId>();
    for (int round = 0; round < mostRounds && !flat.empty(); ++round) {
        // Needles that lie side by side only hand a corner to and fro, so ever longer sides may go.
        for (const auto& [old, made] : tidyFaces(mesh, flat, 4 << round, change.slots)) {
            if (selection.type == ElementType::Face && std::ranges::binary_search(selection.ids, old)) {
                selection.ids.push_back(made);
            }
        }
        flat = newlyFlatFaces(mesh, before, change.slots);
    }
    if (selection.type == ElementType::Edge) {
        selection.ids = namesOfEdges(mesh, isWanted, edges);
    } else if (selection.type == ElementType::Face) {
        selection.ids = idsOf(mesh, trianglesNamed(mesh, selection.ids));
    } else {
        selection = converted(Topology(mesh, isWanted), selection, selection.type);
    }
}

} // namespace psy
