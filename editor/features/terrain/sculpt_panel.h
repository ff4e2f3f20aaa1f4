#pragma once

#include "editor/features/terrain/sculpt_tool.h"
#include "editor/shell/brush_panel.h"

class QLabel;

namespace psy {

class LayerRows;
class Workspace;

/// The terrain brushes, their settings, and for painting the textures of the current terrain.
class SculptPanel : public BrushPanel {
public:
    SculptPanel(Workspace& workspace, std::shared_ptr<BrushSettings> settings, std::shared_ptr<SculptChoice> choice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    std::shared_ptr<SculptChoice> m_choice;
    QLabel* m_title;
    LayerRows* m_layers = nullptr;
};

} // namespace psy
