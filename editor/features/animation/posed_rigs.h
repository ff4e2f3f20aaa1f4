#pragma once

#include "editor/document/document.h"
#include "render/rigged_model.h"

namespace psy {

/// The one way to show rigs in a pose: the views, picking, outlines and the skeleton overlay follow it. A pose is only
/// looked at. It is no edit, and is not saved. This is a state of the document.
class PosedRigs : public QObject {
    Q_OBJECT

public:
    explicit PosedRigs(Document& document);

    /// Replaces all that one feature shows, by mesh or entity. With none, its rigs rest again. Of two features that
    /// pose one rig, the one that called last is seen. ClipLibrary has the clips.
    void show(const QString& feature, QHash<NodeId, RigPlay> plays);

    /// What clips would move for a mesh or an entity. Null if there is nothing, or while an entity's model is being
    /// read.
    std::shared_ptr<const RiggedModel> modelOf(NodeId id);

    /// The weight of a mesh's blend shape while no clip moves it.
    float restingWeight(NodeId mesh, const QString& shape) const { return m_resting.value(mesh).value(shape); }
    void setRestingWeight(NodeId mesh, const QString& shape, float weight);

Q_SIGNALS:
    /// Entities' models have been read, so `modelOf` may know more.
    void modelsChanged();

private:
    void update();

    Document& m_document;
    /// The latest last.
    std::vector<std::pair<QString, QHash<NodeId, RigPlay>>> m_shown;
    QHash<NodeId, BlendWeights> m_resting;
    QHash<NodeId, std::shared_ptr<const RiggedModel>> m_models;
    bool m_isPosing = false;
};

} // namespace psy
