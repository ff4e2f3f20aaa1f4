#include "core/mesh/editing/topology.h"

#include <numeric>

namespace psy {

Topology::Topology(const PolyMesh& mesh, const SlotFilter& isWanted) : m_mesh(mesh) {
    const std::vector<Corner>& corners = *mesh.corners;
    Links& links = m_links.edit();
    links.faces.resize(corners.size());
    links.edges.assign(corners.size(), plb::noIndex);
    links.along.assign(corners.size(), plb::noIndex);
    links.starts.assign(mesh.positions->size() + 1, 0);
    std::vector<u8> wanted(mesh.wedges.size());
    for (u32 slot = 0; slot < wanted.size(); ++slot) {
        wanted[slot] = isWanted(slot) ? 1 : 0;
    }
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        const Face& face = mesh[index];
        for (u32 corner = face.firstCorner; corner < face.firstCorner + face.cornerCount; ++corner) {
            links.faces[corner] = index;
            if (wanted[face.slot]) {
                links.along[corner] = corner;
                ++links.starts[corners[corner].vertex];
            }
        }
    }
    std::partial_sum(links.starts.begin(), links.starts.end(), links.starts.begin());
    links.byVertex.resize(links.starts.back());
    for (auto corner = static_cast<u32>(corners.size()); corner-- > 0;) {
        if (links.along[corner] != plb::noIndex) {
            links.byVertex[--links.starts[corners[corner].vertex]] = corner;
        }
    }

    // Each edge is put together at its lower end. For each higher end: the last lower one, and a side between them.
    std::vector<std::pair<VertexId, u32>> seen(mesh.positions->size(), {plb::noIndex, 0});
    for (VertexId vertex = 0; vertex < seen.size(); ++vertex) {
        const auto join = [&](u32 side, VertexId other) {
            if (other > vertex && seen[other].first == vertex) {
                std::swap(links.along[side], links.along[seen[other].second]);
            } else if (other > vertex) {
                seen[other] = {vertex, side};
            }
        };
        for (const u32 corner : cornersAt(vertex)) {
            const u32 before = previous(corner);
            join(corner, corners[next(corner)].vertex);
            join(before, corners[before].vertex);
        }
    }
    for (u32 corner = 0; corner < corners.size(); ++corner) {
        for (u32 side = corner; links.along[side] != plb::noIndex && links.edges[side] == plb::noIndex;
             side = links.along[side]) {
            links.edges[side] = corner;
        }
    }
}

std::optional<Topology> Topology::carriedTo(const PolyMesh& moved) const {
    if (moved.corners != m_mesh.corners || moved.faceCount() != m_mesh.faceCount() ||
        moved.positions->size() != m_mesh.positions->size()) {
        return {};
    }
    Topology carried = *this;
    carried.m_mesh = moved;
    return carried;
}

std::vector<EdgeName> Topology::edgesAt(VertexId vertex) const {
    std::vector<EdgeName> edges;
    for (const u32 corner : cornersAt(vertex)) {
        edges.insert(edges.end(), {edgeOf(corner), edgeOf(previous(corner))});
    }
    return sortedSet(std::move(edges));
}

FaceIndices Topology::facesAt(VertexId vertex) const {
    FaceIndices faces;
    for (const u32 corner : cornersAt(vertex)) {
        faces.push_back(faceOf(corner));
    }
    return sortedSet(std::move(faces));
}

FaceIndices Topology::facesAlong(EdgeName edge) const {
    FaceIndices faces{faceOf(edge)};
    for (u32 side = nextAlong(edge); side != edge; side = nextAlong(side)) {
        faces.push_back(faceOf(side));
    }
    return sortedSet(std::move(faces));
}

std::optional<EdgeName> Topology::edgeBetween(VertexId a, VertexId b) const {
    if (!hasVertex(a) || !hasVertex(b)) {
        return {};
    }
    if (cornersAt(a).size() > cornersAt(b).size()) {
        std::swap(a, b);
    }
    for (const u32 corner : cornersAt(a)) {
        if (vertexOf(next(corner)) == b) {
            return edgeOf(corner);
        }
        if (vertexOf(previous(corner)) == b) {
            return edgeOf(previous(corner));
        }
    }
    return {};
}

std::vector<u32> Topology::fanAt(u32 corner) const {
    u32 first = corner;
    for (u32 before = opposite(previous(first)); before != plb::noIndex && before != corner;
         before = opposite(previous(first))) {
        first = before;
    }
    std::vector<u32> fan{first};
    for (u32 across = opposite(first); across != plb::noIndex && next(across) != first; across = opposite(fan.back())) {
        fan.push_back(next(across));
    }
    return fan;
}

std::vector<u32> Topology::holeAt(u32 openSide) const {
    std::vector<u32> sides{openSide};
    for (u32 side = fanAt(next(openSide)).back(); side != openSide && isOpen(side); side = fanAt(next(side)).back()) {
        sides.push_back(side);
    }
    return sides;
}

std::vector<EdgeId> endsOfEdges(const PolyMesh& mesh, std::span<const EdgeName> edges) {
    std::vector<EdgeId> ends;
    for (const EdgeName edge : edges) {
        if (edge < mesh.corners->size()) {
            const Face& face = *std::partition_point(mesh.faces->begin(), mesh.faces->end(), [&](const Face& each) {
                return each.firstCorner + each.cornerCount <= edge;
            });
            ends.push_back(mesh.edge(face, edge - face.firstCorner));
        }
    }
    return ends;
}

std::vector<EdgeName> namesOfEdges(const PolyMesh& mesh, const SlotFilter& isWanted, std::vector<EdgeId> ends) {
    const auto lowFirst = [](const EdgeId& edge) { return EdgeId(std::minmax(edge.first, edge.second)); };
    std::transform(ends.begin(), ends.end(), ends.begin(), lowFirst);
    ends = sortedSet(std::move(ends));
    std::vector<u8> isLowEnd(mesh.positions->size()), isNamed(ends.size());
    for (const EdgeId& edge : ends) {
        if (edge.first < isLowEnd.size()) {
            isLowEnd[edge.first] = 1;
        }
    }
    std::vector<EdgeName> names;
    for (const Face& face : *mesh.faces) {
        for (u32 corner = 0; corner < face.cornerCount; ++corner) {
            const EdgeId edge = lowFirst(mesh.edge(face, corner));
            if (!isLowEnd[edge.first] || !isWanted(face.slot)) {
                continue;
            }
            const auto found = std::lower_bound(ends.begin(), ends.end(), edge);
            if (found != ends.end() && *found == edge && !std::exchange(isNamed[found - ends.begin()], 1)) {
                names.push_back(face.firstCorner + corner);
            }
        }
    }
    return names;
}

} // namespace psy
