#include "core/texture/texture.h"

#include "core/base/error.h"
#include "core/texture/pixel_format.h"

#include <stb_image.h>
#include <stb_image_write.h>
#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#define PSY_RESIZE_RGBA STBIR_RGBA
#else
#include <stb_image_resize.h>
#define PSY_RESIZE_RGBA 4, 3, 0
#endif

#include <bit>
#include <cstring>
#include <memory>

namespace psy {
namespace {

/// Assumed: the largest side that the game draws on any card. Larger images are scaled down.
constexpr int largestGameTextureSide = 4096;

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

int nearestGameSide(int side) {
    const auto below = static_cast<int>(std::bit_floor(static_cast<u32>(side)));
    return std::clamp(4 * side > 5 * below ? 2 * below : below, 4, largestGameTextureSide);
}

/// The next mip. Colours are weighted by alpha, so that what is invisible does not bleed into the edge of a cut-out.
Image halved(const Image& image) {
    Image half{mipSide(image.width, 1), mipSide(image.height, 1)};
    half.pixels.reserve(static_cast<std::size_t>(half.width) * half.height);
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            int red = 0;
            int green = 0;
            int blue = 0;
            int weights = 0;
            for (int corner = 0; corner < 4; ++corner) {
                const Rgba& pixel = image.pixels[std::min(2 * y + corner / 2, image.height - 1) * image.width +
                                                 std::min(2 * x + corner % 2, image.width - 1)];
                const int weight = pixel.a + 1;
                red += weight * pixel.r;
                green += weight * pixel.g;
                blue += weight * pixel.b;
                weights += weight;
            }
            const auto mean = [&](int sum) { return static_cast<u8>((sum + weights / 2) / weights); };
            half.pixels.push_back({mean(red), mean(green), mean(blue), static_cast<u8>((weights - 2) / 4)});
        }
    }
    return half;
}

bool isSafeForGame(const Texture::Frame& frame) {
    const bool knownFormat =
        frame.format == PixelFormat::Dxt1 || frame.format == PixelFormat::Dxt5 || frame.format == PixelFormat::Bgra8;
    return knownFormat && frame.width == nearestGameSide(frame.width) &&
           frame.height == nearestGameSide(frame.height) && frame.mipCount == fullMipCount(frame.width, frame.height);
}

} // namespace

Image decodeImageFile(const QByteArray& bytes) {
    if (bytes.startsWith("DDS ")) {
        return decodeFrame(readDds(bytes).frames.front());
    }
    const stbi_io_callbacks callbacks{ImageSource::read, ImageSource::skip, ImageSource::atEnd};
    Image image;
    int channels = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()), static_cast<int>(bytes.size()),
                              &image.width, &image.height, &channels) == 0) {
        throw Error(Tr::tr("This is not a PNG, JPEG, TGA, BMP or DDS image, or its header is damaged."));
    }
    requireImageSize(image.width,
                     std::abs(qint64{image.height})); // A BMP that starts at the top has a negative height.
    ImageSource source{bytes};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_callbacks(&callbacks, &source, &image.width, &image.height, &channels, 4), stbi_image_free);
    if (source.overran) {
        throw Error(Tr::tr("The image file ends too soon."));
    }
    if (!pixels) {
        throw Error(Tr::tr("The image is damaged (%1).").arg(stbi_failure_reason()));
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    std::memcpy(image.pixels.data(), pixels.get(), 4 * image.pixels.size());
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

Image resizedImage(const Image& image, int width, int height) {
    if (width == image.width && height == image.height) {
        return image;
    }
    Image resized{width, height, std::vector<Rgba>(static_cast<std::size_t>(width) * height)};
    stbir_resize_uint8_srgb(&image.pixels[0].r, image.width, image.height, 0, &resized.pixels[0].r, width, height, 0,
                            PSY_RESIZE_RGBA);
    return resized;
}

AlphaUse alphaUseOf(const Image& image) {
    constexpr int noise = 4;
    AlphaUse use = AlphaUse::Opaque;
    for (const Rgba& pixel : image.pixels) {
        if (pixel.a <= noise) {
            use = AlphaUse::CutOut;
        } else if (pixel.a < 255 - noise) {
            return AlphaUse::Blended;
        }
    }
    return use;
}

Texture makeTexture(const Image& image, int maxMips) {
    requireImageSize(image.width, image.height);
    Texture::Frame frame{alphaUseOf(image) == AlphaUse::Blended ? PixelFormat::Dxt5 : PixelFormat::Dxt1,
                         nearestGameSide(image.width), nearestGameSide(image.height)};
    const int allMips = fullMipCount(frame.width, frame.height);
    frame.mipCount = maxMips > 0 ? std::min(maxMips, allMips) : allMips;
    Image level = resizedImage(image, frame.width, frame.height);
    frame.pixels = compressBlocks(level, frame.format);
    for (int mip = 1; mip < frame.mipCount; ++mip) {
        level = halved(level);
        frame.pixels += compressBlocks(level, frame.format);
    }
    return {{std::move(frame)}};
}

Texture textureFromImageFile(const QByteArray& bytes) {
    if (!bytes.startsWith("DDS ")) {
        return makeTexture(decodeImageFile(bytes));
    }
    Texture stored = readDds(bytes);
    return isSafeForGame(stored.frames.front()) ? stored : makeTexture(decodeFrame(stored.frames.front()));
}

} // namespace psy
