#pragma once

#include "editor/tools/views.h"

namespace psy {

struct EntityClass;

/// Draws a stand-in for each entity that shows nothing else, and lets it be clicked. Entities share meshes in batches,
/// so thousands take few draws, and an edit makes only its own batches again.
class StandInLayer : public QObject {
public:
    explicit StandInLayer(Views& views);

    /// `modelled` are the entities whose model is drawn.
    void show(bool isOn, QSet<NodeId> modelled);

private:
    static constexpr NodeId batchSize = 64;

    /// Null for a node that cannot be clicked by its class's box.
    const EntityClass* bodyOf(NodeId id) const;
    void update(const NodeIds& ids);
    void followSelection();
    OverlayItem makeBatch(NodeId first);

    Views& m_views;
    bool m_isOn = false;
    QSet<NodeId> m_modelled;
    QHash<NodeId, Box3> m_bodies;
    NodeIds m_selected;
    QHash<const EntityClass*, OverlayMesh> m_shapes;
    /// By their first id.
    QMap<NodeId, OverlayItem> m_batches;
};

} // namespace psy
