#pragma once

#include "core/base/math.h"

#include <QByteArray>
#include <vector>

namespace psy {

struct Rgba {
    u8 r, g, b, a;
    bool operator==(const Rgba&) const = default;
};

/// Decoded pixels, row by row from the top left.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;
};

/// Numbered as in a pack. Bgr8 is the three-byte form of format 1.
enum class PixelFormat {
    Bgra8,
    Bgrx8,
    A4R4G4B4,
    A1R5G5B5,
    X1R5G5B5,
    R5G6B5,
    Alpha8,
    Luminance8,
    Luminance8Alternate,
    Dxt1,
    Dxt3,
    Dxt5,
    V8U8,
    V16U16,
    Palette8,
    Bgr8
};

/// A texture in its stored form, which is decoded only when someone needs the pixels.
struct Texture {
    struct Frame {
        PixelFormat format = PixelFormat::Bgra8;
        int width = 0;
        int height = 0;
        int mipCount = 1;
        /// 6 for a cube map.
        int faceCount = 1;
        /// 256 B, G, R, A entries, or empty.
        QByteArray palette;
        /// For each face, each mip, largest first.
        QByteArray pixels;

        bool operator==(const Frame&) const = default;
    };

    /// At least one.
    std::vector<Frame> frames;
    float framesPerSecond = 0;
};

/// One mip of the first face.
Image decodeFrame(const Texture::Frame& frame, int mip = 0);

/// PNG, JPEG, TGA, BMP or DDS. Throws an Error with the cause, also past the limits on image size.
Image decodeImageFile(const QByteArray& file);
QByteArray encodePng(const Image& image);
Image resizedImage(const Image& image, int width, int height);

enum class AlphaUse { Opaque, CutOut, Blended };
AlphaUse alphaUseOf(const Image& image);
void makeOpaque(Image& image);

enum class Pixels {
    /// Exact for a palette or pixel art, and otherwise compressed.
    Automatic,
    Exact,
    /// Exact, and enlarged so that the game's filtering leaves the edges of its pixels sharp.
    Crisp
};

/// Whether compressing or smoothly resizing the image would spoil it: it is tiny, or made of runs of equal pixels.
bool isPixelArt(const Image& image);

/// A texture that is safe for the game: power-of-two DXT1, DXT5 or BGRA8, with all mips unless `maxMips` is set.
Texture makeTexture(const Image& image, int maxMips = 0, Pixels pixels = Pixels::Automatic);
/// As makeTexture, from the bytes of an image file. A DDS that is already safe is kept as it is.
Texture textureFromImageFile(const QByteArray& bytes);
/// The same for laying on a surface, which takes only the first face of a cube map.
Texture flatTextureFromImageFile(const QByteArray& bytes);

Texture readDds(const QByteArray& bytes);
QByteArray writeDds(const Texture::Frame& frame);

} // namespace psy
