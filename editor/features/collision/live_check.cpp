#include "editor/features/collision/live_check.h"

#include "core/logic/own_script.h"
#include "core/mod/level_surroundings.h"

#include <QFileInfo>
#include <set>

namespace psy {

LiveCheck::LiveCheck(Document& document) : m_document(document) {
    // Lets the window draw the change first, with all the cores.
    constexpr int pauseMilliseconds = 30;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &LiveCheck::check);
    connect(&document, &Document::committedChanged, this, &LiveCheck::schedule);
    connect(&document, &Document::currentChanged, this, [this] {
        m_knowsSurroundings = m_knowsSurroundings && !m_job.isRunning();
        m_job.cancel();
        m_pause.stop();
        schedule();
    });
    connect(&document, &Document::fileChanged, this, [this] {
        if (m_document.path() != m_watchedLevel) {
            watchFolder();
        }
    });
    connect(&m_folder, &QFileSystemWatcher::directoryChanged, this, &LiveCheck::watchFolder);
    connect(&m_folder, &QFileSystemWatcher::fileChanged, this, &LiveCheck::checkAgain);
    watchFolder();
}

void LiveCheck::setGame(const std::optional<Game>& game) {
    m_game = game;
    checkAgain();
}

void LiveCheck::checkAgain() {
    m_knowsSurroundings = false;
    schedule();
}

/// The designer's script, and the levels that exits lead to, change with no edit.
void LiveCheck::watchFolder() {
    if (const QStringList watched = m_folder.files() + m_folder.directories(); !watched.isEmpty()) {
        m_folder.removePaths(watched);
    }
    m_watchedLevel = m_document.path();
    if (!m_watchedLevel.isEmpty()) {
        m_folder.addPaths({QFileInfo(m_watchedLevel).absolutePath(), ownScriptPath(m_watchedLevel)});
    }
    checkAgain();
}

void LiveCheck::schedule() {
    // A change during a run is seen when that ends, so that results keep coming during a stream of edits.
    if (!isChecking() && m_document.isCurrent() && !(m_knowsSurroundings && m_level.isSameAs(m_document.committed()))) {
        m_pause.start();
    }
}

void LiveCheck::check() {
    const Level level = m_document.committed();
    m_knowsSurroundings = true;
    m_job.start([checker = m_checker, level, around = surroundingsOf(m_document.source(), m_game ? &*m_game : nullptr)](
                    const Progress& progress) { return checker->check(level, progress, around); },
                [this, level](std::vector<Problem> problems) { publish(level, std::move(problems)); });
}

void LiveCheck::publish(Level level, std::vector<Problem> problems) {
    Q_EMIT aboutToChange();
    m_level = std::move(level);
    m_problems = std::move(problems);
    schedule();
    Q_EMIT changed();
}

void LiveCheck::fix(const QString& label, std::vector<Problem> problems) {
    m_document.edit(label, [checked = m_level, problems = std::move(problems)](Edit& edit) {
        if (edit.level.isSameAs(checked)) {
            fixProblems(edit.level, problems, edit.progress);
            return;
        }
        std::set<std::pair<ProblemKind, NodeId>> wanted;
        for (const Problem& problem : problems) {
            wanted.emplace(problem.kind, problem.node);
        }
        std::vector<Problem> current = checkLevel(edit.level, edit.progress);
        std::erase_if(current, [&](const Problem& problem) { return !wanted.contains({problem.kind, problem.node}); });
        fixProblems(edit.level, current, edit.progress);
    });
}

} // namespace psy
