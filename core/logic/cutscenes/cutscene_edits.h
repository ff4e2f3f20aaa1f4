#pragma once

#include "core/logic/block_kinds.h"

/// Edits of a cutscene's tracks, and of when its blocks happen. Ids that no block has are passed over.
namespace psy {

/// In rising order.
using BlockIds = std::vector<u32>;
/// A block's id is above 0 and below this.
inline constexpr u32 blockIdLimit = 1U << 22;

/// Within limits, and with an id of its own for each block, whatever the side file held.
Cutscene editableCutscene(const Node& node);
/// Throws an Error if the cutscene is gone or locked, or would get too long or have too many blocks. It does not touch
/// the level if nothing changes.
void changeCutscene(Level& level, NodeId id, const std::function<void(Cutscene&)>& change);
void changeBlocks(Level& level, NodeId id, const BlockIds& blocks, const std::function<void(Block&)>& change);

/// Null, or -1, if there is none.
const Block* findBlock(const Cutscene& scene, u32 id);
Block* findBlock(Cutscene& scene, u32 id);
const Block* findBlock(const Level& level, NodeId scene, u32 id);
int trackOfBlock(const Cutscene& scene, u32 id);
bool fitsTrack(const Block& block, const Track& track);

/// The player start stands for Raz.
Who actorOf(const Level& level, NodeId id);

/// With the tracks that most need, and one for each of `cast` that can act, in the domain at or above `near`.
NodeId addCutscene(Level& level, NodeId near, const Vec3& position, const NodeIds& cast = {});
/// After the last of its kind. Returns its place.
int addTrack(Cutscene& scene, Track track);
/// The first that is of the kind, and of the actor if it has one. It is added if there is none.
int trackFor(Cutscene& scene, TrackKind kind, const Who& actor = {});

/// Shortens a new block that would run into the next of its lane.
void fitIntoGap(Block& block, const Track& track);
/// Returns its new id.
u32 addBlock(Cutscene& scene, int track, Block block);
void removeBlocks(Cutscene& scene, const BlockIds& ids);
/// By less, if the first would begin before the cutscene.
void moveBlocks(Cutscene& scene, const BlockIds& ids, double seconds);
/// Only if they are all on one track, and all fit the other.
void moveBlocksToTrack(Cutscene& scene, const BlockIds& ids, int track);

enum class BlockEnd { Start, End };
/// Moves one end of each, which stretches its motion.
void resizeBlocks(Cutscene& scene, const BlockIds& ids, BlockEnd end, double seconds);
/// Whether it has a length, and some of that to each side of a time.
bool canSplit(const Block& block, double time);
/// Each becomes two that together play as it did. Returns the later halves.
BlockIds splitBlocks(Cutscene& scene, const BlockIds& ids, double time);

/// Copies lie on their originals. Returns them.
BlockIds duplicateBlocks(Cutscene& scene, const BlockIds& ids);
/// From the first one's start to the last one's end.
std::pair<double, double> spanOfBlocks(const Cutscene& scene, const BlockIds& ids);

/// Blocks that can be put into any cutscene of their level.
struct CopiedBlocks {
    /// With all its tracks, but only those blocks.
    Cutscene scene;
    Affine frame = Affine::Identity();
};
CopiedBlocks copyBlocks(const Level& level, NodeId id, const BlockIds& ids);
/// The first begins at `time`, and their keys stay where they are in the world. They go on `track` if they are of one
/// track and fit it, and else on tracks like their own.
BlockIds pasteBlocks(Level& level, NodeId id, const CopiedBlocks& copied, double time, int track = -1);

} // namespace psy
