#pragma once

#include "core/check/check.h"
#include "core/install/game.h"
#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace psy {

/// Checks the committed level in the background after every change, while its tab is in front.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    explicit LiveCheck(Document& document);

    /// In which the levels and classes that the level names are looked for.
    void setGame(const std::optional<Game>& game);

    /// The level that was last checked, and what was found in it.
    const Level& level() const { return m_level; }
    const std::vector<Problem>& problems() const { return m_problems; }
    bool isChecking() const { return m_job.isRunning() || m_pause.isActive(); }

    /// One undo step. If the level has changed since the check, it fixes those of the problems that are still there.
    void fix(const QString& label, std::vector<Problem> problems);

Q_SIGNALS:
    void aboutToChange();
    void changed();

private:
    void schedule();
    void checkAgain();
    void watchFolder();
    void check();
    void publish(Level level, std::vector<Problem> problems);

    Document& m_document;
    std::shared_ptr<Checker> m_checker = std::make_shared<Checker>();
    Level m_level;
    /// Whether the last check that was started saw the surroundings as they are now.
    bool m_knowsSurroundings = false;
    std::optional<Game> m_game;
    QFileSystemWatcher m_folder;
    QString m_watchedLevel;
    std::vector<Problem> m_problems;
    QTimer m_pause;
    BackgroundJob m_job{this};
};

} // namespace psy
