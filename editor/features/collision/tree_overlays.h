#pragma once

#include "editor/features/collision/collision_drawing.h"
#include "editor/features/collision/tree_meshes.h"

namespace psy {

/// Draws the cells, cubes and bounds of the shown trees. Those of the selection and the one under the pointer are in
/// focus, and the rest fade. A picture stays until all of the next is ready.
class TreeOverlays : public CollisionDrawing {
public:
    /// What is on show, for the legend.
    struct Summary {
        std::size_t treeCount = 0;
        /// The one under the pointer is last.
        NodeIds focus;
        bool showsCube = false, showsSelectedCells = false;
        bool hasBrokenCells = false, isCoarsened = false;
    };

    explicit TreeOverlays(Document& document);

    const Summary& summary() const { return m_summary; }
    /// Whether the picture is not, or not yet, of the level as it looks now.
    bool isBehind() const { return m_isBehind; }
    /// Nothing during a drag.
    std::optional<CellOfMesh> leafUnderPointer() const {
        return m_views.document().isPreviewing() ? std::nullopt : m_pointed;
    }

private:
    struct Layer {
        Shared<plb::Collision> source;
        TreeLook look;
        ViewDetail detail;
        TreeMeshes meshes;
    };
    struct Made {
        /// The whole tree, and its cells that hold the selection.
        Layer all, selected;
        Shared<OverlayMesh> cube;
        std::tuple<Shared<plb::Collision>, CubeForm, int> cubeInputs;
        quint64 lastUse = 0;
    };
    struct Tree {
        Solid solid;
        /// Each is empty if it would be all or none of the tree's meshes.
        NodeIds shownMeshes, selectedMeshes;
        bool isSelected = false, isPointedAt = false;

        bool isInFocus() const { return isSelected || isPointedAt; }
    };
    struct Frame;

    std::optional<CellOfMesh> leafAlong(const Ray& ray) const;
    void followPointer();
    void draw(const CollisionDisplay& display) override;
    std::optional<Tree> describe(const Solid& solid) const;
    void addTree(Frame& frame, const Tree& tree);
    void addCells(Frame& frame, const Tree& tree, const OverlayItem& base, bool isSingledOut);
    void addCube(Frame& frame, const Tree& tree, const OverlayItem& base);
    const TreeMeshes& meshesOf(Frame& frame, const Solid& solid, Layer Made::*layer, const TreeLook& look);

    /// By the key of a Solid.
    std::unordered_map<quint64, Made> m_made;
    OverlayItem m_veil = veilOverlay();
    Summary m_summary;
    bool m_isBehind = false;
    /// Since the picture was made.
    bool m_hasNewTrees = false;
    std::optional<Pointer> m_lastPointer;
    std::optional<CellOfMesh> m_pointed;
};

} // namespace psy
