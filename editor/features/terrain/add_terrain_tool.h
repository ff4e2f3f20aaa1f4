#pragma once

#include "core/mesh/terrain/height_field.h"
#include "editor/tools/tool.h"

namespace psy {

/// Adds and selects a terrain of grass, on which sand and rock can be painted.
void addUsualTerrain(Edit& edit, const Vec3& position, const HeightField& ground);

/// Drags out a level terrain, on the grid or at the height of any surface.
class AddTerrainTool : public Tool {
public:
    /// `added` follows each terrain that it adds.
    AddTerrainTool(const ToolContext& context, std::function<void()> added)
        : m_context(context), m_added(std::move(added)) {}

    void deactivate() override { cancel(); }
    bool hover(const Pointer& pointer) override;
    void leave() override { m_corner.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    Vec3 snapped(const Vec3& point, const Pointer& pointer) const;
    /// Null until the drag has an area.
    EditFunction addition() const;

    ToolContext m_context;
    std::function<void()> m_added;
    /// Where the drag began, and the corner at the pointer.
    std::optional<Vec3> m_start, m_corner;
};

} // namespace psy
