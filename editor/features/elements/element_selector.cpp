#include "editor/features/elements/element_selector.h"

#include "editor/features/author/face_selection.h"

namespace psy {
namespace {

constexpr float vertexReachPixels = 14, edgeReachPixels = 9;

bool isAmong(const ElementsByNode& elements, NodeId mesh, u32 id) {
    const auto found = elements.find(mesh);
    return found != elements.end() && std::ranges::binary_search(found->second, id);
}

} // namespace

ElementSelector::ElementSelector(Document& document)
    : m_document(document), m_views(document.state<Views>()), m_mode(document.state<ElementMode>()),
      m_settings(document.state<ElementSettings>()) {
    const auto followMode = [this, &picking = document.state<ElementPicking>()] {
        picking.setPicker(m_mode.type() ? this : nullptr);
        showHovered({}, noNode);
    };
    connect(&m_mode, &ElementMode::typeChanged, this, followMode);
    connect(&document, &Document::levelChanged, this, &ElementSelector::leave);
    connect(&document, &Document::selectionChanged, this, &ElementSelector::leave);
    m_views.addSketcher([this](Sketch& sketch) { sketchHovered(sketch); });
    followMode();
}

NodeId ElementSelector::meshUnder(const Pointer& pointer) const {
    const NodeIds under = m_views.picker().nodesAt(pointer.camera, pointer.pixel);
    return under.empty() ? noNode : under.front();
}

CagePicker ElementSelector::pickerAt(const Pointer& pointer, bool waits) {
    NodeIds meshes = m_mode.meshes();
    // The one hovered before stays in reach, since its corners can be pointed at from beside it.
    for (const NodeId mesh : {m_hoveredMesh, meshUnder(pointer)}) {
        if (m_mode.isEditable(mesh) && std::ranges::find(meshes, mesh) == meshes.end()) {
            meshes.push_back(mesh);
        }
    }
    return {m_views.picker(), pointer.camera, m_mode.cagesOf(meshes, waits)};
}

std::optional<ElementHit> ElementSelector::faceAt(const Pointer& pointer, const CagePicker& picker,
                                                  bool isClick) const {
    constexpr std::size_t mostHovered = 5000;
    const auto& selection = m_document.state<FaceSelection>();
    const auto pick = picker.faceAt(pointer.pixel);
    std::optional<FaceHit> hit;
    if (pick) {
        hit = {pick->mesh, selection.kind().facesOf(m_document.level()[pick->mesh]), {pick->id, pick->triangle}};
    } else if (const auto surface = m_views.picker().surface(pointer.ray());
               surface && std::ranges::count(picker.cages(), surface->node, &PlacedCage::mesh) > 0) {
        // What is drawn is not always on the cage: the back of a double-sided face, or the side of a hole.
        hit = selection.faceAt(surface);
    }
    if (!hit) {
        return {};
    }
    ElementHit found{hit->mesh, {hit->faces->mesh()[hit->triangle.face].id}, selection.contains(*hit)};
    if (pointer.control() && pointer.shift()) {
        found.ids = hit->alone();
    } else if (m_settings.options().picksFlatSides) {
        found.ids = hit->patch(isClick ? SIZE_MAX : mostHovered);
    }
    return found;
}

std::optional<ElementHit> ElementSelector::hitAt(const Pointer& pointer, bool waits) {
    const CagePicker picker = pickerAt(pointer, waits);
    if (m_mode.type() == ElementType::Face) {
        return faceAt(pointer, picker, waits);
    }
    const bool isVertex = m_mode.type() == ElementType::Vertex;
    const auto pick =
        isVertex ? picker.vertexAt(pointer.pixel, vertexReachPixels) : picker.edgeAt(pointer.pixel, edgeReachPixels);
    if (!pick) {
        return {};
    }
    const PlacedCage& placed = picker.cageOf(pick->mesh);
    ElementHit hit{pick->mesh, {pick->id}, isAmong(m_document.elements().of(m_mode.kind()), pick->mesh, pick->id)};
    if (isVertex) {
        hit.points = {placed.world * pick->point};
    } else {
        const auto [from, to] = placed.cage->endsOf(pick->id);
        hit.points = {placed.world * from, placed.world * to};
    }
    return hit;
}

void ElementSelector::showHovered(std::optional<ElementHit> hit, NodeId mesh) {
    const bool isSame = hit && m_hovered && hit->mesh == m_hovered->mesh && hit->ids == m_hovered->ids;
    m_hovered = std::move(hit);
    if (!isSame) {
        Overlay marks;
        if (m_hovered && m_hovered->points.empty()) {
            const Placed& placed = m_views.scene()[m_hovered->mesh];
            marks.push_back(
                {marksOn(m_mode.kind().known().of(*placed.node)->faces()->mesh(), m_hovered->ids, hoverColour, 60),
                 placed.world, isDrawnApart(*placed.node) ? OverlayItem::Depth::OnTop : OverlayItem::Depth::Tested});
        }
        m_views.setOverlay("faces hovered", std::move(marks));
    }
    if (std::exchange(m_hoveredMesh, mesh) != mesh) {
        Q_EMIT hoveredMeshChanged();
    }
}

void ElementSelector::sketchHovered(Sketch& sketch) const {
    if (m_hovered && m_hovered->points.size() == 1) {
        sketch.dot(m_hovered->points[0], toColour(hoverColour), 7);
    } else if (m_hovered && m_hovered->points.size() == 2) {
        sketch.line(m_hovered->points[0], m_hovered->points[1], toColour(hoverColour), 4);
    }
}

bool ElementSelector::hover(const Pointer& pointer) {
    const auto hit = hitAt(pointer, false);
    const NodeId mesh = hit ? hit->mesh : meshUnder(pointer);
    showHovered(hit, m_mode.isEditable(mesh) ? mesh : noNode);
    return m_hoveredMesh != noNode;
}

void ElementSelector::leave() {
    showHovered({}, noNode);
}

void ElementSelector::combine(const ElementsByNode& picked, std::optional<Combining> how) {
    ElementsByNode elements = how ? m_document.elements().of(m_mode.kind()) : ElementsByNode();
    for (const auto& [mesh, ids] : picked) {
        elements[mesh] =
            m_mode.kind().combined(m_document.committed()[mesh], elements[mesh], ids, how.value_or(Combining::Add));
    }
    // The meshes that are being edited together stay so until something of another is picked in their place.
    const bool isOfOthers = !picked.empty() && std::ranges::none_of(picked, [&](const auto& of) {
        return m_document.isSelected(of.first);
    });
    // A mesh that is selected without any of its faces would take their material as a whole.
    const bool hasFaces = m_mode.type() == ElementType::Face &&
                          std::ranges::any_of(elements, [](const auto& of) { return !of.second.empty(); });
    m_mode.select(hasFaces || (!how && isOfOthers) ? NodeIds() : m_document.selection(), std::move(elements));
}

void ElementSelector::select(const Pointer& pointer, const ElementHit& hit, std::optional<Combining> how) {
    ElementsByNode picked;
    if (m_mode.type() == ElementType::Vertex && m_document.isSelected(hit.mesh)) {
        // Selected meshes that meet in a corner stay joined there.
        picked = CagePicker(m_views.picker(), pointer.camera, m_mode.cagesOf(m_mode.meshes(), false))
                     .verticesOn(hit.points[0]);
    }
    picked[hit.mesh] = hit.ids;
    combine(picked, how);
}

bool ElementSelector::selectLoop(const Pointer& pointer) {
    const CagePicker picker = pickerAt(pointer, true);
    const auto edge = picker.edgeAt(pointer.pixel, (m_mode.type() == ElementType::Face ? 20 : 2) * edgeReachPixels);
    if (edge) {
        const Topology& topology = picker.cageOf(edge->mesh).cage->topology();
        const MeshSelection loop = m_mode.type() == ElementType::Face
                                       ? faceLoop(topology, edge->id)
                                       : converted(topology, edgeLoop(topology, edge->id), *m_mode.type());
        if (loop.ids.empty()) {
            return false;
        }
        combine({{edge->mesh, loop.ids}}, pointer.shift() ? std::optional(Combining::Add) : std::nullopt);
    }
    return edge.has_value();
}

bool ElementSelector::click(const Pointer& pointer) {
    const bool hasAlt = pointer.modifiers.testFlag(Qt::AltModifier);
    if (((hasAlt || (m_isDoubleClick && !pointer.control())) && selectLoop(pointer)) || hasAlt) {
        return true;
    }
    const bool extends = pointer.shift() || pointer.control();
    if (const auto hit = hitAt(pointer, true)) {
        const Combining how = pointer.control() && hit->isSelected ? Combining::Remove : Combining::Add;
        select(pointer, *hit, extends ? std::optional(how) : std::nullopt);
        return true;
    }
    const NodeId under = meshUnder(pointer);
    const bool hasElements = !m_document.elements().empty();
    if (under == noNode ? !hasElements : !m_mode.isEditable(under)) {
        return false;
    }
    if (under == noNode || m_document.isSelected(under)) {
        combine({}, extends ? std::optional(Combining::Add) : std::nullopt);
    } else {
        m_mode.select(combineSelection(m_document.selection(), {under}, pointer.modifiers),
                      extends ? m_document.elements().of(m_mode.kind()) : ElementsByNode());
    }
    return true;
}

bool ElementSelector::selectRectangle(const Pointer& pointer, const Vec2& from) {
    NodeIds meshes = m_mode.meshes();
    if (meshes.empty()) {
        meshes = m_views.picker().nodesIn(pointer.camera, from, pointer.pixel);
        std::erase_if(meshes, [&](NodeId id) { return !m_mode.isEditable(id); });
    }
    const CagePicker picker(m_views.picker(), pointer.camera, m_mode.cagesOf(meshes, true));
    const Combining how = pointer.control() ? Combining::Toggle : Combining::Add;
    combine(picker.within(*m_mode.type(), from, pointer.pixel),
            pointer.shift() || pointer.control() ? std::optional(how) : std::nullopt);
    return true;
}

bool ElementSelector::selectAll(bool inverts) {
    ElementsByNode all;
    for (const NodeId mesh : m_mode.meshes()) {
        all[mesh] = m_mode.kind().all(m_document.committed()[mesh]);
    }
    combine(all, inverts ? Combining::Toggle : Combining::Add);
    return !all.empty();
}

std::optional<Vec3> ElementSelector::stillVertexAt(const Pointer& pointer) const {
    const CagePicker picker(m_views.picker(), pointer.camera, m_mode.committedCagesOf(m_mode.meshes()));
    ElementsByNode moving;
    const ElementsByNode& selected = m_document.elements().of(m_mode.kind());
    for (const PlacedCage& placed : picker.cages()) {
        if (const auto ids = selected.find(placed.mesh); ids != selected.end()) {
            moving[placed.mesh] =
                converted(placed.cage->topology(), {*m_mode.type(), ids->second}, ElementType::Vertex).ids;
        }
    }
    const auto pick = picker.vertexAt(pointer.pixel, 2 * vertexReachPixels,
                                      [&](NodeId mesh, VertexId vertex) { return !isAmong(moving, mesh, vertex); });
    return pick ? std::optional<Vec3>(picker.cageOf(pick->mesh).world * pick->point) : std::nullopt;
}

} // namespace psy
