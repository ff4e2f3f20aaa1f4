#include "core/collision/walker.h"

#include "core/octree/coverage.h"

namespace psy {
namespace {

constexpr float stepSeconds = 1.0F / 120;
constexpr float fastestFall = 3000;
constexpr float groundAcceleration = 6000;
constexpr float airAcceleration = 2500;
constexpr float turnRadiansPerSecond = 14;
/// A contact shallower than this needs no answer.
constexpr float touchDepth = 0.05F;
/// Whether the game lets Raz through the back of a polygon is not known. Here it does, which shows flipped ones.
constexpr auto solidSides = CollisionWorld::Sides::Front;

/// So that a step has a bounded number of pieces.
Vec3 withinTopSpeed(const Vec3& velocity) {
    constexpr float topSpeed = 100'000;
    const float speed = velocity.norm();
    return std::isfinite(speed) ? Vec3(velocity * (topSpeed / std::max(speed, topSpeed))) : Vec3::Zero();
}

} // namespace

std::optional<CollisionWorld::Contact> floorUnder(CollisionWorld& world, const Vec3& feet) {
    return world.castRay({feet + raz::radius * Vec3::UnitY(), -Vec3::UnitY()}, std::numeric_limits<float>::infinity(),
                         solidSides);
}

std::optional<Vec3> nearestFloor(CollisionWorld& world, const Vec3& point) {
    std::vector<std::pair<float, Vec3>> middles;
    for (const CollisionWorld::Body& body : world.bodies()) {
        for (u32 polygon = 0; polygon < body.collision->polygons.size(); ++polygon) {
            const auto corners = body.worldTriangle(polygon);
            if (corners && frontNormal(*corners).normalized().y() >= walkableNormalY) {
                const Vec3 middle = middleOf(*corners);
                if (const float distance = (middle - point).norm();
                    std::isfinite(distance) && body.worldReach.contains(middle)) {
                    middles.emplace_back(distance, middle);
                }
            }
        }
    }
    const auto tried = middles.begin() + std::min<std::ptrdiff_t>(std::ssize(middles), 1000);
    std::partial_sort(middles.begin(), tried, middles.end(),
                      [](const auto& a, const auto& b) { return a.first < b.first; });
    for (auto middle = middles.begin(); middle != tried; ++middle) {
        if (const auto floor = floorUnder(world, middle->second); floor && floor->distance < raz::radius + 1) {
            return floor->point;
        }
    }
    return {};
}

Walker::Walker(CollisionWorld& world, const Vec3& feet, const WalkSettings& settings)
    : m_world(world), m_settings(settings) {
    for (const CollisionWorld::Body& body : world.bodies()) {
        extendDownTo(body.worldReach.min().y());
    }
    placeAt(feet);
}

void Walker::placeAt(const Vec3& feet) {
    m_feet = feet;
    m_placedY = feet.y();
    m_ground.reset();
    m_sliding = false;
    setVelocity(Vec3::Zero());
    if (const auto floor = floorUnder(m_world, feet)) {
        m_feet.y() = std::max(feet.y(), floor->point.y());
        if (floor->normal.y() >= walkableNormalY && m_feet.y() - floor->point.y() <= touchDepth) {
            m_ground = floor;
        }
    }
}

void Walker::setVelocity(const Vec3& velocity) {
    m_velocity = withinTopSpeed(velocity);
    m_drift.setZero();
    m_throwStepsLeft = 0;
    if (m_velocity.y() > 0) {
        m_ground.reset();
    }
}

void Walker::throwTo(const Vec3& target, float seconds) {
    constexpr float longestSeconds = 60;
    m_throwStepsLeft = qRound((seconds > stepSeconds ? std::min(seconds, longestSeconds) : stepSeconds) / stepSeconds);
    const float flight = static_cast<float>(m_throwStepsLeft) * stepSeconds;
    const Vec3 velocity = withinTopSpeed((target - m_feet) / flight + raz::gravity * flight / 2 * Vec3::UnitY());
    m_drift = levelPart(velocity);
    m_velocity = velocity - m_drift;
    m_ground.reset();
    m_jumpsLeft = 0;
    turnTo(m_drift);
}

void Walker::turnTo(const Vec3& direction) {
    if (const Vec3 level = levelPart(direction); level.norm() > 1e-4F) {
        m_heading = level.normalized();
    }
}

void Walker::advance(const Input& input, float seconds) {
    m_spareSeconds += seconds;
    while (m_spareSeconds >= stepSeconds && !isLost()) {
        step(input);
        m_spareSeconds -= stepSeconds;
    }
}

void Walker::steer(const Input& input) {
    const Vec3 change = levelPart(input.move) * m_settings.runSpeed - levelPart(m_velocity);
    const float mostChange = (m_ground ? groundAcceleration : airAcceleration) * stepSeconds;
    m_velocity += change.norm() > mostChange ? change.normalized() * mostChange : change;
    if (!input.move.isZero()) {
        const float turn = std::atan2(m_heading.cross(input.move).y(), m_heading.dot(input.move));
        const float mostTurn = turnRadiansPerSecond * stepSeconds;
        turnTo(rotationFromEuler({0, std::clamp(turn, -mostTurn, mostTurn), 0}) * m_heading);
    }

    m_jumpsLeft = m_ground ? (m_settings.doubleJump ? 2 : 1) : std::min(m_jumpsLeft, m_settings.doubleJump ? 1 : 0);
    if (!m_jumpWasHeld && input.jump && m_jumpsLeft > 0) {
        --m_jumpsLeft;
        m_velocity.y() =
            std::sqrt(2 * raz::gravity * m_settings.jumpHeight) + (m_ground ? std::max(m_drift.y(), 0.0F) : 0);
        m_ground.reset();
    }
}

void Walker::step(const Input& input) {
    if (m_ground) {
        m_drift = velocityOf(*m_ground);
        m_throwStepsLeft = 0;
    }
    const bool isThrown = m_throwStepsLeft > 0;
    if (!isThrown) {
        steer(input);
    }
    m_jumpWasHeld = input.jump;

    const std::optional<float> groundY = m_ground ? std::optional(m_ground->point.y()) : std::nullopt;
    const float speedUp = groundY ? 0 : m_velocity.y();
    const float afterGravity = speedUp - raz::gravity * stepSeconds;
    m_velocity.y() = groundY ? 0 : isThrown ? afterGravity : std::max(afterGravity, -fastestFall);
    const Vec3 across = levelPart(groundY ? m_velocity : Vec3(m_velocity + m_drift));
    moveBy((across + (speedUp + m_velocity.y()) / 2 * Vec3::UnitY()) * stepSeconds, groundY);
    if (groundY && !m_ground) {
        // Follows a slope or a step down, where there is one.
        const auto [feet, velocity] = std::pair(m_feet, m_velocity);
        moveBy(-Vec3::UnitY() * (m_settings.stepHeight + 1.1F * velocity.norm() * stepSeconds + 1), groundY);
        m_feet = m_ground ? m_feet : feet;
        m_velocity = velocity;
    }
    // A throw that ends a hair above a floor must not carry it on for another step.
    if (isThrown && --m_throwStepsLeft == 0 &&
        m_world.castRay({m_feet + Vec3::UnitY(), -Vec3::UnitY()}, raz::radius, solidSides)) {
        m_drift.setZero();
    }
}

/// In pieces of half a radius, so that no polygon is stepped over. `groundY` is where the figure stood, if it did.
void Walker::moveBy(const Vec3& offset, std::optional<float> groundY) {
    const int pieces = 1 + static_cast<int>(offset.norm() / (raz::radius / 2));
    m_ground.reset();
    m_sliding = false;
    for (int piece = 0; piece < pieces && !(m_ground && levelPart(offset).isZero()); ++piece) {
        m_feet += offset / static_cast<float>(pieces);
        standOnFloors(groundY);
        leaveWalls(Walls::All, groundY.has_value());
    }
}

void Walker::standOnFloors(std::optional<float> groundY) {
    if (groundY && m_settings.stepHeight > raz::radius) {
        rideOnFloors(m_settings.stepHeight, groundY);
    }
    for (int round = 0; round < 3 && rideOnFloors(raz::radius, groundY); ++round) {
    }
}

/// Lifts the figure onto the floors that a sphere at `height` touches. Returns whether it rose.
bool Walker::rideOnFloors(float height, std::optional<float> groundY) {
    const Vec3 centre = m_feet + height * Vec3::UnitY();
    const float startY = m_feet.y();
    for (const CollisionWorld::Contact& contact : m_world.touchSphere(centre, raz::radius)) {
        const Vec3 away = centre - contact.point;
        const bool isUnderfoot = height == raz::radius && away.y() >= walkableNormalY * contact.distance;
        const bool isStep = groundY && contact.point.y() <= *groundY + m_settings.stepHeight;
        const float rise = std::sqrt(std::max(raz::radius * raz::radius - levelPart(away).squaredNorm(), 0.0F));
        const float restY = contact.point.y() + rise - raz::radius;
        if (contact.normal.y() >= walkableNormalY && (isUnderfoot || isStep) && restY >= m_feet.y()) {
            m_feet.y() = restY;
            if (m_velocity.y() <= std::max(velocityOf(contact).y(), 0.0F)) {
                m_ground = contact;
                m_velocity.y() = 0;
            }
        }
    }
    return m_feet.y() > startY + touchDepth;
}

/// Returns whether there were any.
bool Walker::leaveWalls(Walls which, bool isWalking) {
    bool hasMet = false;
    for (const float height : sphereHeights) {
        for (int round = 0; round < 3; ++round) {
            const auto wall = deepestWall(height, which);
            if (!wall) {
                break;
            }
            leaveWall(*wall, isWalking);
            hasMet = true;
        }
    }
    return hasMet;
}

std::optional<Walker::Wall> Walker::deepestWall(float height, Walls which) {
    const Vec3 centre = m_feet + height * Vec3::UnitY();
    std::optional<Wall> deepest;
    for (const CollisionWorld::Contact& contact : m_world.touchSphere(centre, raz::radius)) {
        const Vec3 away = centre - contact.point;
        const float depth = raz::radius - contact.distance;
        if (away.dot(contact.normal) > 0 && depth > (deepest ? deepest->depth : touchDepth) &&
            (which == Walls::All || (which == Walls::Moving) == isMoving(contact)) &&
            std::ranges::find(m_passing, contact.polygon.body) == m_passing.end()) {
            deepest = {contact, away.normalized(), depth};
        }
    }
    return deepest;
}

void Walker::leaveWall(const Wall& wall, bool isWalking) {
    Vec3 out = wall.out;
    float depth = wall.depth;
    m_sliding = m_sliding || (!m_ground && out.y() > 0.1F);
    // On foot, a slope that is too steep stops the figure as a wall does, and does not lift it.
    if (const float across = levelPart(out).norm(); isWalking && across > 0.2F) {
        depth /= across;
        out = levelPart(out) / across;
    }
    m_feet += out * depth;
    const float speedUp = m_velocity.y();
    m_velocity -= out * std::min(m_velocity.dot(out), 0.0F);
    m_velocity.y() = std::min(m_velocity.y(), std::max(speedUp, 0.0F));
    m_drift -= levelPart(out) * std::min(levelPart(m_drift - velocityOf(wall.contact)).dot(out), 0.0F);
}

} // namespace psy
