#pragma once

#include "editor/document/autosave.h"

class QMimeData;

namespace psy {

class Workspace;

QStringList localFiles(const QMimeData& data);
bool endsInPlb(const QString& path);
/// Such as "*.glb *.obj", for a file dialog.
QString modelPatterns();

/// The File menu: opening levels in tabs, importing, and recovery. Levels open in their turn among the window's tasks.
class FileController : public QObject {
    Q_OBJECT

public:
    /// Runs on the pool, so it owns what it captures.
    using Loader = std::function<Level(const Game*, Notes&, const Progress&)>;
    using Opened = std::function<void(Document&)>;

    explicit FileController(Workspace& workspace);

    void startNewLevel();
    /// A file that is open already comes to the front. It is read again if it has changed on disk and not here.
    void open(const QString& path);
    void openSample(const Opened& then = {});
    /// Opens what `load` makes, unless something from the same `source` is open.
    void openWith(const QString& source, const Loader& load, const Opened& then = {});

    /// Adds models or other levels to the current one, as one undo step.
    void import(const QStringList& paths, float modelScale = 1);
    /// Levels open, and models are imported.
    void takeDropped(const QStringList& paths);

    /// Offers each piece of work that a killed editor left behind. `then` is told whether any was taken.
    void offerRecovery(const std::function<void(bool)>& then);

Q_SIGNALS:
    void openFailed(const QString& path);

private:
    void addCommands();
    /// The new document takes the place of `replaced`, unless that has been edited meanwhile.
    void load(const DocumentFile& file, const Loader& loader, const Opened& then = {}, Document* replaced = nullptr);
    void openPreviousVersion();
    void offerRecoveries(std::vector<Recovery> left, bool tookAny, const std::function<void(bool)>& then);

    Workspace& m_workspace;
};

} // namespace psy
