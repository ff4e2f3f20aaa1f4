#include "editor/shell/screenshot.h"

#include "core/base/files.h"
#include "editor/shell/workspace.h"

#include <QBuffer>
#include <QTimer>

namespace psy {

void whenDrawn(Workspace& workspace, const std::function<void()>& then) {
    // Several quiet rounds, since one piece of work may start another after a short delay.
    constexpr int quietRoundsNeeded = 8;
    auto* round = new QTimer(&workspace);
    QObject::connect(round, &QTimer::timeout, round, [&workspace, round, then, quietRounds = 0]() mutable {
        quietRounds = PoolRun::isAnyAlive() || workspace.views().rig().isAnimating() ? 0 : quietRounds + 1;
        if (quietRounds == quietRoundsNeeded) {
            round->stop();
            round->deleteLater();
            then();
        }
    });
    round->start(40);
}

void saveScreenshot(Workspace& workspace, const QString& path) {
    QBuffer png;
    workspace.grab().save(&png, "PNG");
    writeFile(path, png.data());
}

} // namespace psy
