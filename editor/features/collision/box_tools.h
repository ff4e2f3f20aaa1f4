#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/tools/box_tool.h"

namespace psy {

/// The box manipulator on the active mesh's SSECube, or on its collision bounds. These are the mesh's own, so the
/// stored trees are shown meanwhile.
class CollisionBoxTool : public BoxTool {
public:
    enum class Target { Cube, Bounds };

    CollisionBoxTool(const ToolContext& context, Target target);

    void activate() override;
    void deactivate() override;

protected:
    QString idleHint() const override;
};

} // namespace psy
