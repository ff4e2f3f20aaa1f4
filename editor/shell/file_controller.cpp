#include "editor/shell/file_controller.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/exchange/import.h"
#include "core/install/game_conventions.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "editor/shell/recent_files.h"
#include "editor/shell/workspace.h"

#include <spdlog/spdlog.h>

#include <QFileDialog>
#include <QMenu>
#include <QMimeData>

namespace psy {
namespace {

QString modelPatterns() {
    return "*." + modelExtensions().join(" *.");
}

/// Changes when a level's PLB or side file is written by anyone. Empty if the PLB does not exist.
QString levelStamp(const QString& path) {
    const QString level = fileStamp(path);
    return level.isEmpty() ? level : level + ' ' + fileStamp(sideFilePath(path));
}

bool endsInPlb(const QString& path) {
    return path.endsWith(".plb", Qt::CaseInsensitive);
}

} // namespace

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

FileController::FileController(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_document(workspace.document()),
      m_autosave(new Autosave(
          m_document, [this] { return m_stamp; }, this)) {
    connect(&m_document, &Document::fileChanged, this, &FileController::showTitle);
    connect(m_autosave, &Autosave::failed, this,
            [this](const QString& message) { m_workspace.reportFailure(Tr::tr("Autosave failed: %1").arg(message)); });
    addCommands();
    showTitle();
}

void FileController::addCommands() {
    ActionRegistry& actions = m_workspace.actions();
    actions.add({"file.new", Tr::tr("&New"), Menu::File, 0, "Ctrl+N", "new", Toolbar::Main},
                [this] { startNewLevel(); });
    actions.add({"file.open", Tr::tr("&Open…"), Menu::File, 0, "Ctrl+O", "open", Toolbar::Main},
                [this] { chooseAndOpen(); });
    auto* recent = new QMenu(&m_workspace);
    listRecentFilesIn(*recent, *this);
    actions.add({"file.recent", Tr::tr("Open &Recent"), Menu::File}, [recent] { recent->popup(QCursor::pos()); })
        ->setMenu(recent);
    actions.add({"file.sample", Tr::tr("Open the Sample Level"), Menu::File}, [this] { openSample(); });
    actions.add({.id = "file.previous",
                 .text = Tr::tr("Open the Previous Version"),
                 .menu = Menu::File,
                 .enabled = [this] { return !m_document.path().isEmpty(); }},
                [this] { openPreviousVersion(); });
    actions.add({"file.save", Tr::tr("&Save"), Menu::File, 0, "Ctrl+S", "save", Toolbar::Main}, [this] { save(); });
    actions.add({"file.saveAs", Tr::tr("Save &As…"), Menu::File, 0, "Ctrl+Shift+S"}, [this] { saveAs(); });
    actions.add({"file.import", Tr::tr("&Import…"), Menu::File, 1, "Ctrl+I", "import", Toolbar::Main},
                [this] { chooseAndImport(); });
    actions.add({"file.quit", Tr::tr("&Quit"), Menu::File, 9, "Ctrl+Q"}, [this] { m_workspace.close(); });
}

void FileController::showTitle() {
    m_workspace.setWindowTitle(m_document.name().replace("[*]", "[*][*]") + "[*] — PsyEdit");
    m_workspace.setWindowModified(m_document.isModified());
}

QStringList FileController::askForFiles(const QString& title, const QString& filter, bool several) {
    QFileDialog dialog(&m_workspace, title, userSettings().value("files/folder").toString(), filter);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    userSettings().setValue("files/folder", QFileInfo(dialog.selectedFiles().front()).absolutePath());
    return dialog.selectedFiles();
}

QString FileController::askWhereToSave(const QString& title, const QString& filter, const QString& suggestedName) {
    const QString last = m_document.path().isEmpty() ? userSettings().value("files/folder").toString()
                                                     : QFileInfo(m_document.path()).absolutePath();
    QFileDialog dialog(&m_workspace, title, last.isEmpty() || isGamePath(last) ? QDir::homePath() : last, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    userSettings().setValue("files/folder", QFileInfo(dialog.selectedFiles().front()).absolutePath());
    return dialog.selectedFiles().front();
}

bool FileController::mayLeaveLevel() {
    if (!m_document.isModified()) {
        return true;
    }
    const int answer = m_workspace.ask(Tr::tr("Save the changes to '%1'?").arg(m_document.name()),
                                       {Tr::tr("&Save"), Tr::tr("&Don't Save")});
    return answer == 1 || (answer == 0 && save());
}

bool FileController::openWith(const QString& source, const Loader& load, const QString& path) {
    if (m_workspace.tasks().isBusy() || !mayLeaveLevel()) {
        return false;
    }
    const QString stamp = levelStamp(path);
    Level level;
    Notes notes;
    const auto work = [&, game = m_workspace.game()](const Progress& progress) {
        level = load(game ? &*game : nullptr, notes, progress);
    };
    if (!m_workspace.tasks().run(Tr::tr("Open"), work)) {
        Q_EMIT openFailed(source);
        return false;
    }
    m_stamp = stamp;
    m_document.reset(std::move(level), path, source);
    m_workspace.notify(notes);
    return true;
}

bool FileController::startNewLevel() {
    return openWith({}, [](const Game* game, Notes&, const Progress& progress) {
        return newLevel(editingConventions(game, progress));
    });
}

bool FileController::open(const QString& givenPath) {
    const QString path = QFileInfo(givenPath).absoluteFilePath();
    const bool lostSideFile = hadSideFile(path) && !QFileInfo::exists(sideFilePath(path));
    const auto load = [&](const Game* game, Notes& notes, const Progress& progress) {
        if (lostSideFile) {
            notes.append(Tr::tr("%1 is missing. The level is whole, but without its shape parameters, locks, links and "
                                "level settings.")
                             .arg(QDir::toNativeSeparators(sideFilePath(path))));
        }
        return openLevel(path, game, notes, progress);
    };
    if (!openWith(path, load, endsInPlb(path) && !isGamePath(path) ? path : QString())) {
        return false;
    }
    spdlog::info("{}", Tr::tr("Opened %1").arg(QDir::toNativeSeparators(path)).toStdString());
    rememberRecentFile(path);
    return true;
}

bool FileController::openSample() {
    const QString path = ":/sample/sample.plb";
    return openWith(path, [&](const Game* game, Notes& notes, const Progress& progress) {
        return openLevel(path, game, notes, progress);
    });
}

void FileController::chooseAndOpen() {
    const QString filter =
        Tr::tr("Levels, packs and models (%1);;All files (*)").arg("*.plb *.plb.bak *.ppf " + modelPatterns());
    if (const QStringList paths = askForFiles(Tr::tr("Open"), filter); !paths.isEmpty()) {
        open(paths.front());
    }
}

void FileController::openPreviousVersion() {
    const QString backup = backupPath(m_document.path());
    if (!QFileInfo::exists(backup)) {
        m_workspace.notify({Tr::tr("This level has no previous version: it has been saved only once.")});
    } else if (openWith(
                   m_document.path(),
                   [&](const Game* game, Notes& notes, const Progress& progress) {
                       return openLevel(backup, game, notes, progress);
                   },
                   m_document.path())) {
        m_document.markUnsaved();
    }
}

bool FileController::import(const QStringList& paths) {
    const bool imported = m_document.edit(Tr::tr("Import"), [&, game = m_workspace.game()](Edit& edit) {
        const NodeId near = edit.selection.empty() ? rootNode : edit.selection.back();
        edit.selection.clear();
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const Progress progress = edit.progress.part(static_cast<float>(index) / paths.size(),
                                                         static_cast<float>(index + 1) / paths.size());
            const Level added =
                isModelPath(paths[index])
                    ? importModel(paths[index], {.conventions = edit.level.conventions}, edit.notes, progress)
                    : openLevel(paths[index], game ? &*game : nullptr, edit.notes, progress);
            const NodeIds tops = graft(edit.level, near, added);
            edit.selection.insert(edit.selection.end(), tops.begin(), tops.end());
        }
    });
    if (imported) {
        m_workspace.views().frame(worldBounds(m_document.level(), m_document.selection()));
    }
    return imported;
}

void FileController::chooseAndImport() {
    const QString filter = Tr::tr("Models and levels (%1);;All files (*)").arg(modelPatterns() + " *.plb");
    if (const QStringList paths = askForFiles(Tr::tr("Import"), filter, true); !paths.isEmpty()) {
        import(paths);
    }
}

void FileController::takeDropped(const QStringList& paths) {
    if (paths.size() == 1 && !isModelPath(paths.front())) {
        open(paths.front());
    } else {
        import(paths);
    }
}

bool FileController::save() {
    m_workspace.commitTyping();
    if (m_document.path().isEmpty()) {
        return saveAs();
    }
    if (const QString now = levelStamp(m_document.path()); !now.isEmpty() && now != m_stamp) {
        const int answer = m_workspace.ask(Tr::tr("%1 has been changed by another program since it was opened here.")
                                               .arg(QDir::toNativeSeparators(m_document.path())),
                                           {Tr::tr("Save &As…"), Tr::tr("&Overwrite")});
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
    }
    return saveTo(m_document.path());
}

bool FileController::saveAs() {
    m_workspace.commitTyping();
    QString path = askWhereToSave(Tr::tr("Save As"), Tr::tr("Psychonauts scenes (*.plb)"), m_document.name() + ".plb");
    if (path.isEmpty()) {
        return false;
    }
    if (!endsInPlb(path)) {
        path += ".plb";
        if (QFileInfo::exists(path) && m_workspace.ask(Tr::tr("%1 exists already.").arg(QDir::toNativeSeparators(path)),
                                                       {Tr::tr("&Overwrite")}) != 0) {
            return false;
        }
    }
    return saveTo(path);
}

bool FileController::saveTo(const QString& path) {
    const auto work = [&, level = m_document.committed()](const Progress& progress) {
        saveLevelFile(level, path, {.backup = true}, progress);
    };
    const bool wasOurs = path == m_document.path() && levelStamp(path) == m_stamp;
    const bool saved = m_workspace.tasks().run(Tr::tr("Save"), work);
    if (saved || wasOurs) {
        m_stamp = levelStamp(path);
    }
    if (saved) {
        m_document.markSaved(path);
        rememberRecentFile(path);
        spdlog::info("{}", Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)).toStdString());
    }
    return saved;
}

bool FileController::offerRecovery() {
    for (const Recovery& recovery : findRecoveries()) {
        const QString name = recovery.source.isEmpty() ? Tr::tr("Untitled") : QFileInfo(recovery.source).fileName();
        const int answer = m_workspace.ask(
            Tr::tr("PsyEdit was stopped with unsaved work on '%1', from %2. Cancel keeps it for the next start.")
                .arg(name, QLocale().toString(recovery.time, QLocale::ShortFormat)),
            {Tr::tr("&Recover"), Tr::tr("&Discard")});
        if (answer == 1) {
            recovery.discard();
        } else if (answer == 0 &&
                   openWith(recovery.source, std::bind_front(&Recovery::open, recovery), recovery.path)) {
            m_stamp = recovery.stamp;
            m_document.markUnsaved();
            m_autosave->takeOver(recovery);
            return true;
        }
    }
    return false;
}

} // namespace psy
