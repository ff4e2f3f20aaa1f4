#include "core/author/prefabs/prefab_edits.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "editor/features/library/library_shelf.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/workspace.h"

#include <QDesktopServices>
#include <QInputDialog>
#include <QUrl>

namespace psy {
namespace {

NodeId copyToSave(const Document& document) {
    return document.activeNode() ? copyAt(document.level(), document.activeNode()->id) : noNode;
}

/// The copies in the level become those of the file, so that what is placed from it later is linked to them.
void writeToLibrary(Workspace& workspace, LibraryShelf& shelf, NodeId copy, const QString& path) {
    const auto write = [copy, path](Edit& edit) {
        if (!isPrefabCopy(edit.level.find(copy))) {
            throw Error(Tr::tr("Select a copy of a prefab first."));
        }
        const QString old = prefabOf(edit.level[copy]).prefab;
        forkPrefab(edit.level, old, saveToLibrary(edit.level, copy, path, edit.progress),
                   QFileInfo(path).completeBaseName());
        edit.notes.append(
            Tr::tr("Saved to the library as %1. It is listed in Place.").arg(QDir::toNativeSeparators(path)));
    };
    workspace.document().edit(Tr::tr("Save to Library"), write, Document::Repeatable::No,
                              [&shelf] { shelf.refresh(); });
}

void saveUnderName(Workspace& workspace, LibraryShelf& shelf, NodeId copy, const QString& name) {
    QString path;
    try {
        path = libraryPathFor(libraryFolder(), name);
    } catch (const Error& error) {
        workspace.reportFailure(error.message());
        return;
    }
    if (!QFileInfo::exists(path)) {
        writeToLibrary(workspace, shelf, copy, path);
        return;
    }
    ask(workspace, Tr::tr("The library already has '%1'. Replace it?").arg(QFileInfo(path).fileName()),
        {Tr::tr("Replace")}, [&workspace, &shelf, copy, path](int answer) {
            if (answer == 0) {
                writeToLibrary(workspace, shelf, copy, path);
            }
        });
}

void askForLibraryName(Workspace& workspace, LibraryShelf& shelf) {
    const NodeId copy = copyToSave(workspace.document());
    auto* dialog = new QInputDialog(&workspace);
    dialog->setObjectName("libraryName");
    dialog->setWindowTitle(Tr::tr("Save to Library"));
    dialog->setLabelText(Tr::tr("Its name in the library:"));
    dialog->setTextValue(prefabOf(workspace.document().level()[copy]).name);
    showDialog(workspace, dialog,
               [&workspace, &shelf, copy, dialog] { saveUnderName(workspace, shelf, copy, dialog->textValue()); });
}

void openLibraryFolder(Workspace& workspace, LibraryShelf& shelf) {
    const QString folder = libraryFolder();
    if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder))) {
        workspace.reportFailure(Error(folder, Tr::tr("The folder could not be opened.")).message());
    }
    shelf.refresh();
}

} // namespace

LibraryShelf& installLibrary(Workspace& workspace) {
    auto& shelf = *new LibraryShelf(workspace);
    const auto add = [&workspace](const char* id, const QString& text, const Requirement& enabled,
                                  const std::function<void()>& run) {
        workspace.actions().add({id, text, Menu::Object, 3, {}, {}, Toolbar::None, Tr::tr("Prefab"), enabled}, run);
    };
    add("library.save", Tr::tr("Save to Library…"),
        {[&workspace] { return copyToSave(workspace.document()) != noNode; },
         Tr::tr("Select a copy of a prefab first.")},
        [&workspace, &shelf] { askForLibraryName(workspace, shelf); });
    add("library.open", Tr::tr("Open the Library Folder"), {},
        [&workspace, &shelf] { openLibraryFolder(workspace, shelf); });
    add("library.choose", Tr::tr("Choose the Library Folder…"), {}, [&workspace, &shelf] {
        askForFolder(workspace, Tr::tr("Library Folder"), libraryFolder(), [&shelf](const QString& folder) {
            setLibraryFolder(folder);
            shelf.refresh();
        });
    });
    return shelf;
}

} // namespace psy
