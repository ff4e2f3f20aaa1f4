#pragma once

#include "editor/features/author/face_selection.h"
#include "editor/features/elements/element_selector.h"
#include "editor/tools/manipulator.h"

namespace psy {

/// Picks faces by clicking or sweeping over them, and moves or extrudes them by arrows.
class FaceTool : public Manipulator {
public:
    /// The handle after the three axes.
    static constexpr int alongNormal = 3;

    explicit FaceTool(const ToolContext& context);

    std::vector<Handle> handles(const Camera& camera) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wasOnlyClicked() const override { return false; }
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;

protected:
    std::unique_ptr<Gesture> begin(int handle, const Pointer& press) const override;
    QString idleHint() const override;

private:
    /// While the button is down away from the arrows.
    struct Sweep {
        NodeId mesh;
        Combining how;
    };

    ElementSelector& selector() const { return context().document.state<ElementSelector>(); }

    FaceSelection& m_selection;
    std::optional<Sweep> m_sweep;
};

} // namespace psy
