#pragma once

#include "core/project/library.h"
#include "editor/document/tasks.h"

#include <QIcon>
#include <QTimer>

class QFileSystemWatcher;

namespace psy {

class Workspace;

/// What the library holds, with thumbnails. It reads nothing until it is first refreshed, reads on the pool, and from
/// then on follows the folder.
class LibraryShelf : public QObject {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 40;

    struct Entry {
        LibraryFile file;
        bool isRead = false;
        QIcon thumbnail;
        /// Why it cannot be placed. Empty for most.
        QString failure;
    };

    explicit LibraryShelf(Workspace& workspace);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// False if the folder has more files than are listed.
    bool isComplete() const { return m_isComplete; }
    bool isReading() const { return m_job.isRunning(); }
    void refresh();

    /// Reads a file as work of the current document, which reports a failure. `then` gets what `readLibraryFile` gives.
    void read(const QString& path, const std::function<void(const Level&)>& then);

Q_SIGNALS:
    void changed();

private:
    void adopt(const LibraryListing& listing);
    void drawSomeThumbnails();

    Workspace& m_workspace;
    std::vector<Entry> m_entries;
    bool m_isComplete = true;
    BackgroundJob m_job;
    QFileSystemWatcher* m_watcher = nullptr;
    /// Waits for a file that is being written to be whole.
    QTimer m_pause;
};

/// Adds the commands that save to the library and that choose and open its folder. The shelf belongs to the window.
LibraryShelf& installLibrary(Workspace& workspace);

} // namespace psy
