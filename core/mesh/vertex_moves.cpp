#include "core/mesh/vertex_moves.h"

#include "core/geometry/fragments.h"

#include <algorithm>

namespace psy {
namespace {

/// A value for each wedge, in only those slots that are asked for.
template <class T>
class PerWedge {
public:
    explicit PerWedge(const PolyMesh& mesh) : m_mesh(mesh), m_values(mesh.wedges.size()) {}

    T& at(u32 slot, u32 wedge) {
        m_values[slot].resize(m_mesh.wedges[slot]->positions.size());
        return m_values[slot][wedge];
    }

private:
    const PolyMesh& m_mesh;
    std::vector<std::vector<T>> m_values;
};

/// The frame that gives every corner of a face the UV that it has, to within what packing had done to it.
std::optional<TextureFrame> fittingFrame(const PolyMesh& mesh, const Face& face) {
    u32 largest = 0;
    const auto sizeOf = [&](u32 triangle) { return frontNormal(mesh.triangle(face, triangle)).squaredNorm(); };
    for (u32 triangle = 1; triangle < face.triangleCount(); ++triangle) {
        largest = sizeOf(triangle) > sizeOf(largest) ? triangle : largest;
    }
    const auto frame = mesh.frameOf(face, largest);
    const auto corners = mesh.cornersOf(face);
    const auto fits = [&](const Corner& corner) {
        const Vec2& uv = mesh.wedges[face.slot]->uvSets[0][corner.wedge];
        return (frame->uvAt(mesh.positionOf(corner)) - uv).norm() < 2e-4F * std::max(1.0F, uv.norm());
    };
    return frame && std::all_of(corners.begin(), corners.end(), fits) ? frame : std::nullopt;
}

/// The summed normals of some faces, before and after a move.
struct Facing {
    Vec3 was = Vec3::Zero(), is = Vec3::Zero();

    void add(const Facing& other) {
        was += other.was;
        is += other.is;
    }
    /// Whether a normal was just theirs, to within what packing had done to it.
    bool gave(const Vec3& normal) const {
        return was.isZero(0) || normal.normalized().dot(was.normalized()) > 0.99999F;
    }
    Vec3 turned(const Vec3& normal) const {
        if (!(is.squaredNorm() > 0) || (is.normalized() - was.normalized()).squaredNorm() < 1e-12F) {
            return normal;
        }
        return (gave(normal) ? is : Vec3(rotationBetween(was, is) * normal)).normalized();
    }
};

/// The turn and shift of a change, which take one point where the whole change does.
Affine rigidPart(const Affine& change, const Vec3& pivot) {
    if (change.linear() == Mat3::Identity()) {
        return change;
    }
    const Affine turn(change.linear().determinant() > 0 ? Mat3(change.rotation()) : Mat3::Identity());
    return Eigen::Translation3f(change * pivot) * turn * Eigen::Translation3f(-pivot);
}

class VertexMove {
public:
    /// `vertices` get the change, and `strays` go to their `places`.
    VertexMove(PolyMesh& mesh, std::span<const VertexId> vertices, const Affine& change,
               std::span<const VertexId> strays = {}, std::span<const Vec3> places = {})
        : m_before(mesh), m_mesh(mesh), m_change(change), m_moves(mesh.positions->size()) {
        std::vector<Vec3>& positions = mesh.positions.edit();
        Box3 moved;
        for (const VertexId vertex : vertices) {
            moved.extend((*m_before.positions)[vertex]);
            m_moves[vertex] = 1;
            positions[vertex] = change * (*m_before.positions)[vertex];
        }
        m_rigidChange = rigidPart(change, moved.center());
        const std::vector<u8> getsChange = m_moves;
        for (std::size_t at = 0; at < strays.size(); ++at) {
            m_moves[strays[at]] = 1;
            positions[strays[at]] = places[at];
        }
        for (u32 index = 0; index < mesh.faceCount(); ++index) {
            if (countMarked(mesh[index], m_moves) > 0) {
                const bool isCarried = countMarked(mesh[index], getsChange) == mesh[index].cornerCount;
                (isCarried ? m_carried : m_stretched).push_back(index);
                m_slots.insert(mesh[index].slot);
            }
        }
    }

