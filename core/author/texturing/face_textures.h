#pragma once

#include "core/author/material_edits.h"
#include "core/author/mesh_draft.h"
#include "core/mesh/shape.h"

namespace psy {

/// How a texture lies on a plane, in the world and with its tiling and offset. The frame's axes lie in the plane.
struct LaidTexture {
    TextureFrame frame;
    Vec3 point, normal;

    /// How far the texture reaches in one repeat along U, and along V. Not finite if the texture has no area.
    Eigen::Matrix<float, 3, 2> repeatSpans() const;
    /// Takes a UV to the one that its point has once the texture is turned about UV 0, anticlockwise from the front.
    Eigen::Matrix2f turnOfUvs(float radians) const;
    /// The same texture on another plane, folded round the line in which the two meet.
    TextureFrame foldedOnto(const Vec3& otherPoint, const Vec3& otherNormal) const;
};

/// Why the textures of a mesh's faces cannot be laid by hand, or nothing if they can.
std::optional<QString> textureEditRefusal(const Level& level, NodeId mesh);

using Segment = std::array<Vec3, 2>;

/// The textures of some faces of a mesh, while they are being changed. Positions are in the world, and UVs are those
/// that are drawn.
class FaceTextures {
public:
    /// Faces that are treated as one: those that join in a plane, or in a curve with no seam.
    struct Island {
        FaceIndices faces;
        u32 largest = 0;
        bool isFlat = true;
    };

    /// Throws the refusal. Faces that have no UVs are given some.
    FaceTextures(const Level& level, const LookTarget& target);

    MeshDraft& draft() { return m_draft; }
    const PolyMesh& mesh() const { return m_mesh; }
    const Affine& world() const { return m_world; }
    const std::optional<Shape>& shape() const { return m_shape; }
    /// Those of the target that have an area.
    const FaceIndices& faces() const { return m_faces; }
    std::vector<Island> islands() const;

    Vec3 normalOf(u32 face) const;
    bool hasUvs(u32 face) const { return !m_mesh.wedges[m_mesh[face].slot]->uvSets.empty(); }
    bool isByHand(u32 face) const { return m_mesh[face].frame && m_mesh[face].frame->isByHand(); }
    const plb::Material& materialOf(u32 face) const { return m_draft.slots[m_mesh[face].slot].model().material; }
    u32 largestOf(const FaceIndices& faces) const;
    /// At the middle of the face's largest triangle.
    LaidTexture laidOn(u32 face) const;
    Eigen::AlignedBox2f uvBounds(const FaceIndices& faces) const;
    /// Each edge runs clockwise, as its face does.
    std::vector<Segment> outline(const FaceIndices& faces) const;

    /// These two lay the faces by hand. A face that is fitted stays so through `changeUvs`.
    void setFrame(u32 face, const TextureFrame& frame);
    void changeUvs(const Island& island, const Eigen::Affine2f& change, bool fits = false);
    /// Takes the face's frame away, and gives its corners these UVs, which are without the tiling and offset.
    void setOwnUvs(u32 face, std::vector<Vec2> uvs) { m_newUvs[face] = std::move(uvs); }
    /// Keeps the face's texture as it is, and on the face from now on.
    void pin(u32 face);

    void store(Level& level);

private:
    Vec2 uvAt(const Face& face, u32 corner) const;
    /// Without the tiling and offset, in the mesh's space. It may not hold for all the face's corners.
    std::pair<TextureFrame, Triangle> ownFrame(const Face& face) const;
    bool takeFrame(u32 face);
    void putFrame(u32 face, TextureFrame withMapping);

    NodeId m_id;
    Affine m_world;
    Mat3 m_normalTurn;
    std::optional<Shape> m_shape;
    MeshDraft m_draft;
    PolyMesh& m_mesh;
    FaceIndices m_faces;
    /// By face. They wait for `store`, since faces must first part from the wedges that they share with others.
    std::map<u32, std::vector<Vec2>> m_newUvs;
};

/// For each corner of the faces in turn: its face, its number there, and the place of the one whose edge runs back.
struct FaceJoins {
    FaceJoins(const PolyMesh& mesh, const FaceIndices& faces);

    std::vector<std::pair<u32, u32>> corners;
    std::vector<u32> opposites;
};

} // namespace psy
