#pragma once

#include "editor/features/components/component_field.h"
#include "editor/tools/views.h"

namespace psy {

/// Makes the next objects that are selected, in the view or the hierarchy, targets of a reference. Then the node that
/// has the reference is selected again, and the tool before this one is back.
class ReferenceTool : public Tool {
public:
    static void start(Document& document, NodeId owner, const ComponentField& field);

    explicit ReferenceTool(const ToolContext& context) : m_document(context.document) {}

    void activate() override;
    void deactivate() override { m_listener.reset(); }
    bool wantsKey(const KeyInput& key) const override { return key.key == Qt::Key_Escape; }
    bool keyPressed(const KeyInput& key) override;
    QString hint() const override;

private:
    void takeSelection();

    Document& m_document;
    NodeId m_owner = noNode;
    ComponentField m_field;
    /// Its connections last while this is the current tool.
    std::optional<QObject> m_listener;
};

} // namespace psy