    Slots finish() {
        keepTextures();
        tiltFrames();
        retriangulate();
        turnNormals();
        return m_slots;
    }

private:
    u32 countMarked(const Face& face, const std::vector<u8>& marks) const {
        u32 count = 0;
        for (const Corner& corner : m_before.cornersOf(face)) {
            count += marks[corner.vertex];
        }
        return count;
    }

    void keepTextures() {
        struct Users {
            u32 stretched = 0;
            bool isCarried = false;
        };
        PerWedge<Users> users(m_before);
        for (const u32 index : m_carried) {
            const Face& face = m_before[index];
            if (face.frame) {
                m_mesh.faces.edit()[index].frame = face.frame->carriedBy(m_rigidChange);
                continue;
            }
            for (const Corner& corner : m_before.cornersOf(face)) {
                users.at(face.slot, corner.wedge).isCarried = true;
            }
        }
        FaceIndices unframed = m_stretched;
        std::erase_if(unframed, [&](u32 index) {
            return m_before[index].frame || m_before.wedges[m_before[index].slot]->uvSets.empty();
        });
        for (const u32 index : unframed) {
            for (const Corner& corner : m_before.cornersOf(m_before[index])) {
                ++users.at(m_before[index].slot, corner.wedge).stretched;
            }
        }
        for (const u32 index : unframed) {
            const Face& face = m_before[index];
            const auto corners = m_before.cornersOf(face);
            const bool isAlone = std::all_of(corners.begin(), corners.end(), [&](const Corner& corner) {
                const Users& own = users.at(face.slot, corner.wedge);
                return !m_moves[corner.vertex] || (own.stretched == 1 && !own.isCarried);
            });
            // A frame gives the same UVs by whatever steps a face comes to a shape, but would tear them from another's.
            if (const auto frame = isAlone ? fittingFrame(m_before, face) : std::nullopt) {
                m_mesh.faces.edit()[index].frame = frame;
            } else {
                slideUvs(face, [&](u32 wedge) { return users.at(face.slot, wedge).isCarried; });
            }
        }
    }

    void slideUvs(const Face& face, const auto& isPinned) {
        for (u32 triangle = 0; triangle < face.triangleCount(); ++triangle) {
            for (const Corner& corner : m_before.triangleCorners(face, triangle)) {
                const bool slides = m_moves[corner.vertex] && !isPinned(corner.wedge);
                if (const auto frame = slides ? m_before.frameOf(face, triangle) : std::nullopt) {
                    m_mesh.wedges[face.slot].edit().uvSets[0][corner.wedge] =
                        m_before.wedges[face.slot]->uvSets[0][corner.wedge] +
                        frame->change(m_mesh.positionOf(corner) - m_before.positionOf(corner));
                }
            }
        }
    }

    /// A frame stays put, so that neighbours line up, until its face has tilted so far that the texture would be twice
    /// as long. Then it swings after the face, about a corner that has not moved if there is one.
    void tiltFrames() {
        for (const u32 index : m_stretched) {
            const std::optional<TextureFrame> frame = m_mesh[index].frame;
            if (!frame) {
                continue;
            }
            const Face& face = m_before[index];
            Vec3 laid = frame->u.cross(frame->v).normalized();
            laid *= laid.dot(m_before.normalOf(face)) < 0 ? -1.0F : 1.0F;
            const Vec3 normal = m_mesh.normalOf(face);
            if (std::abs(laid.dot(normal)) < 0.5F * normal.norm()) {
                const auto corners = m_before.cornersOf(face);
                const Eigen::Translation3f hinge(
                    m_before.positionOf(*std::find_if(corners.begin(), corners.end() - 1,
                                                      [&](const Corner& corner) { return !m_moves[corner.vertex]; })));
                m_mesh.faces.edit()[index].frame =
                    frame->after(hinge * Affine(rotationBetween(normal, laid)) * hinge.inverse());
            }
        }
    }

    void retriangulate() {
        for (const u32 index : m_stretched) {
            const Face& face = m_before[index];
            if (face.cornerCount == 3) {
                continue;
            }
            if (const std::vector<Vec3> outline = m_mesh.outline(face);
                !coversOnce(outline, m_before.trianglesOf(face))) {
                const std::vector<CornerTriple> triangles = triangulate(outline);
                std::copy(triangles.begin(), triangles.end(), m_mesh.triangles.edit().begin() + face.firstTriangle);
            }
        }
    }

