#include "editor/shell/dialogs.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "editor/shell/workspace.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace psy {
namespace {

constexpr QLatin1StringView lastFolderKey("files/folder");

void openDialog(Workspace& workspace, QDialog* dialog, const std::function<void(int result)>& finished) {
    const auto finish = [&workspace, dialog, finished, document = QPointer(&workspace.document())](int result) {
        if (document) {
            workspace.documents().show(*document);
            finished(result);
        }
        dialog->deleteLater();
    };
    // Queued, so that a dialog has gone before the next one comes.
    QObject::connect(dialog, &QDialog::finished, dialog, finish, Qt::QueuedConnection);
    dialog->open();
}

void showFileDialog(Workspace& workspace, QFileDialog* dialog, const std::function<void(const QStringList&)>& then) {
    showDialog(workspace, dialog, [dialog, then] {
        if (const QStringList paths = dialog->selectedFiles(); !paths.isEmpty()) {
            if (dialog->fileMode() != QFileDialog::Directory) {
                userSettings().setValue(lastFolderKey, QFileInfo(paths.front()).absolutePath());
            }
            then(paths);
        }
    });
}

void askForOnePath(Workspace& workspace, QFileDialog* dialog, const PathTaker& then) {
    showFileDialog(workspace, dialog, [then](const QStringList& paths) { then(paths.front()); });
}

QFileDialog* newOpenDialog(Workspace& workspace, const QString& title, const QString& filter,
                           QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(&workspace, title, userSettings().value(lastFolderKey).toString(), filter);
    dialog->setFileMode(mode);
    return dialog;
}

} // namespace

void showDialog(Workspace& workspace, QDialog* dialog, const std::function<void()>& then) {
    openDialog(workspace, dialog, [then](int result) {
        if (result == QDialog::Accepted && then) {
            then();
        }
    });
}

void ask(Workspace& workspace, const QString& question, const QStringList& answers,
         const std::function<void(int)>& then) {
    auto* box = new QMessageBox(QMessageBox::Question, QCoreApplication::applicationName(), {}, QMessageBox::Cancel,
                                &workspace);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        buttons.append(box->addButton(answer, QMessageBox::AcceptRole));
    }
    box->setDefaultButton(buttons.front());
    openDialog(workspace, box, [=](int) { then(static_cast<int>(buttons.indexOf(box->clickedButton()))); });
}

void askForFile(Workspace& workspace, const QString& title, const QString& filter, const PathTaker& then) {
    askForOnePath(workspace, newOpenDialog(workspace, title, filter, QFileDialog::ExistingFile), then);
}

void askForFiles(Workspace& workspace, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& then) {
    showFileDialog(workspace, newOpenDialog(workspace, title, filter, QFileDialog::ExistingFiles), then);
}

void askWhereToSave(Workspace& workspace, const QString& title, const QString& filter, const QString& suggestedName,
                    const PathTaker& then) {
    const QString& own = workspace.document().path();
    const QString last = own.isEmpty() ? userSettings().value(lastFolderKey).toString() : QFileInfo(own).absolutePath();
    auto* dialog =
        new QFileDialog(&workspace, title, last.isEmpty() || isGamePath(last) ? QDir::homePath() : last, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    askForOnePath(workspace, dialog, then);
}

void askForFolder(Workspace& workspace, const QString& title, const QString& start, const PathTaker& then) {
    auto* dialog = new QFileDialog(&workspace, title, start);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    askForOnePath(workspace, dialog, then);
}

} // namespace psy
