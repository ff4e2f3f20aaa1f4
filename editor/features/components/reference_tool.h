#pragma once

#include "editor/tools/views.h"

namespace psy {

/// Hands on the next objects that are clicked or dragged round in the view, or selected in the hierarchy. The node that
/// asked stays selected, and the tool before this one is then back.
class ReferenceTool : public Tool {
public:
    struct Request {
        NodeId owner = noNode;
        /// For the status bar, and beside the pointer while nothing under it suits.
        QString hint, prompt;
        /// The node that picking one stands for, or `noNode` if it does not suit.
        std::function<NodeId(const Level&, NodeId)> meant;
        /// Gets one node or more, as they were picked, once the click is over.
        std::function<void(const NodeIds& picked, Qt::KeyboardModifiers)> take;
    };

    static void start(Document& document, Request request);

    explicit ReferenceTool(const ToolContext& context) : m_document(context.document) {}

    void activate() override;
    void deactivate() override { m_listener.reset(); }
    bool hover(const Pointer& pointer) override;
    void leave() override { m_aim.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { views().selectTool().drag(pointer); }
    void release(const Pointer& pointer) override;
    void cancel() override { views().selectTool().cancel(); }
    bool wantsKey(const KeyInput& key) const override { return key.key == Qt::Key_Escape; }
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override { return m_request.hint; }

private:
    struct Aim {
        Vec2 pixel;
        NodeId meant;
    };

    Views& views() const { return m_document.state<Views>(); }
    NodeId nodeAt(const Pointer& pointer) const;
    void finish(const NodeIds& picked, Qt::KeyboardModifiers modifiers);

    Document& m_document;
    Request m_request;
    /// Of the node that asked, which stay selected too.
    Elements m_elements;
    std::optional<Aim> m_aim;
    Vec2 m_pressed = Vec2::Zero();
    /// Its connections last while this is the current tool.
    std::optional<QObject> m_listener;
};

} // namespace psy
