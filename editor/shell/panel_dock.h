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

} // namespace psy
