#pragma once

#include <QStringList>
#include <functional>

class QDialog;

/// Each of these returns at once, and calls `then` later unless the user cancels. By then the document that was
/// current when it asked is current again.
namespace psy {

class Workspace;

/// Takes the dialog over, and shows it in front of the window.
void showDialog(Workspace& workspace, QDialog* dialog, const std::function<void()>& then = {});

/// Asks a question in plain text. `then` gets the index of the answer, or -1 for Cancel.
void ask(Workspace& workspace, const QString& question, const QStringList& answers,
         const std::function<void(int)>& then);

using PathTaker = std::function<void(const QString&)>;
/// These three start where the last of them ended. `suggestedName` has the default ending.
void askForFile(Workspace& workspace, const QString& title, const QString& filter, const PathTaker& then);
void askForFiles(Workspace& workspace, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& then);
void askWhereToSave(Workspace& workspace, const QString& title, const QString& filter, const QString& suggestedName,
                    const PathTaker& then);
void askForFolder(Workspace& workspace, const QString& title, const QString& start, const PathTaker& then);

} // namespace psy
