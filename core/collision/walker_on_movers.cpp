#include "core/collision/walker.h"
#include "core/octree/coverage.h"

namespace psy {
namespace {

/// How far a model may move past the figure before they meet again.
constexpr float modelPiece = raz::radius / 4;
/// A model that goes farther in one frame has jumped, and neither sweeps nor carries.
constexpr float longestModelMove = 32 * modelPiece;
/// The figure gives this much before a model that squeezes it passes through it.
constexpr float deepestSqueeze = 8;

Mat3 turnBetween(const Affine& from, const Affine& to) {
    return from.linear() == to.linear() ? Mat3::Identity() : Mat3(to.linear() * from.linear().inverse());
}

/// How far a point that is fixed to the model goes. Worked from differences, so that a long ride does not creep.
Vec3 travelWithModel(const Affine& from, const Affine& to, const Vec3& point) {
    return to.translation() - from.translation() +
           (turnBetween(from, to) - Mat3::Identity()) * (point - from.translation());
}

Affine placeOnTheWay(const Affine& from, const Affine& to, float part) {
    Affine place = from;
    place.linear() = Quat::Identity().slerp(part, Quat(turnBetween(from, to)).normalized()) * from.linear();
    place.translation() += part * (to.translation() - from.translation());
    return place;
}

} // namespace

std::vector<CollisionWorld::ModelId> Walker::moveModels(std::span<const Move> moves, float seconds) {
    const Box3 figure(m_feet - Vec3(raz::radius, 0, raz::radius), m_feet + Vec3(raz::radius, raz::height, raz::radius));
    std::erase_if(m_passing, [&](u32 index) {
        const CollisionWorld::Body& body = m_world.bodies()[index];
        return !transformedBox(body.toLocal, figure).intersects(body.reach);
    });

    m_moving.clear();
    std::vector<std::pair<const Move*, Affine>> sweeping;
    float farthest = 0;
    for (const Move& move : moves) {
        const Affine from = m_world.placeOfModel(move.model);
        Box3 swept = m_world.reachOfModel(move.model);
        m_world.placeModel(move.model, move.to);
        swept.extend(m_world.reachOfModel(move.model));
        extendDownTo(swept.min().y());
        if (!swept.intersects(grownBox(figure, raz::height))) {
            continue;
        }
        const Vec3 travel = travelWithModel(from, move.to, m_feet);
        const bool sweeps = travel.norm() <= longestModelMove;
        m_moving[move.model] = sweeps && move.carries ? Vec3(travel / seconds) : Vec3::Zero();
        if (sweeps) {
            m_world.placeModel(move.model, from);
            sweeping.emplace_back(&move, from);
            farthest = std::max(farthest, travel.norm());
        }
    }

    std::vector<CollisionWorld::ModelId> passing;
    const int pieces = m_moving.empty() ? 0 : 1 + static_cast<int>(farthest / modelPiece);
    for (int piece = 1; piece <= pieces; ++piece) {
        const float part = static_cast<float>(piece) / static_cast<float>(pieces);
        for (const auto& [move, from] : sweeping) {
            followModel(*move, piece == pieces ? move->to : placeOnTheWay(from, move->to, part));
        }
        makeRoom(passing);
    }
    return passing;
}

/// Moves the model, and the figure too if it stands on it.
void Walker::followModel(const Move& move, const Affine& to) {
    if (move.carries && m_ground && modelOf(*m_ground) == move.model) {
        const Affine& from = m_world.placeOfModel(move.model);
        const Vec3 travel = travelWithModel(from, to, m_feet);
        m_feet += travel;
        m_ground->point += travel;
        turnTo(turnBetween(from, to) * m_heading);
    }
    m_world.placeModel(move.model, to);
}

/// What moves pushes by at most half a radius at a time, and what stands still has the last word. So the figure is
/// never pushed past a polygon.
void Walker::makeRoom(std::vector<CollisionWorld::ModelId>& passing) {
    const auto meetTheRest = [&] {
        const bool isStanding = m_ground && m_ground->point.y() < m_feet.y() + raz::radius;
        standOnFloors(isStanding ? std::optional(m_ground->point.y()) : std::nullopt);
        leaveWalls(Walls::Still, isStanding);
    };
    meetTheRest();
    for (int round = 0; round < 3; ++round) {
        const Vec3 before = m_feet;
        if (!leaveWalls(Walls::Moving, m_ground.has_value())) {
            return;
        }
        const Vec3 push = m_feet - before;
        m_feet = before + push * (raz::radius / 2 / std::max(push.norm(), raz::radius / 2));
        meetTheRest();
    }
    for (const float height : sphereHeights) {
        if (const auto wall = deepestWall(height, Walls::Moving); wall && wall->depth > deepestSqueeze) {
            m_passing.push_back(wall->contact.polygon.body);
            passing.push_back(modelOf(wall->contact));
        }
    }
}

CollisionWorld::ModelId Walker::modelOf(const CollisionWorld::Contact& contact) const {
    return m_world.bodies()[contact.polygon.body].model;
}

bool Walker::isMoving(const CollisionWorld::Contact& contact) const {
    return !m_moving.empty() && m_moving.contains(modelOf(contact));
}

Vec3 Walker::velocityOf(const CollisionWorld::Contact& contact) const {
    return isMoving(contact) ? m_moving.at(modelOf(contact)) : Vec3::Zero();
}

} // namespace psy
