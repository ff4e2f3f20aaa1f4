#pragma once

#include "core/collision/walker.h"
#include "core/logic/playable.h"
#include "core/logic/playing_clips.h"

namespace psy {

/// Plays a level by running its scripts against a stand-in for the game. For one thread at a time.
class Playtest {
public:
    struct Setup {
        WalkSettings walk;
        /// In place of the level's own start: Raz's feet, facing along +Z of this.
        std::optional<Affine> start;
        /// What the scripts have put in the saved game, from an earlier `savedGame()`.
        QMap<QByteArray, QByteArray> saved;
    };
    struct Input {
        Walker::Input walk;
        /// Defeats the nearest enemy within reach, if there is one: one for each `advance` that has it.
        bool attack = false;
        /// Skips the cutscene, if one is playing that allows it.
        bool skip = false;
        /// Where the player's camera is, for a cutscene to glide from and to. With none, it is behind Raz.
        std::optional<Affine> chaseCamera;
    };

    /// An entity that exists now. A script's object with no model and no node is none.
    struct Thing {
        QString name, scriptClass;
        /// noNode if a designer's script made it.
        NodeId source = noNode;
        Affine pose = Affine::Identity();
        bool isVisible = true;
        bool isEnemy = false;
        /// A key of Playable::models, if it shows one of them.
        QString model;
        /// By the paths that the script gave.
        PlayingClips clips;
    };

    struct LogEntry {
        enum class Kind { Rule, Message, Sound, Game, Error };
        Kind kind;
        double seconds;
        /// For the designer. Empty for a rule.
        QString text;
        RulePlace rule;
        /// For an error: a key of Playable::scripts, if it happened in one.
        QString file;
        int line = 0;
        /// Of a Game entry: a script or an entity did something that would not work in the game.
        bool isWarning = false;
    };

    struct Fog {
        Vec3 colour;
        float start, end;
    };
    struct ScriptedCamera {
        /// It looks along -Z.
        Affine pose;
        /// The true vertical angle, in degrees.
        float fieldOfView;
    };
    enum class Showing { Game, Cutscene, SkippableCutscene };
    /// What the player would see over the level.
    struct Screen {
        /// The oldest first.
        QStringList messages;
        /// Red, green, blue and how much it covers, from 0 to 1.
        Vec4 fade = Vec4::Zero();
        std::optional<Fog> fog;
        QString music;
        float health = 0, fullHealth = 0;
        int deaths = 0;
        /// While a script has taken the camera.
        std::optional<ScriptedCamera> camera;
        Showing showing = Showing::Game;
    };

    enum class Status {
        Playing,
        /// Raz has died, and will respawn.
        Dying,
        /// The script has asked for `nextLevel()`.
        Left,
        /// After a Lua error, which is the last entry of the log.
        Failed
    };

    static constexpr int framesPerSecond = 60;

    /// Loads the scripts and begins the level. A script's fault is no exception: see `status`.
    Playtest(Playable level, const Setup& setup);
    ~Playtest();

    /// In frames of a fixed length, so that a run does not depend on the frame rate. Nothing after Left or Failed.
    /// Where scripts take far longer to run than the time that they play, the rest of that time is left out.
    void advance(const Input& input, float seconds);

    Status status() const;
    QString nextLevel() const;
    const Playable& level() const;
    /// Good until the next `advance`, like the world and the things.
    const Walker& raz() const;
    /// None unless a script has given him one.
    PlayingClips razClips() const;
    /// Rises whenever Raz is put somewhere, so that a camera knows to jump and a trail to break.
    int placings() const;
    /// With everything that collides now, where it is now.
    CollisionWorld& world();
    const std::vector<Thing>& things() const;
    /// The one that `attack` would defeat, or null.
    const Thing* enemyInReach() const;
    const Screen& screen() const;
    QMap<QByteArray, QByteArray> savedGame();
    /// What has happened since the last call. Of a flood of entries, it has the first and says how many followed.
    std::vector<LogEntry> takeLog();

private:
    struct Running;
    std::unique_ptr<Running> m_running;
};

} // namespace psy
