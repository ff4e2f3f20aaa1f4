#pragma once

#include "editor/features/cutscenes/scene_gestures.h"
#include "editor/tools/views.h"

namespace psy {

/// The open cutscene's paths, keys and camera in the views. It is a state of the document, and works beside the tools
/// that select and transform. Pressing a key also selects it, so that those tools then act on that.
class SceneHandles : public Manipulator {
public:
    explicit SceneHandles(Document& document);

    /// A handle's id is its place among `grips`.
    std::vector<Handle> handles(const Camera& camera) const override { return gather(camera).handles; }
    std::vector<SceneGrip> grips(const Camera& camera) const { return gather(camera).grips; }

    bool hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wasOnlyClicked() const override { return false; }
    void sketch(Sketch& sketch) const override;

protected:
    std::unique_ptr<Gesture> begin(int handle, const Pointer& press) const override;
    QString idleHint() const override { return m_grip ? gripHint(*m_grip) : QString(); }

private:
    struct Found {
        std::vector<BlockFigure> figures;
        std::vector<Handle> handles;
        std::vector<SceneGrip> grips;
    };

    bool isShown() const;
    Found gather(const Camera& camera) const;
    void sketchMoment(Sketch& sketch) const;

    Views& m_views;
    OpenCutscene& m_open;
    /// What was last under the pointer.
    std::optional<SceneGrip> m_grip;
    /// A path runs through its dots, which matter more.
    bool m_offersPaths = true;
};

} // namespace psy
