#pragma once

#include "render/camera.h"

#include <vector>

namespace psy {

/// A camera as a goal pose and a shown pose. Direct moves change both, and the others are animated.
class CameraRig {
public:
    const Camera& shown() const { return m_shown; }
    const Camera& goal() const { return m_goal; }

    void setSize(const Vec2& size) { m_from.size = m_shown.size = m_goal.size = size; }
    void setSceneBounds(const Box3& bounds) { m_from.sceneBounds = m_shown.sceneBounds = m_goal.sceneBounds = bounds; }

    /// These two take the pose and leave the size and the scene bounds.
    void jumpTo(const Camera& pose);
    void animateTo(const Camera& pose);
    bool isAnimating() const { return m_elapsedSeconds < animationSeconds; }
    void advance(float seconds);
    void finishAnimation() { advance(animationSeconds); }

    /// Fits the box in the view, or only `points` if there are any, since the corners of a box are often empty.
    void frame(const Box3& bounds, std::vector<Vec3> points = {});
    /// Looks along an axis from its positive or negative side, in orthographic projection until the next orbit.
    void lookFrom(int axis, bool positive);
    void toggleProjection();

    void orbit(const Vec2& movement, const Vec3& centre);
    /// Turns about the eye.
    void look(const Vec2& movement);
    /// Keeps what lies at the depth of `anchor` under the pointer.
    void pan(const Vec2& movement, const Vec3& anchor);
    /// Keeps `anchor` at its pixel. Positive steps go nearer.
    void zoom(float steps, const Vec3& anchor);
    /// `movement` is right, up in the world, and forward.
    void fly(const Vec3& movement);

private:
    static constexpr float animationSeconds = 0.25F;

    /// Applies a direct move to all three poses, so that it does not disturb an animation.
    template <class Move>
    void moveAll(Move&& move);

    Camera m_from, m_shown, m_goal;
    float m_elapsedSeconds = animationSeconds;
    bool m_perspectiveOnOrbit = false;
};

} // namespace psy
