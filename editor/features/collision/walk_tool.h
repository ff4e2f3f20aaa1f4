#pragma once

#include "editor/features/collision/raz_tool.h"
#include "editor/features/collision/shown_trees.h"

namespace psy {

/// Walk mode: Raz on the shown trees, with no script, and with the editor's overlays. It follows edits.
class WalkTool : public RazTool {
public:
    explicit WalkTool(Document& document);

    const Walker* walker() const override { return m_walker.get(); }
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    void begin(From from) override;
    CollisionWorld& world() override { return *m_world; }
    bool step(const Walker::Input& input, float seconds) override;
    void showFrame() override;
    void command(const KeyInput& key) override;
    void end() override;

    CollisionWorld currentWorld() const;
    /// The colour and the words for how the figure stands or falls.
    std::pair<Rgba, QString> stateEntry() const;
    void putAtStart();
    void showFigure();

    ShownTrees& m_trees;
    std::unique_ptr<CollisionWorld> m_world;
    std::unique_ptr<Walker> m_walker;
    Affine m_start = Affine::Identity();
    bool m_hasStood = false;
    int m_falls = 0;
    Vec3 m_shownFeet = Vec3::Zero();
    QString m_shownState;
};

} // namespace psy
