#pragma once

#include "core/plb/records.h"

/// The records of JAN, PBA, EVE and APF files, as docs/formats.md describes them. They keep every byte that was read.
namespace psy {

inline constexpr float clipFramesPerSecond = 30;
inline constexpr int maxClipJoints = 255;
inline constexpr int maxClipFrames = 65535;

using FileTag = std::array<char, 4>;

struct JanHeader {
    static constexpr u32 oldVersion = 200, newVersion = 201;
    static constexpr FileTag usualTag{'X', 'A', 'J', 'P'}, otherTag{'N', 'A', 'J', 'P'};

    /// Whether the game is thought to move the entity by the root's translation.
    bool hasRootMotion() const { return ((flags | mode) & 3) == 1 || ((flags | mode) & 3) == 2; }
    bool operator==(const JanHeader&) const = default;

    FileTag tag = usualTag;
    u32 version = newVersion;
    u32 flags = 0, jointCount = 0;
    std::array<u32, 3> totals{};
    /// Version 201 only.
    u16 length = 0;
    u8 mode = 0, unused = 0;
    /// Version 200 only.
    std::array<u8, 28> droppedBytes{};
    std::array<u32, 3> droppedWords{}, constants{};
};

struct JanChannel {
    enum Type : u16 { Translation, Rotation, Scale, PackedRotation };

    u16 type = Translation;
    /// 0 is one value with no frame.
    u16 keyCount = 0;
    /// As stored. keys.h reads and writes them.
    std::vector<u8> keys;
};

struct JanTrack {
    plb::String name;
    std::vector<JanChannel> channels;
    std::vector<JanTrack> children;
};

/// Joints' movements.
struct Jan {
    JanHeader header;
    JanTrack root;
    /// Version 200's second tree, whose channels have no frames.
    std::optional<JanTrack> constantRoot;
};

/// Blend shapes' weights.
struct Pba {
    struct Channel {
        plb::String name;
        /// One for each frame, from 0 to 255.
        std::vector<u8> weights;
    };

    u32 version = 101;
    /// The game's files may stop before this, or after fewer channels than it says.
    std::optional<u32> declaredCount;
    std::vector<Channel> channels;
    std::vector<u8> trailingBytes;
};

/// Timed events.
struct Eve {
    struct Key {
        u32 frame;
        float unknown;
    };

    u32 version = 101;
    std::vector<plb::String> nameLists;
    std::vector<std::vector<Key>> channels;
};

/// A level's index of animations.
struct Apf {
    struct Chunk {
        static constexpr FileTag eveTag{'t', 'n', 'v', 'e'}, pbaTag{'d', 'n', 'l', 'b'};
        FileTag tag = eveTag;
        std::vector<u8> bytes;
    };
    struct Stub {
        plb::String path;
        /// Of the JAN, in the package.
        u32 offset = 0, size = 0;
        plb::String rootJoint;
        JanHeader header;
        /// Stored only if the header has root motion.
        JanChannel rootMotion;
        std::vector<Chunk> chunks;
    };

    std::vector<Stub> stubs;
};

/// A JAN's tracks or a skeleton's joints, depth first.
template <class Tree>
void forEachDepthFirst(Tree& root, auto&& visit) {
    visit(root);
    for (auto& child : root.children) {
        forEachDepthFirst(child, visit);
    }
}

} // namespace psy