    void turnNormals() {
        std::vector<u8> bends(m_moves.size());
        for (const u32 index : m_stretched) {
            for (const Corner& corner : m_before.cornersOf(m_before[index])) {
                bends[corner.vertex] = 1;
            }
        }
        if (const Mat3 linear = m_change.linear(); linear != Mat3::Identity()) {
            Mat3 turn;
            turn << linear.col(1).cross(linear.col(2)), linear.col(2).cross(linear.col(0)),
                linear.col(0).cross(linear.col(1));
            for (const u32 index : m_carried) {
                for (const Corner& corner : m_before.cornersOf(m_before[index])) {
                    if (!bends[corner.vertex]) {
                        changeNormal(m_before[index].slot, corner.wedge,
                                     [&](const Vec3& normal) { return (turn * normal).normalized(); });
                        turnBasis(m_before[index].slot, corner.wedge);
                    }
                }
            }
        }
        bendNormals(bends);
    }

    void bendNormals(const std::vector<u8>& bends) {
        struct Bend {
            VertexId vertex;
            u32 slot, wedge;
            Facing facing;
        };
        std::vector<u8> isShaded(m_before.wedges.size());
        for (const u32 slot : m_slots) {
            isShaded[slot] = m_before.wedges[slot]->normals.empty() ? 0 : 1;
        }
        std::vector<Bend> all;
        PerWedge<u32> numbers(m_before);
        for (const Face& face : *m_before.faces) {
            if (!isShaded[face.slot] || countMarked(face, bends) == 0) {
                continue;
            }
            const Facing facing{m_before.normalOf(face), m_mesh.normalOf(face)};
            for (const Corner& corner : m_before.cornersOf(face)) {
                if (u32& number = numbers.at(face.slot, corner.wedge); number > 0) {
                    all[number - 1].facing.add(facing);
                } else if (bends[corner.vertex]) {
                    all.push_back({corner.vertex, face.slot, corner.wedge, facing});
                    number = static_cast<u32>(all.size());
                }
            }
        }
        const auto isBefore = [](const Bend& a, const Bend& b) { return a.vertex < b.vertex; };
        std::stable_sort(all.begin(), all.end(), isBefore);
        for (const Bend& bend : all) {
            changeNormal(bend.slot, bend.wedge, [&](const Vec3& normal) {
                if (bend.facing.gave(normal)) {
                    return bend.facing.turned(normal);
                }
                // It is smooth across a seam, so the wedges on both sides must turn alike.
                Facing pooled;
                for (auto [other, end] = std::equal_range(all.begin(), all.end(), bend, isBefore); other != end;
                     ++other) {
                    if ((m_before.wedges[other->slot]->normals[other->wedge] - normal).squaredNorm() < 1e-8F) {
                        pooled.add(other->facing);
                    }
                }
                return pooled.turned(normal);
            });
        }
    }

    void changeNormal(u32 slot, u32 wedge, const auto& changed) {
        if (const std::vector<Vec3>& normals = m_before.wedges[slot]->normals; !normals.empty()) {
            if (const Vec3 normal = changed(normals[wedge]); normal != normals[wedge] && normal.squaredNorm() > 0) {
                m_mesh.wedges[slot].edit().normals[wedge] = normal;
            }
        }
    }

    void turnBasis(u32 slot, u32 wedge) {
        if (const Geometry& was = *m_before.wedges[slot]; !was.basis.empty()) {
            auto& basis = m_mesh.wedges[slot].edit().basis[wedge] = was.basis[wedge];
            transformBasis(basis, was.normals[wedge], m_change.linear());
        }
    }

