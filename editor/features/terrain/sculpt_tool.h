#pragma once

#include "editor/tools/brush_tool.h"

namespace psy {

enum class SculptMode { Raise, Lower, Smooth, Flatten, Ramp, Noise, Hole, Fill, Paint };
inline constexpr int sculptModeCount = 9;

/// Of the command that chooses it, such as "terrain.raise".
QString sculptCommandId(SculptMode mode);
QString sculptLabel(SculptMode mode);

/// What the panel has chosen for the tools of all documents.
struct SculptChoice {
    SculptMode mode = SculptMode::Raise;
    int layer = 1;
};

/// The terrain that the panel and the commands are for: the active node if it is one, else the level's first.
NodeId currentTerrain(const Document& document);

/// The terrain brushes. They see only terrains, through whatever stands on them, and see their holes as ground.
class SculptTool : public BrushTool {
public:
    SculptTool(const ToolContext& context, std::shared_ptr<BrushSettings> settings,
               std::shared_ptr<const SculptChoice> choice)
        : BrushTool(context, std::move(settings)), m_choice(std::move(choice)) {}

    void sketch(Sketch& sketch) const override;

protected:
    std::optional<Stroke> beginStroke(const BrushSpot& spot, const Pointer& pointer) override;
    QString strokeHint() const override;
    std::optional<BrushSpot> spotAt(const Pointer& pointer) const override;
    Vec3 onSurface(const BrushSpot& spot, const Vec3& point) const override;

private:
    bool isRamping() const { return strokeStart() && m_strokeMode == SculptMode::Ramp; }
    /// A ramp's end is on the ground as it was, or it would climb the ramp itself.
    const Level& aimedLevel() const {
        return isRamping() ? context().document.committed() : context().document.level();
    }

    std::shared_ptr<const SculptChoice> m_choice;
    SculptMode m_strokeMode = SculptMode::Raise;
};

} // namespace psy
