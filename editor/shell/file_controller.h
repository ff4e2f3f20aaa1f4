#pragma once

#include "editor/document/autosave.h"

class QMimeData;

namespace psy {

class Workspace;

QStringList localFiles(const QMimeData& data);

/// New, Open, Import and Save, with their dialogs, recent files and recovery. Each returns whether it happened.
class FileController : public QObject {
    Q_OBJECT

public:
    using Loader = std::function<Level(const Game*, Notes&, const Progress&)>;

    explicit FileController(Workspace& workspace);

    /// These ask first if there is unsaved work.
    bool startNewLevel();
    bool open(const QString& path);
    bool openSample();
    /// Opens what `load` makes, on another thread. `source` names it, and `path` is the PLB that Save may write.
    bool openWith(const QString& source, const Loader& load, const QString& path = {});

    /// Adds models or other levels to this one, as one undo step.
    bool import(const QStringList& paths);
    /// A level opens, and models are imported.
    void takeDropped(const QStringList& paths);

    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    /// Offers to save unsaved work. False means stay.
    bool mayLeaveLevel();
    /// Offers the work that a killed editor left behind. Returns whether any was taken.
    bool offerRecovery();
    void forgetAutosave() { m_autosave->forget(); }
    Autosave& autosave() { return *m_autosave; }

    /// File dialogs that start where the last one ended. Empty if cancelled. `suggestedName` has the default ending.
    QStringList askForFiles(const QString& title, const QString& filter, bool several = false);
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suggestedName);

Q_SIGNALS:
    void openFailed(const QString& path);

private:
    void addCommands();
    void chooseAndOpen();
    void chooseAndImport();
    void openPreviousVersion();
    void showTitle();

    Workspace& m_workspace;
    Document& m_document;
    Autosave* m_autosave;
    /// Of the document's file, when we last read or wrote it.
    QString m_stamp;
};

} // namespace psy
