#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/tools/views.h"

namespace psy {

/// Where the pointer meets collision, else something drawn, else the grid.
std::optional<Vec3> solidPointAt(const Picker& picker, const Pointer& pointer, const CollisionDisplay& display);

/// Sends a ray or a sphere through the shown trees, and shows the cells that it visits and the polygons that it tests.
class ProbeTool : public Tool {
public:
    enum class Form { Ray, Sphere };

    ProbeTool(const ToolContext& context, Form form);

    void activate() override;
    void deactivate() override;
    bool hover(const Pointer& /*pointer*/) override { return true; }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    struct Outcome {
        std::size_t cells = 0, tested = 0, total = 0;
        std::vector<CollisionWorld::Contact> contacts;
        /// The ray meets a polygon that the tree does not find.
        bool fellThrough = false;
    };

    void run();
    void show(const CollisionWorld::Trace& trace);

    Views& m_views;
    CollisionState& m_state;
    Form m_form;
    /// Lives while the tool is the current one, and takes its connections with it.
    std::unique_ptr<QObject> m_listener;
    std::optional<CollisionWorld> m_world;
    /// A sphere is at `m_to`.
    std::optional<Vec3> m_to;
    Vec3 m_from = Vec3::Zero(), m_pressed = Vec3::Zero();
    Vec2 m_pressedPixel = Vec2::Zero();
    Outcome m_outcome;
};

} // namespace psy
