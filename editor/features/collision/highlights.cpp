#include "editor/features/collision/highlights.h"

#include "editor/features/collision/overlay_meshes.h"
#include "editor/features/collision/palette.h"

namespace psy {
namespace {

/// Past this many picked polygons their cells would only hide them.
constexpr std::size_t mostPolygonsWithCells = 200;

void addLitCell(OverlayMesh& mesh, const Cube& cell) {
    mesh.addBoxEdges(cell.box(), palette::litCell);
    mesh.addBoxFaces(cell.box(), palette::faded(palette::litCell, 16));
}

struct Highlight {
    /// Whether it is of a shown tree, and not of a mesh of the level.
    bool isOfTree;
    NodeId mesh;
    OverlayItem item;
};

bool lightsCells(const CollisionState& state) {
    return !state.polygons().empty() && state.polygonCount() <= mostPolygonsWithCells;
}

std::vector<Highlight> highlightsOf(const CollisionState& state, const Document& document) {
    const ShownTrees& trees = state.trees();
    std::vector<Highlight> found;
    const auto add = [&](bool isOfTree, NodeId mesh, OverlayMesh drawn, bool isWide) {
        found.push_back(
            {isOfTree,
             mesh,
             {.mesh = std::move(drawn), .depth = OverlayItem::Depth::XRay, .lineWidth = isWide ? 2.0F : 1.0F}});
    };
    for (const auto& [mesh, polygons] : document.shownSelection().elements.of(polygonElements())) {
        OverlayMesh lit;
        addPolygons(lit, *document.level()[mesh].collision(), polygons, selectionColour);
        add(false, mesh, std::move(lit), lightsCells(state));
    }
    const bool withCells = lightsCells(state) && !document.isPreviewing() && trees.isUpToDate();
    for (const auto& [id, polygons] : withCells ? trees.inTrees(state.polygons()) : ElementsByNode()) {
        if (const auto tree = trees.treeOf(id)) {
            OverlayMesh cells;
            for (const u32 leaf : tree->view.leavesListing(polygons)) {
                addLitCell(cells, tree->view.cells()[leaf].cube);
            }
            add(true, id, std::move(cells), polygons.size() == 1);
        }
    }
    if (const auto& picked = state.cell()) {
        const auto tree = trees.treeOf(picked->mesh);
        const OctreeView::Cell& cell = tree->view.cells()[picked->cell];
        OverlayMesh lit;
        addPolygons(lit, *tree->collision, tree->view.polygonsUnder(cell), selectionColour);
        add(true, picked->mesh, std::move(lit), false);
        OverlayMesh box;
        addLitCell(box, cell.cube);
        add(true, picked->mesh, std::move(box), true);
    }
    return found;
}

} // namespace

void showPicksIn(Document& document) {
    auto& views = document.state<Views>();
    auto& state = document.state<CollisionState>();
    const auto highlights = std::make_shared<std::vector<Highlight>>();
    const auto place = [&views, &state, highlights] {
        Overlay overlay;
        for (const auto& [isOfTree, mesh, item] : *highlights) {
            const PlacedScene& scene = isOfTree ? state.trees().scene() : views.scene();
            if (mesh < scene.nodes().size() && scene[mesh].shown) {
                OverlayItem& placed = overlay.emplace_back(item);
                placed.world = scene[mesh].world;
                placed.nearerPixels = 1;
            }
        }
        views.setOverlay("collision.4.picks", std::move(overlay));
    };
    const auto rebuild = [&state, &document, highlights, place] {
        state.trees().use(highlights.get(), lightsCells(state));
        *highlights = highlightsOf(state, document);
        place();
    };
    QObject::connect(&views, &Views::nodesChanged, &state, place);
    QObject::connect(&state, &CollisionState::pickChanged, &state, rebuild);
    QObject::connect(&state.trees(), &ShownTrees::changed, &state, rebuild);
    QObject::connect(&state.trees(), &ShownTrees::statusChanged, &state, rebuild);
    QObject::connect(&document, &Document::levelChanged, &state, [&state, rebuild] {
        if (!state.polygons().empty()) {
            rebuild(); // They may be being dragged.
        }
    });
}

} // namespace psy
