#pragma once

#include "editor/tools/brush_tool.h"

namespace psy {

/// What the panel has chosen for the tools of all documents.
struct PaintChoice {
    bool paintsOpacity = false;
    Vec3 colour{0.55F, 0.4F, 0.25F};
    float opacity = 0;
};

/// Paints the vertices of the mesh on which a stroke begins, and of the selected meshes.
class PaintTool : public BrushTool {
public:
    PaintTool(const ToolContext& context, std::shared_ptr<BrushSettings> settings,
              std::shared_ptr<const PaintChoice> choice)
        : BrushTool(context, std::move(settings)), m_choice(std::move(choice)) {}

protected:
    std::optional<Stroke> beginStroke(const BrushSpot& spot, const Pointer& pointer) override;
    QString strokeHint() const override;

private:
    std::shared_ptr<const PaintChoice> m_choice;
};

/// The meshes among some nodes and under them that draw something, and are neither hidden nor locked.
NodeIds paintableMeshes(const Level& level, const NodeIds& ids);

} // namespace psy
