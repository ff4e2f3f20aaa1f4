#include "core/logic/play/played_entities.h"

#include "core/base/error.h"
#include "core/base/slots.h"
#include "core/base/tr.h"
#include "core/install/pack.h"
#include "core/level/queries.h"

namespace psy {
namespace {

constexpr std::size_t mostSpawned = 20'000;
constexpr std::size_t mostSolidMeshes = 100'000;
constexpr float attackReach = 300;

bool isThing(const PlayedEntities::Entity& entity) {
    const Playtest::Thing& thing = entity.thing;
    return entity.exists && (entity.isPlaced || thing.source != noNode || thing.isEnemy || !thing.model.isEmpty());
}

} // namespace

PlayedEntities::PlayedEntities(const Playable& level, CollisionWorld& world) : m_level(level), m_world(world) {
    for (const auto& [key, model] : level.models.asKeyValueRange()) {
        m_bodiesByModel.insert(key, collisionMeshes(model).size());
    }
}

PlayedEntities::Id PlayedEntities::add(const QString& name, const QString& scriptClass, const Vec3& scale,
                                       bool isPlaced) {
    m_placedCount += isPlaced ? 1 : 0;
    if (m_entities.size() - m_free.size() >= m_placedCount + mostSpawned) {
        throw Error(Tr::tr("The scripts have made more than %L1 objects.").arg(mostSpawned));
    }
    const Id id = takeSlot(m_entities, m_free);
    m_entities[id] = {
        .thing = {name, scriptClass, scriptClass.isEmpty() ? noNode : m_level.sources.value(name, noNode)},
        .isPlaced = isPlaced,
        .scale = scale,
        .exists = true};
    return id;
}

void PlayedEntities::remove(Id id) {
    leaveWorld(edit(id));
    m_entities[id] = {};
    m_free.push_back(id);
}

const PlayedEntities::Entity& PlayedEntities::operator[](Id id) const {
    if (!has(id)) {
        throw Error(Tr::tr("The object has been removed."));
    }
    return m_entities[id];
}

PlayedEntities::Entity& PlayedEntities::edit(Id id) {
    return const_cast<Entity&>((*this)[id]);
}

void PlayedEntities::place(Id id, const Vec3& position, const Vec3& degrees) {
    Entity& entity = edit(id);
    entity.position = position;
    entity.degrees = degrees;
    const Affine pose = composeTransform(position, degrees * toRadians(1), entity.scale);
    entity.hasMoved = entity.hasMoved || pose.matrix() != entity.thing.pose.matrix();
    entity.thing.pose = pose;
    if (entity.isNewlySolid) {
        m_world.placeModel(entity.inWorld, pose);
    }
}

bool PlayedEntities::setModel(Id id, const QString& meshName) {
    Entity& entity = edit(id);
    const QString key = sceneKey(meshName);
    leaveWorld(entity);
    entity.thing.model = m_level.models.contains(key) ? key : QString();
    enterWorld(entity);
    return m_bodiesByModel.value(key) > 0;
}

void PlayedEntities::setState(Id id, bool isVisible, bool isSolid, bool carries) {
    Entity& entity = edit(id);
    entity.thing.isVisible = isVisible;
    entity.carries = carries;
    if (std::exchange(entity.isSolid, isSolid) != isSolid) {
        leaveWorld(entity);
        enterWorld(entity);
    }
}

void PlayedEntities::makeEnemy(Id id) {
    edit(id).thing.isEnemy = true;
}

void PlayedEntities::playClip(Id id, const ClipCue& cue) {
    Entity& entity = edit(id);
    entity.previousClip = std::exchange(entity.clip, cue);
}

void PlayedEntities::leaveWorld(Entity& entity) {
    if (entity.inWorld != CollisionWorld::noModel) {
        m_world.removeModel(std::exchange(entity.inWorld, CollisionWorld::noModel));
        m_bodiesInWorld -= m_bodiesByModel.value(entity.thing.model);
        entity.isNewlySolid = false;
    }
}

void PlayedEntities::enterWorld(Entity& entity) {
    const std::size_t bodies = m_bodiesByModel.value(entity.thing.model);
    if (!entity.isSolid || bodies == 0) {
        return;
    }
    if (m_bodiesInWorld + bodies > mostSolidMeshes) {
        throw Error(Tr::tr("The entities have more than %L1 solid meshes.").arg(mostSolidMeshes));
    }
    m_bodiesInWorld += bodies;
    entity.inWorld = m_world.addModel(*m_level.models.find(entity.thing.model), entity.thing.pose);
    entity.isNewlySolid = true;
}

std::optional<Vec3> PlayedEntities::groundUnder(Id id) {
    Entity& entity = edit(id);
    leaveWorld(entity);
    const auto floor = floorUnder(m_world, entity.position);
    enterWorld(entity);
    return floor ? std::optional(floor->point) : std::nullopt;
}

std::vector<Walker::Move> PlayedEntities::takeMoves() {
    std::vector<Walker::Move> moves;
    for (Entity& entity : m_entities) {
        if (entity.inWorld != CollisionWorld::noModel && (entity.hasMoved || entity.isNewlySolid)) {
            moves.push_back({entity.inWorld, entity.thing.pose, entity.carries});
        }
        entity.hasMoved = entity.isNewlySolid = false;
    }
    return moves;
}

QString PlayedEntities::nameOfModel(CollisionWorld::ModelId model) const {
    const auto found = std::ranges::find(m_entities, model, &Entity::inWorld);
    return found == m_entities.end() ? QString() : found->thing.name;
}

std::vector<Playtest::Thing> PlayedEntities::things(double seconds) const {
    std::vector<Playtest::Thing> things;
    things.reserve(m_entities.size());
    for (const Entity& entity : m_entities) {
        if (isThing(entity)) {
            things.emplace_back(entity.thing).clips = entity.clipsAt(seconds);
        }
    }
    return things;
}

std::optional<PlayedEntities::Id> PlayedEntities::enemyInReachOf(const Vec3& feet) const {
    std::optional<Id> nearest;
    float reach = attackReach;
    for (Id id = 0; id < m_entities.size(); ++id) {
        const Entity& entity = m_entities[id];
        if (entity.thing.isEnemy && entity.thing.isVisible && (entity.position - feet).norm() < reach) {
            reach = (entity.position - feet).norm();
            nearest = id;
        }
    }
    return nearest;
}

} // namespace psy
