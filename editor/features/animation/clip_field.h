#pragma once

#include "editor/document/document.h"
#include "editor/shell/choice_box.h"

namespace psy {

/// A field for a clip's path, which lists the clips that fit a node. Any other path can be typed. Use `setValue` and
/// `chosen`. The document must outlive it.
class ClipField : public ChoiceBox {
public:
    explicit ClipField(Document& document, QWidget* parent = nullptr);

    /// A mesh or an entity, or noNode for Raz. For one that shows no rig, all the level's own clips are listed.
    void setNode(NodeId id);

private:
    QStringList paths();

    Document& m_document;
    NodeId m_node = noNode;
};

} // namespace psy
