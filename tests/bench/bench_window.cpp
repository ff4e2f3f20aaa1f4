#include "tests/bench/bench_window.h"

#include "core/base/error.h"
#include "editor/features/features.h"
#include "editor/shell/screenshot.h"
#include "tests/bench/stopwatch.h"

#include <QDockWidget>
#include <QEventLoop>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QTest>

namespace psy::bench {

BenchWindow::BenchWindow() : Workspace(allFeatures()) {
    viewport().setFixedSize(1280, 720);
    adjustSize();
    show();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this)) {
        throw Error("The window did not become active.");
    }
    const auto fail = [](const QString& label, const QString& message) {
        qFatal("%s: %s", qPrintable(label), qPrintable(message));
    };
    connect(&tasks(), &Tasks::failed, this, fail);
    documents().forEach(this, [=](Document& document) { connect(&document.tasks(), &Tasks::failed, fail); });
    files().startNewLevel();
    waitUntilDrawn();
    documents().close(document());
    waitUntilDrawn();
}

void BenchWindow::finishWork() {
    while (busyTasks()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void BenchWindow::waitUntilDrawn() {
    QEventLoop loop;
    whenDrawn(*this, [&] { loop.quit(); });
    loop.exec();
}

void BenchWindow::draw() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
    viewport().makeCurrent();
    viewport().context()->functions()->glFinish();
}

double BenchWindow::timeShown(const std::function<void()>& work) {
    waitUntilDrawn();
    return milliseconds([&] {
        work();
        finishWork();
        draw();
    });
}

double BenchWindow::timeSettled(const std::function<void()>& work) {
    constexpr int quietMilliseconds = 400;
    // Work that ends during one frame asks for another, which counts too.
    bool isFrameDue = false;
    const QObject listener;
    connect(&views(), &Views::drawNeeded, &listener, [&] { isFrameDue = true; });
    connect(&viewport(), &QOpenGLWidget::frameSwapped, &listener, [&] { isFrameDue = false; });
    QElapsedTimer timer;
    double last = timeShown([&] {
        timer.start();
        work();
    });
    while (static_cast<double>(timer.elapsed()) < last + quietMilliseconds) {
        const bool busy = std::exchange(isFrameDue, false) || PoolRun::isAnyAlive();
        QTest::qWait(2);
        if (busy) {
            draw();
            last = static_cast<double>(timer.elapsed());
        }
    }
    return last;
}

void BenchWindow::trigger(const QString& id) {
    QAction* action = actions().find(id);
    if (!action || !action->isEnabled()) {
        throw Error("This command cannot run: " + id);
    }
    action->trigger();
}

double BenchWindow::timeFrame() {
    waitUntilDrawn();
    return median(11, [&](int run) {
        return milliseconds([&] {
            views().rig().orbit({run % 2 == 0 ? 2 : -2, 0}, views().camera().pivot);
            views().cameraMoved();
            draw();
        });
    });
}

double BenchWindow::timeFrameWithoutPanels() {
    const QByteArray layout = saveState();
    const QSize fullSize = size();
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->hide();
    }
    draw();
    adjustSize();
    const double frame = timeFrame();
    resize(fullSize);
    restoreState(layout);
    return frame;
}

} // namespace psy::bench
