#pragma once

#include "core/texture/texture.h"

/// How the pixels of a frame are stored.
namespace psy {

/// An uncompressed pixel as a little-endian word. A channel with no mask is 0, or opaque for alpha.
struct ChannelMasks {
    int bytes = 0;
    u32 red = 0, green = 0, blue = 0, alpha = 0;

    bool operator==(const ChannelMasks&) const = default;
};

/// All zero for the DXT formats. Luminance has the same mask for each colour.
ChannelMasks channelMasks(PixelFormat format);
/// 8 or 16 for the DXT formats, else 0.
int blockBytes(PixelFormat format);

inline int mipSide(int side, int mip) {
    return std::max(side >> mip, 1);
}
/// The number of mips down to a single pixel.
int fullMipCount(int width, int height);
qsizetype mipBytes(const Texture::Frame& frame, int mip);
/// What `pixels` must hold, for all faces and mips.
qsizetype frameBytes(const Texture::Frame& frame);

/// The smallest mip whose longer side is at least `side`, else the largest.
Image decodeFrameAtAbout(const Texture::Frame& frame, int side);

/// Throws for an empty image, or one past the limits.
void requireImageSize(qint64 width, qint64 height);

/// Rewrites pixels as B, G, R, A.
QByteArray toBgra(QByteArrayView pixels, const ChannelMasks& masks);
/// The same for the pixels of a frame that is not DXT.
QByteArray toBgra(QByteArrayView pixels, const Texture::Frame& frame);

/// DXT1 or DXT5 blocks, made on all cores.
QByteArray compressBlocks(const Image& image, PixelFormat format);

} // namespace psy
