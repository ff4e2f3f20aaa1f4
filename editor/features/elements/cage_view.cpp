#include "editor/features/elements/cage_view.h"

#include "core/geometry/fragments.h"
#include "editor/tools/handles.h"

namespace psy {
namespace {

constexpr Rgba cageEdgeColour{22, 26, 36, 230};
constexpr Rgba cageVertexColour{240, 244, 252, 255};
/// Of more marks than this, only a sample is drawn where the cage is not.
constexpr std::size_t mostMarks = 4000;

/// From blue for what hardly moves to the selection's colour.
Rgba weightColour(float weight) {
    const auto mixed = [&](float none, float all) { return static_cast<u8>(none + (all - none) * weight); };
    return {mixed(70, selectionColour.r), mixed(130, 225), mixed(255, selectionColour.b), 255};
}

} // namespace

CageView::CageView(Document& document)
    : m_document(document), m_views(document.state<Views>()), m_mode(document.state<ElementMode>()),
      m_selector(document.state<ElementSelector>()), m_settings(document.state<ElementSettings>()) {
    const auto followAll = [this] {
        weighFalloff();
        followLevel();
    };
    connect(&m_views, &Views::nodesChanged, this, &CageView::followLevel);
    connect(&m_views, &Views::cameraChanged, this, &CageView::followCameras);
    connect(&m_mode, &ElementMode::cageMade, this, &CageView::followLevel);
    connect(&m_selector, &ElementSelector::hoveredMeshChanged, this, [this] {
        const auto isOnlyHovered = [&](const Shown& shown) { return !m_document.isSelected(shown.placed.mesh); };
        const NodeId hovered = m_selector.hoveredMesh();
        if ((hovered != noNode && !m_document.isSelected(hovered)) || std::ranges::any_of(m_shown, isOnlyHovered)) {
            followLevel();
        }
    });
    connect(&m_mode, &ElementMode::typeChanged, this, followAll);
    connect(&m_settings, &ElementSettings::changed, this, followAll);
    connect(&document, &Document::selectionChanged, this, followAll);
    connect(&document, &Document::committedChanged, this, followAll);
    m_views.addSketcher([this](Sketch& sketch) { sketchFalloff(sketch); });
}

void CageView::followLevel() {
    NodeIds meshes = m_mode.type() ? m_mode.meshes() : NodeIds();
    if (const NodeId hovered = m_selector.hoveredMesh();
        m_mode.isEditable(hovered) && !m_document.isSelected(hovered)) {
        meshes.push_back(hovered);
    }
    m_shown.clear();
    for (const PlacedCage& placed : m_mode.cagesOf(meshes, m_document.isPreviewing())) {
        m_shown.push_back({placed, detailsOf(placed)});
    }
    showCages();
    showSelected();
}

void CageView::followCameras() {
    bool isAnother = false;
    for (Shown& shown : m_shown) {
        const std::vector<Detail> details = detailsOf(shown.placed);
        isAnother = std::exchange(shown.details, details) != details || isAnother;
    }
    if (isAnother) {
        showCages();
        showSelected();
    }
}

std::vector<CageView::Detail> CageView::detailsOf(const PlacedCage& placed) const {
    constexpr u32 fewFaces = 600;
    constexpr float leastEdgePixels = 4, leastPixelsBetweenVertices = 14;
    const auto& patches = placed.cage->patches();
    if (placed.cage->mesh().faceCount() <= fewFaces) {
        return std::vector(patches.size(), Detail::Vertices);
    }
    std::vector details(patches.size(), Detail::None);
    const float scale = placed.world.linear().colwise().norm().mean();
    for (const Views::Pane& pane : m_views.panes()) {
        const Camera& camera = pane.rig.shown();
        const Frustum frustum(camera);
        for (std::size_t at = 0; at < patches.size(); ++at) {
            if (const Box3 box = transformedBox(placed.world, patches[at]->bounds); frustum.mayTouch(box)) {
                const float pixels = patches[at]->meanEdgeLength * scale / camera.unitsPerPixel(box.center());
                const Detail finest = pixels < leastPixelsBetweenVertices ? Detail::Edges : Detail::Vertices;
                details[at] = std::max(details[at], pixels < leastEdgePixels ? Detail::None : finest);
            }
        }
    }
    return details;
}

void CageView::showCages() {
    std::unordered_map<const Cage::Patch*, Drawn> kept;
    Overlay overlay, points;
    for (const Shown& shown : m_shown) {
        const Cage& cage = *shown.placed.cage;
        const bool isSelected = m_document.isSelected(shown.placed.mesh);
        OverlayItem item{.world = shown.placed.world,
                         .depth = shown.placed.isSeenThrough ? OverlayItem::Depth::XRay : OverlayItem::Depth::Tested,
                         .opacity = isSelected ? 1 : 0.55F};
        for (std::size_t at = 0; at < shown.details.size(); ++at) {
            if (shown.details[at] == Detail::None) {
                continue;
            }
            const Shared<Cage::Patch>& patch = cage.patches()[at];
            Drawn& drawn = kept[patch.identity()] = m_drawn.try_emplace(patch.identity(), Drawn{patch}).first->second;
            if (!drawn.edges) {
                OverlayMesh lines;
                cage.forEachEdge(*patch, [&](EdgeName edge) {
                    const auto [from, to] = cage.endsOf(edge);
                    lines.addLine(from, to, cageEdgeColour);
                });
                drawn.edges = std::move(lines);
            }
            overlay.emplace_back(item).mesh = *drawn.edges;
            if (shown.details[at] != Detail::Vertices || m_mode.type() != ElementType::Vertex) {
                continue;
            }
            if (!drawn.vertices) {
                OverlayMesh dots;
                cage.forEachVertex(*patch, [&](VertexId vertex) {
                    dots.addPoint(cage.topology().position(vertex), cageVertexColour);
                });
                drawn.vertices = std::move(dots);
            }
            points.emplace_back(item).mesh = *drawn.vertices;
        }
    }
    m_drawn = std::move(kept);
    overlay.insert(overlay.end(), points.begin(), points.end());
    m_views.setOverlay("elements.1.cages", std::move(overlay));
}

void CageView::showSelected() {
    const Elements& elements = m_document.shownSelection().elements;
    const MeshElements* kind = meshKindOf(elements);
    const bool hasMarks = kind && (kind->type() != ElementType::Face || !m_weights.empty());
    const ElementsByNode none;
    Overlay overlay;
    for (const auto& [mesh, ids] : hasMarks ? elements.byNode() : none) {
        const Placed& placed = m_views.scene()[mesh];
        if (!placed.shown) {
            continue;
        }
        const auto cage = kind->known().cageOf(*placed.node);
        const Topology& topology = cage->topology();
        const auto shown = std::ranges::find_if(m_shown, [&](const Shown& each) { return each.placed.cage == cage; });
        const auto isMarked = [&](std::size_t at, std::size_t count, u32 corner, Detail needed) {
            return at % (count / mostMarks + 1) == 0 ||
                   (shown != m_shown.end() && shown->details[cage->patchOfCorner(corner)] >= needed);
        };
        OverlayMesh marks;
        const auto markVertex = [&](std::size_t at, std::size_t count, VertexId vertex, Rgba colour) {
            if (topology.hasVertex(vertex) &&
                isMarked(at, count, topology.cornersAt(vertex).front(), Detail::Vertices)) {
                marks.addPoint(topology.position(vertex), colour);
            }
        };
        if (const auto weights = m_weights.find(mesh); weights != m_weights.end()) {
            std::size_t at = 0;
            for (const auto& [vertex, weight] : weights->second) {
                markVertex(at++, weights->second.size(), vertex, weightColour(weight));
            }
        }
        for (std::size_t at = 0; at < ids.size() && kind->type() != ElementType::Face; ++at) {
            if (kind->type() == ElementType::Vertex) {
                markVertex(at, ids.size(), ids[at], selectionColour);
            } else if (topology.hasEdge(ids[at]) && isMarked(at, ids.size(), ids[at], Detail::Edges)) {
                const auto [from, to] = cage->endsOf(ids[at]);
                marks.addLine(from, to, selectionColour);
            }
        }
        overlay.push_back({std::move(marks), placed.world,
                           isDrawnApart(*placed.node) ? OverlayItem::Depth::OnTop : OverlayItem::Depth::XRay,
                           ids.size() > mostMarks ? 1.0F : 3.5F});
    }
    m_views.setOverlay("elements.2.selected", std::move(overlay));
}

void CageView::weighFalloff() {
    m_weights.clear();
    m_softBounds.setEmpty();
    const ElementOptions options = m_settings.options();
    const MeshElements* kind = meshKindOf(m_document.elements());
    if (!options.isSoft || !kind || !m_mode.type()) {
        return;
    }
    for (const auto& [mesh, ids] : m_document.elements().byNode()) {
        const PlacedCage placed = m_mode.committedCagesOf({mesh}).front();
        const Topology& topology = placed.cage->topology();
        const MeshSelection vertices = converted(topology, {kind->type(), ids}, ElementType::Vertex);
        m_weights[mesh] = falloffWeights(topology, vertices.ids, options.falloff(placed.world));
        std::erase_if(m_weights[mesh], [](const WeightedVertex& each) { return each.weight >= 1; });
    }
    m_softBounds = boundsOf(m_document.elements().points(m_document.committed()));
    m_views.resketch();
}

void CageView::sketchFalloff(Sketch& sketch) const {
    const Camera& camera = sketch.camera();
    if (const auto centre = m_softBounds.isEmpty() ? std::nullopt : camera.project(m_softBounds.center())) {
        const float radius = m_settings.options().softRadius / camera.unitsPerPixel(m_softBounds.center());
        sketch.polygon(circlePixels(*centre, radius), Qt::transparent, toColour(hoverColour));
    }
}

} // namespace psy
