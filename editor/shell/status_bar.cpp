#include "editor/shell/status_bar.h"

#include "core/base/tr.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"
#include "editor/tools/arithmetic.h"
#include "render/grid.h"

#include <QLabel>
#include <QProgressBar>
#include <QShortcut>
#include <QStatusBar>
#include <QToolButton>

namespace psy {
namespace {

void addTaskProgress(Workspace& workspace) {
    constexpr int steps = 1000;
    const auto cancelWork = [&workspace] {
        if (Tasks* busy = workspace.busyTasks()) {
            busy->cancel();
        }
    };
    auto* progress = new QProgressBar;
    auto* cancel = new QToolButton;
    auto* timer = new QTimer(progress);
    auto* escape = new QShortcut(Qt::Key_Escape, &workspace, progress, cancelWork);
    progress->setRange(0, steps);
    progress->setFixedSize(280, 18);
    cancel->setObjectName("cancelTask");
    cancel->setText(Tr::tr("Cancel"));
    cancel->setFixedHeight(18);
    cancel->setFocusPolicy(Qt::NoFocus);
    workspace.statusBar()->addPermanentWidget(progress);
    workspace.statusBar()->addPermanentWidget(cancel);
    const auto show = [=, &workspace] {
        const bool busy = workspace.busyTasks() != nullptr;
        progress->setFormat(busy ? workspace.busyTasks()->label() + " %p%" : QString());
        progress->setVisible(busy);
        progress->setValue(0); // Only now, since a bar that is shown paints the window at once.
        cancel->setVisible(busy);
        escape->setEnabled(busy);
        busy ? timer->start(100) : timer->stop();
    };
    show();
    QObject::connect(&workspace, &Workspace::busyChanged, progress, show);
    QObject::connect(timer, &QTimer::timeout, progress, [progress, &workspace] {
        if (const Tasks* busy = workspace.busyTasks()) {
            progress->setValue(static_cast<int>(busy->fraction() * steps));
        }
    });
    QObject::connect(cancel, &QToolButton::clicked, progress, cancelWork);
}

} // namespace

void installStatusBar(Workspace& workspace) {
    QLabel* hint = plainLabel();
    auto* state = new QLabel;
    auto* snapping = new QLabel;
    snapping->setObjectName("snapState");
    snapping->setContentsMargins(6, 1, 6, 1);
    hint->setObjectName("hint");
    hint->setWordWrap(false);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setContentsMargins(6, 1, 6, 1);
    state->setEnabled(false);
    state->setContentsMargins(6, 1, 6, 1);
    workspace.statusBar()->setSizeGripEnabled(false);
    workspace.statusBar()->addWidget(hint, 1);
    addTaskProgress(workspace);
    workspace.statusBar()->addPermanentWidget(snapping);
    workspace.statusBar()->addPermanentWidget(state);
    workspace.follow(&Views::sketchNeeded, hint, [hint, state, snapping, &workspace] {
        constexpr int roomForFigures = 1100;
        const Document& document = workspace.document();
        hint->setText(workspace.viewport().input().hint());
        snapping->setText(workspace.views().toolOptions().snap ? Tr::tr("Snapping on (hold Ctrl: off)")
                                                               : Tr::tr("Snapping off (hold Ctrl: on)"));
        state->setVisible(workspace.width() >= roomForFigures);
        state->setText(Tr::tr("Selected: %1 · Grid lines: %2")
                           .arg(document.elements().empty() ? document.selection().size() : document.elements().count())
                           .arg(formatNumber(gridSpacing(workspace.views().camera()))));
    });
}

} // namespace psy
