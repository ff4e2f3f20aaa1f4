#pragma once

#include "core/author/texturing/face_textures.h"
#include "editor/features/author/face_selection.h"
#include "editor/tools/manipulator.h"

namespace psy {

/// Picks faces, and drags, turns and scales their textures. A click on an edge aligns them to it, and one with Ctrl on
/// another face carries them over.
class TextureTool : public Manipulator {
public:
    /// The handles. `shift` is the face itself, wherever it is pressed.
    enum : int { scaleWidth, scaleHeight, scaleBoth, turn, shift };

    explicit TextureTool(const ToolContext& context);

    std::vector<Handle> handles(const Camera& camera) const override;
    void activate() override;
    void deactivate() override;
    bool hover(const Pointer& pointer) override;
    void leave() override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wasOnlyClicked() const override { return false; }
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;

protected:
    std::unique_ptr<Gesture> begin(int handle, const Pointer& press) const override;
    QString idleHint() const override;

private:
    /// Of the selected faces, as they are committed.
    struct Anchor {
        /// On their largest side, at its middle.
        LaidTexture laid;
        std::vector<Segment> outline;
    };
    struct Grab {
        Vec2 pixel;
        LaidTexture laid;
    };

    const std::optional<Anchor>& anchor() const;
    /// Along the image's right for 0, its top for 1, and between them for 2.
    Vec3 armDirection(int handle) const;
    FaceTextures texturesOf(const LookTarget& target) const;
    std::optional<FaceHit> faceAt(const Pointer& pointer) const;
    std::optional<Segment> edgeAt(const Pointer& pointer) const;
    void carryOnto(const FaceHit& hit);
    void grab(const FaceHit& hit, const Pointer& pointer);

    FaceSelection& m_selection;
    /// Ends the connections to the document.
    QObject m_listener;
    mutable std::optional<std::optional<Anchor>> m_anchor;
    std::optional<Segment> m_hoveredEdge;
    /// Only while a press on a face is being made into a drag.
    std::optional<Grab> m_grab;
};

} // namespace psy
