#pragma once

#include "core/logic/play/play_log.h"
#include "core/logic/play/played_triggers.h"

#include <deque>

namespace psy {

/// All of a playtest that is not in Lua. The stand-in, resources/lua/stand_in*.lua, reaches it through natives.
struct PlayStage {
    /// An entity of the level's scenes, or a mesh with a script class.
    struct Placed {
        const Level* scene;
        NodeId id;
    };

    PlayStage(Playable playable, const Playtest::Setup& setup);

    /// Puts Raz there, or any other entity.
    void place(PlayedEntities::Id id, const Vec3& position);
    void turn(PlayedEntities::Id id, const Vec3& degrees);
    /// Brings Raz's entity to where the walker is.
    void followRaz();
    /// Ends a frame: the world follows the entities, and Raz the world.
    void moveWorld();
    /// Finds what Raz has set off since the last call.
    void sweepTriggers();
    /// The player's, or else behind Raz.
    Affine chaseCameraNow() const;
    /// Warns if there is no such clip, and then gives 0.
    float clipSeconds(const QString& path);
    /// nil forgets the key. Throws an Error if the saved game grows too large.
    void save(const QByteArray& key, const LuaValue& value);
    LuaValue load(const QByteArray& key) const;

    /// As in Playtest::Input.
    std::optional<Affine> chaseCamera;
    const Playable level;
    const std::optional<Affine> start;
    std::vector<Placed> placed;
    CollisionWorld world;
    Walker raz;
    PlayedEntities entities;
    const PlayedEntities::Id razId;
    PlayedTriggers triggers;
    std::deque<PlayedTriggers::Event> triggerEvents;
    PlayLog log;
    Playtest::Screen screen;
    QString nextLevel;
    double seconds = 0;
    Playtest::Status status = Playtest::Status::Playing;
    int placings = 0;
    /// Since he was last placed.
    bool hasStood = false;
    /// How much of the player's steering reaches Raz. At 0 he does not jump or attack either.
    float control = 1;
    QMap<QByteArray, QByteArray> saved;

private:
    Vec3 m_sweptTo = Vec3::Zero();
    qsizetype m_savedBytes = 0;
    QHash<QString, float> m_clipSeconds;
};

void defineNatives(LuaMachine& machine, PlayStage& stage);

} // namespace psy
