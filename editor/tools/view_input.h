#pragma once

#include "editor/tools/view_manipulator.h"
#include "editor/tools/views.h"

namespace psy {

/// Gives each press, move, turn of the wheel and key in the views to navigation, the current tool or selection.
/// Positions are the widget's logical pixels.
class ViewInput : public QObject {
    Q_OBJECT

public:
    explicit ViewInput(Document& document);

    /// For handles that show beside those of the current tool. It is offered the pointer first, and must last as long
    /// as input comes.
    void addSideTool(Tool& tool) { m_sideTools.push_back(&tool); }

    void press(Qt::MouseButton button, const Vec2& position, Qt::KeyboardModifiers modifiers);
    void move(const Vec2& position, Qt::KeyboardModifiers modifiers);
    void release(Qt::MouseButton button, const Vec2& position, Qt::KeyboardModifiers modifiers);
    void wheel(float steps, const Vec2& position);
    void leave();
    /// Ends any gesture without its effect, and lets go of every key.
    void interrupt();

    /// Whether a key is for the view now, ahead of any shortcut.
    bool wantsKey(const KeyInput& key) const;
    void keyPressed(const KeyInput& key);
    void keyReleased(const KeyInput& key);

    /// Moves what is animated or flying. Returns whether anything still is.
    bool advance(float seconds);

    /// The button whose drag is under way.
    Qt::MouseButton heldButton() const { return m_button; }
    /// Makes the view that is under a position the active one, and gives the pointer in it.
    Pointer pointAt(const Vec2& position, Qt::KeyboardModifiers modifiers);
    const std::optional<ViewManipulatorPart>& hoveredCorner() const { return m_corner; }
    QString hint() const;

Q_SIGNALS:
    void menuRequested();
    /// `advance` has work to do.
    void motionStarted();

private:
    enum class Mode { None, Tool, Orbit, Pan, Fly, Corner, Steer };

    Pointer inActiveView(const Vec2& position, Qt::KeyboardModifiers modifiers);
    /// What is under the pointer, else the point at the pivot's depth.
    Vec3 anchorAt(const Pointer& pointer) const;
    void hover(const Pointer& pointer);
    void leaveSideTools();
    void navigate(const Vec2& movement);
    void cancelDrag();

    Views& m_views;
    const Tasks& m_tasks;
    Mode m_mode = Mode::None;
    Qt::MouseButton m_button = Qt::NoButton;
    std::vector<Tool*> m_sideTools;
    Tool* m_hoveredSideTool = nullptr;
    Tool* m_dragTool = nullptr;
    Vec2 m_pressPosition = Vec2::Zero();
    Vec2 m_position = Vec2::Zero();
    Qt::KeyboardModifiers m_modifiers;
    bool m_moved = false;
    Vec3 m_anchor = Vec3::Zero();
    std::optional<ViewManipulatorPart> m_corner;
    std::vector<KeyInput> m_heldKeys;
    float m_flySpeed = 1200;
};

} // namespace psy
