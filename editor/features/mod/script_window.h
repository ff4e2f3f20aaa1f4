#pragma once

#include "editor/document/tasks.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QPushButton;

namespace psy {

class LuaEdit;
class Workspace;

/// Edits one script file. It asks before unsaved text is lost, also when the program quits.
class ScriptWindow : public QDialog {
    Q_OBJECT

public:
    /// Throws an Error if the file cannot be read.
    ScriptWindow(Workspace& workspace, const QString& path);

    const QString& path() const { return m_path; }
    /// Goes on with a copy of the file, and keeps unsaved text.
    void moveTo(const QString& path);
    void showLine(int line);
    /// Adds it if the script lacks it.
    void showFunction(const QString& name);
    /// `then` follows if there is no unsaved text, or once it is saved.
    void save(const std::function<void()>& then = {});
    void reject() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeToolRow();
    void write(const std::function<void()>& then);
    void offerToSave(const std::function<void()>& then);
    bool isChangedElsewhere() const;
    void followFile();
    void reload();
    void findNext();
    void check();

    Workspace& m_workspace;
    QString m_path;
    /// Of the file, when it was last read or written here.
    QString m_stamp;
    LuaEdit* m_edit = nullptr;
    QLineEdit* m_sought = nullptr;
    QWidget* m_conflict = nullptr;
    QLabel* m_verdict = nullptr;
    QPushButton* m_showMistake = nullptr;
    int m_mistakeLine = 0;
    QTimer m_typingPause, m_fileWatch;
    BackgroundJob m_checking;
};

} // namespace psy
