#include "tests/editor/driver.h"

#include "editor/features/features.h"
#include "editor/shell/save_prompts.h"
#include "editor/shell/screenshot.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QMimeData>

namespace psy::test {

Driver::Driver(const Level& level, std::optional<Game> game) : m_workspace(allFeatures(), std::move(game)) {
    Tasks::moment = std::chrono::minutes(1);
    m_workspace.resize(1300, 800);
    m_workspace.show();
    m_workspace.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_workspace)) {
        throw std::runtime_error("the window did not become active");
    }
    reset(level);
    settle();
}

bool Driver::open(const QString& path) {
    m_workspace.files().open(path);
    settle();
    return document().source() == path;
}

bool Driver::save() {
    const auto saved = std::make_shared<bool>();
    saveDocument(m_workspace, document(), [saved] { *saved = true; });
    settle();
    return *saved;
}

bool Driver::saveTo(const QString& path) {
    const auto saved = std::make_shared<bool>();
    saveDocumentTo(m_workspace, document(), path, [saved] { *saved = true; });
    settle();
    return *saved;
}

bool Driver::quit() {
    m_workspace.close();
    settle();
    return !m_workspace.isVisible();
}

void Driver::trigger(const QString& id) {
    QAction* action = m_workspace.actions().find(id);
    if (!action || !action->isEnabled()) {
        throw std::runtime_error("this command cannot run: " + id.toStdString());
    }
    action->trigger();
    settle();
}

void Driver::settle() {
    // A dialog takes a round to be answered, and another to report back.
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; round = answerQuestion() ? 0 : round + 1) {
        m_workspace.viewport().input().advance(1);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Driver::waitUntilDrawn() {
    const auto drawn = std::make_shared<bool>();
    whenDrawn(m_workspace, [drawn] { *drawn = true; });
    QTRY_VERIFY_WITH_TIMEOUT(*drawn, 60'000);
}

Vec2 Driver::pixelOf(const Vec3& point) {
    return views().camera().project(point).value() + toPixel(views().panes()[views().activePane()].area.topLeft());
}

void Driver::sendMouse(QEvent::Type type, const Vec2& pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    Viewport& viewport = m_workspace.viewport();
    QMouseEvent event(type, toPoint(pixel), viewport.mapToGlobal(toPoint(pixel)), button, m_buttons, modifiers);
    QCoreApplication::sendEvent(&viewport, &event);
}

void Driver::hover(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    sendMouse(QEvent::MouseMove, pixel, Qt::NoButton, modifiers);
}

void Driver::press(const Vec2& pixel, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    m_workspace.viewport().setFocus();
    hover(pixel, modifiers);
    m_buttons |= button;
    sendMouse(QEvent::MouseButtonPress, pixel, button, modifiers);
}

void Driver::release(const Vec2& pixel, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    hover(pixel, modifiers);
    m_buttons &= ~button;
    sendMouse(QEvent::MouseButtonRelease, pixel, button, modifiers);
    settle();
}

void Driver::click(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    press(pixel, modifiers);
    release(pixel, modifiers);
}

void Driver::drag(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(from, modifiers, button);
    hover((from + to) / 2, modifiers);
    release(to, modifiers, button);
}

void Driver::draw(const Vec3& from, const Vec3& to, float height) {
    drag(pixelOf(from), pixelOf(to));
    type(QString::number(height));
    key(Qt::Key_Return);
}

void Driver::key(int key, Qt::KeyboardModifiers modifiers) {
    QWidget* target = QApplication::focusWidget();
    QTest::keyClick(target ? target : &m_workspace, static_cast<Qt::Key>(key), modifiers);
    settle();
}

void Driver::type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

void Driver::drop(const QMimeData& data, const Vec2& pixel) {
    QDragEnterEvent enter(toPoint(pixel).toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_workspace.viewport(), &enter);
    QDropEvent drop(toPoint(pixel), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_workspace.viewport(), &drop);
    settle();
}

bool Driver::answerQuestion() {
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!box || m_answers.isEmpty()) {
        return false;
    }
    const QString wanted = m_answers.takeFirst();
    for (QAbstractButton* button : box->buttons()) {
        if (button->text().remove('&') == wanted) {
            button->click();
            return true;
        }
    }
    throw std::runtime_error("no button says " + wanted.toStdString());
}

QColor Driver::colourAt(const Vec3& point) {
    Viewport& viewport = m_workspace.viewport();
    return viewport.grabFramebuffer().pixelColor((toPoint(pixelOf(point)) * viewport.devicePixelRatioF()).toPoint());
}

} // namespace psy::test
