#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/edge_cuts.h"
#include "core/mesh/editing/face_geometry.h"
#include "core/mesh/editing/patchers.h"

#include <map>

namespace psy {
namespace {

class Subdivider {
public:
    Subdivider(MeshPatch& patch, const MeshSelection& selection, bool isSmooth)
        : m_patch(patch), m_topology(patch.topology()), m_mesh(patch.before()), m_cuts(patch),
          m_edges(converted(m_topology, selection, ElementType::Edge).ids), m_faces(chosenFaces(m_topology, selection)),
          m_isSmooth(isSmooth) {
        if (m_edges.empty()) {
            throw Error(Tr::tr("Select edges or faces to subdivide."));
        }
    }

    /// Returns the edges that the chosen ones have become, and those between them.
    std::vector<EdgeId> divide() {
        for (const u32 face : m_faces) {
            m_patch.remove(face);
            m_centres.push_back(meanOf(m_mesh.outline(m_mesh[face])));
        }
        for (const EdgeName edge : m_edges) {
            const auto [from, to] = m_topology.ends(edge);
            const VertexId middle = m_cuts.cut(edge, 0.5F);
            m_made.insert(m_made.end(), {{from, middle}, {middle, to}});
            if (const u32 back = m_topology.opposite(edge);
                m_isSmooth && back != plb::noIndex && centreAt(edge) && centreAt(back)) {
                m_patch.place(
                    middle,
                    (m_topology.position(from) + m_topology.position(to) + *centreAt(edge) + *centreAt(back)) / 4);
            }
        }
        if (m_isSmooth) {
            for (const VertexId vertex : chosenVertices(m_mesh, {ElementType::Edge, m_edges})) {
                relax(vertex);
            }
        }
        for (std::size_t at = 0; at < m_faces.size(); ++at) {
            divideFace(m_faces[at], m_centres[at]);
        }
        for (const u32 face : m_cuts.faces()) {
            halveIfCutAcross(face);
        }
        m_cuts.mendNeighbours();
        return std::move(m_made);
    }

private:
    /// That of a corner's face, if it is chosen.
    const Vec3* centreAt(u32 corner) const {
        const auto found = std::lower_bound(m_faces.begin(), m_faces.end(), m_topology.faceOf(corner));
        return found != m_faces.end() && *found == m_topology.faceOf(corner) ? &m_centres[found - m_faces.begin()]
                                                                             : nullptr;
    }

    /// One that a face which is not chosen has, or that is the corner of a sheet, stays put.
    void relax(VertexId vertex) {
        const auto corners = m_topology.cornersAt(vertex);
        const std::vector<u32> fan = m_topology.fanAt(corners.front());
        if (fan.size() != corners.size() || fan.size() == 1 ||
            !std::all_of(fan.begin(), fan.end(), [&](u32 corner) { return centreAt(corner) != nullptr; })) {
            return;
        }
        const Vec3& own = m_topology.position(vertex);
        const auto stepTo = [&](u32 corner) -> Vec3 { return m_topology.position(m_topology.vertexOf(corner)) - own; };
        if (m_topology.opposite(fan.back()) == plb::noIndex) {
            m_patch.place(vertex,
                          own + (stepTo(m_topology.previous(fan.front())) + stepTo(m_topology.next(fan.back()))) / 8);
            return;
        }
        Vec3 sum = Vec3::Zero();
        for (const u32 corner : fan) {
            sum += *centreAt(corner) - own + stepTo(m_topology.next(corner));
        }
        m_patch.place(vertex, own + sum / static_cast<float>(fan.size() * fan.size()));
    }

    /// `loop` has a corner and the middle of a side in turn.
    void addQuarters(u32 face, const CornerLoop& loop, const NewCorner& centre) {
        for (std::size_t at = 0; at < loop.size(); at += 2) {
            NewFace quarter =
                m_patch.part(face, {loop[at], loop[at + 1], centre, loop[(at + loop.size() - 1) % loop.size()]});
            quarter.normals = m_isSmooth ? NewFace::Normals::Smooth : NewFace::Normals::Mixed;
            quarter.isSelected = true;
            m_patch.add(std::move(quarter));
            m_made.emplace_back(loop[at + 1].vertex, centre.vertex);
        }
    }

