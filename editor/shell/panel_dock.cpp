#include "editor/shell/panel_dock.h"

#include "core/base/tr.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace psy {

PanelDock::PanelDock(Workspace& workspace, const Panel& panel, QWidget* widget) : QDockWidget(panel.title, &workspace) {
    setObjectName(panel.id);
    setWidget(widget);
    auto* bar = new QFrame;
    bar->setObjectName("panelTitle");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 1, 2, 1);
    row->setSpacing(0);
    row->addWidget(new QLabel(panel.title), 1);
    const auto addButton = [&](const QString& name, const QString& tip, auto&& clicked) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(icon(name));
        button->setIconSize({14, 14});
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, clicked);
        row->addWidget(button);
    };
    addButton("help", Tr::tr("Open this panel's page of the manual"),
              [&workspace, page = panel.helpPage] { workspace.showHelp(page); });
    addButton("close", Tr::tr("Close"), [this] { hide(); });
    setTitleBarWidget(bar);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool inFront) { m_inFront = inFront; });
}

DocumentPanel::DocumentPanel(OpenDocuments& documents, std::function<QWidget&(Document&)> panelOf)
    : m_documents(documents), m_panelOf(std::move(panelOf)) {
    (new QVBoxLayout(this))->setContentsMargins({});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&documents, &OpenDocuments::currentChanged, this, [this] {
        letGo();
        if (isVisible()) {
            takeIn();
        }
    });
}

DocumentPanel::~DocumentPanel() {
    letGo();
}

void DocumentPanel::showEvent(QShowEvent* /*event*/) {
    takeIn();
}

void DocumentPanel::takeIn() {
    if (!m_shown) {
        m_shown = &m_panelOf(m_documents.current());
        layout()->addWidget(m_shown);
        m_shown->show();
    }
}

void DocumentPanel::letGo() {
    if (m_shown) {
        m_shown->hide(); // Or the layout may yet show it, as a window of its own.
        std::exchange(m_shown, nullptr)->setParent(nullptr);
    }
}

} // namespace psy
