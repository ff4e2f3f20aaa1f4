#pragma once

#include "core/install/game.h"
#include "editor/shell/actions.h"
#include "editor/tools/views.h"

#include <QMainWindow>

class QMimeData;

namespace psy {

class FileController;
class Inspector;
class Notice;
class Viewport;

/// Takes something that is dragged onto a view.
struct DropHandler {
    std::function<bool(const QMimeData&)> accepts;
    /// Called once the drag is over, so it may edit and show dialogs.
    std::function<void(const QMimeData&, const Pointer&)> drop;
};

struct Panel {
    /// Its command is "panel.ID".
    QString id;
    QString title;
    /// The page that its help button opens, such as "collision.md" or "controls.md#hierarchy".
    QString helpPage;
    /// Panels at the right and bottom share tabs. At the left, the first stands above the rest.
    Qt::DockWidgetArea area = Qt::RightDockWidgetArea;
    bool visible = false;
    QString shortcuts;
    QString icon;
};

/// The main window, and what its features are plugged into. An object that has it as parent is deleted before the
/// document and the views are.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    explicit Workspace(std::optional<Game> game = {});
    ~Workspace() override;

    Tasks& tasks() { return m_tasks; }
    Document& document() { return m_document; }
    Views& views() { return m_views; }
    ActionRegistry& actions() { return m_actions; }
    Viewport& viewport() { return *m_viewport; }
    Inspector& inspector() { return *m_inspector; }
    FileController& files() { return *m_files; }

    /// Copy it for work on another thread.
    const std::optional<Game>& game() const { return m_game; }
    void setGame(std::optional<Game> game);

    /// Makes a dock of a widget, with a help button and a command in the Window menu.
    QDockWidget* addPanel(const Panel& panel, QWidget* widget);
    void showPanel(const QString& id);
    /// Keeps a tool, and adds the command that makes it the current one. Null stands for the select tool.
    QAction* addTool(Command command, std::unique_ptr<Tool> tool);
    void addDropHandler(DropHandler handler) { m_dropHandlers.push_back(std::move(handler)); }
    const std::vector<DropHandler>& dropHandlers() const { return m_dropHandlers; }

    /// Shows plain text over the view for a while, and logs it.
    void notify(const Notes& notes);
    /// The same for a failure, which stays until it is closed.
    void reportFailure(const QString& message);
    /// What is being shown in that way now.
    QString noticeText() const;
    /// Asks a question in plain text, and gives the index of the answer, or -1 for Cancel.
    int ask(const QString& question, const QStringList& answers);
    /// Applies what is being typed in a field, as before a save.
    void commitTyping();
    void showHelp(const QString& page);
    /// Asks the commands again whether they are enabled.
    void refreshActions() { m_actions.refresh(m_tasks.isBusy()); }

Q_SIGNALS:
    void gameChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void installFeatures();
    void arrange();

    Tasks m_tasks;
    Document m_document{m_tasks};
    std::vector<std::unique_ptr<Tool>> m_tools;
    Views m_views{m_document};
    ActionRegistry m_actions{*this};
    std::optional<Game> m_game;
    std::vector<DropHandler> m_dropHandlers;
    QHash<Qt::DockWidgetArea, QList<QDockWidget*>> m_docks;
    QByteArray m_defaultLayout;
    Viewport* m_viewport;
    Notice* m_notice;
    Inspector* m_inspector;
    FileController* m_files;
};

} // namespace psy
