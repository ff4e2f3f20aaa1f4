#include "editor/features/collision/tree_overlays.h"

#include "editor/features/collision/overlay_meshes.h"
#include "editor/features/collision/pick_tools.h"
#include "editor/tools/view_input.h"

namespace psy {
namespace {

/// With more trees than this in focus, their boxes would be the tangle that focus is there to avoid.
constexpr std::size_t mostSingledOut = 3;
constexpr std::size_t mostWideCubes = 40;
/// The hidden lines of a larger tree lie in too many layers to be read.
constexpr std::size_t mostPolygonsSeenThrough = 2000;
constexpr std::size_t mostPolygonsDrawnExactly = 20'000;

constexpr float tileFill = 0.78F;
constexpr float fadedOpacity = 0.36F;
constexpr float besideSelectionOpacity = 0.7F;
constexpr float outOfDateOpacity = 0.6F;

} // namespace

struct TreeOverlays::Frame {
    const CollisionDisplay& display;
    ViewDetail detail;
    std::size_t polygonCount = 0, focusCount = 0;
    /// A mesh is missing, or is of another tree.
    bool isIncomplete = false;
    Overlay surfaces, marks, cubes;
    Summary summary;
};

TreeOverlays::TreeOverlays(Document& document) : CollisionDrawing(document) {
    // The views are sketched again after each move of the pointer.
    connect(&m_views, &Views::sketchNeeded, this, &TreeOverlays::followPointer);
    connect(&m_trees, &ShownTrees::changed, this, [this] {
        m_lastPointer.reset();
        m_pointed.reset();
        m_hasNewTrees = true;
    });
}

/// Not one that lies behind something which does not collide, such as water.
std::optional<CellOfMesh> TreeOverlays::leafAlong(const Ray& ray) const {
    const auto solid = collisionUnder(m_views.picker(), ray, m_state.display());
    const bool canBeHidden = solid && m_views.options().level && !m_views.options().seesThrough();
    const auto drawn = canBeHidden ? m_views.picker().surface(ray) : std::nullopt;
    if (!solid || (drawn && drawn->distance + 1 < solid->distance && !hasPolygons(m_views.scene()[drawn->node].node))) {
        return {};
    }
    return m_trees.leafAt(solid->node, solid->face, solid->point);
}

void TreeOverlays::followPointer() {
    const CollisionDisplay& display = m_state.display();
    const bool isWanted = (display.octree || display.cube) && !m_views.tool().steersCamera();
    if (isWanted && m_views.document().state<ViewInput>().heldButton() != Qt::NoButton) {
        return;
    }
    const std::optional<Pointer> pointer = isWanted ? m_views.pointer() : std::nullopt;
    if (pointer && m_lastPointer && pointer->pixel == m_lastPointer->pixel &&
        pointer->camera == m_lastPointer->camera) {
        return;
    }
    m_lastPointer = pointer;
    const auto leaf = pointer ? leafAlong(pointer->ray()) : std::nullopt;
    const auto before = std::exchange(m_pointed, leaf);
    if ((before ? before->mesh : noNode) != (leaf ? leaf->mesh : noNode)) {
        schedule();
    }
}

std::optional<TreeOverlays::Tree> TreeOverlays::describe(const Solid& solid) const {
    Tree tree{solid};
    if (solid.isReferenced()) {
        return tree;
    }
    const NodeIds meshes = m_trees.meshesIn(solid.node.id);
    std::ranges::copy_if(meshes, std::back_inserter(tree.shownMeshes), [&](NodeId mesh) { return isShown(mesh); });
    if (tree.shownMeshes.empty()) {
        return {};
    }
    std::ranges::copy_if(tree.shownMeshes, std::back_inserter(tree.selectedMeshes),
                         [&](NodeId mesh) { return isSelected(mesh); });
    tree.isSelected = !tree.selectedMeshes.empty() || (m_state.cell() && m_state.cell()->mesh == solid.node.id);
    tree.isPointedAt = m_pointed && m_pointed->mesh == solid.node.id;
    if (tree.selectedMeshes.size() == tree.shownMeshes.size()) {
        tree.selectedMeshes.clear();
    }
    if (tree.shownMeshes.size() == meshes.size()) {
        tree.shownMeshes.clear();
    }
    return tree;
}

void TreeOverlays::draw(const CollisionDisplay& display) {
    const bool showsTrees = display.octree || display.cube;
    m_trees.use(this, showsTrees);
    followPointer();
    Frame frame{display, ViewDetail(cameras())};
    frame.isIncomplete = showsTrees && !m_trees.isReady();
    if (showsTrees) {
        // Two passes, since how a tree is drawn depends on the others.
        forEachSolid(m_trees.scene(), [&](const Solid& solid) {
            if (const auto tree = describe(solid)) {
                ++frame.summary.treeCount;
                frame.polygonCount += solid.collision()->polygons.size();
                frame.focusCount += tree->isInFocus() ? 1 : 0;
            }
        });
        forEachSolid(m_trees.scene(), [&](const Solid& solid) {
            if (const auto tree = describe(solid)) {
                addTree(frame, *tree);
            }
        });
    }
    std::erase_if(m_made, [&](const auto& made) { return made.second.lastUse != m_round; });
    if (fulfilOrders(m_summary.treeCount > 0)) {
        return;
    }
    const bool isOutOfDate = showsTrees && !m_trees.isUpToDate();
    m_isBehind = frame.isIncomplete || isOutOfDate;
    if (frame.isIncomplete) {
        return;
    }
    Overlay cells = display.showsTiles() ? Overlay{m_veil} : Overlay();
    for (const Overlay* part : {&frame.surfaces, &frame.marks}) {
        for (const OverlayItem& item : *part) {
            cells.emplace_back(item).opacity *= isOutOfDate ? outOfDateOpacity : 1;
        }
    }
    m_summary = std::move(frame.summary);
    m_hasNewTrees = false;
    m_views.setOverlay("collision.2.cells", std::move(cells));
    m_views.setOverlay("collision.3.boxes", std::move(frame.cubes));
}

void TreeOverlays::addTree(Frame& frame, const Tree& tree) {
    const Solid& solid = tree.solid;
    m_made[solid.key].lastUse = m_round;
    if (tree.isInFocus()) {
        NodeIds& focus = frame.summary.focus;
        focus.insert(tree.isPointedAt ? focus.end() : focus.begin(), solid.node.id);
    }
    const Box3 bounds =
        cubeOf(solid.collision()->octree, solid.conventions.cube).box().merged(solid.collision()->bounds);
    if (!bounds.sizes().allFinite() || !isInView(transformedBox(solid.world, bounds))) {
        return;
    }
    const OverlayItem base{.world = solid.world,
                           .bounds = bounds,
                           .opacity = frame.focusCount > 0 && !tree.isInFocus() ? fadedOpacity : 1};
    const bool isSingledOut =
        tree.isPointedAt || (tree.isSelected && frame.focusCount <= mostSingledOut) || frame.summary.treeCount == 1;
    if (frame.display.octree) {
        addCells(frame, tree, base, isSingledOut);
    }
    if (frame.display.cube ||
        (frame.display.minDepth == 0 && (isSingledOut || frame.display.cellBoxes || frame.display.maxDepth == 0))) {
        addCube(frame, tree, base);
    }
}

const TreeMeshes& TreeOverlays::meshesOf(Frame& frame, const Solid& solid, Layer Made::*layer, const TreeLook& look) {
    const Layer& made = m_made[solid.key].*layer;
    const ViewDetail detail = frame.detail.placed(solid.world);
    const Shared<plb::Collision>& collision = solid.collision();
    const bool isOfOther = made.source != collision || made.look.solidBoxes != look.solidBoxes;
    // A tree that has only come into view, or been selected, holds nothing up.
    frame.isIncomplete |= isOfOther && (m_hasNewTrees || m_summary.treeCount == 0 || made.source == collision);
    if (isOfOther || made.look != look ||
        !made.detail.servesAs(detail, collision->bounds, made.meshes.mostPixelsPerUnit)) {
        const auto origin =
            m_trees.originOf(solid.isReferenced() ? noNode : solid.node.id).value_or(Shared<TreeOrigin>());
        order(collision->polygons.size(), [this, key = solid.key, layer, collision, origin, look, detail] {
            return [this, key, layer,
                    next = Layer{collision, look, detail, treeMeshes(*collision, *origin, look, detail)}] {
                m_made[key].*layer = next;
            };
        });
    }
    static const TreeMeshes none;
    return isOfOther ? none : made.meshes;
}

void TreeOverlays::addCells(Frame& frame, const Tree& tree, const OverlayItem& base, bool isSingledOut) {
    using Depth = OverlayItem::Depth;
    const CollisionDisplay& display = frame.display;
    const Cube cube = cubeOf(tree.solid.collision()->octree, tree.solid.conventions.cube);
    const auto add = [&](Overlay& overlay, const Shared<OverlayMesh>& mesh, Depth depth,
                         float opacity) -> OverlayItem& {
        OverlayItem& item = overlay.emplace_back(base);
        item.mesh = mesh;
        item.depth = depth;
        item.opacity *= opacity;
        return item;
    };
    const auto addTiles = [&](Overlay& overlay, const TreeMeshes& meshes, Depth depth, float opacity) {
        OverlayItem& item = add(overlay, meshes.surfaces, depth, opacity);
        const bool isFilled = depth != Depth::Concealed && display.fillsTiles();
        item.tiling = OverlayItem::Tiling{cube.corner, cube.edge, isFilled ? tileFill : 0};
        item.hideBackFaces = true;
        item.nearerPixels = meshes.hasMergedPolygons ? 8 : 0.5F;
    };

    TreeLook look{tree.solid.conventions,
                  display.minDepth,
                  display.maxDepth,
                  display.heatMap,
                  display.showsHeatBoxes(),
                  display.cellBoxes ? TreeLook::Boxes::All : TreeLook::Boxes::Large,
                  frame.polygonCount > mostPolygonsDrawnExactly,
                  tree.shownMeshes};
    const TreeMeshes& all = meshesOf(frame, tree.solid, &Made::all, look);
    const bool marksSelection = !tree.selectedMeshes.empty();
    if (look.solidBoxes) {
        OverlayItem& item = add(frame.surfaces, all.surfaces, Depth::Solid, 1);
        item.shaded = true;
        item.hideBackFaces = !m_views.section().cuts();
    } else {
        addTiles(frame.surfaces, all, Depth::Solid, marksSelection ? besideSelectionOpacity : 1);
        if (isSingledOut && tree.solid.collision()->polygons.size() <= mostPolygonsSeenThrough) {
            addTiles(frame.marks, all, Depth::Concealed, 0.16F);
        }
        if (display.cellBoxes || (isSingledOut && !marksSelection)) {
            add(frame.marks, all.edges, isSingledOut ? Depth::XRay : Depth::Tested, 0.55F);
        }
    }
    if (marksSelection) {
        look.boxes = TreeLook::Boxes::OnlyWithTiles;
        look.onlyMeshes = tree.selectedMeshes;
        const TreeMeshes& selected = meshesOf(frame, tree.solid, &Made::selected, look);
        if (!look.solidBoxes) {
            addTiles(frame.marks, selected, Depth::Tested, 1);
        }
        add(frame.marks, selected.edges, Depth::Tested, 0.5F);
        frame.summary.showsSelectedCells = true;
    } else {
        m_made[tree.solid.key].selected = {};
    }
    if (!all.brokenCells->lines.empty()) {
        OverlayItem& item = add(frame.marks, all.brokenCells, Depth::XRay, 1);
        item.opacity = 1;
        item.shaded = item.striped = true;
        frame.summary.hasBrokenCells = true;
    }
    frame.summary.isCoarsened |= all.isCoarsened;
}

void TreeOverlays::addCube(Frame& frame, const Tree& tree, const OverlayItem& base) {
    const Shared<plb::Collision>& collision = tree.solid.collision();
    const bool isWide =
        frame.summary.treeCount <= mostWideCubes || (tree.isInFocus() && frame.focusCount <= mostWideCubes);
    const int dashes = frame.display.cube ? (isWide ? 16 : 3) : 0;
    Made& made = m_made[tree.solid.key];
    if (const std::tuple inputs(collision, tree.solid.conventions.cube, dashes); made.cubeInputs != inputs) {
        made.cubeInputs = inputs;
        made.cube = cubeMesh(cubeOf(collision->octree, tree.solid.conventions.cube),
                             dashes > 0 ? std::optional(collision->bounds) : std::nullopt, dashes);
    }
    OverlayItem& item = frame.cubes.emplace_back(base);
    item.mesh = made.cube;
    item.lineWidth = isWide ? 2 : 1;
    item.depth = isWide ? OverlayItem::Depth::XRay : OverlayItem::Depth::Tested;
    item.ignoresSection = true;
    frame.summary.showsCube = true;
}

} // namespace psy
