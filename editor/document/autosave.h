#pragma once

#include "core/install/game.h"
#include "core/project/side_file.h"
#include "editor/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace psy {

/// Unsaved work that an editor left behind when it was killed.
struct Recovery {
    QString folder;
    DocumentFile file;
    QDateTime time;
    /// Keeps other editors from offering the same work.
    std::shared_ptr<QLockFile> lock;

    Level open(const Game* game, Notes& notes, const Progress& progress) const;
    void discard() const;
};

/// The newest first.
std::vector<Recovery> findRecoveries();

/// Writes unsaved work, in the background, to a folder of its own under the user's application data. The folder is
/// locked while this editor lives, and emptied when the work is saved or given up.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// Leaves time to write a large level within 30 seconds of an edit.
    static constexpr std::chrono::seconds delay{10};

    explicit Autosave(Document& document);
    ~Autosave() override;

    void writeNow();
    bool isWriting() const { return m_job.isRunning(); }
    /// Removes what has been written, as when the level is closed.
    void discard();
    /// Keeps recovered work until it has been autosaved again, saved or given up.
    void takeOver(const Recovery& recovery);

Q_SIGNALS:
    void written();
    void failed(const QString& message);

private:
    void followDocument();
    void forget();
    void dropRecovered();

    Document& m_document;

    QString m_folder;
    QLockFile m_lock;
    QTimer m_timer;
    std::optional<Recovery> m_recovered;
    std::shared_ptr<SideFileWriter> m_writer = std::make_shared<SideFileWriter>();
    BackgroundJob m_job;
};

} // namespace psy
