#pragma once

#include "editor/features/author/face_elements.h"
#include "editor/tools/picker.h"
#include "render/overlay.h"

namespace psy {

/// A drawn triangle under the pointer.
struct FaceHit {
    NodeId mesh;
    std::shared_ptr<const MeshFaces> faces;
    FaceTriangle triangle;

    FaceIds alone() const { return idsOf(faces->mesh(), {triangle}); }
    FaceIds patch(std::size_t mostInPlane = SIZE_MAX) const { return faces->patchAt(triangle, mostInPlane); }
};

/// The document's selected faces. It marks them in the views.
class FaceSelection : public QObject {
    Q_OBJECT

public:
    explicit FaceSelection(Document& document);

    const FaceElements& kind() const { return m_kind; }
    /// The first of the meshes that have selected faces, and those of it.
    NodeId mesh() const { return m_mesh; }
    const FaceIds& faces() const { return m_faces; }
    bool empty() const { return m_faces.empty(); }
    /// Of them all, in the world, as they are in the committed level. The normal is the way that they look on the
    /// whole.
    const Vec3& centre() const { return m_centre; }
    const Vec3& normal() const { return m_normal; }

    /// Nothing on the grid, on bare collision or on a locked mesh.
    std::optional<FaceHit> faceAt(const std::optional<SurfaceHit>& hit) const;
    bool contains(const FaceHit& hit) const;

    /// Adds or takes away faces of a mesh, and selects that mesh.
    void include(NodeId mesh, const FaceIds& faces, bool isIncluded);

    /// Without their tint, the faces are marked by their outline alone.
    void setTinted(bool isTinted);

    /// Each is one undo step.
    void extrude(float distance);
    void detach();

private:
    void followSelection();
    void mark();

    Document& m_document;
    const FaceElements& m_kind;
    NodeId m_mesh = noNode;
    FaceIds m_faces;
    bool m_isTinted = true;
    Vec3 m_centre = Vec3::Zero(), m_normal = Vec3::UnitY();
};

OverlayMesh marksOn(const PolyMesh& mesh, const FaceIds& faces, Rgba colour, u8 fillAlpha);

} // namespace psy
