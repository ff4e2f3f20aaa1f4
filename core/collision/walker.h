#pragma once

#include "core/collision/collision_world.h"
#include "core/octree/surface.h"

namespace psy {

/// What is known of Raz, in units and seconds.
namespace raz {
inline constexpr float height = 150;
inline constexpr float drawnHeight = 125;
inline constexpr float radius = 42;
inline constexpr float gravity = 2700;
} // namespace raz

/// Estimates: the game's own values are not public.
struct WalkSettings {
    float runSpeed = 600;
    float jumpHeight = 200;
    float stepHeight = 35;
    bool doubleJump = true;
};

/// The first polygon that faces up under a figure whose feet are at, or sunk a little below, `feet`.
std::optional<CollisionWorld::Contact> floorUnder(CollisionWorld& world, const Vec3& feet);
/// The nearest middle of a walkable polygon that a figure would find under its feet.
std::optional<Vec3> nearestFloor(CollisionWorld& world, const Vec3& point);

/// A figure of Raz's size that meets only the fronts of polygons, and only through the stored trees.
class Walker {
public:
    struct Input {
        /// Level with the ground, and at most 1 long.
        Vec3 move = Vec3::Zero();
        /// Held down. A jump starts when it is pressed.
        bool jump = false;
    };

    /// With its feet on a walkable floor, it stands there before it has moved.
    Walker(CollisionWorld& world, const Vec3& feet, const WalkSettings& settings = {});

    /// Moves in fixed steps, so that a run does not depend on the frame rate.
    void advance(const Input& input, float seconds);

    const Vec3& feet() const { return m_feet; }
    /// Level with the ground, with unit length.
    const Vec3& heading() const { return m_heading; }
    /// What it stands on, unless it is in the air or sliding.
    const std::optional<CollisionWorld::Contact>& ground() const { return m_ground; }
    bool isSliding() const { return m_sliding; }
    /// Whether it has fallen below all collision.
    bool isLost() const { return m_feet.y() < m_lostBelow; }

    void turnTo(const Vec3& direction);

private:
    void step(const Input& input);
    void moveBy(const Vec3& offset, std::optional<float> groundY);
    bool rideOnFloors(float height, std::optional<float> groundY);
    bool leaveDeepestWall(float height, bool isWalking);

    CollisionWorld& m_world;
    WalkSettings m_settings;
    Vec3 m_feet;
    Vec3 m_velocity = Vec3::Zero();
    Vec3 m_heading = Vec3::UnitZ();
    std::optional<CollisionWorld::Contact> m_ground;
    bool m_sliding = false;
    bool m_jumpWasHeld = false;
    int m_jumpsLeft = 0;
    float m_spareSeconds = 0;
    float m_lostBelow;
};

} // namespace psy
