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

    /// The same shape twice: to be drawn in a batch, and to be outlined and picked.
    struct Shape {
        OverlayMesh drawn;
        Shared<plb::Fragment> faces;
    };

    /// Null for a node that has no stand-in.
    const Shape* shapeOf(NodeId id);
    void update(const NodeIds& ids);
    OverlayItem makeBatch(NodeId first);

    Views& m_views;
    bool m_isOn = false;
    QSet<NodeId> m_modelled;
    QHash<NodeId, Shared<plb::Fragment>> m_standIns;
    std::map<const EntityClass*, Shape> m_shapes;
    /// By their first id.
    QMap<NodeId, OverlayItem> m_batches;
};

} // namespace psy
