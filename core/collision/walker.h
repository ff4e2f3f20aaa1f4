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

    /// Where a model of the world goes in one frame.
    struct Move {
        CollisionWorld::ModelId model;
        Affine to;
        /// Whether it takes along a figure that stands on it.
        bool carries = true;
    };

    /// With its feet on a walkable floor, it stands there before it has moved.
    Walker(CollisionWorld& world, const Vec3& feet, const WalkSettings& settings = {});

    /// Moves in fixed steps, so that a run does not depend on the frame rate.
    void advance(const Input& input, float seconds);

    /// Moves models of the world, which carry and push the figure. One that has no room to push it into passes through
    /// it, and is returned as it begins to. Call this once in each frame, also when nothing moves.
    std::vector<CollisionWorld::ModelId> moveModels(std::span<const Move> moves, float seconds);

    const Vec3& feet() const { return m_feet; }
    /// Level with the ground, with unit length.
    const Vec3& heading() const { return m_heading; }
    /// What it stands on, unless it is in the air or sliding.
    const std::optional<CollisionWorld::Contact>& ground() const { return m_ground; }
    bool isSliding() const { return m_sliding; }
    /// Whether it has fallen below all collision.
    bool isLost() const { return m_feet.y() < std::min(m_lowest, m_placedY) - 10 * raz::height; }

    void turnTo(const Vec3& direction);
    /// At rest, as if it had been made there.
    void placeAt(const Vec3& feet);
    void setVelocity(const Vec3& velocity);
    /// It flies so as to be at `target` after that long, and cannot be steered until then.
    void throwTo(const Vec3& target, float seconds);
    /// Something other than collision lies this low, so a fall must go on past it.
    void extendDownTo(float y) { m_lowest = std::min(m_lowest, y); }

private:
    enum class Walls { All, Moving, Still };
    struct Wall {
        CollisionWorld::Contact contact;
        Vec3 out;
        float depth;
    };

    static constexpr std::array<float, 3> sphereHeights{raz::radius, raz::height / 2, raz::height - raz::radius};
    static Vec3 levelPart(const Vec3& vector) { return {vector.x(), 0, vector.z()}; }

    void step(const Input& input);
    void steer(const Input& input);
    void moveBy(const Vec3& offset, std::optional<float> groundY);
    void standOnFloors(std::optional<float> groundY);
    bool rideOnFloors(float height, std::optional<float> groundY);
    bool leaveWalls(Walls which, bool isWalking);
    std::optional<Wall> deepestWall(float height, Walls which);
    void leaveWall(const Wall& wall, bool isWalking);

    void followModel(const Move& move, const Affine& to);
    void makeRoom(std::vector<CollisionWorld::ModelId>& passing);
    CollisionWorld::ModelId modelOf(const CollisionWorld::Contact& contact) const;
    bool isMoving(const CollisionWorld::Contact& contact) const;
    Vec3 velocityOf(const CollisionWorld::Contact& contact) const;

    CollisionWorld& m_world;
    WalkSettings m_settings;
    Vec3 m_feet;
    Vec3 m_velocity = Vec3::Zero();
    /// What it keeps in the air, besides its own velocity, from the ground that it left or from a throw.
    Vec3 m_drift = Vec3::Zero();
    Vec3 m_heading = Vec3::UnitZ();
    std::optional<CollisionWorld::Contact> m_ground;
    bool m_sliding = false;
    bool m_jumpWasHeld = false;
    int m_jumpsLeft = 0;
    int m_throwStepsLeft = 0;
    float m_spareSeconds = 0;
    float m_lowest = std::numeric_limits<float>::infinity();
    float m_placedY = 0;
    /// The models near it that moved in the last frame, and how fast where it is.
    std::unordered_map<CollisionWorld::ModelId, Vec3> m_moving;
    /// The bodies that are passing through it, and are no walls until they are clear of it.
    std::vector<u32> m_passing;
};

} // namespace psy
