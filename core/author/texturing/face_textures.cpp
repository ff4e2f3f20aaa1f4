#include "core/author/texturing/face_textures.h"

#include "core/author/face_edits.h"
#include "core/author/shape_record.h"
#include "core/author/terrain/terrain.h"
#include "core/base/error.h"
#include "core/level/queries.h"
#include "core/mesh/matching.h"
#include "core/mesh/poly_edits.h"

#include <algorithm>
#include <numeric>

namespace psy {
namespace {

constexpr float parallelCosine = 0.99995F;

TextureFrame withUvsChanged(TextureFrame frame, const Eigen::Affine2f& change) {
    Eigen::Matrix<float, 2, 3> axes;
    axes << frame.u.transpose(), frame.v.transpose();
    axes = change.linear() * axes;
    return {axes.row(0).transpose(), axes.row(1).transpose(), change * frame.offset, frame.laying};
}

Eigen::Affine2f uvChangeOf(const UvMapping& mapping) {
    return Eigen::Translation2f(mapping.offset) * Eigen::Scaling(mapping.tiling);
}

NodeId texturableMesh(const Level& level, const LookTarget& target) {
    if (const auto refusal = textureEditRefusal(level, target.mesh)) {
        throw Error(*refusal);
    }
    return target.mesh;
}

FaceTriangles trianglesOfTarget(MeshDraft& draft, const LookTarget& target) {
    if (!target.faces.empty()) {
        return draft.atEveryDistance(target.faces);
    }
    std::vector<u32> slotOfFragment;
    for (u32 slot = 0; slot < draft.slots.size(); ++slot) {
        slotOfFragment.insert(slotOfFragment.end(), draft.slots[slot].fragments.size(), slot);
    }
    return trianglesIn(draft.mesh(), [&](u32 slot) {
        return !target.fragment ||
               (*target.fragment < slotOfFragment.size() && slotOfFragment[*target.fragment] == slot);
    });
}

} // namespace

std::optional<QString> textureEditRefusal(const Level& level, NodeId mesh) {
    if (terrainOf(level[mesh])) {
        return Tr::tr("'%1' is a terrain, whose textures are laid by the tiling of its layers.")
            .arg(level[mesh].name());
    }
    return faceEditRefusal(level, mesh);
}

Eigen::Matrix<float, 3, 2> LaidTexture::repeatSpans() const {
    Mat3 rows;
    rows << frame.u.transpose(), frame.v.transpose(), normal.transpose();
    return rows.inverse().leftCols<2>();
}

Eigen::Matrix2f LaidTexture::turnOfUvs(float radians) const {
    const Eigen::Matrix<float, 3, 2> spans = Eigen::AngleAxisf(-radians, normal).toRotationMatrix() * repeatSpans();
    Eigen::Matrix2f turn;
    turn << frame.change(spans.col(0)), frame.change(spans.col(1));
    return turn.allFinite() ? turn : Eigen::Matrix2f::Identity();
}

TextureFrame LaidTexture::foldedOnto(const Vec3& otherPoint, const Vec3& otherNormal) const {
    Vec3 hinge = otherPoint;
    Mat3 fold = Mat3::Identity();
    if (const Vec3 towards = normal - otherNormal * otherNormal.dot(normal); towards.norm() > 1e-3F) {
        hinge += towards * normal.dot(point - otherPoint) / towards.squaredNorm();
        fold = rotationBetween(otherNormal, normal);
    } else if (normal.dot(otherNormal) < 0) {
        fold = Eigen::AngleAxisf(pi, worldFrame(normal, 1).v.normalized()).toRotationMatrix();
    }
    TextureFrame folded = frame.after(Affine(fold));
    folded.offset = frame.uvAt(hinge) - folded.change(hinge);
    folded.offset -= Vec2(folded.uvAt(otherPoint).array().round());
    folded.laying = TextureFrame::Laying::ByHand;
    return folded;
}

FaceJoins::FaceJoins(const PolyMesh& mesh, const FaceIndices& faces) {
    std::vector<EdgeId> edges;
    for (const u32 face : faces) {
        for (u32 corner = 0; corner < mesh[face].cornerCount; ++corner) {
            corners.emplace_back(face, corner);
            edges.push_back(mesh.edge(mesh[face], corner));
        }
    }
    opposites = oppositeEdges(edges);
}

FaceTextures::FaceTextures(const Level& level, const LookTarget& target)
    : m_id(texturableMesh(level, target)), m_world(worldTransform(level, m_id)),
      m_normalTurn(m_world.linear().inverse().transpose()), m_shape(shapeOf(level[m_id])), m_draft(level[m_id]),
      m_mesh(m_draft.mesh()) {
    m_faces = isolateFaces(m_mesh, trianglesOfTarget(m_draft, target));
    std::erase_if(m_faces, [&](u32 face) { return !(normalOf(face).squaredNorm() > 0.5F); });
    FaceIndices bare = m_faces;
    std::erase_if(bare, [&](u32 face) { return hasUvs(face); });
    projectTexture(m_mesh, bare, m_world.linear().colwise().norm());
    for (const u32 face : bare) {
        MeshDraft::Slot& slot = m_draft.slots[m_mesh[face].slot];
        slot.hasNewFaces = slot.hasNewUvs = true;
    }
}

std::vector<FaceTextures::Island> FaceTextures::islands() const {
    std::vector<u32> leaders(m_mesh.faceCount());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](u32 face) {
        while (leaders[face] != face) {
            face = leaders[face] = leaders[leaders[face]];
        }
        return face;
    };
    const FaceJoins joins(m_mesh, m_faces);
    for (std::size_t at = 0; at < joins.corners.size(); ++at) {
        if (joins.opposites[at] > at) {
            continue;
        }
        const auto [face, corner] = joins.corners[at];
        const auto [other, otherCorner] = joins.corners[joins.opposites[at]];
        const Face &a = m_mesh[face], &b = m_mesh[other];
        const float cosine = normalOf(face).dot(normalOf(other));
        const float gap = (uvAt(a, corner) - uvAt(b, (otherCorner + 1) % b.cornerCount)).norm() +
                          (uvAt(a, (corner + 1) % a.cornerCount) - uvAt(b, otherCorner)).norm();
        if (cosine > parallelCosine || (cosine > 0.7F && gap < 2e-3F)) {
            leaders[leaderOf(face)] = leaderOf(other);
        }
    }
    std::map<u32, FaceIndices> byLeader;
    for (const u32 face : m_faces) {
        byLeader[leaderOf(face)].push_back(face);
    }
    std::vector<Island> all;
    for (auto& [leader, faces] : byLeader) {
        const u32 largest = largestOf(faces);
        const Vec3 normal = normalOf(largest);
        const bool isFlat = std::ranges::all_of(faces, [&](u32 face) { return normalOf(face).dot(normal) > 0.9995F; });
        all.push_back({std::move(faces), largest, isFlat});
    }
    return all;
}

