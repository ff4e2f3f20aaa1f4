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

Vec3 levelPart(const Vec3& vector) {
    return {vector.x(), 0, vector.z()};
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
    : m_world(world), m_settings(settings), m_feet(feet), m_lostBelow(feet.y()) {
    for (const CollisionWorld::Body& body : world.bodies()) {
        m_lostBelow = std::min(m_lostBelow, body.worldReach.min().y());
    }
    m_lostBelow -= 10 * raz::height;
    if (const auto floor = floorUnder(world, feet)) {
        m_feet.y() = std::max(feet.y(), floor->point.y());
        if (floor->normal.y() >= walkableNormalY && m_feet.y() - floor->point.y() <= touchDepth) {
            m_ground = floor;
        }
    }
}

void Walker::turnTo(const Vec3& direction) {
    if (const Vec3 level = levelPart(direction); level.norm() > 1e-4F) {
        m_heading = level.normalized();
    }
}

void Walker::advance(const Input& input, float seconds) {
    for (m_spareSeconds += seconds; m_spareSeconds >= stepSeconds && !isLost(); m_spareSeconds -= stepSeconds) {
        step(input);
    }
}

void Walker::step(const Input& input) {
    const Vec3 change = levelPart(input.move) * m_settings.runSpeed - levelPart(m_velocity);
    const float mostChange = (m_ground ? groundAcceleration : airAcceleration) * stepSeconds;
    m_velocity += change.norm() > mostChange ? change.normalized() * mostChange : change;
    if (!input.move.isZero()) {
        const float turn = std::atan2(m_heading.cross(input.move).y(), m_heading.dot(input.move));
        const float mostTurn = turnRadiansPerSecond * stepSeconds;
        turnTo(rotationFromEuler({0, std::clamp(turn, -mostTurn, mostTurn), 0}) * m_heading);
    }

    m_jumpsLeft = m_ground ? (m_settings.doubleJump ? 2 : 1) : std::min(m_jumpsLeft, m_settings.doubleJump ? 1 : 0);
    if (!std::exchange(m_jumpWasHeld, input.jump) && input.jump && m_jumpsLeft > 0) {
        --m_jumpsLeft;
        m_velocity.y() = std::sqrt(2 * raz::gravity * m_settings.jumpHeight);
        m_ground.reset();
    }
    const std::optional<float> groundY = m_ground ? std::optional(m_ground->point.y()) : std::nullopt;
    const float speedUp = groundY ? 0 : m_velocity.y();
    m_velocity.y() = groundY ? 0 : std::max(speedUp - raz::gravity * stepSeconds, -fastestFall);
    moveBy(Vec3(m_velocity.x(), (speedUp + m_velocity.y()) / 2, m_velocity.z()) * stepSeconds, groundY);
    if (groundY && !m_ground) {
        // Follows a slope or a step down, where there is one.
        const auto [feet, velocity] = std::pair(m_feet, m_velocity);
        moveBy(-Vec3::UnitY() * (m_settings.stepHeight + 1.1F * velocity.norm() * stepSeconds + 1), groundY);
        m_feet = m_ground ? m_feet : feet;
        m_velocity = velocity;
    }
}

/// In pieces of half a radius, so that no polygon is stepped over. `groundY` is where the figure stood, if it did.
void Walker::moveBy(const Vec3& offset, std::optional<float> groundY) {
    const int pieces = 1 + static_cast<int>(offset.norm() / (raz::radius / 2));
    m_ground.reset();
    m_sliding = false;
    for (int piece = 0; piece < pieces && !(m_ground && levelPart(offset).isZero()); ++piece) {
        m_feet += offset / static_cast<float>(pieces);
        if (groundY && m_settings.stepHeight > raz::radius) {
            rideOnFloors(m_settings.stepHeight, groundY);
        }
        for (int round = 0; round < 3 && rideOnFloors(raz::radius, groundY); ++round) {
        }
        for (const float height : {raz::radius, raz::height / 2, raz::height - raz::radius}) {
            for (int round = 0; round < 3 && leaveDeepestWall(height, groundY.has_value()); ++round) {
            }
        }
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
            if (m_velocity.y() <= 0) {
                m_ground = contact;
                m_velocity.y() = 0;
            }
        }
    }
    return m_feet.y() > startY + touchDepth;
}

/// Returns whether there was one.
bool Walker::leaveDeepestWall(float height, bool isWalking) {
    const Vec3 centre = m_feet + height * Vec3::UnitY();
    float depth = touchDepth;
    Vec3 out = Vec3::Zero();
    for (const CollisionWorld::Contact& contact : m_world.touchSphere(centre, raz::radius)) {
        if (const Vec3 away = centre - contact.point;
            away.dot(contact.normal) > 0 && raz::radius - contact.distance > depth) {
            depth = raz::radius - contact.distance;
            out = away.normalized();
        }
    }
    if (out.isZero()) {
        return false;
    }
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
    return true;
}

} // namespace psy
