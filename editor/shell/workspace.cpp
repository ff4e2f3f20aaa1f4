#include "editor/shell/workspace.h"

#include "core/base/platform.h"
#include "core/base/thread_pool.h"
#include "core/base/tr.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/help_window.h"
#include "editor/shell/inspector.h"
#include "editor/shell/level_tabs.h"
#include "editor/shell/notice.h"
#include "editor/shell/panel_dock.h"
#include "editor/shell/save_prompts.h"
#include "editor/shell/status_bar.h"
#include "editor/shell/toolbar_fitter.h"
#include "editor/shell/viewport.h"

#include <spdlog/spdlog.h>

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QTabWidget>
#include <QToolBar>

namespace psy {

namespace {

/// After a pause, by when what has been replaced or closed is gone too.
void releaseMemorySoon() {
    QTimer::singleShot(200, [] { startOnPool(releaseFreeMemory); });
}

} // namespace

Workspace::Workspace(std::span<const Feature> features, std::optional<Game> game)
    : m_game(std::move(game)), m_viewport(new Viewport(*this)), m_notice(new Notice(m_viewport)),
      m_inspector(new Inspector(*this)), m_files(new FileController(*this)) {
    auto* levelArea = new QFrame;
    levelArea->setObjectName("levelArea");
    auto* column = new QVBoxLayout(levelArea);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new LevelTabs(*this));
    column->addWidget(m_viewport, 1);
    setCentralWidget(levelArea);
    setAcceptDrops(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    for (const auto& [corner, area] : {std::pair(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea),
                                       std::pair(Qt::BottomRightCorner, Qt::RightDockWidgetArea)}) {
        setCorner(corner, area);
    }
    watchTasks(m_tasks);
    m_documents.forEach(this, [this](Document& document) { watchDocument(document); });
    connect(&m_documents, &OpenDocuments::switching, this, [this](Document& from, Document& to) {
        commitTyping();
        from.state<ViewInput>().interrupt();
        from.state<ViewInput>().leave();
        to.state<Views>().takeSettingsFrom(from.state<Views>());
    });
    connect(&m_documents, &OpenDocuments::currentChanged, this, &Workspace::busyChanged);
    connect(&m_documents, &OpenDocuments::listChanged, this, &Workspace::refreshActions);
    connect(this, &Workspace::busyChanged, this, &Workspace::refreshActions);
    follow(&Document::selectionChanged, this, [this] { refreshActions(); });
    follow(&Views::toolChanged, this, [this] { refreshActions(); });
    follow(&Document::fileChanged, this, [this] {
        showTitle();
        refreshActions();
    });

    addPanel({"inspector", Tr::tr("Inspector"), "controls.md#inspector", Qt::RightDockWidgetArea, true}, m_inspector);
    for (const Feature install : features) {
        install(*this);
    }
    installStatusBar(*this);
    m_actions.add({"window.reset", Tr::tr("&Reset Layout"), Menu::Window, 9}, [this] {
        restoreState(m_defaultLayout);
        findChild<ToolbarFitter*>()->fit();
    });
    arrange();
    showTitle();
    refreshActions();
}

Workspace::~Workspace() {
    views().setTool(views().selectTool());
    m_tasks.blockSignals(true);
    for (int index = 0; index < m_documents.count(); ++index) {
        Document& open = m_documents.at(index);
        for (QObject* model : std::initializer_list<QObject*>{&open, &open.tasks(), &open.state<Views>()}) {
            model->blockSignals(true);
        }
    }
    hide();
    const QList<QPointer<QObject>> owned(children().rbegin(), children().rend());
    for (const QPointer<QObject>& child : owned) {
        if (child != layout() &&
            (!child || !child->isWidgetType() || child == centralWidget() || child->inherits("QDockWidget") ||
             child->inherits("QDialog") || child->inherits("QToolBar") || child->inherits("QStatusBar"))) {
            delete child;
        }
    }
}

void Workspace::watchTasks(Tasks& tasks) {
    connect(&tasks, &Tasks::failed, this, [this](const QString& label, const QString& message) {
        reportFailure(Tr::tr("%1: %2").arg(label, message));
    });
    connect(&tasks, &Tasks::busyChanged, this, [this, &tasks] {
        Q_EMIT busyChanged();
        if (!tasks.isBusy()) {
            releaseMemorySoon();
        }
    });
}

void Workspace::watchDocument(Document& document) {
    watchTasks(document.tasks());
    connect(&document, &Document::noted, this, &Workspace::notify);
    connect(&document, &QObject::destroyed, this, releaseMemorySoon);
    connect(&document, &Document::aboutToSave, this, releaseMemorySoon);
    connect(&document.state<Autosave>(), &Autosave::failed, this,
            [this](const QString& message) { reportFailure(Tr::tr("Autosave failed: %1").arg(message)); });
    // It starts with the current tool, unless that is one which only a feature starts.
    const QString tool = m_toolFactories.contains(views().toolId()) ? views().toolId() : QString();
    Views& own = document.state<Views>();
    own.takeSettingsFrom(views());
    own.showSavedView();
    own.useTool(tool, m_toolFactories.value(tool));
}

void Workspace::showTitle() {
    setWindowTitle(document().name().replace("[*]", "[*][*]") + "[*] — PsyEdit");
    setWindowModified(document().isModified());
}

Tasks* Workspace::busyTasks() {
    if (document().isBusy()) {
        return &document().tasks();
    }
    return m_tasks.isBusy() ? &m_tasks : nullptr;
}

void Workspace::arrange() {
    const auto addBar = [this](const char* name, const QString& title, Qt::ToolBarArea area, int iconSide) {
        auto* bar = new QToolBar(title, this);
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({iconSide, iconSide});
        if (auto* options = findChild<QToolBar*>("toolOptions"); area == Qt::TopToolBarArea) {
            insertToolBar(options, bar);
        } else {
            addToolBar(area, bar);
        }
        return bar;
    };
    QToolBar* commands = addBar("mainToolbar", Tr::tr("Commands"), Qt::TopToolBarArea, 20);
    QToolBar* tools = addBar("toolsToolbar", Tr::tr("Tools"), Qt::LeftToolBarArea, 24);
    addToolBarBreak(Qt::LeftToolBarArea);
    QToolBar* additions = addBar("addToolbar", Tr::tr("Add"), Qt::LeftToolBarArea, 24);
    addToolBarBreak(Qt::LeftToolBarArea);
    QToolBar* surplus = addBar("surplusToolbar", Tr::tr("Tools"), Qt::LeftToolBarArea, 24);
    m_actions.populate(*commands, *tools, *additions);
    new ToolbarFitter(*this, {commands, findChild<QToolBar*>("toolOptions"), tools, additions, surplus});
    resize(QSize(1500, 920).boundedTo(screen()->availableSize() - QSize(20, 60)));
    const QList<QDockWidget*>& left = m_docks[Qt::LeftDockWidgetArea];
    resizeDocks({left.front(), m_docks[Qt::RightDockWidgetArea].front()},
                {std::min(250, width() / 5), std::min(320, width() * 34 / 100)}, Qt::Horizontal);
    if (constexpr int roomForTwoPanels = 850; height() < roomForTwoPanels) {
        for (qsizetype index = 1; index < left.size(); ++index) {
            tabifyDockWidget(left[index - 1], left[index]);
        }
        left.front()->raise();
    } else {
        resizeDocks(left.first(2), {height() * 62 / 100, height() * 38 / 100}, Qt::Vertical);
    }
    resizeDocks({m_docks[Qt::BottomDockWidgetArea].front()}, {200}, Qt::Vertical);
    m_docks[Qt::RightDockWidgetArea].front()->raise();
    m_defaultLayout = saveState();
    const QSettings settings = userSettings();
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/layout").toByteArray());
    // A saved layout may not know that these have columns of their own.
    insertToolBarBreak(additions);
    insertToolBarBreak(surplus);
    m_viewport->setFocus();
}

void Workspace::setGame(std::optional<Game> game) {
    m_game = std::move(game);
    Q_EMIT gameChanged();
    refreshActions();
}

QDockWidget* Workspace::addPanel(const Panel& panel, QWidget* widget) {
    auto* dock = new PanelDock(*this, panel, widget);
    QList<QDockWidget*>& neighbours = m_docks[panel.area];
    addDockWidget(panel.area, dock);
    if (neighbours.size() > (panel.area == Qt::LeftDockWidgetArea ? 1 : 0)) {
        tabifyDockWidget(neighbours.back(), dock);
    }
    neighbours.append(dock);
    dock->setVisible(panel.visible);
    QAction* action = m_actions.add({"panel." + panel.id, panel.title, Menu::Window, 0, panel.shortcuts, panel.icon,
                                     panel.icon.isEmpty() ? Toolbar::None : Toolbar::Main},
                                    [this, dock, id = panel.id] { dock->isInFront() ? dock->hide() : showPanel(id); });
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    const auto follow = [action, dock] { action->setChecked(dock->isInFront()); };
    connect(dock, &QDockWidget::visibilityChanged, action, follow);
    connect(action, &QAction::triggered, action, follow);
    return dock;
}

QDockWidget* Workspace::addDocumentPanel(const Panel& panel, const std::function<QWidget&(Document&)>& panelOf) {
    return addPanel(panel, new DocumentPanel(m_documents, panelOf));
}

void Workspace::showPanel(const QString& id) {
    auto* dock = findChild<QDockWidget*>(id);
    dock->show();
    dock->raise();
}

QAction* Workspace::addTool(Command command, const ToolFactory& make) {
    const QString id = make ? command.id : QString();
    m_toolFactories.insert(id, make);
    QAction* action = m_actions.add(std::move(command), [this, id, make] {
        views().useTool(id, make);
        m_viewport->setFocus();
    });
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    const auto check = [this, action, id] {
        action->setChecked(id.isEmpty() ? &views().tool() == &views().selectTool() : views().toolId() == id);
    };
    follow(&Views::toolChanged, action, check);
    connect(action, &QAction::triggered, action, check);
    return action;
}

void Workspace::addSketcher(const std::function<void(Sketch&)>& sketcher) {
    m_documents.forEach(this, [sketcher](Document& document) { document.state<Views>().addSketcher(sketcher); });
}

void Workspace::notify(const Notes& notes) {
    for (const QString& note : notes) {
        spdlog::info("{}", note.toStdString());
    }
    if (!notes.isEmpty()) {
        m_notice->present(notes, false);
    }
}

void Workspace::reportFailure(const QString& message) {
    spdlog::error("{}", message.toStdString());
    m_notice->present({message}, true);
}

QString Workspace::noticeText() const {
    return m_notice->text();
}

void Workspace::commitTyping() {
    m_viewport->setFocus();
}

void Workspace::showHelp(const QString& page) {
    auto* help = findChild<HelpWindow*>();
    (help ? help : new HelpWindow(this))->showPage(page);
}

void Workspace::closeEvent(QCloseEvent* event) {
    if (!m_mayClose) {
        // If there is nothing to ask or wait for, this is over before the call returns, and the second close does
        // nothing.
        offerToSaveAll(*this, [this] {
            m_mayClose = true;
            close();
        });
    }
    event->setAccepted(m_mayClose);
    if (std::exchange(m_mayClose, false)) {
        QSettings settings = userSettings();
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/layout", saveState());
        for (int index = 0; index < m_documents.count(); ++index) {
            m_documents.at(index).state<Autosave>().discard();
        }
    }
}

void Workspace::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty()) {
        event->acceptProposedAction();
    }
}

void Workspace::dropEvent(QDropEvent* event) {
    // Later, so that the program that it came from is not kept waiting.
    QMetaObject::invokeMethod(
        this, [this, paths = localFiles(*event->mimeData())] { m_files->takeDropped(paths); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace psy
