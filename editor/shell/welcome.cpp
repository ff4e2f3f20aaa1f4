#include "editor/shell/welcome.h"

#include "core/base/tr.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/recent_files.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace psy {

namespace {

void showWelcomeCard(Workspace& workspace) {
    constexpr int listedRecentFiles = 3;

    auto* card = new QFrame(&workspace.viewport());
    card->setObjectName("welcome");
    card->setAttribute(Qt::WA_NoMousePropagation);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(4);
    column->addWidget(plainLabel(Tr::tr("This is the sample level. Try anything on it, or:")));
    const auto addButton = [&](const QString& text, const QIcon& picture, const std::function<void()>& run) {
        auto* button = new QPushButton(picture, text);
        button->setFocusPolicy(Qt::NoFocus);
        // Through the window, since the card may be gone before the command is over.
        QObject::connect(button, &QPushButton::clicked, &workspace, run, Qt::QueuedConnection);
        column->addWidget(button);
    };
    for (const char* id : {"file.new", "file.open", "help.tutorial"}) {
        QAction* action = workspace.actions().find(id);
        addButton(QString(action->text()).remove('&'), action->icon(), [action] { action->trigger(); });
    }
    for (const QString& path : recentFiles().mid(0, listedRecentFiles)) {
        addButton(QFileInfo(path).fileName().replace('&', "&&"), {},
                  [&workspace, path] { workspace.files().open(path); });
    }
    addButton(Tr::tr("Close"), icon("close"), [card = QPointer(card)] { delete card; });
    card->setFixedWidth(210);
    card->move(12, 38);
    card->show();
    card->adjustSize();
    workspace.follow(&Document::selectionChanged, card, [card] { card->deleteLater(); });
    workspace.follow(&Views::toolChanged, card, [card] { card->deleteLater(); });
}

} // namespace

void showWelcome(Workspace& workspace) {
    workspace.files().openSample([&workspace](Document&) { showWelcomeCard(workspace); });
}

} // namespace psy
