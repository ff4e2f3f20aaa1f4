#pragma once

#include "core/collision/walker.h"
#include "editor/features/collision/polygon_elements.h"
#include "editor/features/collision/shown_trees.h"

namespace psy {

/// What the views show of collision.
struct CollisionDisplay {
    enum class Colouring { Slope, Material, Facing };

    bool collision = false, octree = false, cube = false;
    bool wireframe = false, normals = false, heatMap = false, selectedOnly = false, cellBoxes = false;
    Colouring colouring = Colouring::Slope;
    int minDepth = 0, maxDepth = OctreeView::maxDepth;
    float probeRadius = raz::radius;

    bool showsAnything() const { return collision || octree || cube; }
    /// The heat map colours the tiles, or else solid boxes in their place.
    bool showsHeatBoxes() const { return heatMap && cellBoxes; }
    bool showsTiles() const { return octree && !showsHeatBoxes(); }
    /// Only the tiles' lines are drawn over solid collision.
    bool fillsTiles() const { return heatMap || !collision || wireframe; }
    bool showsThinLines() const { return showsTiles() || (collision && wireframe); }
    bool operator==(const CollisionDisplay&) const = default;
};

/// What the collision tools, overlays and panels share, as a state of the document. A picked cell lasts while it means
/// the same.
class CollisionState : public QObject {
    Q_OBJECT

public:
    explicit CollisionState(Document& document);

    const CollisionDisplay& display() const { return m_display; }
    void changeDisplay(const std::function<void(CollisionDisplay&)>& change);

    /// Either polygons, which are the document's selection, or a cell is picked.
    const ElementsByNode& polygons() const { return m_document.elements().of(polygonElements()); }
    std::size_t polygonCount() const { return polygons().empty() ? 0 : m_document.elements().count(); }
    const std::optional<CellOfMesh>& cell() const { return m_cell; }
    void pickPolygons(ElementsByNode polygons);
    void pickCell(const CellOfMesh& cell);
    void dropCell();

    /// Applies a change to the picked polygons of each unlocked mesh, as one undo step.
    void editPolygons(const QString& label, const std::function<void(Level&, NodeId, std::span<const u32>)>& change);

    ShownTrees& trees() const { return m_trees; }

    WalkSettings walk;

Q_SIGNALS:
    void displayChanged();
    void pickChanged();

private:
    void followLevel();

    Document& m_document;
    ShownTrees& m_trees;
    CollisionDisplay m_display;

    std::optional<CellOfMesh> m_cell;
    /// The tree that the cell is of.
    std::shared_ptr<const StoredTree> m_cellTree;
};

/// The unlocked meshes among the nodes and under them.
NodeIds editableMeshes(const Level& level, const NodeIds& selection);

} // namespace psy
