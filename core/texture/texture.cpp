#include "core/texture/texture.h"

#include "core/texture/pixel_format.h"

#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#define PSY_RESIZE_RGBA STBIR_RGBA
#else
#include <stb_image_resize.h>
#define PSY_RESIZE_RGBA 4, 3, 0
#endif

#include <QSet>
#include <bit>

namespace psy {
namespace {

/// Assumed: the largest side that the game draws on any card. Larger images are scaled down.
constexpr int largestGameTextureSide = 4096;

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

/// Past this, each of a palette's colours covers many blocks, which compression keeps well.
constexpr int largestExactSide = 1024;

/// A side that gives each of the image's pixels several whole texels, where there is room.
int enlargedSide(int side, int texelsToAPixel) {
    const int wanted = std::max(side, std::min(side * texelsToAPixel, largestExactSide));
    return std::clamp(static_cast<int>(std::bit_ceil(static_cast<u32>(wanted))), 4, largestGameTextureSide);
}

Image withRepeatedPixels(const Image& image, int width, int height) {
    Image large{width, height};
    large.pixels.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        const Rgba* row = &image.pixels[std::size_t((2 * y + 1) * image.height / (2 * height)) * image.width];
        for (int x = 0; x < width; ++x) {
            large.pixels.push_back(row[(2 * x + 1) * image.width / (2 * width)]);
        }
    }
    return large;
}

/// The image at a size that the game takes.
Image atGameSize(const Image& image, Pixels pixels) {
    if (pixels == Pixels::Automatic) {
        return resizedImage(image, nearestGameSide(image.width), nearestGameSide(image.height));
    }
    const bool isPlain = std::equal(image.pixels.begin() + 1, image.pixels.end(), image.pixels.begin());
    const auto sideFor = [&](int side) {
        if (isPlain) {
            return nearestGameSide(side);
        }
        return enlargedSide(side, pixels == Pixels::Crisp ? 8 : std::has_single_bit(static_cast<u32>(side)) ? 1 : 4);
    };
    return withRepeatedPixels(image, sideFor(image.width), sideFor(image.height));
}

QByteArray storedPixels(const Image& image, PixelFormat format) {
    if (format != PixelFormat::Bgra8) {
        return compressBlocks(image, format);
    }
    return toBgra({&image.pixels[0].r, 4 * std::ssize(image.pixels)}, {4, 0xFF, 0xFF00, 0xFF0000, 0xFF000000});
}

/// Whether the frame's first mip shows just what the image does.
bool showsExactly(const Texture::Frame& frame, const Image& image) {
    return std::ranges::equal(decodeFrame(frame).pixels, image.pixels,
                              [](Rgba a, Rgba b) { return a == b || (a.a == 0 && b.a == 0); });
}

bool isSafeForGame(const Texture::Frame& frame) {
    const bool knownFormat =
        frame.format == PixelFormat::Dxt1 || frame.format == PixelFormat::Dxt5 || frame.format == PixelFormat::Bgra8;
    return knownFormat && frame.width == nearestGameSide(frame.width) &&
           frame.height == nearestGameSide(frame.height) && frame.mipCount == fullMipCount(frame.width, frame.height);
}

} // namespace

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

void makeOpaque(Image& image) {
    for (Rgba& pixel : image.pixels) {
        pixel.a = 255;
    }
}

bool isPixelArt(const Image& image) {
    const int width = image.width;
    const int height = image.height;
    if (width * height <= 64 * 64 || std::min(width, height) <= 4) {
        return true;
    }
    if (width * height > largestExactSide * largestExactSide) {
        return false;
    }
    constexpr qsizetype paletteSize = 256;
    QSet<u32> colours;
    int lone = 0;
    for (int at = 0; at < width * height; ++at) {
        const auto isLike = [&](int other) {
            return other >= 0 && other < std::ssize(image.pixels) && image.pixels[other] == image.pixels[at];
        };
        if (!isLike(at - 1) && !isLike(at - width)) {
            lone += isLike(at + 1) || isLike(at + width) ? 0 : 1;
            if (colours.size() <= paletteSize) {
                colours.insert(std::bit_cast<u32>(image.pixels[at]));
            }
        }
    }
    // A grey photograph has few colours too, but hardly any runs.
    const int mostLonePercent = colours.size() > paletteSize ? 1 : width * height <= 256 * 256 ? 100 : 25;
    return lone <= width * height / 100 * mostLonePercent + 99;
}

Texture makeTexture(const Image& image, int maxMips, Pixels pixels) {
    requireImageSize(image.width, image.height);
    if (pixels == Pixels::Automatic && isPixelArt(image)) {
        pixels = Pixels::Exact;
    }
    Image level = atGameSize(image, pixels);
    Texture::Frame frame{alphaUseOf(image) == AlphaUse::Blended ? PixelFormat::Dxt5 : PixelFormat::Dxt1, level.width,
                         level.height};
    frame.pixels = storedPixels(level, frame.format);
    if (pixels != Pixels::Automatic && !showsExactly(frame, level)) {
        frame.format = PixelFormat::Bgra8;
        frame.pixels = storedPixels(level, frame.format);
    }
    const int allMips = fullMipCount(frame.width, frame.height);
    frame.mipCount = maxMips > 0 ? std::min(maxMips, allMips) : allMips;
    for (int mip = 1; mip < frame.mipCount; ++mip) {
        level = halved(level);
        frame.pixels += storedPixels(level, frame.format);
    }
    return {{std::move(frame)}};
}

Texture textureFromImageFile(const QByteArray& bytes) {
    if (!bytes.startsWith("DDS ")) {
        return makeTexture(decodeImageFile(bytes));
    }
    Texture stored = readDds(bytes);
    const Texture::Frame& frame = stored.frames.front();
    if (isSafeForGame(frame)) {
        return stored;
    }
    const bool lacksOnlyMips = frame.format == PixelFormat::Bgra8 && frame.mipCount > 1;
    return makeTexture(decodeFrame(frame), 0, lacksOnlyMips ? Pixels::Exact : Pixels::Automatic);
}

Texture flatTextureFromImageFile(const QByteArray& bytes) {
    Texture texture = textureFromImageFile(bytes);
    Texture::Frame& frame = texture.frames.front();
    frame.faceCount = 1;
    frame.pixels.truncate(frameBytes(frame));
    return texture;
}

} // namespace psy
