#pragma once

#include "editor/features/elements/element_selector.h"
#include "editor/tools/manipulator.h"

namespace psy {

/// The tool of one operation, which gives way to the tool before it when that is made or cancelled. Its id starts
/// with "elements.".
class OperationTool : public Manipulator {
public:
    explicit OperationTool(const ToolContext& context);

    /// Changes its count, if it has one, by steps of the wheel or the arrow keys.
    virtual bool count(int /*steps*/) { return false; }

    std::vector<Handle> handles(const Camera& /*camera*/) const override { return {}; }
    void deactivate() override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wasOnlyClicked() const override { return false; }
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;

protected:
    std::unique_ptr<Gesture> begin(int /*handle*/, const Pointer& /*press*/) const override { return {}; }
    /// Forgets what it has been shown or given.
    virtual void reset() = 0;
    /// After an operation that was not cancelled.
    virtual void made() {}
    void end();
    /// Cancels the drag, and stays the current tool.
    void dropDrag() { Manipulator::cancel(); }

    Document& document() const { return context().document; }
    ElementSettings& settings() const { return document().state<ElementSettings>(); }
    ElementSelector& selector() const { return document().state<ElementSelector>(); }

private:
    /// Ends the connections to the document.
    QObject m_listener;
};

} // namespace psy
