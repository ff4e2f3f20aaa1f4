#pragma once

#include "core/author/painting/scatter.h"
#include "editor/tools/brush_tool.h"

namespace psy {

/// Strews copies of the selected objects. It sees the ground through them and through what has been scattered.
class ScatterTool : public BrushTool {
public:
    ScatterTool(const ToolContext& context, std::shared_ptr<BrushSettings> settings,
                std::shared_ptr<const ScatterOptions> options)
        : BrushTool(context, std::move(settings)), m_options(std::move(options)) {}

protected:
    std::optional<Stroke> beginStroke(const BrushSpot& spot, const Pointer& pointer) override;
    QString strokeHint() const override;
    std::optional<BrushSpot> spotAt(const Pointer& pointer) const override;

private:
    std::optional<SurfaceHit> groundAlong(const Ray& ray) const;

    std::shared_ptr<const ScatterOptions> m_options;
};

} // namespace psy
