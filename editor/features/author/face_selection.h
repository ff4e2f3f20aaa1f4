#pragma once

#include "core/author/face_set.h"
#include "editor/document/document.h"

namespace psy {

/// Some faces of the one selected mesh. They follow undo and redo, and are let go when the selection changes.
class FaceSelection : public QObject {
    Q_OBJECT

public:
    explicit FaceSelection(Document& document);

    NodeId mesh() const { return m_state.mesh; }
    const FaceSet& faces() const { return *m_state.faces; }
    bool empty() const { return faces().empty(); }

    /// Selects the mesh too.
    void set(NodeId mesh, FaceSet faces);
    void clear();

    /// Each is one undo step.
    void extrude(float distance);
    void remove();
    void detach();

Q_SIGNALS:
    void changed();

private:
    struct State {
        NodeId mesh = noNode;
        Shared<FaceSet> faces;
    };

    void followLevel();

    Document& m_document;
    State m_state;
    QHash<quint64, State> m_byStep;
};

/// The way that faces look in the world.
Vec3 worldNormalOf(const FaceSet& faces, const Affine& world);

} // namespace psy
