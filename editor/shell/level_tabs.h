#pragma once

#include <QTabBar>

namespace psy {

class OpenDocuments;
class Workspace;

/// A tab for each open level, and the commands that go from one to the next.
class LevelTabs : public QTabBar {
    Q_OBJECT

public:
    explicit LevelTabs(Workspace& workspace);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    /// Its name, with what tells it from another of that name.
    QString titleOf(int index) const;
    void requestClose(int index);

    Workspace& m_workspace;
    OpenDocuments& m_documents;
    /// While the tabs and the documents are being brought into step.
    bool m_isRefreshing = false;
};

} // namespace psy
