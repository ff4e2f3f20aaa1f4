#pragma once

#include "core/install/game.h"
#include "editor/document/open_documents.h"
#include "editor/shell/actions.h"
#include "editor/tools/views.h"

#include <QMainWindow>

class QMimeData;

namespace psy {

class FileController;
class Inspector;
class Notice;
class Viewport;
class Workspace;

/// Plugs commands, tools, panels and overlays into the window.
using Feature = void (*)(Workspace&);

inline const Game* gameOrNull(const std::optional<Game>& game) {
    return game ? &*game : nullptr;
}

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
/// documents are.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    explicit Workspace(std::span<const Feature> features, std::optional<Game> game = {});
    ~Workspace() override;

    OpenDocuments& documents() { return m_documents; }
    /// These three are of the current tab, so ask again each time.
    Document& document() { return m_documents.current(); }
    Views& views() { return state<Views>(); }
    template <class T>
    T& state() {
        return document().state<T>();
    }
    /// See OpenDocuments::follow.
    template <class Signal>
    void follow(Signal signal, QObject* context, const std::function<void()>& slot) {
        m_documents.follow(signal, context, slot);
    }

    /// For long work that belongs to no level, such as opening one.
    Tasks& tasks() { return m_tasks; }
    /// The current document's tasks if they are busy, else the window's if those are, else null.
    Tasks* busyTasks();
    ActionRegistry& actions() { return m_actions; }
    Viewport& viewport() { return *m_viewport; }
    Inspector& inspector() { return *m_inspector; }
    FileController& files() { return *m_files; }

    /// Copy it for work on another thread.
    const std::optional<Game>& game() const { return m_game; }
    void setGame(std::optional<Game> game);

    /// Makes a dock of a widget, with a help button and a command in the Window menu.
    QDockWidget* addPanel(const Panel& panel, QWidget* widget);
    /// The same for a panel of which each document has its own. `panelOf` gives that, as a state of the document.
    QDockWidget* addDocumentPanel(const Panel& panel, const std::function<QWidget&(Document&)>& panelOf);
    void showPanel(const QString& id);
    /// Adds the command that makes a tool the current one. Each document gets its own. Null stands for the select tool.
    QAction* addTool(Command command, const ToolFactory& make);
    /// Is called for each view of the current document whenever it is sketched, before the tool.
    void addSketcher(const std::function<void(Sketch&)>& sketcher);
    void addDropHandler(DropHandler handler) { m_dropHandlers.push_back(std::move(handler)); }
    const std::vector<DropHandler>& dropHandlers() const { return m_dropHandlers; }

    /// Shows plain text over the view for a while, and logs it.
    void notify(const Notes& notes);
    /// The same for a failure, which stays until it is closed.
    void reportFailure(const QString& message);
    /// What is being shown in that way now.
    QString noticeText() const;
    /// Applies what is being typed in a field, as before a save.
    void commitTyping();
    void showHelp(const QString& page);
    /// Asks the commands again whether they are enabled.
    void refreshActions() { m_actions.refresh(busyTasks() != nullptr); }

Q_SIGNALS:
    void gameChanged();
    /// `busyTasks()` may be another, or have other work.
    void busyChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void watchTasks(Tasks& tasks);
    void watchDocument(Document& document);
    void showTitle();
    void arrange();

    Tasks m_tasks;
    OpenDocuments m_documents;
    QHash<QString, ToolFactory> m_toolFactories;
    ActionRegistry m_actions{*this};
    std::optional<Game> m_game;
    std::vector<DropHandler> m_dropHandlers;
    QHash<Qt::DockWidgetArea, QList<QDockWidget*>> m_docks;
    QByteArray m_defaultLayout;
    bool m_mayClose = false;
    Viewport* m_viewport;
    Notice* m_notice;
    Inspector* m_inspector;
    FileController* m_files;
};

} // namespace psy
