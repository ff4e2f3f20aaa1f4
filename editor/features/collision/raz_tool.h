#pragma once

#include "editor/features/collision/trail.h"

namespace psy {

/// Stands at the origin and faces +Z, inside rings as wide as his collision.
Shared<OverlayMesh> razFigure();

/// What walking and the playtest share: the keys that steer Raz, the game's camera behind him, his figure and his
/// trail, all on the document's clock. Each is a state of the document, and ends when its tab is left.
class RazTool : public QObject, public Tool {
public:
    enum class From { Start, Pointer };

    /// Begins, unless Raz is being steered already, which it ends instead.
    void toggle(From from);
    bool isRunning() const { return m_ticks != nullptr; }
    /// Null unless it is running.
    virtual const Walker* walker() const = 0;
    /// The clock calls this.
    void advance(float seconds);

    void activate() override;
    void deactivate() override;
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void keyReleased(const KeyInput& key) override;
    bool steersCamera() const override { return true; }
    void look(const Vec2& movement) override;

protected:
    explicit RazTool(Document& document);

    /// Calls `takeOver`, now or later, unless it fails.
    virtual void begin(From from) = 0;
    virtual CollisionWorld& world() = 0;
    /// Moves the walker, for a thirtieth of a second at most. Returns false to drop the rest of the frame.
    virtual bool step(const Walker::Input& input, float seconds) = 0;
    /// After the steps of a frame.
    virtual void showFrame() = 0;
    /// For a key that has just gone down, other than Escape.
    virtual void command(const KeyInput& key) = 0;
    /// Puts the camera where a script has it. False while it is the player's.
    virtual bool lookThroughScript(Camera& /*camera*/) const { return false; }
    /// Drops the walker and all that was shown for it.
    virtual void end() = 0;

    static bool isRestartKey(const KeyInput& key) { return key.key == Qt::Key_R && key.steer == Steer::None; }
    /// Raz's feet, facing along +Z of this. Without a start it uses the pointer, and without that the middle of the
    /// view.
    Affine findStart(From from) const;
    /// Becomes the current tool, once there is a walker.
    void takeOver();
    /// When Raz has been put somewhere: the camera jumps behind him, and the trail breaks.
    void catchUp();
    /// Raz, and a ring on the floor under him.
    Overlay figure();
    const Camera& chaseCamera() const { return m_camera; }

    Views& m_views;
    Trail& m_trail;

private:
    Walker::Input input() const;
    void followWithCamera(float seconds);

    /// Listens to the clock for as long as it lives.
    std::unique_ptr<QObject> m_ticks;
    Camera m_editingCamera, m_camera;
    std::vector<KeyInput> m_held;
    /// A press that is over before the next step still counts.
    bool m_jumpWasPressed = false;
    bool m_wasScripted = false;
    Shared<OverlayMesh> m_figure;
};

/// The first player start among the nodes, or null.
const Node* firstPlayerStart(const Level& level, const NodeIds& ids);

} // namespace psy
