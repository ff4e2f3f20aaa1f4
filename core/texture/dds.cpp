#include "core/base/error.h"
#include "core/texture/pixel_format.h"

#include <cstring>
#include <map>

namespace psy {
namespace {

constexpr u32 fourCc(std::string_view text) {
    return text[0] | text[1] << 8 | text[2] << 16 | text[3] << 24;
}

struct DdsPixelFormat {
    static constexpr u32 hasAlpha = 1, alphaOnly = 2, named = 4, indexed = 0x20, rgb = 0x40, luminance = 0x20000,
                         bumpMap = 0x80000;

    u32 size = 32;
    u32 flags = 0;
    u32 name = 0;
    u32 bits = 0;
    u32 red = 0, green = 0, blue = 0, alpha = 0;
};

struct DdsHeader {
    static constexpr u32 requiredFlags = 0x1007, pitchFlag = 8, mipsFlag = 0x20000, linearSizeFlag = 0x80000;
    static constexpr u32 complexCap = 8, textureCap = 0x1000, mipsCap = 0x400000, wholeCubeMap = 0xFE00;

    u32 magic = fourCc("DDS ");
    u32 size = 124;
    u32 flags = requiredFlags;
    u32 height = 0, width = 0, pitch = 0, depth = 0, mipCount = 0;
    std::array<u32, 11> reserved{};
    DdsPixelFormat format;
    u32 caps = textureCap;
    u32 cubeCaps = 0;
    std::array<u32, 3> unused{};
};
static_assert(sizeof(DdsHeader) == 128);

DdsPixelFormat ddsFormatOf(PixelFormat format) {
    using Dds = DdsPixelFormat;
    const ChannelMasks masks = channelMasks(format);
    Dds dds{.bits = 8U * masks.bytes, .red = masks.red, .green = masks.green, .blue = masks.blue, .alpha = masks.alpha};
    switch (format) {
    case PixelFormat::Dxt1:
        return {.flags = Dds::named, .name = fourCc("DXT1")};
    case PixelFormat::Dxt3:
        return {.flags = Dds::named, .name = fourCc("DXT3")};
    case PixelFormat::Dxt5:
        return {.flags = Dds::named, .name = fourCc("DXT5")};
    case PixelFormat::Luminance8:
    case PixelFormat::Luminance8Alternate:
        return {.flags = Dds::luminance, .bits = 8, .red = 0xFF};
    case PixelFormat::Alpha8:
        dds.flags = Dds::alphaOnly;
        break;
    case PixelFormat::V8U8:
    case PixelFormat::V16U16:
        dds.flags = Dds::bumpMap;
        break;
    default:
        dds.flags = Dds::rgb | (masks.alpha != 0 ? Dds::hasAlpha : 0);
    }
    return dds;
}

/// The classic description of a Direct3D 10 format.
DdsPixelFormat classicFormat(u32 dxgiFormat) {
    using enum PixelFormat;
    static const std::map<u32, PixelFormat> sameAsOurs{
        {61, Luminance8}, {65, Alpha8}, {70, Dxt1},  {71, Dxt1},  {72, Dxt1},   {73, Dxt3},     {74, Dxt3},
        {75, Dxt3},       {76, Dxt5},   {77, Dxt5},  {78, Dxt5},  {85, R5G6B5}, {86, A1R5G5B5}, {87, Bgra8},
        {88, Bgrx8},      {90, Bgra8},  {91, Bgra8}, {92, Bgrx8}, {93, Bgrx8},  {115, A4R4G4B4}};
    constexpr u32 colourAndAlpha = DdsPixelFormat::rgb | DdsPixelFormat::hasAlpha;
    if (dxgiFormat == 23 || dxgiFormat == 24) {
        return {32, colourAndAlpha, 0, 32, 0x3FF, 0xFFC00, 0x3FF00000, 0xC0000000};
    }
    if (dxgiFormat >= 27 && dxgiFormat <= 29) {
        return {32, colourAndAlpha, 0, 32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000};
    }
    return sameAsOurs.contains(dxgiFormat) ? ddsFormatOf(sameAsOurs.at(dxgiFormat))
                                           : DdsPixelFormat{.flags = DdsPixelFormat::named};
}

ChannelMasks masksOf(const DdsPixelFormat& dds) {
    const bool grey = (dds.flags & DdsPixelFormat::luminance) != 0;
    const bool hasAlpha = (dds.flags & (DdsPixelFormat::hasAlpha | DdsPixelFormat::alphaOnly)) != 0;
    return {static_cast<int>(dds.bits / 8), dds.red, grey ? dds.red : dds.green, grey ? dds.red : dds.blue,
            hasAlpha ? dds.alpha : 0};
}

/// Nothing for uncompressed pixels in an arrangement that the game does not have.
std::optional<PixelFormat> packFormatOf(const DdsPixelFormat& dds) {
    const bool named = (dds.flags & DdsPixelFormat::named) != 0;
    for (int number = 0; number <= static_cast<int>(PixelFormat::Bgr8); ++number) {
        const auto format = static_cast<PixelFormat>(number);
        const DdsPixelFormat known = ddsFormatOf(format);
        if (((known.flags ^ dds.flags) & (DdsPixelFormat::named | DdsPixelFormat::bumpMap)) == 0 &&
            (named ? known.name == dds.name : channelMasks(format) == masksOf(dds))) {
            return format;
        }
    }
    if (named || (dds.flags & DdsPixelFormat::indexed) != 0 || dds.bits % 8 != 0 || dds.bits < 8 || dds.bits > 32) {
        throw Error(Tr::tr("This DDS has a pixel format that the game lacks, such as BC7 or floating point. Save it as "
                           "DXT1, DXT5 or 8-bit RGBA."));
    }
    return {};
}

} // namespace

Texture readDds(const QByteArray& bytes) {
    if (!bytes.startsWith("DDS ")) {
        throw Error(Tr::tr("This is not a DDS image."));
    }
    QByteArrayView rest = bytes;
    const auto take = [&](qsizetype size) {
        if (size > rest.size()) {
            throw Error(Tr::tr("The image file ends too soon."));
        }
        return std::exchange(rest, rest.sliced(size)).first(size);
    };
    DdsHeader header;
    std::memcpy(static_cast<void*>(&header), take(sizeof header).data(), sizeof header);
    if ((header.format.flags & DdsPixelFormat::named) != 0 && header.format.name == fourCc("DX10")) {
        u32 dxgiFormat = 0;
        std::memcpy(&dxgiFormat, take(20).data(), 4);
        header.format = classicFormat(dxgiFormat);
    }
    requireImageSize(header.width, header.height);

    const std::optional<PixelFormat> format = packFormatOf(header.format);
    Texture::Frame frame{format.value_or(PixelFormat::Bgra8), static_cast<int>(header.width),
                         static_cast<int>(header.height)};
    frame.mipCount = static_cast<int>(std::clamp<u32>(header.mipCount, 1, fullMipCount(frame.width, frame.height)));
    frame.faceCount = (header.cubeCaps & DdsHeader::wholeCubeMap) == DdsHeader::wholeCubeMap ? 6 : 1;
    const ChannelMasks masks = masksOf(header.format);
    frame.pixels =
        format ? take(frameBytes(frame)).toByteArray() : toBgra(take(frameBytes(frame) / 4 * masks.bytes), masks);
    return {{std::move(frame)}};
}

QByteArray writeDds(const Texture::Frame& frame) {
    if (frame.format == PixelFormat::Palette8) { // Few programs read a DDS with a palette.
        return writeDds({PixelFormat::Bgra8,
                         frame.width,
                         frame.height,
                         frame.mipCount,
                         frame.faceCount,
                         {},
                         toBgra(frame.pixels, frame)});
    }
    const bool compressed = blockBytes(frame.format) > 0;
    DdsHeader header;
    header.flags |= compressed ? DdsHeader::linearSizeFlag : DdsHeader::pitchFlag;
    header.width = frame.width;
    header.height = frame.height;
    header.pitch = static_cast<u32>(mipBytes(frame, 0) / (compressed ? 1 : frame.height));
    header.mipCount = frame.mipCount;
    header.format = ddsFormatOf(frame.format);
    if (frame.mipCount > 1) {
        header.flags |= DdsHeader::mipsFlag;
        header.caps |= DdsHeader::complexCap | DdsHeader::mipsCap;
    }
    if (frame.faceCount == 6) {
        header.caps |= DdsHeader::complexCap;
        header.cubeCaps = DdsHeader::wholeCubeMap;
    }
    return QByteArray(reinterpret_cast<const char*>(&header), sizeof header) + frame.pixels;
}

} // namespace psy
