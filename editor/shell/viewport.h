#pragma once

#include "editor/tools/view_input.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

class QMimeData;

namespace psy {

class Renderer;
class SketchLayer;
class Workspace;
struct DropHandler;

/// The widget that draws the current document's views and passes its input to them. It draws only when something has
/// changed.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(Workspace& workspace);
    ~Viewport() override;

    ViewInput& input();
    /// Null until it has first been shown.
    const Renderer* renderer() const { return m_renderer.get(); }

Q_SIGNALS:
    void rendererStarted();

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Picture {
        qreal pixelRatio;
        double seconds;
        std::vector<Camera> cameras;
        bool operator==(const Picture&) const = default;
    };

    Views& views();

    void redraw();
    void startMotion();
    void dropRenderer();
    const DropHandler* handlerFor(const QMimeData& data) const;

    Workspace& m_workspace;

    SketchLayer* m_sketchLayer;
    std::unique_ptr<Renderer> m_renderer;
    /// What is in the framebuffer, until the views' content changes.
    std::optional<Picture> m_drawn;
    QTimer m_motionTimer, m_textureTimer;
    QElapsedTimer m_sinceMotion;
};

} // namespace psy
