#pragma once

#include "editor/tools/handles.h"
#include "editor/tools/selection_frame.h"

namespace psy {

/// One drag of a handle. Each step is worked out afresh from the state at the press.
class Gesture {
public:
    struct Step {
        /// Null if the step changes nothing.
        EditFunction apply;
        QString readout;
    };

    virtual ~Gesture() = default;
    /// The name of its undo step.
    virtual QString label() const = 0;
    /// `typed` is a number that the user has typed instead of dragging. Nothing keeps the step before.
    /// It throws an Error to refuse the number.
    virtual std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) = 0;
    virtual void sketch(Sketch& sketch) const = 0;
    virtual QString hint() const = 0;
    virtual Document::Repeatable repeatable() const { return Document::Repeatable::Yes; }
};

/// A tool of handles: hovering, the preview and read-out of a drag, typed numbers, cancelling, and one undo step.
class Manipulator : public Tool {
public:
    explicit Manipulator(const ToolContext& context) : m_context(context) {}

    /// Where they lie in a view now. Empty if there is nothing to manipulate.
    virtual std::vector<Handle> handles(const Camera& camera) const = 0;

    void deactivate() override { m_knownFrame.reset(); }
    bool hover(const Pointer& pointer) override;
    void leave() override { m_hovered.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;
    bool wasOnlyClicked() const override { return m_onlyClicked; }

protected:
    virtual std::unique_ptr<Gesture> begin(int handle, const Pointer& press) const = 0;
    virtual QString idleHint() const = 0;

    /// For a gesture that begins anywhere but on a handle.
    void startDrag(std::unique_ptr<Gesture> gesture, const Pointer& press) {
        m_drag = {std::move(gesture), press, press};
    }

    const ToolContext& context() const { return m_context; }
    std::optional<int> hovered() const { return m_hovered; }
    bool isDragging() const { return m_drag.has_value(); }
    /// Whether the pointer has left the place of the press.
    bool hasDragged() const { return m_drag && m_drag->started; }
    /// Of the selection as it is shown now.
    const std::optional<SelectionFrame>& frame() const;

private:
    struct Drag {
        std::unique_ptr<Gesture> gesture;
        Pointer press, pointer;
        bool started = false;
        QString typed;
        Gesture::Step step;
        std::optional<QString> refusal;
    };
    struct KnownFrame {
        Level level;
        Selection selection;
        std::pair<bool, bool> options;
        std::optional<SelectionFrame> frame;
    };

    void update();
    void finish();

    ToolContext m_context;
    std::optional<int> m_hovered;
    std::optional<Drag> m_drag;
    bool m_onlyClicked = false;
    mutable std::optional<KnownFrame> m_knownFrame;
};

} // namespace psy
