#pragma once

#include "editor/features/movers/mover_figure.h"
#include "editor/features/movers/mover_handles.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/inspector.h"
#include "editor/shell/number_field.h"
#include "tests/editor/driver.h"

#include <QAbstractButton>
#include <QMenu>
#include <QMenuBar>

namespace psy::test {

/// Works on the selected mover as a user does. Each step throws if what it needs is not shown.
class MoverDriver {
public:
    explicit MoverDriver(Driver& driver) : m_driver(driver) {}

    NodeId id() const { return activeMover(m_driver.level(), m_driver.document().selection()); }
    Mover mover() const { return m_driver.level()[id()].components.get<Mover>(); }

    /// Clicks through Object > Make Mover. `kind` is such as "Sliding Door".
    NodeId make(const QString& kind) {
        QMenu* kinds = submenuOf(m_driver.workspace(), "mover.remove");
        QMenuBar* bar = m_driver.workspace().menuBar();
        QMenu* object = actionNamed(*bar, "Object")->menu();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(object->menuAction()).center());
        QTest::mouseClick(object, Qt::LeftButton, {}, object->actionGeometry(kinds->menuAction()).center());
        if (!QTest::qWaitFor([&] { return kinds->isVisible(); })) {
            throw std::runtime_error("Make Mover did not open");
        }
        QTest::mouseClick(kinds, Qt::LeftButton, {}, kinds->actionGeometry(actionNamed(*kinds, kind)).center());
        m_driver.settle();
        return id();
    }

    /// See MoverHandles for the ids.
    Vec2 handle(int id) const {
        const auto handles = m_driver.workspace().state<MoverHandles>().handles(m_driver.views().camera());
        const auto found = std::ranges::find(handles, id, &Handle::id);
        return found != handles.end() ? found->pixels.front() : throw std::runtime_error("no such handle is shown");
    }

    /// Drags a stop, from 1, until it lies at `offset` in the world from where the mover starts. That must be a way in
    /// which its handle goes. Ctrl snaps to the grid.
    void dragStop(int number, const Vec3& offset, Qt::KeyboardModifiers modifiers = {}) {
        const MoverFigure figure(m_driver.level(), id());
        m_driver.drag(handle(number), m_driver.pixelOf(figure.frame * figure.pen() + offset), modifiers);
        m_driver.settle();
    }

    /// A button of the Mover section, by its command, such as "mover.startWhenNear".
    void click(const QString& command) {
        QTest::mouseClick(&shown<QAbstractButton>(command + ".button"), Qt::LeftButton);
        m_driver.settle();
    }

    /// Into the field of a row, such as "Takes (s)".
    void type(const QString& row, const QString& text, int field = 0) {
        auto& number = shown<NumberField>(row + QString::number(field));
        number.setFocus();
        number.selectAll();
        QTest::keyClicks(&number, text);
        QTest::keyClick(&number, Qt::Key_Return);
        m_driver.settle();
    }

    template <class Widget = QWidget>
    bool isShown(const QString& name) {
        m_driver.settle();
        m_driver.workspace().inspector().refresh();
        return m_driver.widget<Widget>(name).isVisible();
    }
    template <class Widget>
    Widget& shown(const QString& name) {
        return isShown<Widget>(name) ? m_driver.widget<Widget>(name)
                                     : throw std::runtime_error(name.toStdString() + " is not shown");
    }

private:
    static QAction* actionNamed(const QWidget& menu, const QString& text) {
        for (QAction* action : menu.actions()) {
            if (action->text().remove('&') == text) {
                return action;
            }
        }
        throw std::runtime_error("no command is named " + text.toStdString());
    }

    Driver& m_driver;
};

} // namespace psy::test
