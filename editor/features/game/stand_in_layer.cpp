#include "editor/features/game/stand_in_layer.h"

#include "core/author/entity_classes.h"
#include "editor/features/game/stand_ins.h"

#include <numeric>

namespace psy {

StandInLayer::StandInLayer(Views& views) : m_views(views) {
    connect(&views, &Views::nodesChanged, this, &StandInLayer::update);
    connect(&views.document(), &Document::selectionChanged, this, &StandInLayer::followSelection);
}

void StandInLayer::show(bool isOn, QSet<NodeId> modelled) {
    const QSet<NodeId> differing = (modelled - m_modelled) + (m_modelled - modelled);
    NodeIds changed(differing.begin(), differing.end());
    if (std::exchange(m_isOn, isOn) != isOn) {
        changed.resize(m_views.scene().nodes().size());
        std::iota(changed.begin(), changed.end(), NodeId{});
    }
    m_modelled = std::move(modelled);
    update(changed);
}

const EntityClass* StandInLayer::bodyOf(NodeId id) const {
    const PlacedScene& scene = m_views.scene();
    if (!m_isOn || id >= scene.nodes().size() || !scene[id].shown) {
        return nullptr;
    }
    const Node& node = *scene[id].node;
    const EntityClass* known = classOf(node);
    if (!known || known->shape == EntityClass::Shape::None || node.linkedMesh != noNode ||
        node.as<plb::Entity>()->data != plb::noIndex) {
        return nullptr;
    }
    // The class's size says nothing of a model that the designer chose.
    return m_modelled.contains(id) && known->model.isEmpty() ? nullptr : known;
}

void StandInLayer::update(const NodeIds& ids) {
    QSet<NodeId> stale;
    for (const NodeId id : ids) {
        if (const EntityClass* known = bodyOf(id)) {
            m_bodies.insert(id, known->bounds());
        } else if (!m_bodies.contains(id) || !m_bodies.remove(id)) {
            continue;
        }
        stale.insert(id - id % batchSize);
    }
    if (stale.isEmpty()) {
        return;
    }
    for (const NodeId first : stale) {
        if (OverlayItem batch = makeBatch(first); batch.bounds.isEmpty()) {
            m_batches.remove(first);
        } else {
            m_batches.insert(first, batch);
        }
    }
    m_views.picker().setBodies(m_bodies);
    m_views.setOverlay("entityStandIns", {m_batches.cbegin(), m_batches.cend()});
}

void StandInLayer::followSelection() {
    NodeIds changed = std::exchange(m_selected, m_views.document().shownSelection().nodes);
    changed.insert(changed.end(), m_selected.begin(), m_selected.end());
    update(changed);
}

OverlayItem StandInLayer::makeBatch(NodeId first) {
    OverlayMesh batch;
    Box3 bounds;
    for (NodeId id = first; id < first + batchSize; ++id) {
        const EntityClass* known = bodyOf(id);
        if (!known) {
            continue;
        }
        const Affine& world = m_views.scene()[id].world;
        bounds.extend(transformedBox(world, known->bounds()));
        if (m_views.document().isSelected(id)) {
            batch.addBoxEdges(known->bounds(), selectionColour, world);
        }
        if (m_modelled.contains(id)) {
            continue;
        }
        if (!m_shapes.contains(known)) {
            m_shapes.insert(known, standInMesh(*known));
        }
        for (const auto part : {&OverlayMesh::triangles, &OverlayMesh::lines}) {
            for (const OverlayMesh::Vertex& vertex : m_shapes[known].*part) {
                (batch.*part).push_back({world * vertex.position, vertex.colour});
            }
        }
    }
    return {.mesh = std::move(batch),
            .depth = OverlayItem::Depth::Solid,
            .shaded = true,
            .hideBackFaces = true,
            .bounds = bounds};
}

} // namespace psy
