#include "editor/features/cutscenes/scene_elements.h"

#include "core/level/queries.h"

namespace psy {
namespace {

constexpr u32 sceneKeyBits = 8, sceneTrackFlag = 1U << 31;
static_assert(Block::mostKeys < 1 << sceneKeyBits && blockIdLimit << sceneKeyBits <= sceneTrackFlag);

/// The selected keys and all those of the selected blocks, as far as they exist, in rising order.
std::vector<KeyPlace> keysAmong(const Cutscene& scene, const SceneParts& parts) {
    std::vector<KeyPlace> keys;
    for (const Track& track : scene.tracks) {
        for (const Block& block : track.blocks) {
            const bool isWhole = std::ranges::binary_search(parts.blocks, block.id);
            for (int key = 0; key < std::ssize(block.keys); ++key) {
                if (isWhole || std::ranges::binary_search(parts.keys, KeyPlace{block.id, key})) {
                    keys.push_back({block.id, key});
                }
            }
        }
    }
    std::ranges::sort(keys);
    return keys;
}

class SceneElements : public ElementKind {
public:
    QString deleteLabel() const override { return Tr::tr("Delete from the Cutscene"); }
    QStringList commands() const override { return {"cutscene.setKey", "cutscene.look", "cutscene.split"}; }

    ElementIds all(const Node& node) const override {
        ElementIds ids;
        for (const Track& track : editableCutscene(node).tracks) {
            for (const Block& block : track.blocks) {
                ids.push_back(blockElement(block.id));
            }
        }
        std::ranges::sort(ids);
        return ids;
    }

    ElementIds follow(const Node& /*before*/, const Node& after, const ElementIds& ids) const override {
        const Cutscene scene = editableCutscene(after);
        ElementIds present;
        for (int index = 0; index < std::ssize(scene.tracks); ++index) {
            present.push_back(trackElement(index));
            for (const Block& block : scene.tracks[index].blocks) {
                for (int key = -1; key < std::ssize(block.keys); ++key) {
                    present.push_back(key < 0 ? blockElement(block.id) : keyElement({block.id, key}));
                }
            }
        }
        std::erase_if(present, [&](u32 id) { return !std::ranges::binary_search(ids, id); });
        std::ranges::sort(present);
        return present;
    }

    std::vector<Vec3> points(const Level& level, const Node& node, const ElementIds& ids) const override {
        const Staging staging(level, node.id);
        const std::vector<KeyPlace> keys = keysAmong(staging.scene(), SceneParts(ids));
        const Affine toOwn = worldTransform(level, node.id).inverse();
        std::vector<Vec3> points;
        for (const Track& track : staging.scene().tracks) {
            for (const Block& block : track.blocks) {
                for (const KeyPlace& place : std::ranges::equal_range(keys, block.id, {}, &KeyPlace::block)) {
                    if (place.key < std::ssize(block.keys) && placesAnything(block, place.key)) {
                        points.push_back(toOwn * staging.toWorld(block, block.keys[place.key]).position);
                    }
                }
            }
        }
        return points;
    }

    ElementIds transform(Edit& edit, NodeId node, const ElementIds& ids, const Affine& change) const override {
        const Affine world = worldTransform(edit.level, node);
        // As a difference, so that a plain move stays exactly one.
        const Mat3 growth = world.linear() * (change.linear() - Mat3::Identity()) * world.linear().inverse();
        Affine inWorld(Mat3(Mat3::Identity() + growth));
        inWorld.translation() = world.linear() * change.translation() - growth * world.translation();
        changeKeys(edit.level, node, keysAmong(editableCutscene(edit.level[node]), SceneParts(ids)),
                   [&](Stance& stance) { transformStance(stance, inWorld); });
        return ids;
    }

    void remove(Edit& edit, NodeId node, const ElementIds& ids) const override {
        const SceneParts parts(ids);
        changeCutscene(edit.level, node, [&](Cutscene& scene) {
            removeBlocks(scene, parts.blocks);
            for (const u32 id : parts.blocksConcerned()) {
                if (Block* block = findBlock(scene, id); block && parts.keysOf(id).size() < block->keys.size()) {
                    removeKeys(*block, parts.keysOf(id));
                } else {
                    removeBlocks(scene, {id});
                }
            }
            std::for_each(parts.tracks.rbegin(), parts.tracks.rend(), [&](int track) {
                if (track < std::ssize(scene.tracks)) {
                    scene.tracks.erase(scene.tracks.begin() + track);
                }
            });
        });
    }
};

} // namespace

const ElementKind& sceneElements() {
    static const SceneElements kind;
    return kind;
}

u32 blockElement(u32 block) {
    return block << sceneKeyBits;
}

u32 keyElement(KeyPlace place) {
    return blockElement(place.block) + static_cast<u32>(place.key) + 1;
}

u32 trackElement(int track) {
    return sceneTrackFlag + static_cast<u32>(track);
}

ElementIds blockElements(const BlockIds& blocks) {
    ElementIds ids(blocks.size());
    std::ranges::transform(blocks, ids.begin(), blockElement);
    return ids;
}

SceneParts::SceneParts(const ElementIds& ids) {
    for (const u32 id : ids) {
        const u32 block = id >> sceneKeyBits;
        if (id >= sceneTrackFlag) {
            tracks.push_back(static_cast<int>(id - sceneTrackFlag));
        } else if (id == blockElement(block)) {
            blocks.push_back(block);
        } else {
            keys.push_back({block, static_cast<int>(id - blockElement(block)) - 1});
        }
    }
}

SceneParts::SceneParts(const Elements& elements, NodeId scene) {
    if (const ElementsByNode& selected = elements.of(sceneElements()); selected.contains(scene)) {
        *this = SceneParts(selected.at(scene));
    }
}

BlockIds SceneParts::blocksConcerned() const {
    BlockIds all = blocks;
    std::ranges::transform(keys, std::back_inserter(all), &KeyPlace::block);
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

std::vector<int> SceneParts::keysOf(u32 block) const {
    std::vector<int> own;
    for (const KeyPlace& place : std::ranges::equal_range(keys, block, {}, &KeyPlace::block)) {
        own.push_back(place.key);
    }
    return own;
}

void selectInScene(Document& document, NodeId scene, ElementIds ids) {
    document.select({scene}, {sceneElements(), {{scene, std::move(ids)}}});
}

void selectInScene(Edit& edit, NodeId scene, ElementIds ids) {
    edit.selection = {scene};
    edit.elements = {sceneElements(), {{scene, std::move(ids)}}};
}

} // namespace psy