    bool seesAllSides(u32 face, const Vec3& point) const {
        const Vec3 normal = m_mesh.normalOf(m_mesh[face]);
        for (u32 corner = 0; corner < m_mesh[face].cornerCount; ++corner) {
            const auto [from, to] = m_mesh.edge(m_mesh[face], corner);
            const Triangle slice{m_topology.position(from), m_topology.position(to), point};
            if (!(frontNormal(slice).dot(normal) > 0) || !hasArea(slice)) {
                return false;
            }
        }
        return true;
    }

    void divideFace(u32 face, const Vec3& centre) {
        const CornerLoop loop = m_cuts.loopOf(face);
        const u32 first = m_mesh[face].firstCorner, count = m_mesh[face].cornerCount;
        if (m_isSmooth || seesAllSides(face, centre)) {
            const CornerMix mix =
                count == 4 ? CornerMix{{first, first + 1, first + 2, first + 3}, {0.25F, 0.25F, 0.25F, 0.25F}}
                           : CornerMix::inFace(m_mesh, face, centre);
            addQuarters(face, loop, {m_patch.addVertex(centre), mix});
            return;
        }
        // It has no middle, so each of its triangles is divided.
        std::map<std::pair<u32, u32>, NewCorner> middles;
        for (u32 corner = 0; corner < count; ++corner) {
            middles[std::minmax({corner, (corner + 1) % count})] = loop[2 * corner + 1];
        }
        for (const CornerTriple& triple : m_mesh.trianglesOf(m_mesh[face])) {
            CornerLoop own;
            for (std::size_t at = 0; at < 3; ++at) {
                const u32 from = triple[at], to = triple[(at + 1) % 3];
                const auto [middle, isNew] = middles.try_emplace(std::minmax({from, to}));
                if (isNew) {
                    const VertexId start = loop[2 * from].vertex, end = loop[2 * to].vertex;
                    const VertexId vertex = m_patch.addVertex((m_patch.position(start) + m_patch.position(end)) / 2);
                    middle->second = {vertex, CornerMix::between(first + from, first + to, 0.5F)};
                    m_made.insert(m_made.end(), {{start, vertex}, {vertex, end}});
                }
                own.insert(own.end(), {loop[2 * from], middle->second});
            }
            addQuarters(face, own, m_patch.cornerIn(face, m_patch.addVertex(meanOf(m_patch.outline(own)))));
        }
    }

    /// A quadrilateral of which just two opposite sides are cut.
    void halveIfCutAcross(u32 face) {
        const u32 first = m_mesh[face].firstCorner;
        const auto isCut = [&](u32 side) { return isAmong(m_edges, m_topology.edgeOf(first + side)); };
        if (m_patch.isRemoved(face) || m_mesh[face].cornerCount != 4 || isCut(0) != isCut(2) || isCut(1) != isCut(3) ||
            isCut(0) == isCut(1)) {
            return;
        }
        const u32 side = first + (isCut(0) ? 0 : 1);
        const EdgeId chord(m_cuts.cut(side, 0.5F), m_cuts.cut(side + 2, 0.5F));
        m_patch.remove(face);
        for (CornerLoop& half : dividedBy(m_cuts.loopOf(face), std::array{chord})) {
            m_patch.add(m_patch.part(face, std::move(half)));
        }
        m_made.push_back(chord);
    }

    MeshPatch& m_patch;
    const Topology& m_topology;
    const PolyMesh& m_mesh;
    EdgeCuts m_cuts;
    std::vector<EdgeName> m_edges;
    FaceIndices m_faces;
    bool m_isSmooth;
    /// For each of m_faces.
    std::vector<Vec3> m_centres;
    std::vector<EdgeId> m_made;
};

} // namespace

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Subdivide& subdivide) {
    // Known beforehand, so that nobody waits for levels that are then thrown away.
    const PolyMesh& mesh = patch.before();
    std::size_t count = mesh.triangles->size();
    for (const u32 face : chosenFaces(patch.topology(), selection)) {
        count += (std::size_t{2} * mesh[face].cornerCount << 2 * (subdivide.levels - 1)) - mesh[face].triangleCount();
    }
    checkTriangleCount(mesh.triangles->size(), count);
    patch.smoothDegrees = 180;
    std::vector<EdgeId> edges = Subdivider(patch, selection, subdivide.smooth).divide();
    if (selection.type != ElementType::Face) {
        patch.selectEdges(std::move(edges));
    }
}

} // namespace psy
