#pragma once

#include "editor/features/author/face_selection.h"
#include "editor/tools/manipulator.h"
#include "editor/tools/views.h"

namespace psy {

/// The drawn triangle that a hit names, in its mesh's own space. Nothing on the grid or on bare collision.
std::optional<Triangle> triangleAt(const Level& level, const SurfaceHit& hit);

/// Picks faces by clicking or sweeping over them, and moves or extrudes them by arrows.
class FaceTool : public Manipulator {
public:
    /// The handle after the three axes.
    static constexpr int alongNormal = 3;

    explicit FaceTool(const ToolContext& context);

    std::vector<Handle> handles(const Camera& camera) const override;
    void deactivate() override;
    bool hover(const Pointer& pointer) override;
    void leave() override;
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
    struct Patch {
        NodeId mesh = noNode;
        FaceSet faces;
    };

    /// With Ctrl and Shift, only the triangle under the pointer.
    Patch patchAt(const Pointer& pointer, std::size_t mostInPlane = SIZE_MAX) const;
    void showHovered(Patch patch);

    void sweep(const Pointer& pointer);

    Views& m_views;
    FaceSelection& m_selection;
    /// Ends the connections to the document.
    QObject m_listener;
    Patch m_hovered;

    /// While the button is down away from the arrows: whether it adds faces or takes them away.
    std::optional<bool> m_sweepAdds;
};

} // namespace psy
