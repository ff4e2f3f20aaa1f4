#pragma once

#include "core/logic/cutscenes/blocking.h"

namespace psy {

/// The scripted camera, part of the way to the chase camera, which is known only when playing.
struct CameraMix {
    /// Before it shakes.
    Stance own;
    /// The camera is `own`, plus this share of the way from `anchor` to the chase camera.
    float gameShare = 0;
    Stance anchor;
    /// It goes the way round that is nearest to these degrees. Half a turn is common, and must not go either way by
    /// chance.
    float turnNear = 0.7F;
    float shakeRate = 0;

    /// With the shake. runtime_takes.lua does the same.
    Stance seen(const Stance& gameCamera, double time) const;
};

/// How much of the picture a fade covers at a time.
float coverAt(const Block& fade, double time);

/// Behind Raz, with the game's default settings and no wall in the way.
Stance chaseCameraBehind(const Stance& raz);

struct ActorMoment : PlayingClips {
    Who who;
    /// Of Raz's feet, or of a node's `moverFrame`, in the world.
    Affine pose;
    bool isHidden = false;
};

struct CutsceneMoment {
    Stance camera;
    /// Raz first, and then all that the cutscene moves, animates, shows or hides.
    std::vector<ActorMoment> actors;
    Vec3 fadeColour = Vec3::Zero();
    float fadeCover = 0;
    /// Empty if nobody speaks.
    QString line;
    Who speaker;
};

/// A cutscene as it plays in its level. It is quick to make, holds its own copy of all that it needs, and answers for
/// any time at once. Before the first shot, the camera is the game's.
class Staging {
public:
    /// The node must exist.
    Staging(const Level& level, NodeId id);

    /// Within limits.
    const Cutscene& scene() const { return *m_scene; }
    double seconds() const { return m_seconds; }
    /// In the order of time, with the actions that fade.
    const std::vector<Block>& fades() const { return m_fades; }
    const Blocking& blocking() const { return m_blocking; }

    CutsceneMoment at(double time) const;
    /// With its shake.
    Stance cameraAt(double time) const;
    /// `approaching` gives what it is just before a cut at that time.
    CameraMix cameraMixAt(double time, bool approaching = false) const;
    Stance actorAt(const Who& who, double time) const { return m_blocking.at(who, time); }

    /// These three take any block, also one that is being dragged or is not yet in the cutscene. The first is where it
    /// puts the camera or its actor at a share of its motion, in the world, with no blend or shake: its path.
    Stance along(const Block& block, double share) const;
    /// A key of an orbit or a follow goes with its target, and any other with the cutscene's node.
    Stance toWorld(const Block& block, const BlockKey& key) const;
    BlockKey toKey(const Block& block, float at, const Stance& inWorld) const;

private:
    struct Shot {
        Block block;
        /// As it began: the camera, and where the block itself was.
        CameraMix before;
        Stance first;
    };

    void addShot(const Block& block);
    Stance keySpace(const Block& block, double time, bool approaching) const;
    Stance shotAt(const Block& block, double share, double time, bool approaching) const;
    CameraMix mixOf(const Shot& shot, double time, bool approaching) const;
    void lookUpScreen(CutsceneMoment& moment, double time) const;

    Shared<Cutscene> m_scene;
    double m_seconds;
    Blocking m_blocking;
    /// Each in the order of time.
    std::vector<Shot> m_shots;
    std::vector<Block> m_fades;
    std::vector<std::pair<Who, Block>> m_lines;
};

} // namespace psy
