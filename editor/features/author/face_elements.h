#pragma once

#include "core/author/face_edits.h"
#include "core/author/mesh_faces.h"
#include "editor/features/cages/mesh_elements.h"

namespace psy {

/// Faces as elements of the selection, by the ids of their mesh's source. It is a state of the document.
class FaceElements : public MeshElements {
public:
    explicit FaceElements(Document& document) : MeshElements(document, ElementType::Face) {}

    std::shared_ptr<const MeshFaces> facesOf(const Node& mesh) const { return known().of(mesh)->faces(); }

    QStringList commands() const override;
    ElementIds all(const Node& node) const override { return facesOf(node)->all(); }
    ElementIds follow(const Node& before, const Node& after, const ElementIds& ids) const override;
    std::vector<Vec3> points(const Level& level, const Node& node, const ElementIds& ids) const override;
    void remove(Edit& edit, NodeId mesh, const ElementIds& ids) const override;
    ElementIds combined(const Node& mesh, const ElementIds& had, const ElementIds& given, Combining how) const override;

    /// These act on the selected faces. The offset is in the world.
    EditFunction extruding(const Vec3& offset) const;
    EditFunction detaching() const;

protected:
    void move(Edit& edit, NodeId mesh, const MeshSelection& selection, const mesh_op::Transform& how) const override;

private:
    FaceEdit prepare(Edit& edit, NodeId mesh, const FaceIds& ids) const;
};

} // namespace psy
