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
    NodeId mesh;
    OverlayItem item;
};

std::vector<Highlight> highlightsOf(const CollisionState& state, const Document& document) {
    const Level& level = document.level();
    std::vector<Highlight> found;
    const auto add = [&](NodeId mesh, OverlayMesh drawn, bool isWide) {
        found.push_back(
            {mesh, {.mesh = std::move(drawn), .depth = OverlayItem::Depth::XRay, .lineWidth = isWide ? 2.0F : 1.0F}});
    };
    const bool withCells = state.polygonCount() <= mostPolygonsWithCells;
    for (const auto& [mesh, polygons] : document.shownSelection().elements.of(polygonElements())) {
        OverlayMesh lit;
        addPolygons(lit, *level[mesh].collision(), polygons, selectionColour);
        add(mesh, std::move(lit), withCells);
        OverlayMesh cells;
        if (const auto tree = withCells && !document.isPreviewing() ? state.treeOf(mesh) : nullptr) {
            for (const u32 leaf : tree->view.leavesListing(polygons)) {
                addLitCell(cells, tree->view.cells()[leaf].cube);
            }
            add(mesh, std::move(cells), polygons.size() == 1);
        }
    }
    if (const auto& picked = state.cell()) {
        const auto tree = state.treeOf(picked->mesh);
        const OctreeView::Cell& cell = tree->view.cells()[picked->cell];
        OverlayMesh lit;
        addPolygons(lit, *tree->collision, tree->view.polygonsUnder(cell), selectionColour);
        add(picked->mesh, std::move(lit), false);
        OverlayMesh box;
        addLitCell(box, cell.cube);
        add(picked->mesh, std::move(box), true);
    }
    return found;
}

} // namespace

void showPicksIn(Document& document) {
    auto& views = document.state<Views>();
    auto& state = document.state<CollisionState>();
    const auto highlights = std::make_shared<std::vector<Highlight>>();
    const auto place = [&views, highlights] {
        Overlay overlay;
        for (const auto& [mesh, item] : *highlights) {
            if (mesh < views.scene().nodes().size() && views.scene()[mesh].shown) {
                overlay.emplace_back(item).world = views.scene()[mesh].world;
            }
        }
        views.setOverlay("collision.4.picks", std::move(overlay));
    };
    const auto rebuild = [&state, &document, highlights, place] {
        *highlights = highlightsOf(state, document);
        place();
    };
    QObject::connect(&views, &Views::nodesChanged, &state, place);
    QObject::connect(&state, &CollisionState::pickChanged, &state, rebuild);
    QObject::connect(&document, &Document::committedChanged, &state, rebuild);
    QObject::connect(&document, &Document::levelChanged, &state, [&state, rebuild] {
        if (!state.polygons().empty()) {
            rebuild(); // They may be being dragged.
        }
    });
}

void sketchSection(Sketch& sketch, const CollisionDisplay::Section& section, const Box3& levelBounds) {
    if (levelBounds.isEmpty()) {
        return;
    }
    std::array<Vec3, 4> corners = boxFace(levelBounds, section.axis, true);
    for (Vec3& corner : corners) {
        corner[section.axis] = section.position;
    }
    for (int edge = 0; edge < 4; ++edge) {
        sketch.line(corners[edge], corners[(edge + 1) % 4], toColour(axisColours[section.axis]), 1.5F, Qt::DashLine);
    }
}

} // namespace psy
