#pragma once

#include "core/logic/cutscenes/cutscene_edits.h"
#include "core/logic/cutscenes/staging.h"

/// Edits of the keys of a cutscene's blocks. Stances are in the world. Those that take a level throw as
/// `changeCutscene` does.
namespace psy {

struct KeyPlace {
    u32 block = 0;
    /// Among its block's keys.
    int key = 0;
    auto operator<=>(const KeyPlace&) const = default;
};

bool isShot(const Block& block);
/// Whether keys can be added to it.
bool takesKeys(const Block& block);
/// Whether the key says where the camera or the actor is, and not only how it is turned or what the lens does.
bool placesAnything(const Block& block, int key);
/// Whether its direction counts, and is not given by a target or by the way that it goes.
bool turnsAnything(const Block& block, int key);
/// One that a split has left outside the block only shapes the curve.
bool isKeyWithin(const Block& block, int key);

/// As the block is at that time. Returns its place, or that of the key that is there already.
int insertKey(Block& block, double time);
/// `keys` are in rising order. The block keeps one, and a shot that is placed by its first stays where it is.
void removeKeys(Block& block, std::span<const int> keys);
/// In time, but not out of the block nor past another key.
void moveKeys(Block& block, std::span<const int> keys, double seconds);

/// Where the key is seen. One that only gives the lens lies on its block's path.
Stance keyInWorld(const Staging& staging, const Block& block, int key);
/// The keys are in rising order.
void changeKeys(Level& level, NodeId id, std::span<const KeyPlace> keys, const std::function<void(Stance&)>& change);
/// Moves and turns a stance as a manipulator does.
void transformStance(Stance& stance, const Affine& change);
/// For a change of kind or target, which keys are measured from: they stay where they are in the world.
void changeBlocksInPlace(Level& level, NodeId id, const BlockIds& blocks, const std::function<void(Block&)>& change);

/// The shot that has the camera at that time and is not over, or null.
const Block* shotUnderway(const Cutscene& scene, double time);
/// Makes the camera so at that time. A move or a follow gets a key, and any other shot is framed anew. After the end
/// of a move that goes on to here, and anywhere else a new move begins.
KeyPlace setCameraKey(Level& level, NodeId id, double time, const Stance& camera);

} // namespace psy
