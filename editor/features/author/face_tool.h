#pragma once

#include "editor/features/author/face_selection.h"
#include "editor/tools/manipulator.h"
#include "editor/tools/views.h"

namespace psy {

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
    /// Nothing on a mesh whose faces cannot be edited.
    std::optional<FaceHit> faceAt(const Pointer& pointer) const;
    void showHovered(NodeId mesh = noNode, FaceIds faces = {});
    void sweep(const Pointer& pointer);

    Views& m_views;
    FaceSelection& m_selection;
    /// Ends the connections to the document.
    QObject m_listener;
    NodeId m_hoveredMesh = noNode;
    FaceIds m_hoveredFaces;

    /// While the button is down away from the arrows: whether it adds faces or takes them away.
    std::optional<bool> m_sweepAdds;
};

} // namespace psy
