#pragma once

#include "editor/document/tasks.h"
#include "editor/features/cages/cage_picker.h"
#include "editor/features/cages/mesh_elements.h"
#include "editor/tools/views.h"

namespace psy {

/// The ids of the tools that select vertices, edges and faces, by ElementType.
inline constexpr std::array elementToolIds{"tool.vertices", "tool.edges", "tool.faces"};
ToolFactory elementTool(ElementType type);

/// Says whether clicks in a document's views are for vertices, edges or faces, and keeps its tool and its selection of
/// one type.
class ElementMode : public QObject {
    Q_OBJECT

public:
    explicit ElementMode(Document& document);

    /// Nothing while clicks are for objects.
    std::optional<ElementType> type() const { return m_type; }
    const MeshElements& kindOf(ElementType type) const { return *m_kinds[static_cast<int>(type)]; }
    /// The mode must be on.
    const MeshElements& kind() const { return kindOf(*m_type); }

    bool isEditable(NodeId id) const;
    /// The selected meshes that are shown and can be edited.
    NodeIds meshes() const;
    /// That of a large mesh is made in the background and left out until `cageMade`, unless the caller `waits`.
    std::vector<PlacedCage> cagesOf(const NodeIds& meshes, bool waits);
    /// The same for the meshes as they are without a preview, for which it always waits.
    std::vector<PlacedCage> committedCagesOf(const NodeIds& meshes) const;

    /// The mode stays on even if there are no elements.
    void select(const NodeIds& nodes, ElementsByNode elements);
    /// Goes back from the tool of an operation, to the one that suits what that has selected.
    void endOperation();

Q_SIGNALS:
    void typeChanged();
    void cageMade();

private:
    void update(bool convertsSelection);
    void convertSelection(ElementType type);
    PlacedCage placed(const Level& level, NodeId mesh) const;

    Document& m_document;
    Views& m_views;
    KnownMeshes& m_known;
    ElementSettings& m_settings;
    std::array<const MeshElements*, 3> m_kinds;
    std::optional<ElementType> m_type;
    bool m_isSelecting = false, m_isEndingOperation = false;
    BackgroundJob m_job, m_comparing;
};

} // namespace psy
