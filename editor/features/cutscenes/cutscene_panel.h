#pragma once

#include "editor/features/cutscenes/open_cutscene.h"
#include "editor/shell/timeline/timeline.h"

class QComboBox;
class QMenu;
class QStackedLayout;

namespace psy {

class Workspace;

/// The open cutscene's timeline. Each document has its own, as a state.
class CutscenePanel : public QWidget {
public:
    CutscenePanel(Document& document, Workspace& workspace);

    TimelineCanvas& canvas() { return m_timeline->canvas(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeInvitation();
    void fillBar();
    void connectCanvas();
    void showScene();
    void showChoices();
    void popUp(QMenu* menu, const QPoint& onScreen);
    u32 blockAt(const QPoint& onScreen);
    /// What a key of the Edit menu does to blocks, which is nothing for any other.
    std::function<void()> editingFor(const QKeyEvent& key);

    Document& m_document;
    Workspace& m_workspace;
    OpenCutscene& m_open;
    Timeline* m_timeline;
    QStackedLayout* m_pages;
    QComboBox* m_choice;
    QToolButton* m_start = nullptr;
    /// What the tracks, and the choices, were last made from.
    std::optional<std::pair<Level, NodeId>> m_shown, m_listed;
    /// The cutscene that the zoom was last fitted to.
    NodeId m_framed = noNode;
};

} // namespace psy
