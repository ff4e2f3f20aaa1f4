#include "core/animation/keys.h"

#include <cstring>

namespace psy {
namespace {

/// A component's place in the six bytes, taken as one number.
struct PackedField {
    int signBit, lowBit, width;
};
constexpr std::array<PackedField, 3> packedFields{{{28, 14, 14}, {13, 0, 13}, {46, 33, 13}}};
constexpr int leftOutBit = 29, leftOutSignBit = 32;
constexpr double packedSteps = 8192;

constexpr std::array<std::size_t, 4> valueSizes{12, 16, 12, sizeof(PackedRotation)};

std::size_t frameBytes(const JanChannel& channel, FrameSize frames) {
    return channel.keyCount == 0 ? 0 : static_cast<std::size_t>(frames);
}

} // namespace

PackedRotation packRotation(const Quat& rotation) {
    const Eigen::Vector4d unit = rotation.coeffs().cast<double>().normalized();
    int leftOut = 0;
    unit.cwiseAbs().maxCoeff(&leftOut);
    quint64 bits = static_cast<quint64>(leftOut) << leftOutBit | quint64{unit[leftOut] < 0} << leftOutSignBit;
    for (int kept = 0; kept < 3; ++kept) {
        const double component = unit[kept + (kept >= leftOut)];
        bits |= quint64{component < 0} << packedFields[kept].signBit |
                static_cast<quint64>(std::llround(std::abs(component) * packedSteps)) << packedFields[kept].lowBit;
    }
    PackedRotation packed;
    std::memcpy(packed.data(), &bits, packed.size());
    return packed;
}

Quat unpackRotation(const PackedRotation& packed) {
    quint64 bits = 0;
    std::memcpy(&bits, packed.data(), packed.size());
    const auto withSign = [&](double size, int signBit) { return (bits >> signBit & 1) != 0 ? -size : size; };
    const int leftOut = static_cast<int>(bits >> leftOutBit & 7);
    if (leftOut > 3) {
        return Quat(Vec4::Constant(std::numeric_limits<float>::quiet_NaN()));
    }
    Eigen::Vector4d value = Eigen::Vector4d::Zero();
    for (int kept = 0; kept < 3; ++kept) {
        const PackedField& field = packedFields[kept];
        const quint64 steps = bits >> field.lowBit & ((quint64{1} << field.width) - 1);
        value[kept + (kept >= leftOut)] = withSign(static_cast<double>(steps) / packedSteps, field.signBit);
    }
    value[leftOut] = withSign(std::sqrt(std::max(0.0, 1 - value.squaredNorm())), leftOutSignBit);
    return Quat(Vec4(value.cast<float>()));
}

FrameSize frameSizeOf(const JanHeader& header) {
    return header.version == JanHeader::oldVersion ? FrameSize::Long : FrameSize::Short;
}

std::optional<std::size_t> storedKeysSize(const JanChannel& channel, FrameSize frames) {
    if (channel.type >= valueSizes.size()) {
        return {};
    }
    return std::max<std::size_t>(channel.keyCount, 1) * (frameBytes(channel, frames) + valueSizes[channel.type]);
}

std::vector<JanKey> readKeys(const JanChannel& channel, FrameSize frames) {
    std::vector<JanKey> keys(std::max<std::size_t>(channel.keyCount, 1));
    const u8* at = channel.keys.data();
    for (JanKey& key : keys) {
        std::memcpy(&key.frame, at, frameBytes(channel, frames));
        at += frameBytes(channel, frames);
        if (channel.type == JanChannel::PackedRotation) {
            PackedRotation packed;
            std::memcpy(packed.data(), at, packed.size());
            key.value = unpackRotation(packed).coeffs();
        } else {
            std::memcpy(key.value.data(), at, valueSizes[channel.type]);
        }
        at += valueSizes[channel.type];
    }
    return keys;
}

JanChannel channelOfKeys(JanChannel::Type type, std::span<const JanKey> keys) {
    JanChannel channel{type, static_cast<u16>(keys.size())};
    const auto append = [&](const void* data, std::size_t size) {
        std::copy_n(static_cast<const u8*>(data), size, std::back_inserter(channel.keys));
    };
    channel.keys.reserve(*storedKeysSize(channel, FrameSize::Short));
    for (const JanKey& key : keys) {
        append(&key.frame, frameBytes(channel, FrameSize::Short));
        if (type == JanChannel::PackedRotation) {
            append(packRotation(Quat(key.value)).data(), valueSizes[type]);
        } else {
            append(key.value.data(), valueSizes[type]);
        }
    }
    return channel;
}

} // namespace psy
