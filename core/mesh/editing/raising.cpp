#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/face_geometry.h"
#include "core/mesh/editing/patchers.h"
#include "core/mesh/editing/rims.h"

#include <map>
#include <unordered_map>

/// Insetting and extruding, which both part faces from their neighbours and put a ring of new ones in the gap.
namespace psy {
namespace {

/// The step that takes a point one unit out from each of the planes that meet at it, as nearly as it can.
Vec3 stepOutOf(std::span<const Vec3> normals) {
    constexpr float pull = 0.01F, longest = 4;
    Mat3 squares = pull * Mat3::Identity();
    Vec3 sum = Vec3::Zero();
    for (const Vec3& normal : normals) {
        squares += normal * normal.transpose();
        sum += normal;
    }
    const Mat3 inverse = squares.inverse();
    Vec3 step = sum.normalized();
    for (int round = 0; round < 3; ++round) {
        step = inverse * (sum + pull * step);
    }
    return step * std::min(1.0F, longest / std::max(step.norm(), 1.0F));
}

class Raising {
public:
    Raising(MeshPatch& patch, FaceIndices faces, bool eachFace)
        : m_patch(patch), m_topology(patch.topology()), m_mesh(patch.before()), m_faces(std::move(faces)),
          m_eachFace(eachFace) {
        for (const u32 index : m_faces) {
            m_normals[index] = unitNormal(m_mesh, index);
        }
        // Those that start at the rim come first, so that what is left goes all the way round its vertex.
        for (const bool atRim : {true, false}) {
            forEachCorner([&](u32 corner) {
                if (!m_fanOf.contains(corner) && isRim(m_topology.previous(corner)) == atRim) {
                    addFan(corner, atRim);
                }
            });
        }
    }

    bool hasRim() const { return m_fans.front().isAtRim; }

    void raise(float thickness, float depth, const Vec3& offset) {
        thickness = safeThickness(thickness);
        for (const Fan& fan : m_fans) {
            placeFan(fan, thickness, depth * fan.outward + offset);
        }
        for (const u32 index : m_faces) {
            NewFace face = m_patch.copyOf(index);
            for (NewCorner& corner : face.loop) {
                corner = m_raised.at(corner.mix.corners[0]);
            }
            if (!coversOnce(m_patch.outline(face.loop), face.triangles)) {
                face.triangles.clear();
            }
            if (face.frame) {
                face.frame = face.frame->carriedBy(Affine(Eigen::Translation3f(depth * m_normals.at(index) + offset)));
            }
            face.isSelected = true;
            m_patch.replace(std::move(face));
        }
        forEachCorner([&](u32 side) {
            if (isRim(side)) {
                addRingFace(side, thickness > 0, depth != 0 || !offset.isZero(0));
            }
        });
    }

private:
    /// Corners at one vertex that stay together.
    struct Fan {
        std::vector<u32> corners;
        bool isAtRim;
        /// For a unit of thickness, and of depth.
        Vec3 inward = Vec3::Zero(), outward = Vec3::Zero();
    };

    void forEachCorner(const auto& visit) const {
        for (const u32 index : m_faces) {
            for (u32 corner = 0; corner < m_mesh[index].cornerCount; ++corner) {
                visit(m_mesh[index].firstCorner + corner);
            }
        }
    }

    bool isRim(u32 side) const {
        const u32 other = m_topology.opposite(side);
        return m_eachFace || other == plb::noIndex || !m_normals.contains(m_topology.faceOf(other));
    }

    void addFan(u32 first, bool isAtRim) {
        Fan fan{{}, isAtRim};
        std::vector<Vec3> normals;
        for (u32 corner = first; m_fanOf.emplace(corner, m_fans.size()).second;) {
            fan.corners.push_back(corner);
            normals.push_back(m_normals.at(m_topology.faceOf(corner)));
            corner = isRim(corner) ? first : m_topology.next(m_topology.opposite(corner));
        }
        fan.outward = stepOutOf(normals);
        if (isAtRim) {
            const Vec3 fromLast = inwardOf(m_topology, m_topology.previous(first));
            const Vec3 fromNext = inwardOf(m_topology, fan.corners.back());
            fan.inward = mitreOf(fromLast, fromNext);
            // At a fold it must stay in both faces.
            const Vec3 fold = directionOf(m_topology, first);
            if (normals.size() == 2 && normals[0].dot(normals[1]) < 0.999F &&
                std::min(fold.dot(fromLast), fold.dot(fromNext)) > 0.2F) {
                fan.inward = fold * 2 / (fold.dot(fromLast) + fold.dot(fromNext));
            } else if (normals.front().dot(normals.back()) < 0.999F && fromLast.dot(fromNext) < -0.9F) {
                // Any way into one of the faces leads out of the other, so the ring narrows to nothing here.
                fan.inward = Vec3::Zero();
            }
        }
        m_fans.push_back(std::move(fan));
    }

    float safeThickness(float thickness) const {
        for (auto index = m_faces.begin(); thickness > 0 && index != m_faces.end(); ++index) {
            std::vector<MovingPoint> polygon;
            for (const NewCorner& corner : keptCorners(m_topology, *index)) {
                polygon.push_back(
                    {m_topology.position(corner.vertex), m_fans[m_fanOf.at(corner.mix.corners[0])].inward});
            }
            thickness = safeTravel(polygon, thickness);
        }
        return thickness;
    }

