#pragma once

#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "editor/tools/sketch.h"

namespace psy {

struct Pointer {
    Camera camera;
    Vec2 pixel;
    Qt::KeyboardModifiers modifiers;

    Ray ray() const { return camera.ray(pixel); }
    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// The keys at the places of W, S, A, D, E and Q on a US keyboard, whatever the layout.
enum class Steer { None, Forward, Back, Left, Right, Up, Down };

struct KeyInput {
    /// A Qt::Key.
    int key = 0;
    QString text;
    Qt::KeyboardModifiers modifiers;
    Steer steer = Steer::None;
};

inline bool isPartOfNumber(const KeyInput& key) {
    return key.text.size() == 1 && QStringView(u"-+*/().,0123456789").contains(key.text[0]);
}

/// Adds a key to an amount that is typed during a gesture. Returns false if it is none of a number's, nor Backspace.
inline bool typeInto(QString& typed, const KeyInput& key) {
    if (key.key == Qt::Key_Backspace) {
        typed.chop(1);
        return true;
    }
    typed += isPartOfNumber(key) ? key.text : QString();
    return isPartOfNumber(key);
}

/// What the toolbar sets for all tools.
struct ToolOptions {
    /// Steps are those of the grid, counted from where the thing is.
    enum class SnapTo { Grid, Steps, Surface, Vertex };

    bool localAxes = false;
    bool pivotAtOrigin = false;
    bool snap = true;
    SnapTo snapTo = SnapTo::Grid;
    float gridStep = 50;
    float angleStepDegrees = 15;

    /// Ctrl turns snapping round for as long as it is held.
    bool snaps(const Pointer& pointer) const { return snap != pointer.control(); }
};

struct ToolContext {
    Document& document;
    const Picker& picker;
    const ToolOptions& options;
};

inline float roundedTo(float value, float step) {
    return step > 0 ? std::round(value / step) * step : value;
}

/// What the left button does in a view. A tool has no widgets in it, so it is tested with plain values.
/// The view sketches it again after each call.
class Tool {
public:
    virtual ~Tool() = default;

    /// When it becomes the current tool, and when another does.
    virtual void activate() {}
    virtual void deactivate() {}

    /// The pointer moved with no button down. Return true if a press here would be this tool's.
    virtual bool hover(const Pointer& /*pointer*/) { return false; }
    /// The pointer left the views.
    virtual void leave() {}
    /// Return true to get the drag. Otherwise the press selects objects, as in any tool.
    virtual bool press(const Pointer& /*pointer*/) { return false; }
    /// Also when a modifier changes.
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Comes instead of `release` on Escape, Ctrl+Z, the right button or lost focus.
    virtual void cancel() {}
    /// Whether a gesture goes on although the button is up, so that lost focus should `cancel` it.
    virtual bool isMidGesture() const { return false; }
    /// Asked after `release`: true passes the press on as a click that selects.
    virtual bool wasOnlyClicked() const { return false; }

    /// Whether a key is this tool's now, ahead of any shortcut. During its drag every key is.
    virtual bool wantsKey(const KeyInput& /*key*/) const { return false; }
    /// Return true if the key has ended the drag, such as Enter after a typed number.
    virtual bool keyPressed(const KeyInput& /*key*/) { return false; }
    /// Also when focus is lost, for each key that is down.
    virtual void keyReleased(const KeyInput& /*key*/) {}

    /// A tool that steers the camera itself gets the drags of every button here, in pixels, and the view does not
    /// navigate, select or draw its own furniture.
    virtual bool steersCamera() const { return false; }
    virtual void look(const Vec2& /*movement*/) {}

    virtual void sketch(Sketch& /*sketch*/) const {}
    /// What the mouse and modifiers do now, for the status bar.
    virtual QString hint() const = 0;
};

} // namespace psy
