#include "core/logic/cutscenes/cutscene_edits.h"

#include "core/author/place_edits.h"
#include "core/author/player_start.h"
#include "core/base/error.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/logic/cutscenes/key_curve.h"

namespace psy {
namespace {

template <class Scene, class Visit>
void visitBlocks(Scene& scene, const BlockIds& ids, const Visit& visit) {
    for (auto& track : scene.tracks) {
        for (auto& block : track.blocks) {
            if (std::ranges::binary_search(ids, block.id)) {
                visit(block);
            }
        }
    }
}

u32 unusedBlockId(const Cutscene& scene) {
    u32 highest = 0;
    for (const Track& track : scene.tracks) {
        for (const Block& block : track.blocks) {
            highest = std::max(highest, block.id);
        }
    }
    return highest + 1;
}

/// Leaves room for the ids that one edit can add.
void renumberIfNeeded(Cutscene& scene) {
    BlockIds ids;
    for (const Track& track : scene.tracks) {
        std::ranges::transform(track.blocks, std::back_inserter(ids), &Block::id);
    }
    std::ranges::sort(ids);
    if (ids.empty() ||
        (ids.front() > 0 && ids.back() < blockIdLimit / 2 && std::ranges::adjacent_find(ids) == ids.end())) {
        return;
    }
    u32 next = 1;
    for (Track& track : scene.tracks) {
        for (Block& block : track.blocks) {
            block.id = next++;
        }
    }
}

void refuseExcess(const Cutscene& scene) {
    std::size_t count = 0;
    for (const Track& track : scene.tracks) {
        count += track.blocks.size();
        if (std::ranges::any_of(track.blocks,
                                [](const Block& block) { return block.end() > Cutscene::longestSeconds + 0.02; })) {
            throw Error(Tr::tr("A cutscene can last an hour at most."));
        }
    }
    if (count > Cutscene::mostBlocks) {
        throw Error(Tr::tr("A cutscene can have %L1 blocks at most.").arg(Cutscene::mostBlocks));
    }
}

/// Puts what `derive` makes of each block on that block's track.
BlockIds addDerivedBlocks(Cutscene& scene, const BlockIds& ids,
                          const std::function<std::optional<Block>(Block&)>& derive) {
    BlockIds added;
    u32 next = unusedBlockId(scene);
    for (Track& track : scene.tracks) {
        for (std::size_t index = 0, count = track.blocks.size(); index < count; ++index) {
            Block& block = track.blocks[index];
            if (auto made = std::ranges::binary_search(ids, block.id) ? derive(block) : std::nullopt) {
                made->id = added.emplace_back(next++);
                track.blocks.push_back(std::move(*made));
            }
        }
    }
    return added;
}

bool isTrackOf(const Track& track, TrackKind kind, const Who& actor) {
    return track.kind == kind && (kind != TrackKind::Actor || track.actor == actor);
}

bool allFitTrack(std::span<const Block> blocks, const Cutscene& scene, int track) {
    return track >= 0 && track < std::ssize(scene.tracks) &&
           std::ranges::all_of(blocks, [&](const Block& block) { return fitsTrack(block, scene.tracks[track]); });
}

void keepOnlyBlocks(Cutscene& scene, const BlockIds& ids, bool thoseAmongThem) {
    for (Track& track : scene.tracks) {
        std::erase_if(track.blocks,
                      [&](const Block& block) { return std::ranges::binary_search(ids, block.id) != thoseAmongThem; });
    }
}

std::ptrdiff_t tracksInUse(const Cutscene& scene) {
    return std::ranges::count_if(scene.tracks, [](const Track& track) { return !track.blocks.empty(); });
}

void changeFrameOfKeys(Block& block, Stance from, const Stance& to) {
    if (block.kind == BlockKind::Orbit || block.kind == BlockKind::Follow) {
        from.position = to.position; // Their keys are measured from the target.
    }
    if (from != to && !(block.kind == BlockKind::Follow && block.turnsAlong)) {
        for (BlockKey& key : block.keys) {
            key.stance = intoSpace(to, outOfSpace(from, key.stance));
        }
    }
}

} // namespace

Cutscene editableCutscene(const Node& node) {
    Cutscene scene = withinLimits(node.components.get<Cutscene>());
    renumberIfNeeded(scene);
    return scene;
}

void changeCutscene(Level& level, NodeId id, const std::function<void(Cutscene&)>& change) {
    if (!level.find(id) || !level[id].components.has<Cutscene>()) {
        throw Error(Tr::tr("It has been deleted meanwhile."));
    }
    if (isLocked(level, id)) {
        throw Error(Tr::tr("'%1' is locked. Unlock it to change it.").arg(level[id].name()));
    }
    Cutscene scene = editableCutscene(level[id]);
    change(scene);
    refuseExcess(scene);
    scene = withinLimits(std::move(scene));
    if (scene != *level[id].components.find<Cutscene>()) {
        level.edit(id).components.set(std::move(scene));
    }
}

void changeBlocks(Level& level, NodeId id, const BlockIds& blocks, const std::function<void(Block&)>& change) {
    changeCutscene(level, id, [&](Cutscene& scene) { visitBlocks(scene, blocks, change); });
}

const Block* findBlock(const Cutscene& scene, u32 id) {
    for (const Track& track : scene.tracks) {
        if (const auto found = std::ranges::find(track.blocks, id, &Block::id); found != track.blocks.end()) {
            return &*found;
        }
    }
    return nullptr;
}

Block* findBlock(Cutscene& scene, u32 id) {
    return const_cast<Block*>(findBlock(std::as_const(scene), id));
}

const Block* findBlock(const Level& level, NodeId scene, u32 id) {
    const Cutscene* found = level.find(scene) ? level[scene].components.find<Cutscene>() : nullptr;
    return found ? findBlock(*found, id) : nullptr;
}

int trackOfBlock(const Cutscene& scene, u32 id) {
    const auto found = std::ranges::find_if(
        scene.tracks, [id](const Track& track) { return std::ranges::count(track.blocks, id, &Block::id) > 0; });
    return found == scene.tracks.end() ? -1 : static_cast<int>(found - scene.tracks.begin());
}

bool fitsTrack(const Block& block, const Track& track) {
    const bool isAction = block.kind == BlockKind::Action;
    return traitsOf(block.kind).track == track.kind ||
           (isAction && track.kind == TrackKind::Sound && block.action.verb == Verb::Sound) ||
           (isAction && track.kind == TrackKind::Music && block.action.verb == Verb::Music);
}

Who actorOf(const Level& level, NodeId id) {
    return isPlayerStart(level[id]) ? Who{.isRaz = true} : Who{{id}};
}

NodeId addCutscene(Level& level, NodeId near, const Vec3& position, const NodeIds& cast) {
    constexpr std::size_t mostActors = 12;
    Cutscene scene;
    for (const TrackKind kind : {TrackKind::Camera, TrackKind::Fade, TrackKind::Sound, TrackKind::Action}) {
        addTrack(scene, {kind});
    }
    for (const NodeId id : std::span(cast).first(std::min(cast.size(), mostActors))) {
        if (const Who actor = actorOf(level, id); canAct(level, actor)) {
            trackFor(scene, TrackKind::Actor, actor);
        }
    }
    Node node{Helper{freeName(level, "cutscene"), position}};
    node.components.set(std::move(scene));
    return level.add(domainOf(level, near), std::move(node));
}

int addTrack(Cutscene& scene, Track track) {
    const auto last = std::find_if(scene.tracks.rbegin(), scene.tracks.rend(),
                                   [&](const Track& other) { return other.kind <= track.kind; });
    const auto added = scene.tracks.insert(last.base(), std::move(track));
    return static_cast<int>(added - scene.tracks.begin());
}

int trackFor(Cutscene& scene, TrackKind kind, const Who& actor) {
    const auto found =
        std::ranges::find_if(scene.tracks, [&](const Track& track) { return isTrackOf(track, kind, actor); });
    return found == scene.tracks.end() ? addTrack(scene, {kind, actor})
                                       : static_cast<int>(found - scene.tracks.begin());
}

void fitIntoGap(Block& block, const Track& track) {
    constexpr float leastGap = 0.2F;
    for (const Block& other : track.blocks) {
        if (traitsOf(other.kind).lane == traitsOf(block.kind).lane && other.start >= block.start + leastGap) {
            block.seconds = std::min(block.seconds, other.start - block.start);
        }
    }
}

u32 addBlock(Cutscene& scene, int track, Block block) {
    if (!allFitTrack(std::span(&block, 1), scene, track)) {
        throw Error(Tr::tr("That block does not belong on this track."));
    }
    block.id = unusedBlockId(scene);
    return scene.tracks[track].blocks.emplace_back(std::move(block)).id;
}

void removeBlocks(Cutscene& scene, const BlockIds& ids) {
    keepOnlyBlocks(scene, ids, false);
}

std::pair<double, double> spanOfBlocks(const Cutscene& scene, const BlockIds& ids) {
    double first = Cutscene::longestSeconds;
    double last = 0;
    visitBlocks(scene, ids, [&](const Block& block) {
        first = std::min<double>(first, block.start);
        last = std::max(last, block.end());
    });
    return {std::min(first, last), last};
}

void moveBlocks(Cutscene& scene, const BlockIds& ids, double seconds) {
    const double shift = std::max(seconds, -spanOfBlocks(scene, ids).first);
    visitBlocks(scene, ids, [&](Block& block) { block.start = static_cast<float>(block.start + shift); });
}

void moveBlocksToTrack(Cutscene& scene, const BlockIds& ids, int track) {
    std::vector<Block> moved;
    visitBlocks(scene, ids, [&](const Block& block) { moved.push_back(block); });
    // Blocks are visited track by track.
    const int from = moved.empty() ? track : trackOfBlock(scene, moved.front().id);
    if (from != track && from == trackOfBlock(scene, moved.back().id) && allFitTrack(moved, scene, track)) {
        removeBlocks(scene, ids);
        std::ranges::move(moved, std::back_inserter(scene.tracks[track].blocks));
    }
}

void resizeBlocks(Cutscene& scene, const BlockIds& ids, BlockEnd end, double seconds) {
    visitBlocks(scene, ids, [&](Block& block) {
        constexpr double oneFrame = 1.0 / 30;
        const double shortest = std::min<double>(oneFrame, block.seconds);
        if (traitsOf(block.kind).isMoment) {
            return;
        }
        if (end == BlockEnd::End) {
            block.seconds = static_cast<float>(std::max(block.seconds + seconds, shortest));
        } else {
            const double last = block.end();
            block.start = static_cast<float>(std::max(std::min(block.start + seconds, last - shortest), 0.0));
            block.seconds = static_cast<float>(last - block.start);
        }
    });
}

bool canSplit(const Block& block, double time) {
    return !traitsOf(block.kind).isMoment && time - block.start >= Block::shortestSeconds &&
           block.end() - time >= Block::shortestSeconds;
}

BlockIds splitBlocks(Cutscene& scene, const BlockIds& ids, double time) {
    return addDerivedBlocks(scene, ids, [at = static_cast<float>(time)](Block& block) -> std::optional<Block> {
        if (!canSplit(block, at)) {
            return {};
        }
        Block later = block;
        later.start = at;
        later.seconds = static_cast<float>(block.end() - at);
        later.from = static_cast<float>((at - block.motionStart()) / block.motionSeconds());
        block.to = later.from;
        block.seconds = at - block.start;
        return later;
    });
}

BlockIds duplicateBlocks(Cutscene& scene, const BlockIds& ids) {
    return addDerivedBlocks(scene, ids, [](const Block& block) { return block; });
}

CopiedBlocks copyBlocks(const Level& level, NodeId id, const BlockIds& ids) {
    CopiedBlocks copied{editableCutscene(level[id]), cutsceneFrame(level, id)};
    keepOnlyBlocks(copied.scene, ids, true);
    return copied;
}

BlockIds pasteBlocks(Level& level, NodeId id, const CopiedBlocks& copied, double time, int track) {
    BlockIds added;
    changeCutscene(level, id, [&](Cutscene& scene) {
        const Stance frame = Stance::of(cutsceneFrame(level, id));
        u32 next = unusedBlockId(scene);
        for (int index = 0; index < std::ssize(copied.scene.tracks); ++index) {
            const Track& own = copied.scene.tracks[index];
            if (own.blocks.empty()) {
                continue;
            }
            int onto = track;
            if (tracksInUse(copied.scene) > 1 || !allFitTrack(own.blocks, scene, track)) {
                const bool isStillThere =
                    index < std::ssize(scene.tracks) && isTrackOf(scene.tracks[index], own.kind, own.actor);
                onto = isStillThere ? index : trackFor(scene, own.kind, own.actor);
            }
            for (Block block : own.blocks) {
                block.id = added.emplace_back(next++);
                changeFrameOfKeys(block, Stance::of(copied.frame), frame);
                scene.tracks[onto].blocks.push_back(std::move(block));
            }
        }
        moveBlocks(scene, added, time - spanOfBlocks(scene, added).first);
    });
    return added;
}

} // namespace psy