    void placeFan(const Fan& fan, float thickness, const Vec3& lift) {
        VertexId vertex = m_topology.vertexOf(fan.corners.front());
        const Vec3 onSurface = m_topology.position(vertex) + thickness * fan.inward;
        if (!fan.isAtRim && fan.corners.size() == m_topology.cornersAt(vertex).size()) {
            m_patch.place(vertex, onSurface + lift);
        } else if (thickness == 0 || onSurface + lift != m_topology.position(vertex)) {
            vertex = m_patch.addVertex(onSurface + lift);
        }
        if (!fan.isAtRim || thickness == 0) {
            for (const u32 corner : fan.corners) {
                m_raised[corner] = {vertex, CornerMix::of(corner)};
            }
            return;
        }
        // Corners that shared a wedge take the same blend, or their texture would tear.
        const auto wedgeOf = [&](u32 corner) {
            return std::pair(m_mesh[m_topology.faceOf(corner)].slot, (*m_mesh.corners)[corner].wedge);
        };
        const auto depthOf = [](const CornerMix& mix) {
            return std::min({mix.weights[0], mix.weights[1], mix.weights[2]});
        };
        std::map<std::pair<u32, u32>, CornerMix> best;
        for (const u32 corner : fan.corners) {
            const CornerMix own = CornerMix::inFace(m_mesh, m_topology.faceOf(corner), onSurface);
            CornerMix& shared = best.emplace(wedgeOf(corner), own).first->second;
            shared = depthOf(own) > depthOf(shared) ? own : shared;
        }
        for (const u32 corner : fan.corners) {
            m_raised[corner] = {vertex, best.at(wedgeOf(corner))};
        }
    }

    void addRingFace(u32 side, bool isInset, bool isLifted) {
        const u32 index = m_topology.faceOf(side), next = m_topology.next(side), across = m_topology.opposite(side);
        CornerLoop loop{keptCorner(m_topology, side), keptCorner(m_topology, next), m_raised.at(next),
                        m_raised.at(side)};
        if (isInset && !isLifted) {
            m_patch.add(m_patch.part(index, std::move(loop)));
            return;
        }
        const Vec3 start = m_topology.position(m_topology.vertexOf(side));
        NewFace face = isInset ? m_patch.folded(m_patch.sheet(index, start), std::move(loop))
                               : m_patch.wall(side, std::move(loop), -inwardOf(m_topology, side));
        if (isShadedSmooth(m_mesh, across == plb::noIndex ? index : m_topology.faceOf(across))) {
            face.normals = NewFace::Normals::Smooth;
        }
        m_patch.add(std::move(face));
    }

    MeshPatch& m_patch;
    const Topology& m_topology;
    const PolyMesh& m_mesh;
    FaceIndices m_faces;
    bool m_eachFace;
    std::unordered_map<u32, Vec3> m_normals;
    std::vector<Fan> m_fans;
    /// By corner.
    std::unordered_map<u32, std::size_t> m_fanOf;
    std::unordered_map<u32, NewCorner> m_raised;
};

void extrudeSides(MeshPatch& patch, const std::vector<u32>& sides, const mesh_op::Extrude& extrude) {
    const Topology& topology = patch.topology();
    std::map<VertexId, std::vector<Vec3>> normals;
    for (const u32 side : sides) {
        for (const u32 corner : {side, topology.next(side)}) {
            normals[topology.vertexOf(corner)].push_back(unitNormal(patch.before(), topology.faceOf(side)));
        }
    }
    std::map<VertexId, VertexId> moved;
    for (const auto& [vertex, own] : normals) {
        moved[vertex] =
            patch.addVertex(topology.position(vertex) + extrude.offset + extrude.alongNormals * stepOutOf(own));
    }
    std::vector<EdgeId> edges;
    for (const u32 side : sides) {
        const NewCorner from = keptCorner(topology, side), to = keptCorner(topology, topology.next(side));
        const auto& [newFrom, newTo] = edges.emplace_back(moved.at(from.vertex), moved.at(to.vertex));
        NewFace face = patch.wall(side, {to, from, {newFrom, from.mix}, {newTo, to.mix}},
                                  unitNormal(patch.before(), topology.faceOf(side)));
        face.normals = isShadedSmooth(patch.before(), face.model) ? NewFace::Normals::Smooth : face.normals;
        patch.add(std::move(face));
    }
    patch.selectEdges(std::move(edges));
}

} // namespace

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Extrude& extrude) {
    const Topology& topology = patch.topology();
    FaceIndices faces = chosenFaces(topology, selection);
    const std::vector<u32> sides = openSidesOf(topology, selection);
    const bool areAllOpen = selection.type == ElementType::Edge && sides.size() == selection.ids.size();
    if (!faces.empty() && !areAllOpen) {
        Raising(patch, std::move(faces), extrude.eachFace).raise(0, extrude.alongNormals, extrude.offset);
    } else if (!sides.empty()) {
        extrudeSides(patch, sides, extrude);
    } else {
        throw Error(Tr::tr("Only faces, and edges that have a face on just one side, can be extruded."));
    }
}

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Inset& inset) {
    if (!(inset.thickness >= 0) || (inset.thickness == 0 && inset.depth == 0)) {
        throw Error(Tr::tr("An inset needs a thickness above 0."));
    }
    Raising raising(patch, requiredFaces(patch.topology(), selection), inset.eachFace);
    if (!raising.hasRim()) {
        throw Error(Tr::tr("These faces have no border to inset. Select fewer, or inset each face."));
    }
    raising.raise(inset.thickness, inset.depth, Vec3::Zero());
}

} // namespace psy
