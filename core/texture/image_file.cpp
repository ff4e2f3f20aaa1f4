#include "core/base/error.h"
#include "core/texture/pixel_format.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <QtEndian>
#include <cstring>
#include <memory>

namespace psy {
namespace {

/// Feeds stb, which would otherwise fill the missing part of a truncated TGA or BMP with black.
struct ImageSource {
    QByteArrayView rest;
    bool overran = false;

    static int read(void* self, char* out, int size) {
        auto& source = *static_cast<ImageSource*>(self);
        const auto count = static_cast<int>(std::min<qsizetype>(size, source.rest.size()));
        source.overran = source.overran || (size > 0 && count == 0);
        std::copy_n(source.rest.data(), count, out);
        skip(self, count);
        return count;
    }
    static void skip(void* self, int count) {
        QByteArrayView& rest = static_cast<ImageSource*>(self)->rest;
        rest = rest.sliced(std::clamp<qsizetype>(count, 0, rest.size()));
    }
    static int atEnd(void* self) { return static_cast<ImageSource*>(self)->rest.isEmpty() ? 1 : 0; }
};

/// stb takes the fourth byte of a TGA's pixels for alpha, whatever the file says that it is.
bool isTgaWithoutAlpha(const QByteArray& bytes) {
    constexpr int trueColour = 2, packedTrueColour = 10;
    if (bytes.size() < 26 || bytes[1] != 0 || (bytes[2] != trueColour && bytes[2] != packedTrueColour)) {
        return false;
    }
    constexpr qint64 attributesTypeOffset = 494;
    constexpr int usefulAlpha = 3;
    const qint64 extension =
        bytes.endsWith(QByteArrayView("TRUEVISION-XFILE.", 18)) ? qFromLittleEndian<u32>(bytes.end() - 26) : 0;
    if (extension > 0 && extension + attributesTypeOffset < bytes.size()) {
        return bytes[extension + attributesTypeOffset] < usefulAlpha;
    }
    return (bytes[17] & 15) == 0;
}

/// A BMP with run-length rows, which stb does not read, as one with a byte to a pixel. Any other file as it is.
QByteArray withPlainRows(const QByteArray& bytes) {
    constexpr qsizetype headerBytes = 54;
    constexpr u32 runsOfBytes = 1, runsOfNibbles = 2;
    const auto word = [&](qsizetype offset) { return qFromLittleEndian<u32>(bytes.constData() + offset); };
    if (!bytes.startsWith("BM") || bytes.size() < headerBytes || word(14) < 40 ||
        (word(30) != runsOfBytes && word(30) != runsOfNibbles)) {
        return bytes;
    }
    const qint64 width = word(18);
    const qint64 height = std::abs(qint64{static_cast<i32>(word(22))});
    requireImageSize(width, height);
    qsizetype at = std::max<qsizetype>(word(10), headerBytes);
    const auto next = [&] {
        if (at >= bytes.size()) {
            throw Error(Tr::tr("The image file ends too soon."));
        }
        return static_cast<u8>(bytes[at++]);
    };
    QByteArray header = bytes.left(at);
    qToLittleEndian<u16>(8, header.data() + 28);
    qToLittleEndian<u32>(0, header.data() + 30);
    const bool nibbles = word(30) == runsOfNibbles;
    const qint64 pitch = (width + 3) / 4 * 4;
    QByteArray rows(pitch * height, 0);
    qint64 x = 0;
    qint64 y = 0;
    const auto put = [&](u8 stored, int step) {
        if (x++ < width) {
            rows[y * pitch + x - 1] = static_cast<char>(nibbles ? stored >> (step % 2 == 0 ? 4 : 0) & 15 : stored);
        }
    };
    enum Escape { EndOfRow, EndOfImage, Jump };
    while (y < height) {
        const int count = next();
        u8 value = next();
        if (count > 0) {
            for (int step = 0; step < count; ++step) {
                put(value, step);
            }
        } else if (value == EndOfRow || value == EndOfImage) {
            x = 0;
            y = value == EndOfRow ? y + 1 : height;
        } else if (value == Jump) {
            x += next();
            y += next();
        } else {
            const qsizetype start = at;
            for (int step = 0, length = value; step < length; ++step) {
                value = nibbles && step % 2 == 1 ? value : next();
                put(value, step);
            }
            at += (at - start) % 2;
        }
    }
    return header + rows;
}

/// stb sets memory aside for a PNG's chunk before it finds that the file is too short for it.
bool isPngCutShort(QByteArrayView bytes) {
    constexpr qint64 signatureBytes = 8, framingBytes = 12;
    for (qint64 at = signatureBytes; bytes.startsWith("\x89PNG") && at + 8 <= bytes.size();) {
        if (bytes.sliced(at + 4).startsWith("IEND")) {
            break;
        }
        at += framingBytes + qFromBigEndian<u32>(bytes.data() + at);
        if (at > bytes.size()) {
            return true;
        }
    }
    return false;
}

} // namespace

Image decodeImageFile(const QByteArray& file) {
    if (file.startsWith("DDS ")) {
        return decodeFrame(readDds(file).frames.front());
    }
    const QByteArray bytes = withPlainRows(file);
    const stbi_io_callbacks callbacks{ImageSource::read, ImageSource::skip, ImageSource::atEnd};
    Image image;
    int channels = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()), static_cast<int>(bytes.size()),
                              &image.width, &image.height, &channels) == 0) {
        throw Error(Tr::tr("This is not a PNG, JPEG, TGA, BMP or DDS image, or its header is damaged."));
    }
    requireImageSize(image.width,
                     std::abs(qint64{image.height})); // A BMP that starts at the top has a negative height.
    ImageSource source{bytes, isPngCutShort(bytes)};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        source.overran ? nullptr
                       : stbi_load_from_callbacks(&callbacks, &source, &image.width, &image.height, &channels, 4),
        stbi_image_free);
    if (source.overran) {
        throw Error(Tr::tr("The image file ends too soon."));
    }
    if (!pixels) {
        throw Error(Tr::tr("The image is damaged (%1).").arg(stbi_failure_reason()));
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    std::memcpy(image.pixels.data(), pixels.get(), 4 * image.pixels.size());
    if (isTgaWithoutAlpha(bytes)) {
        makeOpaque(image);
    }
    return image;
}

QByteArray encodePng(const Image& image) {
    QByteArray png;
    const auto append = [](void* bytes, void* data, int size) {
        static_cast<QByteArray*>(bytes)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &png, image.width, image.height, 4, image.pixels.data(), 4 * image.width);
    return png;
}

} // namespace psy
