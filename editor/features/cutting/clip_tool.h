#pragma once

#include "core/author/cutting/solid_edits.h"
#include "editor/tools/views.h"

namespace psy {

/// Divides the selected meshes at a plane, which is set by a line that is drawn or by two or three points.
class ClipTool : public Tool {
public:
    using Plane = Eigen::Hyperplane<float, 3>;

    explicit ClipTool(const ToolContext& context) : m_context(context) {}

    std::optional<Plane> plane() const;
    ClipKeeps keeps() const { return m_keeps; }
    void setKeeps(ClipKeeps keeps);
    void clip();

    void activate() override;
    void deactivate() override;
    bool hover(const Pointer& pointer) override;
    void leave() override { m_aim.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { setPoints(m_pointsAtPress); }
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    struct Point {
        Vec3 at;
        /// Of the face that it lies on, or zero.
        Vec3 normal;
        /// The direction in which it was seen.
        Vec3 sight;
    };
    struct Target {
        NodeId id;
        /// In the world.
        std::vector<Triangle> triangles;
    };

    Point pointAt(const Pointer& pointer) const;
    std::optional<std::size_t> placedPointAt(const Pointer& pointer) const;
    void findTargets();
    void setPoints(std::vector<Point> points);
    void showPreview();

    ToolContext m_context;
    ClipKeeps m_keeps = ClipKeeps::Back;
    std::vector<Point> m_points, m_pointsAtPress;
    std::optional<Point> m_aim;
    /// The point that follows the pointer. With none, a drag draws a new line.
    std::optional<std::size_t> m_held;
    Vec2 m_pressPixel = Vec2::Zero();
    Point m_pressed{};
    std::vector<Target> m_targets;
    Box3 m_bounds;
    /// The targets' faces, tinted for the side that goes and for one that is split off.
    Shared<OverlayMesh> m_going, m_splitOff;
    /// Its connections last while this is the current tool.
    std::optional<QObject> m_listener;
};

} // namespace psy
