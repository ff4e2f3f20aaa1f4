#pragma once

#include "core/animation/records.h"

#include <span>

/// A channel's keys, between their stored bytes and numbers.
namespace psy {

using PackedRotation = std::array<u8, 6>;

/// Within 0.025°. The sign of the quaternion is kept.
PackedRotation packRotation(const Quat& rotation);
/// Not finite if the bytes are no rotation.
Quat unpackRotation(const PackedRotation& packed);

struct JanKey {
    u32 frame = 0;
    /// A rotation is x, y, z, w. The others have a w of 0.
    Vec4 value = Vec4::Zero();
};

/// How many bytes a key's frame takes in a tree.
enum class FrameSize { None = 0, Short = 2, Long = 4 };
FrameSize frameSizeOf(const JanHeader& header);

/// Nothing if the type is unknown.
std::optional<std::size_t> storedKeysSize(const JanChannel& channel, FrameSize frames);
/// In the order of the file. There is at least one.
std::vector<JanKey> readKeys(const JanChannel& channel, FrameSize frames);
/// For version 201.
JanChannel channelOfKeys(JanChannel::Type type, std::span<const JanKey> keys);

/// 0 for a translation, 1 for either kind of rotation, 2 for a scale.
inline int kindOf(const JanChannel& channel) {
    return channel.type == JanChannel::PackedRotation ? int{JanChannel::Rotation} : int{channel.type};
}

} // namespace psy