Vec3 FaceTextures::normalOf(u32 face) const {
    return (m_normalTurn * m_mesh.normalOf(m_mesh[face])).normalized();
}

u32 FaceTextures::largestOf(const FaceIndices& faces) const {
    return std::ranges::max(faces, {}, [&](u32 face) { return m_mesh.normalOf(m_mesh[face]).squaredNorm(); });
}

Vec2 FaceTextures::uvAt(const Face& face, u32 corner) const {
    const Corner& at = m_mesh.cornersOf(face)[corner];
    return m_draft.slots[face.slot].mapping.applied(face.frame ? face.frame->uvAt(m_mesh.positionOf(at))
                                                               : m_mesh.wedges[face.slot]->uvSets[0][at.wedge]);
}

std::pair<TextureFrame, Triangle> FaceTextures::ownFrame(const Face& face) const {
    std::pair largest(0.0F, 0U);
    for (u32 triangle = 0; triangle < face.triangleCount(); ++triangle) {
        largest = std::max(largest, std::pair(frontNormal(m_mesh.triangle(face, triangle)).squaredNorm(), triangle));
    }
    return {m_mesh.frameOf(face, largest.second).value_or(TextureFrame()), m_mesh.triangle(face, largest.second)};
}

LaidTexture FaceTextures::laidOn(u32 face) const {
    const auto [own, corners] = ownFrame(m_mesh[face]);
    const TextureFrame drawn = withUvsChanged(own, uvChangeOf(m_draft.slots[m_mesh[face].slot].mapping));
    const Vec3 middle = (corners[0] + corners[1] + corners[2]) / 3;
    const Vec3 normal = normalOf(face);
    const Mat3 flatten = (Mat3::Identity() - normal * normal.transpose()) * m_normalTurn;
    LaidTexture laid{{flatten * drawn.u, flatten * drawn.v, Vec2::Zero(), own.laying}, m_world * middle, normal};
    laid.frame.offset = drawn.uvAt(middle) - laid.frame.change(laid.point);
    return laid;
}

Eigen::AlignedBox2f FaceTextures::uvBounds(const FaceIndices& faces) const {
    Eigen::AlignedBox2f bounds;
    for (const u32 face : faces) {
        for (u32 corner = 0; corner < m_mesh[face].cornerCount; ++corner) {
            bounds.extend(uvAt(m_mesh[face], corner));
        }
    }
    return bounds;
}

