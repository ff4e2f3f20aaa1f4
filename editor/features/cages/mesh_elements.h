#pragma once

#include "core/mesh/editing/operations.h"
#include "editor/features/cages/element_settings.h"
#include "editor/features/cages/known_meshes.h"
#include "editor/tools/element_picker.h"

namespace psy {

enum class Combining { Add, Remove, Toggle };

/// Of lists in rising order.
template <class T>
std::vector<T> combinedLists(const std::vector<T>& had, const std::vector<T>& given, Combining how) {
    std::vector<T> now;
    if (const auto out = std::back_inserter(now); how == Combining::Add) {
        std::set_union(had.begin(), had.end(), given.begin(), given.end(), out);
    } else if (how == Combining::Remove) {
        std::set_difference(had.begin(), had.end(), given.begin(), given.end(), out);
    } else {
        std::set_symmetric_difference(had.begin(), had.end(), given.begin(), given.end(), out);
    }
    return now;
}

/// The vertices, edges or faces of meshes as elements of the selection, by the ids of MeshSelection.
class MeshElements : public FacingElements {
public:
    MeshElements(Document& document, ElementType type);

    ElementType type() const { return m_type; }
    KnownMeshes& known() const { return m_known; }

    QString deleteLabel() const override;
    QStringList commands() const override;
    ElementIds all(const Node& node) const override;
    ElementIds follow(const Node& before, const Node& after, const ElementIds& ids) const override;
    std::vector<Vec3> points(const Level& level, const Node& node, const ElementIds& ids) const override;
    Vec3 normal(const Node& node, const ElementIds& ids) const override;
    /// With the soft falloff, if that is on.
    ElementIds transform(Edit& edit, NodeId mesh, const ElementIds& ids, const Affine& change) const override;
    void remove(Edit& edit, NodeId mesh, const ElementIds& ids) const override;
    virtual ElementIds combined(const Node& mesh, const ElementIds& had, const ElementIds& given, Combining how) const;

    /// Edits a mesh, and returns the elements of this kind that should then be selected. A preview may leave out the
    /// parts of the mesh that are far from the selection, if that is not empty.
    ElementIds apply(Edit& edit, NodeId mesh, const MeshSelection& selection, const MeshOperation& operation) const;

protected:
    /// Moves vertices of a mesh that has been lent its source. `selection` is of that source.
    virtual void move(Edit& edit, NodeId mesh, const MeshSelection& selection, const mesh_op::Transform& how) const;
    /// Lends the mesh its source, or for a preview the part that the selection needs. Returns the selection in that.
    MeshSelection lend(Edit& edit, NodeId mesh, const MeshSelection& selection, const Falloff& falloff = {}) const;

private:
    /// For the drag in hand.
    struct Part {
        std::weak_ptr<const KnownMesh> whole;
        MeshSelection inWhole, inPart;
        float reach = 0;
        std::shared_ptr<const MeshFaces> faces;
    };

    Part partAround(const std::shared_ptr<const KnownMesh>& whole, const MeshSelection& selection,
                    const Falloff& falloff) const;

    ElementType m_type;
    KnownMeshes& m_known;
    const ElementSettings& m_settings;
    mutable std::mutex m_mutex;
    mutable std::map<NodeId, Part> m_parts;
};

/// These are states of the document.
struct VertexElements : MeshElements {
    explicit VertexElements(Document& document) : MeshElements(document, ElementType::Vertex) {}
};
struct EdgeElements : MeshElements {
    explicit EdgeElements(Document& document) : MeshElements(document, ElementType::Edge) {}
};

/// Null unless there are some, of meshes.
inline const MeshElements* meshKindOf(const Elements& elements) {
    return elements.empty() ? nullptr : dynamic_cast<const MeshElements*>(&elements.kind());
}

} // namespace psy
