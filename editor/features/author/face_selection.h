#pragma once

#include "core/author/face_set.h"
#include "editor/document/document.h"
#include "render/overlay.h"

namespace psy {

/// The drawn triangles of a mesh, numbered through all its fragments.
const ElementKind& faceElements();
FaceSet faceSetOf(const Node& mesh, const ElementIds& ids);
ElementIds faceIdsOf(const Node& mesh, const FaceSet& faces);

/// The document's selected faces, which are of one mesh. It marks them in the views.
class FaceSelection : public QObject {
    Q_OBJECT

public:
    explicit FaceSelection(Document& document);

    NodeId mesh() const { return m_mesh; }
    const FaceSet& faces() const { return m_faces; }
    bool empty() const { return m_faces.empty(); }

    /// Selects the mesh too.
    void set(NodeId mesh, const FaceSet& faces);

    /// Each is one undo step.
    void extrude(float distance);
    void detach();

private:
    void followSelection();
    void mark();

    Document& m_document;
    NodeId m_mesh = noNode;
    FaceSet m_faces;
};

/// Moves or extrudes the selected faces by an offset in their mesh's space, and leaves them selected.
EditFunction shiftFaces(const Vec3& offset, bool extrudes);

/// The way that faces look in the world.
Vec3 worldNormalOf(const FaceSet& faces, const Affine& world);
OverlayMesh marksOn(const FaceSet& faces, Rgba colour, u8 fillAlpha);

} // namespace psy
