#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/tools/views.h"

#include <QElapsedTimer>
#include <QTimer>

namespace psy {

/// Stands at the origin and faces +Z, inside rings as wide as his collision.
OverlayMesh razFigure();

/// Walk mode: steers a Walker with the keys, follows it with the game's camera, and leaves a trail.
class WalkTool : public QObject, public Tool {
public:
    enum class From { Start, Pointer };

    explicit WalkTool(Document& document);

    /// Becomes the current tool. Without a start it uses the pointer, and without that the middle of the view.
    void begin(From from);
    /// Its own timer calls this.
    void advance(float seconds);
    /// Null outside walk mode.
    const Walker* walker() const { return m_walker.get(); }
    bool hasTrail() const { return !m_trail.lines.empty(); }
    void clearTrail();

    void activate() override;
    void deactivate() override;
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void keyReleased(const KeyInput& key) override;
    bool steersCamera() const override { return true; }
    void look(const Vec2& movement) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    CollisionWorld currentWorld() const;
    /// The colour and the words for how the figure stands or falls.
    std::pair<Rgba, QString> stateEntry() const;
    void findStart(From from);
    void restart();
    Walker::Input input() const;
    void extendTrail();
    void showFigure();
    void followWithCamera(float seconds);

    Views& m_views;
    CollisionState& m_state;
    std::unique_ptr<CollisionWorld> m_world;
    std::unique_ptr<Walker> m_walker;
    Vec3 m_start = Vec3::Zero(), m_startHeading = Vec3::UnitZ();
    Camera m_editingCamera, m_camera;
    std::vector<KeyInput> m_held;
    /// A press that is over before the next step still counts.
    bool m_jumpWasPressed = false;
    bool m_hasStood = false;
    int m_falls = 0;
    Shared<OverlayMesh> m_figure;
    OverlayMesh m_trail;
    Vec3 m_trailEnd = Vec3::Zero();
    /// Where in the trail's lines the figure last left the ground.
    std::size_t m_airborneFrom = 0;
    QTimer m_timer;
    QElapsedTimer m_sinceStep;
};

} // namespace psy
