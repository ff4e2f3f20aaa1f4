#pragma once

#include "core/author/face_edits.h"
#include "core/author/mesh_faces.h"
#include "editor/document/document.h"

#include <mutex>

namespace psy {

/// Faces as elements of the selection, by the ids of their mesh's source. It is a state of the document, and keeps the
/// sources that it has had to make for meshes that have none.
class FaceElements : public ElementKind {
public:
    std::shared_ptr<const MeshFaces> facesOf(const Node& mesh) const;

    QString deleteLabel() const override;
    QStringList commands() const override { return {"faces.extrude", "faces.detach"}; }
    ElementIds all(const Node& node) const override { return facesOf(node)->all(); }
    ElementIds follow(const Node& before, const Node& after, const ElementIds& ids) const override;
    std::vector<Vec3> points(const Level& level, const Node& node, const ElementIds& ids) const override;
    ElementIds transform(Edit& edit, NodeId mesh, const ElementIds& ids, const Affine& change) const override;
    void remove(Edit& edit, NodeId mesh, const ElementIds& ids) const override;

    /// These act on the selected faces. The offset is in their mesh's space.
    EditFunction shifting(const Vec3& offset, bool extrudes) const;
    EditFunction detaching() const;

private:
    /// Lends the mesh its source, or for a preview the part that the faces need.
    FaceEdit prepare(Edit& edit, NodeId mesh, const FaceIds& ids) const;
    std::shared_ptr<const MeshFaces> partAround(const Node& mesh, const FaceIds& ids) const;

    mutable std::mutex m_mutex;
    mutable std::map<NodeId, std::shared_ptr<const MeshFaces>> m_made;
    mutable std::size_t m_madeBytes = 0;
    /// For the drag in hand.
    mutable std::shared_ptr<const MeshFaces> m_part;
    mutable FaceIds m_partIds;
};

} // namespace psy
