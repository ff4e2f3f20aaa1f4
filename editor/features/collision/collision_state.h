#pragma once

#include "core/collision/walker.h"
#include "core/octree/octree_view.h"
#include "editor/document/document.h"
#include "editor/features/collision/polygon_elements.h"

namespace psy {

/// What the views show of collision.
struct CollisionDisplay {
    enum class Colouring { Slope, Material, Facing };
    struct Section {
        int axis = 1;
        float position = 0;
        bool keepsHighSide = false;

        /// What has dot(plane, (x, y, z, 1)) < 0 is cut away.
        Vec4 plane() const;
        bool operator==(const Section&) const = default;
    };

    bool collision = false, octree = false, cube = false;
    bool wireframe = false, normals = false, heatMap = false, selectedOnly = false;
    Colouring colouring = Colouring::Slope;
    int minDepth = 0, maxDepth = OctreeView::maxDepth;
    std::optional<Section> section;
    float probeRadius = raz::radius;

    bool showsAnything() const { return collision || octree || cube; }
    bool showsThinLines() const { return (octree && !heatMap) || (collision && wireframe); }
    bool operator==(const CollisionDisplay&) const = default;
};

/// A collision together with the reading of its tree.
struct StoredTree {
    StoredTree(Shared<plb::Collision> stored, const Conventions& readIn)
        : collision(std::move(stored)), conventions(readIn), view(collision->octree, conventions) {}

    Shared<plb::Collision> collision;
    Conventions conventions;
    OctreeView view;
};

struct CellOfMesh {
    NodeId mesh;
    /// A position in the mesh's OctreeView.
    u32 cell;
    bool operator==(const CellOfMesh&) const = default;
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

    /// Of the committed level. Null unless the node has collision polygons.
    std::shared_ptr<const StoredTree> treeOf(NodeId mesh) const;

    WalkSettings walk;

Q_SIGNALS:
    void displayChanged();
    void pickChanged();

private:
    void followLevel();

    Document& m_document;
    CollisionDisplay m_display;

    std::optional<CellOfMesh> m_cell;
    /// The tree that the cell is of.
    std::shared_ptr<const StoredTree> m_cellTree;
    mutable std::shared_ptr<const StoredTree> m_lastTree;
};

bool hasPolygons(const Node* node);
/// The unlocked meshes among the nodes and under them.
NodeIds editableMeshes(const Level& level, const NodeIds& selection);

} // namespace psy