    const PolyMesh m_before;
    PolyMesh& m_mesh;
    Affine m_change, m_rigidChange;
    /// By vertex.
    std::vector<u8> m_moves;
    /// The faces of which all vertices get the change, and the others of which any moves.
    FaceIndices m_carried, m_stretched;
    Slots m_slots;
};

/// Any share of a change. Points go round its pivot, where a blend of places would cut across and shrink them.
class PartialChange {
public:
    explicit PartialChange(const Affine& change) : m_stretch(change.linear().cast<double>()) {
        const Eigen::Matrix3d rest = Eigen::Matrix3d::Identity() - m_stretch;
        const Eigen::Vector3d translation = change.translation().cast<double>();
        m_pivot = (rest.transpose() * rest + 1e-10 * Eigen::Matrix3d::Identity()).inverse() *
                  (rest.transpose() * translation);
        m_shift = translation - rest * m_pivot;
        if (change.linear().determinant() > 0) {
            m_turn = Quat(Mat3(change.rotation())).cast<double>().normalized();
            m_stretch = m_turn.inverse().toRotationMatrix() * m_stretch;
        }
    }

    Vec3 applied(const Vec3& point, double share) const {
        const Eigen::Vector3d from = point.cast<double>() - m_pivot;
        const Eigen::Vector3d stretched = from + share * (m_stretch * from - from);
        const Eigen::Vector3d turned = Eigen::AngleAxisd(share * m_turn.angle(), m_turn.axis()) * stretched;
        return (m_pivot + turned + share * m_shift).cast<float>();
    }

private:
    Eigen::Matrix3d m_stretch;
    Eigen::AngleAxisd m_turn = Eigen::AngleAxisd::Identity();
    Eigen::Vector3d m_pivot, m_shift;
};

void turnWedges(Geometry& wedges, const Mat3& linear) {
    const Mat3 normalTurn = linear.inverse().transpose();
    for (std::size_t wedge = 0; wedge < wedges.basis.size(); ++wedge) {
        transformBasis(wedges.basis[wedge], wedges.normals[wedge], linear);
    }
    for (Vec3& normal : wedges.normals) {
        normal = (normalTurn * normal).normalized();
    }
    for (Morph& morph : wedges.morphs) {
        for (Vec3& offset : morph.offsets) {
            offset = linear * offset;
        }
        for (Vec3& normal : morph.normals) {
            normal = (normalTurn * normal).normalized() * normal.norm();
        }
    }
}

} // namespace

Slots moveVertices(PolyMesh& mesh, std::span<const VertexId> vertices, const Affine& change) {
    return VertexMove(mesh, vertices, change).finish();
}

Slots moveVertices(PolyMesh& mesh, std::span<const WeightedVertex> vertices, const Affine& change) {
    const PartialChange partial(change);
    std::vector<VertexId> whole, strays;
    std::vector<Vec3> places;
    for (const auto& [vertex, weight] : vertices) {
        if (weight >= 1) {
            whole.push_back(vertex);
        } else if (weight > 0) {
            strays.push_back(vertex);
            places.push_back(partial.applied((*mesh.positions)[vertex], weight));
        }
    }
    return VertexMove(mesh, whole, change, strays, places).finish();
}

Slots placeVertices(PolyMesh& mesh, std::span<const VertexId> vertices, std::span<const Vec3> places) {
    return VertexMove(mesh, {}, Affine::Identity(), vertices, places).finish();
}

void transformPolyMesh(PolyMesh& mesh, const Affine& change) {
    for (Vec3& position : mesh.positions.edit()) {
        position = change * position;
    }
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        if (mesh[index].frame) {
            auto& frame = mesh.faces.edit()[index].frame;
            frame = frame->carriedBy(change);
        }
    }
    if (change.linear() != Mat3::Identity()) {
        for (auto& wedges : mesh.wedges) {
            turnWedges(wedges.edit(), change.linear());
        }
    }
    if (change.linear().determinant() < 0) {
        std::vector<Corner>& corners = mesh.corners.edit();
        std::vector<CornerTriple>& triangles = mesh.triangles.edit();
        for (const Face& face : *mesh.faces) {
            const auto first = corners.begin() + face.firstCorner;
            std::reverse(first + 1, first + face.cornerCount);
            const auto mirrored = [&](u32 corner) { return (face.cornerCount - corner) % face.cornerCount; };
            for (CornerTriple& triple : std::span(triangles).subspan(face.firstTriangle, face.triangleCount())) {
                triple = {mirrored(triple[0]), mirrored(triple[2]), mirrored(triple[1])};
            }
        }
    }
}

} // namespace psy
