#pragma once

#include "core/logic/cutscenes/clip_cues.h"
#include "core/logic/mover_track.h"

#include <map>

namespace psy {

/// Where Raz and the nodes that a cutscene names are at any time of it, and what they do. A script cannot ask where
/// anything is. So until a block places it, a node counts as standing where it does in the level, and Raz in the
/// trigger that starts the cutscene, or else at the player start. A mover that the cutscene starts sets off from home.
class Blocking {
public:
    /// A block that turns an actor, and how far from the heading that it wants the actor faced as it began.
    struct Turning {
        Block block;
        float offAtFirst = 0;
    };
    /// From this time a mover goes forwards (1) or backwards (-1), or stands (0). It has run for `done` seconds.
    struct Run {
        double time, done;
        int direction;
    };
    struct Part {
        Who who;
        Stance home;
        /// The nearest part above it.
        NodeId carrier = noNode;
        MoverTrack way;
        /// Each in the order of time. An action that teleports Raz counts as a move, and has a key.
        std::vector<Block> moves;
        std::vector<Turning> turns;
        std::vector<ClipCue> clips;
        std::vector<std::pair<double, bool>> hidings;
        std::vector<Run> runs;
    };

    /// The cutscene must be within limits.
    Blocking(const Level& level, NodeId id, const Cutscene& scene);

    /// The `cutsceneFrame`.
    const Stance& frame() const { return m_frame; }
    /// Raz has noNode.
    const std::map<NodeId, Part>& parts() const { return m_parts; }
    /// Whether it is Raz, or a node that exists and has a place.
    bool exists(const Who& who) const;

    /// Who does not exist is at the cutscene's node. `approaching` gives where it is just before a jump at that time.
    Stance at(const Who& who, double time, bool approaching = false) const;
    /// As if its carrier had not moved.
    Stance ownAt(const Part& part, double time, bool approaching = false) const;

private:
    Part* enlist(const Who& who);
    void noteBlock(const Track& track, const Block& block);
    void noteAction(const Block& block);
    void orderTurns();
    Stance placed(const Part& part, double time, bool approaching) const;
    float wantedHeading(const Part& part, const Block& turn, double time, bool approaching) const;

    Level m_level;
    Stance m_frame;
    std::map<NodeId, Part> m_parts;
};

} // namespace psy
