#pragma once

#include "core/level/level.h"

namespace psy {

/// Where a mover goes, in its `moverFrame`.
struct MoverStop {
    Vec3 offset = Vec3::Zero();
    /// About the mover's axis, from where it began.
    float turnDegrees = 0;
    /// How long it waits here before it goes on by itself.
    float pauseSeconds = 0;

    void fields(auto&& field) {
        field("offset", offset);
        field("turnDegrees", turnDegrees);
        field("pauseSeconds", pauseSeconds);
    }
    bool operator==(const MoverStop&) const = default;
};

/// A component of a mesh, which the game then moves with all that is under it. Enums are saved by their number.
struct Mover {
    static constexpr const char* key = "mover";
    static constexpr int mostStops = 200;
    static constexpr float shortestSeconds = 0.05F, longestSeconds = 3600;
    static constexpr float farthest = 1e6F, mostDegrees = 3600;

    /// Chooses the rows and handles in the editor. The movement follows from the other members alone.
    enum class Kind { SlidingDoor, SwingingDoor, Lift, Spinner, Platform };
    enum class Easing { None, In, Out, InAndOut };
    /// A loop goes on from the last stop to where it began. If it only turns, it jumps there instead, as a spinner does
    /// after a whole turn.
    enum class Repeat { Once, Loop, BackAndForth };

    Kind kind = Kind::SlidingDoor;
    /// After stop 0, which is where the mesh stands in the level.
    std::vector<MoverStop> stops;
    /// A point of the line that it turns about, and that line's direction, in its `moverFrame`.
    Vec3 hinge = Vec3::Zero();
    Vec3 axis = Vec3::UnitY();
    /// For one way through all the stops, without the pauses.
    float seconds = 2;
    /// At stop 0, each time that it comes back there and goes on by itself.
    float pauseSeconds = 0;
    Easing easing = Easing::InAndOut;
    Repeat repeat = Repeat::Once;
    /// A curve through the stops in place of straight lines.
    bool isCurved = false;
    bool startsRunning = false;

    /// From 0, which has no offset and no turn.
    MoverStop stop(int number) const {
        return number == 0 ? MoverStop{.pauseSeconds = pauseSeconds} : stops[number - 1];
    }
    /// From where it stands to a stop, in its `moverFrame`. The axis must have unit length.
    Affine motionTo(const MoverStop& stop) const;

    /// `change` is in its `moverFrame`.
    void transformWay(const Affine& change);

    static NodeIds actedOn(NodeId owner) { return {owner}; }
    void follow(const BakedTransform& baked);
    void fields(auto&& field) {
        field("kind", kind);
        field("stops", stops);
        field("hinge", hinge);
        field("axis", axis);
        field("seconds", seconds);
        field("pauseSeconds", pauseSeconds);
        field("easing", easing);
        field("repeat", repeat);
        field("isCurved", isCurved);
        field("startsRunning", startsRunning);
    }
    bool operator==(const Mover&) const = default;
};

/// With every number finite and within the limits above, every enum known, and an axis of unit length.
Mover withinLimits(Mover mover);

/// A mesh's place in the world without its scale: the pose of the entity that stands for it in the game.
Affine moverFrame(const Level& level, NodeId id);
/// The nearest mover that carries a node, which may be that node, or noNode.
NodeId moverAtOrAbove(const Level& level, NodeId id);
/// Around a mesh and the meshes under it, in its `moverFrame`. A point if they have no geometry.
Box3 moverBox(const Level& level, NodeId id);

} // namespace psy
