#include "editor/features/terrain/sculpt_panel.h"

#include "core/base/tr.h"
#include "editor/features/terrain/layer_rows.h"
#include "editor/shell/workspace.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace psy {

SculptPanel::SculptPanel(Workspace& workspace, std::shared_ptr<BrushSettings> settings,
                         std::shared_ptr<SculptChoice> choice)
    : BrushPanel(std::move(settings)), m_workspace(workspace), m_choice(std::move(choice)), m_title(new QLabel) {
    auto* modes = new QHBoxLayout;
    modes->setSpacing(0);
    for (int mode = 0; mode < sculptModeCount; ++mode) {
        QAction* action = workspace.actions().find(sculptCommandId(static_cast<SculptMode>(mode)));
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize({22, 22});
        modes->addWidget(button);
        connect(action, &QAction::triggered, this, &SculptPanel::refresh);
    }
    m_title->setObjectName("classLabel");
    form().insertRow(0, modes);
    form().insertRow(1, m_title);
    workspace.follow(&Document::committedChanged, this, [this] { refresh(); });
    workspace.follow(&Document::selectionChanged, this, [this] { refresh(); });
}

void SculptPanel::showEvent(QShowEvent* event) {
    BrushPanel::showEvent(event);
    refresh();
}

void SculptPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const NodeId terrain = currentTerrain(m_workspace.document());
    m_title->setText(terrain == noNode ? Tr::tr("Add a terrain first.") : sculptLabel(m_choice->mode));
    const bool showsLayers = terrain != noNode && m_choice->mode == SculptMode::Paint;
    if (showsLayers && !m_layers) {
        m_layers = new LayerRows(m_workspace, m_choice);
        form().addRow(m_layers);
    }
    if (showsLayers) {
        m_layers->present(terrain);
    }
    if (m_layers) {
        form().setRowVisible(m_layers, showsLayers);
    }
}

} // namespace psy
