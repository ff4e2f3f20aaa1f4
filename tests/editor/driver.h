#pragma once

#include "editor/shell/file_controller.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

/// The real window, shown and active, with a pointer and keys to drive it. Pixels are the viewport's. All long work
/// is over when its call returns, unless a test shortens Tasks::moment.
class Driver {
public:
    explicit Driver(const Level& level = {}, std::optional<Game> game = {});

    Workspace& workspace() { return m_workspace; }
    Document& document() { return m_workspace.document(); }
    const Level& level() { return document().level(); }
    Views& views() { return m_workspace.views(); }

    OpenDocuments& documents() { return m_workspace.documents(); }

    /// Puts a level in the place of the current one.
    void reset(const Level& level) { documents().add(level, {}, &document()); }
    /// Each returns whether it happened.
    bool open(const QString& path);
    bool save();
    bool saveTo(const QString& path);
    bool quit();

    /// Runs a command by its id. Throws if there is none, or it is disabled.
    void trigger(const QString& id);
    /// Ends camera animations, handles waiting events, and gives the answers that are due.
    void settle();
    /// The same, until no work is left and the views are drawn.
    void waitUntilDrawn();
    Vec2 pixelOf(const Vec3& point);

    void hover(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {});
    void press(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {});
    void drag(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// With a drawing tool: drags a base between two points of the world, and types the height.
    void draw(const Vec3& from, const Vec3& to, float height);
    /// Goes to the widget that has the focus, through the shortcuts.
    void key(int key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Drops something on the viewport, or on the window if the viewport does not take it.
    void drop(const QMimeData& data, const Vec2& pixel);
    /// Clicks the button with this text in the next message box that opens. Several answers go to one box each.
    void answerNextQuestion(const QString& buttonText) { m_answers.append(buttonText); }

    QColor colourAt(const Vec3& point);
    /// Throws if there is none.
    template <class Widget>
    Widget& widget(const QString& name = {}) {
        auto* found = m_workspace.findChild<Widget*>(name);
        return found ? *found : throw std::runtime_error("no widget is named " + name.toStdString());
    }

private:
    void sendMouse(QEvent::Type type, const Vec2& pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    bool answerQuestion();

    Workspace m_workspace;
    QStringList m_answers;
    Qt::MouseButtons m_buttons;
};

} // namespace psy::test
