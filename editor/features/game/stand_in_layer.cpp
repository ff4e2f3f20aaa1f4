#include "editor/features/game/stand_in_layer.h"

#include "core/author/entity_classes.h"
#include "core/geometry/geometry.h"
#include "editor/features/game/stand_ins.h"

#include <numeric>

namespace psy {
namespace {

/// A shape of lines alone is picked by its box.
Shared<plb::Fragment> standInFaces(OverlayMesh shape, const Box3& bounds) {
    if (shape.triangles.empty()) {
        shape.addBoxFaces(bounds, {});
    }
    Geometry faces;
    for (const OverlayMesh::Vertex& vertex : shape.triangles) {
        faces.indices.push_back(static_cast<u32>(faces.positions.size()));
        faces.positions.push_back(vertex.position);
    }
    return packFragments(faces, {}).front();
}

} // namespace

StandInLayer::StandInLayer(Views& views) : m_views(views) {
    connect(&views, &Views::nodesChanged, this, &StandInLayer::update);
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

const StandInLayer::Shape* StandInLayer::shapeOf(NodeId id) {
    const PlacedScene& scene = m_views.scene();
    if (!m_isOn || id >= scene.nodes().size() || !scene[id].shown || m_modelled.contains(id)) {
        return nullptr;
    }
    const Node& node = *scene[id].node;
    const EntityClass* known = classOf(node);
    if (!known || known->shape == EntityClass::Shape::None || node.linkedMesh != noNode ||
        node.as<plb::Entity>()->data != plb::noIndex) {
        return nullptr;
    }
    if (!m_shapes.contains(known)) {
        const OverlayMesh drawn = standInMesh(*known);
        m_shapes.emplace(known, Shape{drawn, standInFaces(drawn, known->bounds())});
    }
    return &m_shapes.at(known);
}

void StandInLayer::update(const NodeIds& ids) {
    QSet<NodeId> stale;
    for (const NodeId id : ids) {
        if (const Shape* shape = shapeOf(id)) {
            m_standIns.insert(id, shape->faces);
        } else if (!m_standIns.contains(id) || !m_standIns.remove(id)) {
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
    m_views.setStandIns(m_standIns);
    m_views.setOverlay(ViewContent::standInsOverlay, {m_batches.cbegin(), m_batches.cend()});
}

OverlayItem StandInLayer::makeBatch(NodeId first) {
    OverlayMesh batch;
    Box3 bounds;
    for (NodeId id = first; id < first + batchSize; ++id) {
        const Shape* shape = shapeOf(id);
        if (!shape) {
            continue;
        }
        const Affine& world = m_views.scene()[id].world;
        bounds.extend(transformedBox(world, shape->faces->bounds));
        for (const auto part : {&OverlayMesh::triangles, &OverlayMesh::lines}) {
            for (const OverlayMesh::Vertex& vertex : shape->drawn.*part) {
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
