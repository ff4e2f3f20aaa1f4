#include "core/texture/pixel_format.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"

#include <squish.h>

#include <bit>
#include <cstring>

namespace psy {
namespace {

/// Rows of blocks in one job, so that a small image starts no thread.
constexpr int blockRowsPerJob = 32;

/// Calls `work` with the left and top pixel of each 4 × 4 block, and the block's number.
void forEachBlock(const Image& image, auto&& work) {
    const int columns = (image.width + 3) / 4;
    const int rows = (image.height + 3) / 4;
    parallelFor((rows + blockRowsPerJob - 1) / blockRowsPerJob, [&](std::size_t job) {
        const int first = static_cast<int>(job) * blockRowsPerJob;
        for (int row = first; row < std::min(first + blockRowsPerJob, rows); ++row) {
            for (int column = 0; column < columns; ++column) {
                work(4 * column, 4 * row, qsizetype{row} * columns + column);
            }
        }
    });
}

int squishFlags(PixelFormat format) {
    if (format == PixelFormat::Dxt1) {
        return squish::kDxt1;
    }
    return format == PixelFormat::Dxt3 ? squish::kDxt3 : squish::kDxt5;
}

void decompressBlocks(const char* blocks, PixelFormat format, Image& image) {
    forEachBlock(image, [&](int left, int top, qsizetype index) {
        std::array<Rgba, 16> block{};
        squish::Decompress(&block[0].r, blocks + index * blockBytes(format), squishFlags(format));
        for (int y = 0; y < std::min(4, image.height - top); ++y) {
            std::copy_n(&block[4 * y], std::min(4, image.width - left), &image.pixels[(top + y) * image.width + left]);
        }
    });
}

char channelOf(u32 word, u32 mask, u8 absent) {
    if (mask == 0) {
        return static_cast<char>(absent);
    }
    const int shift = std::countr_zero(mask);
    const quint64 value = (word & mask) >> shift;
    const quint64 largest = mask >> shift;
    return static_cast<char>(largest == 255 ? value : (value * 255 + largest / 2) / largest);
}

} // namespace

ChannelMasks channelMasks(PixelFormat format) {
    switch (format) {
    case PixelFormat::Bgra8:
        return {4, 0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    case PixelFormat::Bgrx8:
        return {4, 0xFF0000, 0xFF00, 0xFF, 0};
    case PixelFormat::Bgr8:
        return {3, 0xFF0000, 0xFF00, 0xFF, 0};
    case PixelFormat::A4R4G4B4:
        return {2, 0xF00, 0xF0, 0xF, 0xF000};
    case PixelFormat::A1R5G5B5:
        return {2, 0x7C00, 0x3E0, 0x1F, 0x8000};
    case PixelFormat::X1R5G5B5:
        return {2, 0x7C00, 0x3E0, 0x1F, 0};
    case PixelFormat::R5G6B5:
        return {2, 0xF800, 0x7E0, 0x1F, 0};
    case PixelFormat::Alpha8:
        return {1, 0, 0, 0, 0xFF};
    case PixelFormat::Luminance8:
    case PixelFormat::Luminance8Alternate:
    case PixelFormat::Palette8:
        return {1, 0xFF, 0xFF, 0xFF, 0};
    case PixelFormat::V8U8:
        return {2, 0xFF, 0xFF00, 0, 0};
    case PixelFormat::V16U16:
        return {4, 0xFFFF, 0xFFFF0000, 0, 0};
    default:
        return {};
    }
}

int blockBytes(PixelFormat format) {
    if (format == PixelFormat::Dxt1) {
        return 8;
    }
    return format == PixelFormat::Dxt3 || format == PixelFormat::Dxt5 ? 16 : 0;
}

int fullMipCount(int width, int height) {
    return static_cast<int>(std::bit_width(static_cast<u32>(std::max(width, height))));
}

qsizetype mipBytes(const Texture::Frame& frame, int mip) {
    const qsizetype width = mipSide(frame.width, mip);
    const qsizetype height = mipSide(frame.height, mip);
    const int block = blockBytes(frame.format);
    return block > 0 ? (width + 3) / 4 * ((height + 3) / 4) * block : width * height * channelMasks(frame.format).bytes;
}

qsizetype frameBytes(const Texture::Frame& frame) {
    qsizetype face = 0;
    for (int mip = 0; mip < frame.mipCount; ++mip) {
        face += mipBytes(frame, mip);
    }
    return face * frame.faceCount;
}

void requireImageSize(qint64 width, qint64 height) {
    if (width < 1 || height < 1) {
        throw Error(Tr::tr("The image has no pixels."));
    }
    if (std::max(width, height) > limits::imageSide || width * height > limits::imagePixels) {
        throw Error(
            Tr::tr("The image is %1 × %2 pixels. Make it smaller: the limit is %3 to a side and %4 million in all.")
                .arg(width)
                .arg(height)
                .arg(limits::imageSide)
                .arg(limits::imagePixels / 1'000'000));
    }
}

QByteArray toBgra(QByteArrayView pixels, const ChannelMasks& masks) {
    const qsizetype count = pixels.size() / masks.bytes;
    QByteArray bgra(4 * count, Qt::Uninitialized);
    char* out = bgra.data();
    for (qsizetype at = 0; at < count; ++at) {
        u32 word = 0;
        std::memcpy(&word, pixels.data() + at * masks.bytes, masks.bytes);
        *out++ = channelOf(word, masks.blue, 0);
        *out++ = channelOf(word, masks.green, 0);
        *out++ = channelOf(word, masks.red, 0);
        *out++ = channelOf(word, masks.alpha, 255);
    }
    return bgra;
}

QByteArray toBgra(QByteArrayView pixels, const Texture::Frame& frame) {
    if (frame.format == PixelFormat::Bgra8) {
        return pixels.toByteArray();
    }
    QByteArray bgra = toBgra(pixels, channelMasks(frame.format));
    const bool hasPalette = frame.format == PixelFormat::Palette8 && frame.palette.size() == 1024;
    const bool isBumpMap = frame.format == PixelFormat::V8U8 || frame.format == PixelFormat::V16U16;
    char* pixel = bgra.data();
    for (qsizetype at = 0; at < bgra.size() / 4; ++at, pixel += 4) {
        if (hasPalette) {
            std::memcpy(pixel, frame.palette.constData() + 4 * static_cast<u8>(pixels[at]), 4);
        } else if (isBumpMap) { // Signed slopes, shown as a normal map.
            const int half = channelMasks(frame.format).bytes / 2;
            pixel[0] = '\xFF';
            pixel[1] = static_cast<char>(pixels[2 * half * at + 2 * half - 1] ^ 0x80);
            pixel[2] = static_cast<char>(pixels[2 * half * at + half - 1] ^ 0x80);
        } else if (frame.format == PixelFormat::Alpha8) { // White, so that it leaves the material's colour alone.
            std::memset(pixel, 255, 3);
        }
    }
    return bgra;
}

Image decodeFrame(const Texture::Frame& frame, int mip) {
    mip = std::max(std::min(mip, frame.mipCount - 1), 0);
    qsizetype offset = 0;
    for (int larger = 0; larger < mip; ++larger) {
        offset += mipBytes(frame, larger);
    }
    if (offset + mipBytes(frame, mip) > frame.pixels.size()) {
        throw Error(Tr::tr("The image has fewer pixels than its size needs."));
    }
    const QByteArrayView stored = QByteArrayView(frame.pixels).sliced(offset, mipBytes(frame, mip));
    Image image{mipSide(frame.width, mip), mipSide(frame.height, mip)};
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    if (blockBytes(frame.format) > 0) {
        decompressBlocks(stored.data(), frame.format, image);
        return image;
    }
    const QByteArray bgra = toBgra(stored, frame);
    std::memcpy(image.pixels.data(), bgra.constData(), bgra.size());
    for (Rgba& pixel : image.pixels) {
        std::swap(pixel.r, pixel.b);
    }
    return image;
}

Image decodeFrameAtAbout(const Texture::Frame& frame, int side) {
    int mip = 0;
    while (mip + 1 < frame.mipCount && mipSide(std::max(frame.width, frame.height), mip + 1) >= side) {
        ++mip;
    }
    return decodeFrame(frame, mip);
}

QByteArray compressBlocks(const Image& image, PixelFormat format) {
    QByteArray blocks(mipBytes({format, image.width, image.height}, 0), Qt::Uninitialized);
    char* const out = blocks.data();
    forEachBlock(image, [&](int left, int top, qsizetype index) {
        std::array<Rgba, 16> block{};
        for (int at = 0; at < 16; ++at) {
            block[at] = image.pixels[std::min(top + at / 4, image.height - 1) * image.width +
                                     std::min(left + at % 4, image.width - 1)];
        }
        squish::Compress(&block[0].r, out + index * blockBytes(format), squishFlags(format) | squish::kColourRangeFit);
    });
    return blocks;
}

} // namespace psy
