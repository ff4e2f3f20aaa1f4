#include "editor/shell/screenshot.h"

#include "core/base/files.h"
#include "editor/shell/workspace.h"

#include <QBuffer>
#include <QEventLoop>
#include <QTimer>

namespace psy {

void waitUntilDrawn(Workspace& workspace) {
    // Several quiet rounds, since one piece of work may start another after a short delay.
    constexpr int quietRoundsNeeded = 8;
    QEventLoop loop;
    QTimer round;
    int quietRounds = 0;
    QObject::connect(&round, &QTimer::timeout, &loop, [&] {
        quietRounds = BackgroundJob::isAnyRunning() || workspace.views().rig().isAnimating() ? 0 : quietRounds + 1;
        if (quietRounds == quietRoundsNeeded) {
            loop.quit();
        }
    });
    round.start(40);
    loop.exec();
}

void saveScreenshot(Workspace& workspace, const QString& path) {
    waitUntilDrawn(workspace);
    QBuffer png;
    workspace.grab().save(&png, "PNG");
    writeFile(path, png.data());
}

} // namespace psy
