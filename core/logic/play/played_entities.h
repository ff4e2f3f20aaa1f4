#pragma once

#include "core/logic/play/playtest.h"

namespace psy {

/// Where the objects of a playtest's scripts are, and their collision in the world.
class PlayedEntities {
public:
    using Id = u32;

    struct Entity {
        /// Its pose follows from the three vectors below.
        Playtest::Thing thing;
        /// Otherwise it is a Thing only if it has a node or a model, or is an enemy.
        bool isPlaced = false;
        Vec3 position = Vec3::Zero(), degrees = Vec3::Zero(), scale = Vec3::Ones();
        /// With its model's collision, if that has any.
        bool isSolid = false;
        bool carries = false;

        CollisionWorld::ModelId inWorld = CollisionWorld::noModel;
        /// It became solid in this frame, so it does not sweep from where it was.
        bool isNewlySolid = false;
        bool hasMoved = false;
        bool exists = false;
        ClipCue clip, previousClip;

        PlayingClips clipsAt(double seconds) const {
            return clip.clip.isEmpty() ? PlayingClips() : psy::clipsAt(clip, previousClip, seconds);
        }
    };

    PlayedEntities(const Playable& level, CollisionWorld& world);

    /// Raz has no class. Throws an Error if there are too many.
    Id add(const QString& name, const QString& scriptClass, const Vec3& scale, bool isPlaced);
    void remove(Id id);
    bool has(Id id) const { return id < m_entities.size() && m_entities[id].exists; }
    /// Throws an Error if there is none, as do all that take an id.
    const Entity& operator[](Id id) const;

    void place(Id id, const Vec3& position, const Vec3& degrees);
    /// Returns whether the level has that model, and it has collision.
    bool setModel(Id id, const QString& meshName);
    void setState(Id id, bool isVisible, bool isSolid, bool carries);
    void makeEnemy(Id id);
    /// One with no path ends all its clips.
    void playClip(Id id, const ClipCue& cue);
    /// What is under it, but for itself.
    std::optional<Vec3> groundUnder(Id id);

    /// How the solid ones have moved since the last call. The world has yet to follow.
    std::vector<Walker::Move> takeMoves();
    QString nameOfModel(CollisionWorld::ModelId model) const;
    std::vector<Playtest::Thing> things(double seconds) const;
    std::optional<Id> enemyInReachOf(const Vec3& feet) const;

private:
    Entity& edit(Id id);
    void leaveWorld(Entity& entity);
    void enterWorld(Entity& entity);

    const Playable& m_level;
    CollisionWorld& m_world;
    std::vector<Entity> m_entities;
    std::vector<Id> m_free;
    std::size_t m_placedCount = 0;
    QHash<QString, std::size_t> m_bodiesByModel;
    std::size_t m_bodiesInWorld = 0;
};

} // namespace psy
