#include "editor/shell/file_controller.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/import.h"
#include "core/install/game_conventions.h"
#include "core/level/own_clips.h"
#include "core/level/queries.h"
#include "core/project/level_file.h"
#include "core/project/new_level.h"
#include "core/project/open_level.h"
#include "editor/document/saving.h"
#include "editor/document/selection_edits.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/recent_files.h"
#include "editor/shell/save_prompts.h"
#include "editor/shell/workspace.h"
#include "editor/tools/open_group.h"

#include <spdlog/spdlog.h>

#include <QApplication>
#include <QMenu>
#include <QMimeData>
#include <QPointer>

namespace psy {
namespace {

constexpr QLatin1StringView samplePath(":/sample/sample.plb");

/// An untouched new level, or the untouched sample.
bool givesWay(const Document& document) {
    return document.history().steps().size() == 1 && !document.isModified() &&
           (document.source().isEmpty() || document.source() == samplePath);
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

bool endsInPlb(const QString& path) {
    return path.endsWith(".plb", Qt::CaseInsensitive);
}

QString modelPatterns() {
    return "*." + modelExtensions().join(" *.");
}

FileController::FileController(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    addCommands();
}

void FileController::addCommands() {
    Workspace& workspace = m_workspace;
    ActionRegistry& actions = workspace.actions();
    const auto addForWindow = [&](Command command, const std::function<void()>& run) {
        command.worksWhileBusy = true;
        return actions.add(std::move(command), run);
    };
    addForWindow({"file.new", Tr::tr("&New"), Menu::File, 0, "Ctrl+N", "new", Toolbar::Main},
                 [this] { startNewLevel(); });
    addForWindow({"file.open", Tr::tr("&Open…"), Menu::File, 0, "Ctrl+O", "open", Toolbar::Main}, [this] {
        askForFiles(
            m_workspace, Tr::tr("Open"),
            Tr::tr("Levels, packs and models (%1);;All files (*)").arg("*.plb *.plb.bak *.ppf " + modelPatterns()),
            [this](const QStringList& paths) {
                for (const QString& path : paths) {
                    open(path);
                }
            });
    });
    auto* recent = new QMenu(&workspace);
    listRecentFilesIn(*recent, *this);
    addForWindow({"file.recent", Tr::tr("Open &Recent"), Menu::File}, [recent] {
        recent->popup(QCursor::pos());
    })->setMenu(recent);
    addForWindow({"file.sample", Tr::tr("Open the Sample Level"), Menu::File}, [this] { openSample(); });
    actions.add({.id = "file.previous",
                 .text = Tr::tr("Open the Previous Version"),
                 .menu = Menu::File,
                 .enabled = {[&workspace] { return !workspace.document().path().isEmpty(); },
                             Tr::tr("This level has not been saved as a PLB yet.")}},
                [this] { openPreviousVersion(); });
    addForWindow({"file.save", Tr::tr("&Save"), Menu::File, 0, "Ctrl+S", "save", Toolbar::Main},
                 [&workspace] { saveDocument(workspace, workspace.document()); });
    addForWindow({"file.saveAs", Tr::tr("Save &As…"), Menu::File, 0, "Ctrl+Shift+S"},
                 [&workspace] { saveDocumentAs(workspace, workspace.document()); });
    actions.add({"file.import", Tr::tr("&Import…"), Menu::File, 1, "Ctrl+I", "import", Toolbar::Main}, [this] {
        askForFiles(m_workspace, Tr::tr("Import"),
                    Tr::tr("Models and levels (%1);;All files (*)").arg(modelPatterns() + " *.plb"),
                    [this](const QStringList& paths) { import(paths); });
    });
    addForWindow({"file.close", Tr::tr("&Close Level"), Menu::File, 9, "Ctrl+W; Ctrl+F4"},
                 [&workspace] { closeDocument(workspace, workspace.document()); });
    addForWindow({"file.quit", Tr::tr("&Quit"), Menu::File, 9, "Ctrl+Q"}, [&workspace] { workspace.close(); });
}

void FileController::load(const DocumentFile& file, const Loader& loader, const Opened& then, Document* replaced) {
    const quint64 replacedAt = replaced ? replaced->history().current().serial : 0;
    const auto adopt = [=, this, replaced = QPointer(replaced)](std::pair<Level, Notes>&& loaded) {
        OpenDocuments& documents = m_workspace.documents();
        m_workspace.commitTyping();
        documents.current().tasks().startWaiting();
        Document* old = replaced && replaced->history().current().serial == replacedAt ? replaced.data() : nullptr;
        // An open dialog may be about the current level.
        if (!old && givesWay(documents.current()) && !QApplication::activeModalWidget()) {
            old = &documents.current();
        }
        Document& document = documents.add(std::move(loaded.first), file, old && !old->isBusy() ? old : nullptr);
        m_workspace.notify(loaded.second);
        if (then) {
            then(document);
        }
    };
    m_workspace.tasks().enqueue(Tr::tr("Open"), [=, this] {
        const auto work = [loader, game = m_workspace.game()](const Progress& progress) {
            Notes notes;
            Level level = loader(gameOrNull(game), notes, progress);
            return std::pair(std::move(level), notes);
        };
        Task task = makeTask(work, adopt);
        task.abandoned = [this, file] { Q_EMIT openFailed(file.source); };
        return task;
    });
}

void FileController::openWith(const QString& source, const Loader& load, const Opened& then) {
    m_workspace.tasks().whenIdle([=, this] {
        if (Document* known = m_workspace.documents().find(source)) {
            m_workspace.documents().show(*known);
        } else {
            this->load({.source = source}, load, then);
        }
    });
}

void FileController::startNewLevel() {
    openWith({}, [](const Game* game, Notes&, const Progress& progress) {
        return newLevel(editingConventions(game, progress));
    });
}

void FileController::open(const QString& givenPath) {
    m_workspace.tasks().whenIdle([this, path = QFileInfo(givenPath).absoluteFilePath()] {
        Document* known = m_workspace.documents().find(path);
        if (known) {
            m_workspace.documents().show(*known);
            if (known->isModified() || known->isBusy() || !isChangedOnDisk(*known)) {
                return;
            }
        }
        const bool lostSideFile = hadSideFile(path) && !QFileInfo::exists(sideFilePath(path));
        const auto read = [=](const Game* game, Notes& notes, const Progress& progress) {
            Level level = openLevel(path, game, notes, progress);
            // It has components if its side file was found under another name.
            if (lostSideFile && level.components.isEmpty()) {
                notes.append(
                    Tr::tr("%1 is missing. The level is whole, but without its shape parameters, locks, links and "
                           "level settings.")
                        .arg(QDir::toNativeSeparators(sideFilePath(path))));
            }
            return level;
        };
        const auto opened = [path](Document&) {
            spdlog::info("{}", Tr::tr("Opened %1").arg(QDir::toNativeSeparators(path)).toStdString());
            rememberRecentFile(path);
        };
        const QString savedTo = endsInPlb(path) && !isGamePath(path) ? path : QString();
        load({savedTo, path, levelStamp(savedTo)}, read, opened, known);
    });
}

void FileController::openSample(const Opened& then) {
    openWith(
        samplePath,
        [](const Game* game, Notes& notes, const Progress& progress) {
            return openLevel(samplePath, game, notes, progress);
        },
        then);
}

void FileController::openPreviousVersion() {
    Document& document = m_workspace.document();
    if (!QFileInfo::exists(backupPath(document.path()))) {
        m_workspace.notify({Tr::tr("This level has no previous version: it has been saved only once.")});
        return;
    }
    offerToSave(m_workspace, document, [this, &document] {
        const QString path = document.path();
        const auto read = [path](const Game* game, Notes& notes, const Progress& progress) {
            return openLevel(backupPath(path), game, notes, progress);
        };
        load(
            {path, path, levelStamp(path)}, read, [](Document& previous) { previous.setModified(true); }, &document);
    });
}

void FileController::import(const QStringList& paths, float modelScale) {
    const auto add = [paths, modelScale, game = m_workspace.game()](Edit& edit) {
        NodeIds added;
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const Progress progress = edit.progress.part(static_cast<float>(index) / paths.size(),
                                                         static_cast<float>(index + 1) / paths.size());
            if (const QString& path = paths[index]; isModelPath(path)) {
                const Level model = importModel(
                    path, {.scale = modelScale, .conventions = edit.level.conventions, .clips = {gameOrNull(game)}},
                    edit.notes, progress);
                added.push_back(addModelAtSelection(edit, model, path));
                if (const std::size_t clips = ownClips(model).list.size(); clips > 0) {
                    edit.notes.prepend(Tr::tr("Clips imported: %L1. Window > Animation plays them.").arg(clips));
                }
            } else {
                const NodeIds tops = graftAtSelection(edit, openLevel(path, gameOrNull(game), edit.notes, progress));
                added.insert(added.end(), tops.begin(), tops.end());
            }
        }
        edit.selection = added;
    };
    Document& document = m_workspace.document();
    document.edit(Tr::tr("Import"), intoOpenGroup(document, add), Document::Repeatable::No,
                  [&document] { document.state<Views>().frame(worldBounds(document.level(), document.selection())); });
}

void FileController::takeDropped(const QStringList& paths) {
    QStringList models = paths;
    models.removeIf([](const QString& path) { return !isModelPath(path); });
    if (!models.isEmpty()) {
        import(models);
    }
    for (const QString& path : paths) {
        if (!isModelPath(path)) {
            open(path);
        }
    }
}

void FileController::offerRecovery(const std::function<void(bool)>& then) {
    offerRecoveries(findRecoveries(), false, then);
}

void FileController::offerRecoveries(std::vector<Recovery> left, bool tookAny, const std::function<void(bool)>& then) {
    if (left.empty()) {
        then(tookAny);
        return;
    }
    const Recovery recovery = left.back();
    left.pop_back();
    const QString& source = recovery.file.source;
    const auto take = [=, this](int answer) {
        if (answer == 0) {
            load(recovery.file, std::bind_front(&Recovery::open, recovery), [recovery](Document& document) {
                document.setModified(true);
                document.state<Autosave>().takeOver(recovery);
            });
        } else if (answer == 1) {
            recovery.discard();
        }
        m_workspace.tasks().whenIdle([=, this] { offerRecoveries(left, tookAny || answer == 0, then); });
    };
    ask(m_workspace,
        Tr::tr("PsyEdit was stopped with unsaved work on '%1', from %2. Cancel keeps it for the next start.")
            .arg(source.isEmpty() ? Tr::tr("Untitled") : QFileInfo(source).fileName(),
                 QLocale().toString(recovery.time, QLocale::ShortFormat)),
        {Tr::tr("&Recover"), Tr::tr("&Discard")}, take);
}

} // namespace psy
