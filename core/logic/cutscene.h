#pragma once

#include "core/logic/mover.h"
#include "core/logic/rules.h"

/// block_kinds.h says which members each kind of block uses. Enums are saved by their number.
namespace psy {

/// Where a camera or an actor is. A camera looks along its -Z, and an actor faces its +Z.
struct Stance {
    /// The chase camera's.
    static constexpr float gameFieldOfView = 52;

    Vec3 position = Vec3::Zero();
    /// In degrees, with R = Ry(yaw)·Rx(pitch)·Rz(roll). A negative pitch makes a camera look down.
    float yaw = 0, pitch = 0, roll = 0;
    /// The true vertical angle in degrees, which is half of what a script says.
    float fieldOfView = gameFieldOfView;
    /// How far the camera trembles to either side, in degrees.
    float shake = 0;

    Affine pose() const;
    /// The pose must have no scale.
    static Stance of(const Affine& pose, float fieldOfView = gameFieldOfView);

    void fields(auto&& field) {
        field("position", position);
        field("yaw", yaw);
        field("pitch", pitch);
        field("roll", roll);
        field("fieldOfView", fieldOfView);
        field("shake", shake);
    }
    bool operator==(const Stance&) const = default;
};

struct BlockKey {
    /// The share of its block's motion, from 0 to 1, after easing: see Block::shareAt.
    float at = 0;
    /// Not in the world: Staging::toWorld and toKey convert it.
    Stance stance;

    void fields(auto&& field) {
        field("at", at);
        field("stance", stance);
    }
    bool operator==(const BlockKey&) const = default;
};

/// Raz, or a node.
struct Who {
    NodeRef node;
    bool isRaz = false;

    /// noNode for Raz.
    NodeId id() const { return isRaz ? noNode : node.id; }
    bool isSet() const { return isRaz || node.id != noNode; }
    void fields(auto&& field) {
        field("node", node);
        field("isRaz", isRaz);
    }
    bool operator==(const Who&) const = default;
};

enum class TrackKind { Camera, Actor, Fade, Sound, Music, Action };

enum class BlockKind {
    /// Stands and looks as its first key does. In every shot, all the keys give the roll, field of view and shake.
    FixedShot,
    /// Along a curve through its keys.
    CameraMove,
    /// From its first key, `degrees` round its target, rising by `distance`.
    Orbit,
    /// From its first key, `distance` to its right.
    SideTrack,
    /// Its keys are offsets from its target.
    Follow,
    /// Glides to the chase camera, over its whole length.
    GameCamera,
    /// At its first key.
    Place,
    /// Along a curve through its keys.
    Move,
    /// To face its target, or else as its first key does.
    Turn,
    Clip,
    Line,
    Fade,
    /// Its `action` happens as it begins. Sounds and music are actions too.
    Action
};

/// Of the blocks that want one thing, such as the camera or an actor's heading, the last to have begun has it, on
/// whichever track it is. What a block has reached stays so after its end.
struct Block {
    static constexpr float shortestSeconds = 0.01F;
    static constexpr int mostKeys = 200;

    BlockKind kind = BlockKind::FixedShot;
    /// For the editor. No other block of the cutscene has it.
    u32 id = 0;
    float start = 0, seconds = 2;
    /// The part of its motion's time that it shows. Changing `seconds` alone stretches the motion. Changing these with
    /// it trims or splits the block, and changes nothing of what is seen. Below 0 and above 1 the motion is at rest.
    /// A clip with `from` above 0 goes on if it is playing already, and such a line is not said again.
    float from = 0, to = 1;
    Mover::Easing easing = Mover::Easing::InAndOut;
    /// In the order of their `at`.
    std::vector<BlockKey> keys;
    bool isCurved = true;
    /// What a shot looks at, or an actor turns to. An orbit or a follow that has none takes the cutscene's own node.
    Who target;
    /// How far above the target's origin a shot aims.
    float aimHeight = 100;
    /// From the shot, heading or clip before, counted from where its motion begins. 0 is a cut.
    float blendSeconds = 0;
    float degrees = 90, distance = 0;
    /// Trembles in a second.
    float shakeRate = 6;
    /// A follow swings round as its target turns, and an actor that moves faces the way that it goes.
    bool turnsAlong = true;
    /// The line, or the clip as a rule names it.
    QString text;
    bool loops = false;
    /// How much of the picture a fade covers, from 0 to 1.
    float coverFrom = 0, coverTo = 1;
    Vec3 colour = Vec3::Zero();
    Action action;

    double end() const { return double{start} + seconds; }
    /// How long its whole motion takes, and when that begins.
    double motionSeconds() const { return seconds / (double{to} - from); }
    double motionStart() const { return start - from * motionSeconds(); }
    /// How far its motion has come at a time of the cutscene, from 0 to 1, with easing.
    double shareAt(double time) const;
    /// When its motion is that far, which may be outside the block.
    double timeOf(double share) const;

    void fields(auto&& field) {
        field("kind", kind);
        field("id", id);
        field("start", start);
        field("seconds", seconds);
        field("from", from);
        field("to", to);
        field("easing", easing);
        field("keys", keys);
        field("isCurved", isCurved);
        field("target", target);
        field("aimHeight", aimHeight);
        field("blendSeconds", blendSeconds);
        field("degrees", degrees);
        field("distance", distance);
        field("shakeRate", shakeRate);
        field("turnsAlong", turnsAlong);
        field("text", text);
        field("loops", loops);
        field("coverFrom", coverFrom);
        field("coverTo", coverTo);
        field("colour", colour);
        field("action", action);
    }
    bool operator==(const Block&) const = default;
};

struct Track {
    TrackKind kind = TrackKind::Camera;
    /// Raz, an entity or a mesh. An actor may have several tracks.
    Who actor;
    /// Loops before, between and after the blocks of clips. With none, the last clip goes on, but Raz stands still.
    QString restClip;
    bool isOn = true;
    /// In any order.
    std::vector<Block> blocks;

    void fields(auto&& field) {
        field("kind", kind);
        field("actor", actor);
        field("restClip", restClip);
        field("isOn", isOn);
        field("blocks", blocks);
    }
    bool operator==(const Track&) const = default;
};

/// A component of an editor-only node, with which its keys move and turn.
struct Cutscene {
    static constexpr const char* key = "cutscene";
    static constexpr float longestSeconds = 3600;
    static constexpr int mostBlocks = 5000;

    std::vector<Track> tracks;
    bool isSkippable = true;

    /// Until the last block of a track that is on ends.
    double seconds() const;
    /// In the order of the tracks that are on.
    void forEachBlock(const std::function<void(const Track&, const Block&)>& visit) const;

    NodeIds actedOn(NodeId owner) const;
    void fields(auto&& field) {
        field("tracks", tracks);
        field("isSkippable", isSkippable);
    }
    bool operator==(const Cutscene&) const = default;
};

/// With every number finite and in its range, every enum known, and keys in order. A block of an unknown kind goes, and
/// so do those past the most.
Cutscene withinLimits(Cutscene scene);
Block withinLimits(Block block);

/// Those that are on, in the order of time.
std::vector<std::pair<const Track*, const Block*>> blocksInOrder(const Cutscene& scene);
/// Whether it is Raz, an entity or a mesh.
bool canAct(const Level& level, const Who& who);

/// In the order of the hierarchy.
NodeIds cutscenesOf(const Level& level);
/// The node's place and heading in the world, upright and with no scale.
Affine cutsceneFrame(const Level& level, NodeId id);

} // namespace psy
