#include "editor/features/animation/animation.h"

#include "core/base/tr.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/animation/clip_panel.h"
#include "editor/features/animation/posed_rigs.h"
#include "editor/features/features.h"
#include "editor/shell/inspector.h"
#include "editor/shell/panel_dock.h"
#include "editor/shell/theme.h"

#include <QKeyEvent>
#include <QPushButton>

namespace psy {
namespace {

/// Takes a press of Space that no shortcut, tool or field has wanted.
class SpacePlaysClips : public QObject {
public:
    SpacePlaysClips(Workspace& workspace, PanelDock& dock) : QObject(&dock), m_workspace(workspace), m_dock(dock) {
        workspace.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (!key || key->key() != Qt::Key_Space || key->modifiers() || key->isAutoRepeat() || !m_dock.isInFront()) {
            return false;
        }
        m_workspace.state<ClipPreview>().playOrPause();
        return true;
    }

private:
    Workspace& m_workspace;
    PanelDock& m_dock;
};

void installClipPanel(Workspace& workspace) {
    auto* dock = static_cast<PanelDock*>(workspace.addDocumentPanel(
        {"animation", Tr::tr("Animation"), "animation.md", Qt::BottomDockWidgetArea},
        [&workspace](Document& document) -> QWidget& { return document.state<ClipPanel>(workspace); }));
    new SpacePlaysClips(workspace, *dock);
    workspace.documents().forEach(&workspace, [dock](Document& document) {
        ClipPreview& preview = document.state<ClipPreview>();
        const auto follow = [dock, &document, &preview] {
            preview.setShown(dock->isInFront() && document.isCurrent());
        };
        QObject::connect(dock, &QDockWidget::visibilityChanged, &preview, follow);
        QObject::connect(&document, &Document::currentChanged, &preview, follow);
        follow();
    });
}

void addClipsRow(Workspace& workspace) {
    auto* button = new QPushButton(icon("preview-play"), Tr::tr("Play Clips"));
    button->setObjectName("playClips");
    QObject::connect(button, &QPushButton::clicked, &workspace, [&workspace] { workspace.showPanel("animation"); });
    workspace.inspector().addSection(Tr::tr("Animation"), 34).addRow({}, button, [&workspace] {
        const Node* node = workspace.document().activeNode();
        return node && (!node->mesh() || canBePosed(*node->mesh())) && workspace.state<PosedRigs>().modelOf(node->id);
    });
    workspace.follow(&PosedRigs::modelsChanged, button, [&workspace] { workspace.inspector().refresh(); });
}

} // namespace

void installAnimation(Workspace& workspace) {
    workspace.documents().forEach(&workspace, [&workspace](Document& document) {
        ClipLibrary& library = document.state<ClipLibrary>();
        library.setGame(workspace.game());
        QObject::connect(&workspace, &Workspace::gameChanged, &library,
                         [&workspace, &library] { library.setGame(workspace.game()); });
    });
    installClipPanel(workspace);
    addClipsRow(workspace);
    installBlendSliders(workspace);
}

} // namespace psy
