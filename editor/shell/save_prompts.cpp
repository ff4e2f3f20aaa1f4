#include "editor/shell/save_prompts.h"

#include "core/base/tr.h"
#include "editor/document/saving.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/recent_files.h"
#include "editor/shell/workspace.h"

#include <QDir>
#include <QPointer>

namespace psy {
namespace {

void releaseFile(Workspace& workspace, Document& document) {
    if (!document.isModified() && !document.isBusy()) {
        workspace.documents().close(document);
        return;
    }
    document.setFile({.source = document.source()});
    document.setModified(true);
    workspace.notify(
        {Tr::tr("Another tab has unsaved work on '%1'. Saving that will ask for a name.").arg(document.name())});
}

/// `givenUp` has each document whose changes the user does not want, with the step that it was at.
void offerToSaveRest(Workspace& workspace, const QHash<const Document*, quint64>& givenUp,
                     const std::function<void()>& then) {
    const OpenDocuments& documents = workspace.documents();
    for (int index = 0; index < documents.count(); ++index) {
        Document& document = documents.at(index);
        if (document.isBusy() ||
            (document.isModified() && givenUp.value(&document) != document.history().current().serial)) {
            offerToSave(workspace, document, [&workspace, &document, givenUp, then] {
                auto more = givenUp;
                more.insert(&document, document.history().current().serial);
                offerToSaveRest(workspace, more, then);
            });
            return;
        }
    }
    then();
}

} // namespace

void saveDocument(Workspace& workspace, Document& document, const std::function<void()>& then) {
    workspace.commitTyping();
    document.tasks().whenIdle([&workspace, &document, then] {
        if (document.path().isEmpty()) {
            saveDocumentAs(workspace, document, then);
        } else if (!isChangedOnDisk(document)) {
            saveDocumentTo(workspace, document, document.path(), then);
        } else {
            workspace.documents().show(document);
            ask(workspace,
                Tr::tr("%1 has been changed by another program since it was opened here.")
                    .arg(QDir::toNativeSeparators(document.path())),
                {Tr::tr("Save &As…"), Tr::tr("&Overwrite")}, [&workspace, &document, then](int answer) {
                    if (answer == 0) {
                        saveDocumentAs(workspace, document, then);
                    } else if (answer == 1) {
                        saveDocumentTo(workspace, document, document.path(), then);
                    }
                });
        }
    });
}

void saveDocumentAs(Workspace& workspace, Document& document, const std::function<void()>& then) {
    workspace.commitTyping();
    workspace.documents().show(document);
    const auto saveAt = [&workspace, &document, then](const QString& chosen) {
        const QString path = endsInPlb(chosen) ? chosen : chosen + ".plb";
        const auto save = [&workspace, &document, path, then](int answer) {
            if (answer == 0) {
                saveDocumentTo(workspace, document, path, then);
            }
        };
        if (path != chosen && QFileInfo::exists(path)) {
            ask(workspace, Tr::tr("%1 exists already.").arg(QDir::toNativeSeparators(path)), {Tr::tr("&Overwrite")},
                save);
        } else {
            save(0);
        }
    };
    askWhereToSave(workspace, Tr::tr("Save As"), Tr::tr("Psychonauts scenes (*.plb)"), document.name() + ".plb",
                   saveAt);
}

void saveDocumentTo(Workspace& workspace, Document& document, const QString& path, const std::function<void()>& then) {
    const QPointer other = workspace.documents().find(path);
    writeDocument(document, path, [&workspace, &document, path, other, then] {
        rememberRecentFile(path);
        if (other && other != &document && !other->path().isEmpty()) {
            releaseFile(workspace, *other);
        }
        if (then) {
            then();
        }
    });
}

void offerToSave(Workspace& workspace, Document& document, const std::function<void()>& then) {
    workspace.commitTyping();
    if (document.isBusy()) {
        workspace.documents().show(document); // Where its progress and Cancel are.
    }
    document.tasks().whenIdle([&workspace, &document, then] {
        if (!document.isModified()) {
            then();
            return;
        }
        workspace.documents().show(document);
        ask(workspace, Tr::tr("Save the changes to '%1'?").arg(document.name()),
            {Tr::tr("&Save"), Tr::tr("&Don't Save")}, [&workspace, &document, then](int answer) {
                if (answer == 0) {
                    // An edit may come in while the save runs.
                    saveDocument(workspace, document,
                                 [&workspace, &document, then] { offerToSave(workspace, document, then); });
                } else if (answer == 1) {
                    then();
                }
            });
    });
}

void closeDocument(Workspace& workspace, Document& document) {
    offerToSave(workspace, document, [&workspace, &document] {
        const bool isLast = workspace.documents().count() == 1;
        workspace.documents().close(document);
        if (isLast) {
            workspace.files().startNewLevel();
        }
    });
}

void offerToSaveAll(Workspace& workspace, const std::function<void()>& then) {
    workspace.commitTyping();
    workspace.document().tasks().startWaiting();
    offerToSaveRest(workspace, {}, then);
}

} // namespace psy
