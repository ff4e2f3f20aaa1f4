#include "editor/shell/crash_notice.h"

#include "core/base/crash_log.h"
#include "core/base/platform.h"
#include "core/base/tr.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/workspace.h"

#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace psy {

void tellOfLastCrash(Workspace& workspace, const std::function<void()>& then) {
    const std::optional<QString> log = takeNewCrashLog();
    if (!log) {
        then();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, "PsyEdit",
                                Tr::tr("PsyEdit crashed the last time that it ran. Please send this file with a bug "
                                       "report, and say what you were doing:\n\n%1")
                                    .arg(QDir::toNativeSeparators(*log)),
                                QMessageBox::Close, &workspace);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QObject::connect(box->addButton(Tr::tr("Show Log Folder"), QMessageBox::ActionRole), &QPushButton::clicked, box,
                     showLogFolder);
    QObject::connect(box, &QDialog::finished, &workspace, then, Qt::QueuedConnection);
    showDialog(workspace, box);
}

void showLogFolder() {
    QDesktopServices::openUrl(QUrl::fromLocalFile(QDir(userFolder()).absolutePath()));
}

} // namespace psy
