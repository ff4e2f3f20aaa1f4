#include "editor/features/collision/collision_state.h"

#include "core/level/queries.h"
#include "editor/document/selection_edits.h"

namespace psy {

CollisionState::CollisionState(Document& document) : m_document(document), m_trees(document.state<ShownTrees>()) {
    connect(&m_trees, &ShownTrees::changed, this, &CollisionState::followLevel);
    connect(&document, &Document::selectionChanged, this, &CollisionState::dropCell);
}

void CollisionState::changeDisplay(const std::function<void(CollisionDisplay&)>& change) {
    const CollisionDisplay before = m_display;
    change(m_display);
    if (m_display != before) {
        Q_EMIT displayChanged();
    }
}

void CollisionState::pickPolygons(ElementsByNode polygons) {
    std::erase_if(polygons, [&](const auto& entry) { return !hasPolygons(m_document.committed().find(entry.first)); });
    const Elements picked(polygonElements(), std::move(polygons));
    // While only the selection's collision is shown, narrowing the selection would hide some.
    m_document.select(picked.empty() || m_display.selectedOnly ? m_document.selection() : NodeIds(), picked);
    dropCell();
}

void CollisionState::pickCell(const CellOfMesh& cell) {
    if (const auto tree = m_trees.treeOf(cell.mesh); tree && cell.cell < tree->view.cells().size() && m_cell != cell) {
        m_document.select(m_document.selection());
        m_cell = cell;
        m_cellTree = tree;
        Q_EMIT pickChanged();
    }
}

void CollisionState::dropCell() {
    m_cell.reset();
    m_cellTree.reset();
    Q_EMIT pickChanged();
}

void CollisionState::followLevel() {
    const Level& level = m_trees.level();
    if (m_cell && (!level.find(m_cell->mesh) || level.conventions != m_cellTree->conventions ||
                   level[m_cell->mesh].collision() != m_cellTree->collision.identity())) {
        dropCell();
    }
}

void CollisionState::editPolygons(const QString& label,
                                  const std::function<void(Level&, NodeId, std::span<const u32>)>& change) {
    m_document.edit(label, [change](Edit& edit) {
        changeElements(edit, polygonElements(),
                       [&](NodeId mesh, const ElementIds& ids) { change(edit.level, mesh, ids); });
    });
}

NodeIds editableMeshes(const Level& level, const NodeIds& selection) {
    NodeIds meshes = nodesOfKind(level, NodeKind::Mesh, selection);
    std::erase_if(meshes, [&](NodeId id) { return isLocked(level, id); });
    return meshes;
}

} // namespace psy