std::vector<Segment> FaceTextures::outline(const FaceIndices& faces) const {
    const FaceJoins joins(m_mesh, faces);
    std::vector<Segment> rim;
    for (std::size_t at = 0; at < joins.corners.size(); ++at) {
        const auto [face, corner] = joins.corners[at];
        const auto [from, to] = m_mesh.edge(m_mesh[face], corner);
        if (joins.opposites[at] == plb::noIndex && (*m_mesh.positions)[from] != (*m_mesh.positions)[to]) {
            rim.push_back({m_world * (*m_mesh.positions)[from], m_world * (*m_mesh.positions)[to]});
        }
    }
    return rim;
}

void FaceTextures::putFrame(u32 face, TextureFrame withMapping) {
    MeshDraft::Slot& slot = m_draft.slots[m_mesh[face].slot];
    withMapping.laying = std::max(withMapping.laying, TextureFrame::Laying::ByHand);
    if (withMapping.u.allFinite() && withMapping.v.allFinite() && withMapping.offset.allFinite()) {
        m_mesh.faces.edit()[face].frame = withUvsChanged(withMapping, uvChangeOf(slot.mapping).inverse());
        slot.hasNewFaces = slot.hasNewUvs = true;
    }
}

void FaceTextures::setFrame(u32 face, const TextureFrame& frame) {
    putFrame(face, frame.after(m_world));
}

/// Gives a face the frame that its UVs amount to, and returns whether there is one.
bool FaceTextures::takeFrame(u32 face) {
    const Face& own = m_mesh[face];
    const TextureFrame frame = ownFrame(own).first;
    const auto holds = [&](const Corner& corner) {
        return (frame.uvAt(m_mesh.positionOf(corner)) - m_mesh.wedges[own.slot]->uvSets[0][corner.wedge]).norm() <
               1e-3F;
    };
    if (!own.frame && std::ranges::all_of(m_mesh.cornersOf(own), holds)) {
        m_mesh.faces.edit()[face].frame = frame;
    }
    return m_mesh[face].frame.has_value();
}

void FaceTextures::changeUvs(const Island& island, const Eigen::Affine2f& change, bool fits) {
    for (const u32 face : island.faces) {
        const UvMapping& mapping = m_draft.slots[m_mesh[face].slot].mapping;
        // A frame outlasts a change of parameters, but on a curve it would part each vertex from its neighbours.
        if (m_mesh[face].frame || ((island.isFlat || m_shape) && takeFrame(face))) {
            TextureFrame frame = withUvsChanged(*m_mesh[face].frame, change * uvChangeOf(mapping));
            frame.laying = fits ? TextureFrame::Laying::Fitted : frame.laying;
            putFrame(face, frame);
            continue;
        }
        std::vector<Vec2> uvs(m_mesh[face].cornerCount);
        for (u32 corner = 0; corner < uvs.size(); ++corner) {
            uvs[corner] = mapping.undone(change * uvAt(m_mesh[face], corner));
        }
        setOwnUvs(face, std::move(uvs));
    }
}

void FaceTextures::pin(u32 face) {
    if (m_mesh[face].frame && !isByHand(face)) {
        m_mesh.faces.edit()[face].frame->laying = TextureFrame::Laying::ByHand;
    }
}

void FaceTextures::store(Level& level) {
    // Corners that shared a wedge still do if they get the same UV.
    std::map<std::tuple<u32, u32, float, float>, u32> newWedges;
    std::map<u32, std::pair<std::vector<u32>, std::vector<Vec2>>> addedBySlot;
    for (const auto& [index, uvs] : m_newUvs) {
        Face& face = m_mesh.faces.edit()[index];
        face.frame.reset();
        auto& [copied, copiedUvs] = addedBySlot[face.slot];
        for (u32 corner = 0; corner < face.cornerCount; ++corner) {
            u32& wedge = m_mesh.corners.edit()[face.firstCorner + corner].wedge;
            const auto next = static_cast<u32>(m_mesh.wedges[face.slot]->positions.size() + copied.size());
            const auto [entry, isNew] =
                newWedges.try_emplace({face.slot, wedge, uvs[corner].x(), uvs[corner].y()}, next);
            if (isNew) {
                copied.push_back(wedge);
                copiedUvs.push_back(uvs[corner]);
            }
            wedge = entry->second;
        }
    }
    for (auto& [slot, added] : addedBySlot) {
        Geometry wedges = pickVertices(*m_mesh.wedges[slot], added.first);
        wedges.uvSets[0] = std::move(added.second);
        m_mesh.addWedges(slot, wedges);
        m_draft.slots[slot].hasNewFaces = m_draft.slots[slot].hasNewUvs = true;
        // This leaves behind the wedges that are no longer used.
        moveToSlot(m_mesh, facesOf(trianglesIn(m_mesh, [own = slot](u32 other) { return other == own; })), slot);
    }
    m_newUvs.clear();
    m_draft.store(level.edit(m_id));
    recordShape(level.edit(m_id), m_shape);
}

} // namespace psy
