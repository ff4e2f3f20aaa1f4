#include "core/texture/grey_image.h"

#include "core/texture/texture.h"

#include <stb_image.h>

#include <QtEndian>
#include <memory>

namespace psy {
namespace {

constexpr QByteArrayView pngSignature("\x89PNG\r\n\x1A\n");
/// A chunk's type, and the keyword that starts it.
constexpr QByteArrayView commentStart("tEXtComment\0", 12);

template <class T>
QByteArray bigEndianBytes(T value) {
    QByteArray bytes(sizeof value, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

/// stb writes only eight bits, so the chunks are ours to frame.
QByteArray pngChunk(const QByteArray& typeAndData) {
    u32 crc = ~0U;
    for (const char byte : typeAndData) {
        crc ^= static_cast<u8>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = crc >> 1 ^ (crc & 1) * 0xEDB88320U;
        }
    }
    return bigEndianBytes(static_cast<u32>(typeAndData.size() - 4)) + typeAndData + bigEndianBytes(~crc);
}

QByteArray pngComment(const QByteArray& file) {
    const qsizetype at = file.startsWith(pngSignature) ? file.indexOf(commentStart, pngSignature.size()) : -1;
    return at < 0
               ? QByteArray()
               : file.mid(at, qsizetype{4} + qFromBigEndian<u32>(file.constData() + at - 4)).mid(commentStart.size());
}

} // namespace

GreyImage decodeGreyImage(const QByteArray& file) {
    const Image coarse = decodeImageFile(file);
    GreyImage image{coarse.width, coarse.height, std::vector<u16>(coarse.pixels.size()), pngComment(file)};
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.constData());
    const auto size = static_cast<int>(file.size());
    int channels = 0;
    const std::unique_ptr<u16, decltype(&stbi_image_free)> fine(
        stbi_is_16_bit_from_memory(bytes, size) != 0
            ? stbi_load_16_from_memory(bytes, size, &image.width, &image.height, &channels, 1)
            : nullptr,
        stbi_image_free);
    if (fine) {
        std::copy_n(fine.get(), image.values.size(), image.values.begin());
    } else {
        std::ranges::transform(coarse.pixels, image.values.begin(),
                               [](Rgba pixel) { return static_cast<u16>((pixel.r + pixel.g + pixel.b) * 257 / 3); });
    }
    return image;
}

QByteArray encodeGreyPng(const GreyImage& image) {
    // Each row starts with its filter, and 0 is none.
    const qsizetype pitch = 1 + 2 * image.width;
    QByteArray rows(pitch * image.height, 0);
    for (qsizetype row = 0; row < image.height; ++row) {
        qToBigEndian<u16>(&image.values[row * image.width], image.width, rows.data() + row * pitch + 1);
    }
    const QByteArray sixteenBitGrey("\x10\0\0\0\0", 5);
    // Qt puts the length in front of a zlib stream.
    return pngSignature.toByteArray() +
           pngChunk("IHDR" + bigEndianBytes(image.width) + bigEndianBytes(image.height) + sixteenBitGrey) +
           pngChunk(commentStart.toByteArray() + image.comment) + pngChunk("IDAT" + qCompress(rows).mid(4)) +
           pngChunk("IEND");
}

} // namespace psy
