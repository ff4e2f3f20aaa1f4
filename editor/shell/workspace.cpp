#include "editor/shell/workspace.h"

#include "core/base/platform.h"
#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/help_window.h"
#include "editor/shell/inspector.h"
#include "editor/shell/notice.h"
#include "editor/shell/panel_dock.h"
#include "editor/shell/viewport.h"

#include <spdlog/spdlog.h>

#include <QCloseEvent>
#include <QLayout>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>
#include <QThreadPool>
#include <QToolBar>

namespace psy {

Workspace::Workspace(std::optional<Game> game)
    : m_game(std::move(game)), m_viewport(new Viewport(*this)), m_notice(new Notice(m_viewport)),
      m_inspector(new Inspector(*this)), m_files(new FileController(*this)) {
    setCentralWidget(m_viewport);
    setAcceptDrops(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    for (const auto& [corner, area] : {std::pair(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea),
                                       std::pair(Qt::BottomRightCorner, Qt::RightDockWidgetArea)}) {
        setCorner(corner, area);
    }
    connect(&m_document, &Document::noted, this, &Workspace::notify);
    connect(&m_tasks, &Tasks::failed, this, [this](const QString& label, const QString& message) {
        reportFailure(Tr::tr("%1: %2").arg(label, message));
    });
    for (const auto signal : {&Document::fileChanged, &Document::selectionChanged}) {
        connect(&m_document, signal, this, &Workspace::refreshActions);
    }
    connect(&m_tasks, &Tasks::busyChanged, this, &Workspace::refreshActions);
    connect(&m_views, &Views::toolChanged, this, &Workspace::refreshActions);
    connect(&m_tasks, &Tasks::busyChanged, this, [this](const QString& label) {
        if (label.isEmpty()) {
            // After a pause, by when what the work has replaced is gone too.
            QTimer::singleShot(200, this, [] { QThreadPool::globalInstance()->start(releaseFreeMemory); });
        }
    });
    installFeatures();
    arrange();
    refreshActions();
}

Workspace::~Workspace() {
    m_views.setTool(m_views.selectTool());
    for (QObject* model : std::initializer_list<QObject*>{&m_tasks, &m_document, &m_views}) {
        model->blockSignals(true);
    }
    hide();
    const QList<QPointer<QObject>> owned(children().rbegin(), children().rend());
    for (const QPointer<QObject>& child : owned) {
        if (child != layout() &&
            (!child || !child->isWidgetType() || child == m_viewport || child->inherits("QDockWidget") ||
             child->inherits("QDialog") || child->inherits("QToolBar") || child->inherits("QStatusBar"))) {
            delete child;
        }
    }
}

void Workspace::installFeatures() {
    installHierarchy(*this);
    addPanel({"inspector", Tr::tr("Inspector"), "controls.md#inspector", Qt::RightDockWidgetArea, true}, m_inspector);
    for (const auto install :
         {installEditCommands, installTransformTools, installViewCommands, installRecordProperties, installNodeIcons,
          installAuthoring, installCollisionWorkbench, installExchange, installGameFeatures, installHistoryPanel,
          installLogPanel, installHelpCommands, installStatusBar}) {
        install(*this);
    }
    m_actions.add({"window.reset", Tr::tr("&Reset Layout"), Menu::Window, 9},
                  [this] { restoreState(m_defaultLayout); });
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
    m_actions.populate(*addBar("mainToolbar", Tr::tr("Commands"), Qt::TopToolBarArea, 20),
                       *addBar("toolsToolbar", Tr::tr("Tools"), Qt::LeftToolBarArea, 24));
    resize(QSize(1500, 920).boundedTo(screen()->availableSize() - QSize(20, 60)));
    resizeDocks({m_docks[Qt::LeftDockWidgetArea].front(), m_docks[Qt::RightDockWidgetArea].front()}, {250, 320},
                Qt::Horizontal);
    resizeDocks({m_docks[Qt::BottomDockWidgetArea].front()}, {200}, Qt::Vertical);
    m_docks[Qt::RightDockWidgetArea].front()->raise();
    m_defaultLayout = saveState();
    const QSettings settings = userSettings();
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/layout").toByteArray());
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

void Workspace::showPanel(const QString& id) {
    auto* dock = findChild<QDockWidget*>(id);
    dock->show();
    dock->raise();
}

QAction* Workspace::addTool(Command command, std::unique_ptr<Tool> tool) {
    Tool& kept = tool ? *m_tools.emplace_back(std::move(tool)) : m_views.selectTool();
    QAction* action = m_actions.add(std::move(command), [this, &kept] {
        m_views.setTool(kept);
        m_viewport->setFocus();
    });
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    const auto follow = [this, action, &kept] { action->setChecked(&m_views.tool() == &kept); };
    connect(&m_views, &Views::toolChanged, action, follow);
    connect(action, &QAction::triggered, action, follow);
    return action;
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

int Workspace::ask(const QString& question, const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), {}, QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        buttons.append(box.addButton(answer, QMessageBox::AcceptRole));
    }
    box.setDefaultButton(buttons.front());
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

void Workspace::commitTyping() {
    m_viewport->setFocus();
}

void Workspace::showHelp(const QString& page) {
    auto* help = findChild<HelpWindow*>();
    (help ? help : new HelpWindow(this))->showPage(page);
}

void Workspace::closeEvent(QCloseEvent* event) {
    commitTyping();
    event->setAccepted(!m_tasks.isBusy() && m_files->mayLeaveLevel());
    if (event->isAccepted()) {
        QSettings settings = userSettings();
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/layout", saveState());
        m_files->forgetAutosave();
    }
}

void Workspace::dragEnterEvent(QDragEnterEvent* event) {
    if (!m_tasks.isBusy() && !localFiles(*event->mimeData()).isEmpty()) {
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
