#pragma once

#include "editor/shell/file_controller.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

/// The real window, shown and active, with a pointer and keys to drive it. Pixels are the viewport's.
class Driver {
public:
    explicit Driver(const Level& level = {}, std::optional<Game> game = {});

    Workspace& workspace() { return m_workspace; }
    Document& document() { return m_workspace.document(); }
    const Level& level() { return document().level(); }
    Views& views() { return m_workspace.views(); }

    /// Runs a command by its id. Throws if there is none, or it is disabled.
    void trigger(const QString& id);
    /// Ends camera animations, and handles waiting events.
    void settle();
    Vec2 pixelOf(const Vec3& point);

    void hover(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {});
    void press(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {});
    void drag(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// Goes to the widget that has the focus, through the shortcuts.
    void key(int key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Drops something on the viewport, or on the window if the viewport does not take it.
    void drop(const QMimeData& data, const Vec2& pixel);
    /// Clicks the button with this text in the next message box that opens.
    void answerNextQuestion(const QString& buttonText);

    QColor colourAt(const Vec3& point);
    /// Throws if there is none.
    template <class Widget>
    Widget& widget(const QString& name = {}) {
        auto* found = m_workspace.findChild<Widget*>(name);
        return found ? *found : throw std::runtime_error("no widget is named " + name.toStdString());
    }

private:
    void sendMouse(QEvent::Type type, const Vec2& pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    Workspace m_workspace;
    Qt::MouseButtons m_buttons;
};

} // namespace psy::test
