#pragma once

#include "editor/shell/workspace.h"

#include <QDockWidget>

namespace psy {

/// A dock whose title bar has a help button.
class PanelDock : public QDockWidget {
public:
    PanelDock(Workspace& workspace, const Panel& panel, QWidget* widget);

    /// Shown, and not behind another tab.
    bool isInFront() const { return m_inFront; }

private:
    bool m_inFront = false;
};

/// Shows the current document's own widget, which that document owns. It asks for none while it is hidden.
class DocumentPanel : public QWidget {
public:
    DocumentPanel(OpenDocuments& documents, std::function<QWidget&(Document&)> panelOf);
    ~DocumentPanel() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void takeIn();
    void letGo();

    OpenDocuments& m_documents;
    std::function<QWidget&(Document&)> m_panelOf;
    QWidget* m_shown = nullptr;
};

} // namespace psy
