#include "editor/features/mod/own_script_window.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/logic/own_script.h"
#include "editor/features/mod/mod_features.h"
#include "editor/features/mod/script_window.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/save_prompts.h"
#include "editor/shell/workspace.h"

#include <utility>

namespace psy {
namespace {

/// Null if it is not open.
ScriptWindow* scriptWindowOf(Workspace& workspace, const QString& levelPath) {
    const QList<ScriptWindow*> windows = workspace.findChildren<ScriptWindow*>(Qt::FindDirectChildrenOnly);
    const auto found = std::ranges::find_if(windows, [&](const ScriptWindow* window) {
        return window->isVisible() && window->path() == ownScriptPath(levelPath);
    });
    return found == windows.end() ? nullptr : *found;
}

/// Makes the file first if there is none: from the script `adopted`, or else from the template.
void openScriptWindow(Workspace& workspace, int line, const QString& function, const QString& adopted = {}) {
    try {
        const QString level = workspace.document().path(), path = ownScriptPath(level);
        if (!function.isEmpty()) {
            checkFunctionName(function);
        }
        if (!QFileInfo::exists(path)) {
            adopted.isEmpty() ? writeScriptText(path, ownScriptTemplate()) : writeFile(path, readFile(adopted));
        }
        ScriptWindow* window = scriptWindowOf(workspace, level);
        window = window ? window : new ScriptWindow(workspace, path);
        window->show();
        window->raise();
        window->activateWindow();
        if (line > 0) {
            window->showLine(line);
        } else if (!function.isEmpty()) {
            window->showFunction(function);
        }
    } catch (const Error& error) {
        workspace.reportFailure(error.message());
    }
}

void takeScriptAlong(Workspace& workspace, const QString& fromLevel, const QString& toLevel) {
    ScriptWindow* window = scriptWindowOf(workspace, fromLevel);
    if (const QString problem = copyOwnScript(fromLevel, toLevel); !problem.isEmpty()) {
        workspace.reportFailure(problem);
    } else if (window && !scriptWindowOf(workspace, toLevel)) {
        window->moveTo(ownScriptPath(toLevel));
    }
}

} // namespace

void withLevelFile(Workspace& workspace, const std::function<void()>& then) {
    if (!workspace.document().path().isEmpty()) {
        then();
        return;
    }
    ask(workspace, Tr::tr("A level's script lies beside its file, so the level has to be saved first."),
        {Tr::tr("Save &As…")}, [&workspace, then](int answer) {
            Document& document = workspace.document();
            if (answer == 0) {
                saveDocumentAs(workspace, document, [&workspace, &document, then] {
                    workspace.documents().show(document);
                    then();
                });
            }
        });
}

void showOwnScript(Workspace& workspace, int line, const QString& addFunction) {
    withLevelFile(workspace, [&workspace, line, addFunction] {
        const QString stray = strayScriptNear(workspace.document().path());
        if (stray.isEmpty()) {
            openScriptWindow(workspace, line, addFunction);
            return;
        }
        ask(workspace,
            Tr::tr("This level has no script yet, and %1 in its folder has no level. Was this level renamed?")
                .arg(QFileInfo(stray).fileName()),
            {Tr::tr("Copy That Script"), Tr::tr("Start a New One")},
            [&workspace, line, addFunction, stray](int answer) {
                if (answer >= 0) {
                    openScriptWindow(workspace, line, addFunction, answer == 0 ? stray : QString());
                }
            });
    });
}

void withOwnScriptSaved(Workspace& workspace, const std::function<void()>& then) {
    ScriptWindow* window = scriptWindowOf(workspace, workspace.document().source());
    window ? window->save(then) : then();
}

void installOwnScript(Workspace& workspace) {
    workspace.actions().add({"game.ownScript", Tr::tr("Edit the Level's L&ua…"), Menu::Game, 1},
                            [&workspace] { showOwnScript(workspace); });
    workspace.documents().forEach(&workspace, [&workspace](Document& document) {
        QObject::connect(&document, &Document::fileChanged, &workspace,
                         [&workspace, &document, source = document.source()]() mutable {
                             if (source != document.source()) {
                                 takeScriptAlong(workspace, std::exchange(source, document.source()),
                                                 document.source());
                             }
                         });
    });
}

} // namespace psy
