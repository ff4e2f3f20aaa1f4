#pragma once

#include "core/logic/mover.h"

namespace psy {

/// In the order of Mover::Kind.
QStringList moverKindLabels();

/// Makes a mesh or group a mover with a way that suits its size, in place of any that it had. Spinners and platforms
/// start by themselves, and the others wait for a rule. Throws for any other node.
void makeMover(Level& level, NodeId mesh, Mover::Kind kind);
/// The same for several nodes, which get a new group with its origin under their middle. Returns the mover.
NodeId makeOneMover(Level& level, std::span<const NodeId> ids, Mover::Kind kind);
/// Rules that name it stay, and Problems reports them.
void removeMover(Level& level, NodeId mesh);

/// `change` gets the mover `withinLimits`, and what it leaves is brought within them too.
void changeMover(Level& level, NodeId mesh, const std::function<void(Mover&)>& change);

/// Of a door, which is taken to be thinnest from front to back.
enum class DoorSide { Right, Left, Top, Bottom };
/// The ways that a mesh's size suggests, in its `moverFrame`.
struct MoverMeasures {
    MoverMeasures(const Level& level, NodeId mesh);

    /// By its own size.
    Vec3 slideTo(DoorSide side) const;
    /// The middle of that edge, and the direction about which a positive turn opens it forwards.
    Vec3 hingeAt(DoorSide side) const;
    Vec3 axisAt(DoorSide side) const;

    Vec3 centre, size;
    /// Three of its own axes: the one that is nearest to upright, and the longer and the shorter of the others.
    Vec3 up, right, forward;
};

/// These two keep its speed, and keep rules that wait for one of its stops waiting for that same stop.
/// `number` is that of the new stop, from 1. Throws if there are too many.
void insertStop(Level& level, NodeId mesh, int number, const MoverStop& stop);
/// A rule that waits for the removed stop gets the one that has its number now, or the last, and a note. Throws if it
/// is the only one.
Notes removeStop(Level& level, NodeId mesh, int number);

} // namespace psy
