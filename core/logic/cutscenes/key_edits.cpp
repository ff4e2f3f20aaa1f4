#include "core/logic/cutscenes/key_edits.h"

#include "core/base/error.h"
#include "core/logic/cutscenes/key_curve.h"

namespace psy {
namespace {

/// Keys that are nearer in time are one.
constexpr double sameKeySeconds = 0.016;

bool isPlacedByFirstKey(const Block& block) {
    return traitsOf(block.kind).keys == BlockTraits::Keys::First;
}

void takePose(Stance& stance, const Stance& from) {
    stance.position = from.position;
    stance.yaw = from.yaw;
    stance.pitch = from.pitch;
}

const Block* lastShotBy(const Cutscene& scene, double time) {
    const Block* last = nullptr;
    scene.forEachBlock([&](const Track& /*track*/, const Block& block) {
        if (isShot(block) && block.start <= time + sameKeySeconds && (!last || block.start >= last->start)) {
            last = &block;
        }
    });
    return last;
}

/// Its keys keep their times.
void lengthenMove(Block& block, double end) {
    const Block before = block;
    std::erase_if(block.keys,
                  [&](const BlockKey& key) { return before.timeOf(key.at) > before.end() + sameKeySeconds; });
    Block whole = block;
    whole.start = static_cast<float>(before.motionStart());
    whole.seconds = static_cast<float>(end - whole.start);
    whole.from = 0;
    whole.to = 1;
    for (BlockKey& key : block.keys) {
        key.at = static_cast<float>(whole.shareAt(before.timeOf(key.at)));
    }
    block.seconds = static_cast<float>(end - block.start);
    block.from = (block.start - whole.start) / whole.seconds;
    block.to = 1;
}

/// The first key that brings a fixed shot, an orbit or a sideways track to `key` when it has got so far.
Stance firstKeyFor(const Block& block, const BlockKey& key) {
    Stance first = key.stance;
    if (block.kind == BlockKind::Orbit) {
        first = intoSpace({{0, block.distance * key.at, 0}, block.degrees * key.at}, first);
    } else if (block.kind == BlockKind::SideTrack) {
        first.position = outOfSpace(first, {{-block.distance * key.at, 0, 0}}).position;
    }
    return first;
}

int frameShot(const Staging& staging, Block& block, double time, Stance camera) {
    const auto share = static_cast<float>(block.shareAt(time));
    const Stance was = curveAt(block, share);
    camera.shake = was.shake;
    const bool keysTheLens = block.keys.size() > 1 && (std::abs(was.fieldOfView - camera.fieldOfView) > 0.01F ||
                                                       std::abs(was.roll - camera.roll) > 0.01F);
    const int index = isPlacedByFirstKey(block) && !keysTheLens && !block.keys.empty() ? 0 : insertKey(block, time);
    if (!isPlacedByFirstKey(block)) {
        block.keys[index] = staging.toKey(block, block.keys[index].at, camera);
        return index;
    }
    takePose(block.keys.front().stance, firstKeyFor(block, staging.toKey(block, share, camera)));
    if (keysTheLens || block.keys.size() == 1) {
        block.keys[index].stance.fieldOfView = camera.fieldOfView;
        block.keys[index].stance.roll = camera.roll;
    }
    return index;
}

} // namespace

bool isShot(const Block& block) {
    return traitsOf(block.kind).lane == Lane::Camera;
}

bool takesKeys(const Block& block) {
    return block.kind == BlockKind::Move || (isShot(block) && block.kind != BlockKind::GameCamera);
}

bool placesAnything(const Block& block, int key) {
    return traitsOf(block.kind).keys == BlockTraits::Keys::All || (isPlacedByFirstKey(block) && key == 0);
}

bool turnsAnything(const Block& block, int key) {
    if (block.kind == BlockKind::Move) {
        return !block.turnsAlong;
    }
    const bool looksAtTarget =
        block.target.isSet() || block.kind == BlockKind::Orbit || block.kind == BlockKind::Follow;
    return !looksAtTarget && (placesAnything(block, key) || block.kind == BlockKind::Turn);
}

bool isKeyWithin(const Block& block, int key) {
    const double time = block.timeOf(block.keys[key].at);
    return time > block.start - sameKeySeconds && time < block.end() + sameKeySeconds;
}

int insertKey(Block& block, double time) {
    const auto near = std::ranges::find_if(
        block.keys, [&](const BlockKey& key) { return std::abs(block.timeOf(key.at) - time) < sameKeySeconds; });
    if (near != block.keys.end()) {
        return static_cast<int>(near - block.keys.begin());
    }
    if (std::ssize(block.keys) >= Block::mostKeys) {
        throw Error(Tr::tr("A block can have %1 keys at most. Begin another.").arg(Block::mostKeys));
    }
    BlockKey key{static_cast<float>(block.shareAt(time))};
    key.stance = curveAt(block, key.at);
    if (isPlacedByFirstKey(block) && !block.keys.empty()) {
        takePose(key.stance, block.keys.front().stance);
    }
    const auto added = block.keys.insert(std::ranges::upper_bound(block.keys, key.at, {}, &BlockKey::at), key);
    return static_cast<int>(added - block.keys.begin());
}

void removeKeys(Block& block, std::span<const int> keys) {
    const Block before = block;
    std::for_each(keys.rbegin(), keys.rend(), [&](int key) {
        if (key < std::ssize(block.keys) && block.keys.size() > 1) {
            block.keys.erase(block.keys.begin() + key);
        }
    });
    if (isPlacedByFirstKey(block) && !block.keys.empty()) {
        takePose(block.keys.front().stance, before.keys.front().stance);
    }
}

void moveKeys(Block& block, std::span<const int> keys, double seconds) {
    std::vector<int> order(keys.begin(), keys.end());
    std::erase_if(order, [&](int key) { return key >= std::ssize(block.keys); });
    if (seconds > 0) {
        std::ranges::reverse(order); // The foremost makes room for the rest.
    }
    for (const int key : order) {
        const auto timeOf = [&](int index) { return block.timeOf(block.keys[index].at); };
        const double now = timeOf(key);
        const double earliest = key > 0 ? timeOf(key - 1) + 2 * sameKeySeconds : block.start;
        const double latest = key + 1 < std::ssize(block.keys) ? timeOf(key + 1) - 2 * sameKeySeconds : block.end();
        if (const double wanted = std::clamp(now + seconds, std::min(earliest, now), std::max(latest, now));
            wanted != now) {
            block.keys[key].at = static_cast<float>(block.shareAt(wanted));
        }
    }
}

Stance keyInWorld(const Staging& staging, const Block& block, int key) {
    Stance stance = staging.toWorld(block, block.keys[key]);
    if (isShot(block) && !placesAnything(block, key)) {
        takePose(stance, staging.along(block, block.keys[key].at));
    } else if (isShot(block) && !turnsAnything(block, key)) {
        const Stance seen = staging.along(block, isPlacedByFirstKey(block) ? 0 : block.keys[key].at);
        stance.yaw = seen.yaw;
        stance.pitch = seen.pitch;
    }
    return stance;
}

void changeKeys(Level& level, NodeId id, std::span<const KeyPlace> keys, const std::function<void(Stance&)>& change) {
    changeCutscene(level, id, [&](Cutscene& scene) {
        const Staging staging(level, id);
        for (Track& track : scene.tracks) {
            for (Block& block : track.blocks) {
                for (const KeyPlace& place : std::ranges::equal_range(keys, block.id, {}, &KeyPlace::block)) {
                    if (place.key >= std::ssize(block.keys)) {
                        continue;
                    }
                    BlockKey& key = block.keys[place.key];
                    const Stance before = staging.toWorld(block, key);
                    Stance after = before;
                    change(after);
                    Stance own = staging.toKey(block, key.at, after).stance;
                    // What the change has left alone gets no rounding.
                    own.position = after.position == before.position ? key.stance.position : own.position;
                    own.yaw = after.yaw == before.yaw ? key.stance.yaw : own.yaw;
                    key.stance = own;
                }
            }
        }
    });
}

void transformStance(Stance& stance, const Affine& change) {
    stance.position = change * stance.position;
    if (const Mat3 linear = change.linear();
        !linear.isIdentity(0) && linear.isUnitary(1e-3F) && linear.determinant() > 0) {
        const Stance turned = Stance::of(Affine(linear) * stance.pose());
        stance.yaw = turned.yaw;
        stance.pitch = turned.pitch;
        stance.roll += shortestTurn(turned.roll - stance.roll);
    }
}

void changeBlocksInPlace(Level& level, NodeId id, const BlockIds& blocks, const std::function<void(Block&)>& change) {
    const Level before = level;
    std::optional<Staging> staging;
    changeBlocks(level, id, blocks, [&](Block& block) {
        if (!staging) {
            staging.emplace(before, id);
        }
        const Block was = block;
        change(block);
        for (int key = 0; key < std::ssize(block.keys) && isShot(block); ++key) {
            block.keys[key] = staging->toKey(block, block.keys[key].at, keyInWorld(*staging, was, key));
        }
    });
}

const Block* shotUnderway(const Cutscene& scene, double time) {
    const Block* shot = lastShotBy(scene, time);
    return shot && takesKeys(*shot) && time < shot->end() + sameKeySeconds ? shot : nullptr;
}

KeyPlace setCameraKey(Level& level, NodeId id, double time, const Stance& camera) {
    KeyPlace place;
    changeCutscene(level, id, [&](Cutscene& scene) {
        const Block* last = lastShotBy(scene, time);
        Block* shot = last ? findBlock(scene, last->id) : nullptr;
        if (!shotUnderway(scene, time) && shot && shot->kind == BlockKind::CameraMove) {
            lengthenMove(*shot, time);
        } else if (!shotUnderway(scene, time)) {
            const int track = trackFor(scene, TrackKind::Camera);
            Block move = newBlock(BlockKind::CameraMove, static_cast<float>(time));
            fitIntoGap(move, scene.tracks[track]);
            shot = findBlock(scene, addBlock(scene, track, std::move(move)));
        }
        place = {shot->id, frameShot(Staging(level, id), *shot, time, camera)};
    });
    return place;
}

} // namespace psy
