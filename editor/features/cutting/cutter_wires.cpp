#include "editor/features/cutting/cutter_wires.h"

#include "core/author/cutter.h"
#include "core/author/face_tracing.h"
#include "core/author/mesh_source.h"
#include "core/level/queries.h"
#include "core/mesh/matching.h"

namespace psy {

Wire wireOf(const Node& mesh) {
    const MeshSource source = sourceOf(mesh);
    const PolyMesh traced = tracedFaces(source.mesh, source.deformers);
    std::vector<EdgeId> edges;
    std::vector<u32> origins;
    std::vector<Vec3> normals;
    for (const Face& face : *traced.faces) {
        normals.resize(normals.size() + face.cornerCount, traced.normalOf(face).normalized());
        for (u32 corner = 0; corner < face.cornerCount; ++corner) {
            edges.push_back(traced.edge(face, corner));
            origins.push_back(face.surface);
        }
    }
    const std::vector<u32> opposites = oppositeEdges(edges);
    Wire wire;
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (const u32 other = opposites[at];
            other == plb::noIndex || (origins[at] < origins[other] && normals[at].dot(normals[other]) < 0.99999F)) {
            wire.push_back({(*traced.positions)[edges[at].first], (*traced.positions)[edges[at].second]});
        }
    }
    return wire;
}

void addWire(OverlayMesh& lines, const Wire& wire, const Affine& world, Rgba colour) {
    for (const auto& [from, to] : wire) {
        lines.addLine(world * from, world * to, colour);
    }
}

CutterWires::CutterWires(Document& document) : m_document(document), m_views(document.state<Views>()) {
    connect(&m_views, &Views::nodesChanged, this, &CutterWires::follow);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!m_cutters.empty()) {
            show();
        }
    });
    follow(nodesOfKind(m_views.scene().level(), NodeKind::Mesh));
}

void CutterWires::setShown(bool isShown) {
    if (std::exchange(m_isShown, isShown) != isShown) {
        show();
    }
}

void CutterWires::follow(const NodeIds& ids) {
    bool hasChanged = false;
    for (const NodeId id : ids) {
        const Node* node = m_views.scene()[id].node;
        if (!isCutter(node)) {
            hasChanged = m_cutters.erase(id) > 0 || hasChanged;
            continue;
        }
        hasChanged = true;
        if (Entry& entry = m_cutters[id]; entry.components.find<MeshSource>() != node->components.find<MeshSource>()) {
            entry = {node->components, wireOf(*node)};
        }
    }
    if (hasChanged) {
        show();
    }
}

void CutterWires::show() {
    const NodeIds& selection = m_document.shownSelection().nodes;
    const QSet<NodeId> selected(selection.begin(), selection.end());
    OverlayMesh plain, marked;
    QHash<NodeId, Shared<Wire>> wires;
    for (const auto& [id, entry] : m_cutters) {
        const Placed& placed = m_views.scene()[id];
        const bool isSelected = selected.contains(id);
        if (placed.shown && (m_isShown || isSelected)) {
            addWire(isSelected ? marked : plain, *entry.wire, placed.world,
                    isSelected ? selectionColour : cutterColour);
            wires.insert(id, entry.wire);
        }
    }
    m_views.picker().setWires(wires);
    m_views.setOverlay("cutters",
                       wires.isEmpty()
                           ? Overlay()
                           : Overlay{{.mesh = std::move(plain), .depth = OverlayItem::Depth::XRay},
                                     {.mesh = std::move(marked), .depth = OverlayItem::Depth::XRay, .lineWidth = 2}});
}

void CutterWires::sketch(Sketch& sketch) const {
    constexpr std::size_t mostSketchedEdges = 2000;
    for (const NodeId id : m_views.content().hovered) {
        if (const auto found = m_cutters.find(id); found != m_cutters.end()) {
            const Affine& world = m_views.scene()[id].world;
            const Wire& wire = *found->second.wire;
            for (const auto& [from, to] : std::span(wire).first(std::min(wire.size(), mostSketchedEdges))) {
                sketch.line(world * from, world * to, toColour(hoverColour));
            }
        }
    }
}

} // namespace psy
