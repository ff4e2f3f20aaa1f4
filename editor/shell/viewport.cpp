#include "editor/shell/viewport.h"

#include "core/base/error.h"
#include "core/base/platform.h"
#include "editor/document/clock.h"
#include "editor/shell/sketch_layer.h"
#include "editor/shell/workspace.h"
#include "render/renderer.h"

#include <QMimeData>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace psy {
namespace {

KeyInput toKeyInput(const QKeyEvent& event) {
    // Input that comes from no keyboard, such as an on-screen one, has only the letter.
    const bool placeIsKnown = event.nativeScanCode() != 0;
    const QChar letter = placeIsKnown ? QChar(steeringLetterAt(event.nativeScanCode(), event.nativeVirtualKey()))
                                      : QChar(event.key() < 128 ? event.key() : 0);
    KeyInput key{event.key(), event.text(), event.modifiers(),
                 static_cast<Steer>(QString("WSADEQ").indexOf(letter) + 1)};
    // Systems differ in whether a modifier's own event has it before or after.
    if (key.key == Qt::Key_Shift || key.key == Qt::Key_Control) {
        key.modifiers.setFlag(key.key == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                              event.type() != QEvent::KeyRelease);
    }
    return key;
}

} // namespace

Viewport::Viewport(Workspace& workspace)
    : m_workspace(workspace), m_sketchLayer(new SketchLayer(workspace.documents(), this)) {
    setUpdateBehavior(PartialUpdate); // Spares a clear: each view covers its own pixels.
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(true);
    setMinimumSize(240, 180);
    workspace.follow(&Views::drawNeeded, this, [this] { redraw(); });
    workspace.follow(&Views::sketchNeeded, this, [this] { m_sketchLayer->update(); });
    workspace.follow(&Views::cameraChanged, this, [this] { startMotion(); });
    workspace.follow(&ViewInput::motionStarted, this, [this] { startMotion(); });
    workspace.follow(&Views::overlaysChanged, this, [this] { m_renderer ? m_renderer->overlaysChanged() : void(); });
    workspace.follow(&Views::everythingChanged, this,
                     [this] { m_renderer ? m_renderer->setContent(views().content()) : void(); });
    workspace.documents().forEach(this, [this](Document& document) {
        connect(&document.state<Views>(), &Views::nodesChanged, this, [this, &document](const NodeIds& ids) {
            if (m_renderer && document.isCurrent()) {
                m_renderer->nodesChanged(ids);
            }
        });
    });

    m_motionTimer.setInterval(8);
    connect(&m_motionTimer, &QTimer::timeout, this, [this] {
        if (!input().advance(static_cast<float>(m_sinceMotion.restart()) / 1000)) {
            m_motionTimer.stop();
        }
    });
    m_textureTimer.setSingleShot(true);
    connect(&m_textureTimer, &QTimer::timeout, this, [this] {
        views().setSeconds(views().document().state<Clock>().seconds());
        Q_EMIT views().overlaysChanged();
        redraw();
    });
}

Viewport::~Viewport() {
    dropRenderer();
}

Views& Viewport::views() {
    return m_workspace.views();
}

ViewInput& Viewport::input() {
    return m_workspace.state<ViewInput>();
}

void Viewport::dropRenderer() {
    if (m_renderer) {
        disconnect(context(), nullptr, this, nullptr);
        makeCurrent();
        m_renderer.reset();
        doneCurrent();
    }
}

void Viewport::redraw() {
    m_drawn.reset();
    update();
}

void Viewport::startMotion() {
    if (!m_motionTimer.isActive()) {
        m_sinceMotion.start();
        m_motionTimer.start();
    }
}

void Viewport::initializeGL() {
    m_drawn.reset();
    m_renderer = std::make_unique<Renderer>(views().content());
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::dropRenderer);
    Q_EMIT rendererStarted();
}

void Viewport::paintGL() {
    const auto panes = views().panes();
    Picture picture{devicePixelRatioF(), views().content().seconds};
    for (const Views::Pane& pane : panes) {
        picture.cameras.push_back(pane.rig.shown());
    }
    // Qt also asks when only what lies over the picture has changed.
    if (std::exchange(m_drawn, picture) == picture) {
        return;
    }
    QElapsedTimer sinceStart;
    sinceStart.start();
    const auto scaled = [&](int length) { return qRound(length * devicePixelRatioF()); };
    if (panes.size() > 1 || !m_renderer) {
        context()->functions()->glClearColor(0.08F, 0.09F, 0.11F, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }
    try {
        for (std::size_t index = 0; m_renderer && index < panes.size(); ++index) {
            const QRect& area = panes[index].area;
            const QRect pixels(scaled(area.x()), scaled(height()) - scaled(area.y()) - scaled(area.height()),
                               scaled(area.width()), scaled(area.height()));
            m_renderer->draw(index, panes[index].rig.shown(), defaultFramebufferObject(), pixels);
        }
    } catch (const Error& error) {
        m_renderer.reset();
        QTimer::singleShot(0, this, [this, message = error.message()] { m_workspace.reportFailure(message); });
    }
    // Moving textures get at most a quarter of the time, and none while the window is in the background.
    if (m_renderer && m_renderer->isAnimating() && isActiveWindow()) {
        m_textureTimer.start(static_cast<int>(std::max<qint64>(33, 3 * sinceStart.elapsed())));
    }
}

void Viewport::resizeEvent(QResizeEvent* event) {
    m_drawn.reset();
    views().setSize(size());
    m_sketchLayer->resize(size());
    QOpenGLWidget::resizeEvent(event);
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && input().wantsKey(toKeyInput(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate) {
        input().interrupt();
    } else if (event->type() == QEvent::Leave) {
        input().leave();
    } else if (event->type() == QEvent::WindowActivate && m_renderer && m_renderer->isAnimating()) {
        redraw();
    }
    return QOpenGLWidget::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    input().press(event->button(), toPixel(event->position()), event->modifiers());
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (input().heldButton() != Qt::NoButton && !event->buttons().testFlag(input().heldButton())) {
        input().interrupt(); // The release went elsewhere.
    }
    input().move(toPixel(event->position()), event->modifiers());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    input().release(event->button(), toPixel(event->position()), event->modifiers());
}

void Viewport::wheelEvent(QWheelEvent* event) {
    input().wheel(static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep},
                  toPixel(event->position()));
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    const KeyInput key = toKeyInput(*event);
    event->setAccepted(input().wantsKey(key));
    input().keyPressed(key);
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        input().keyReleased(toKeyInput(*event));
    }
}

const DropHandler* Viewport::handlerFor(const QMimeData& data) const {
    const auto& handlers = m_workspace.dropHandlers();
    const auto found = std::find_if(handlers.begin(), handlers.end(),
                                    [&](const DropHandler& handler) { return handler.accepts(data); });
    return found == handlers.end() || m_workspace.document().isBusy() ? nullptr : &*found;
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(handlerFor(*event->mimeData()) != nullptr);
}

void Viewport::dropEvent(QDropEvent* event) {
    const DropHandler* handler = handlerFor(*event->mimeData());
    if (!handler) {
        return;
    }
    auto data = std::make_shared<QMimeData>();
    for (const QString& format : event->mimeData()->formats()) {
        data->setData(format, event->mimeData()->data(format));
    }
    const Pointer pointer = input().pointAt(toPixel(event->position()), event->modifiers());
    QTimer::singleShot(0, &m_workspace.document(), [drop = handler->drop, data, pointer] { drop(*data, pointer); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
}

} // namespace psy
