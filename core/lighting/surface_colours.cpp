#include "core/lighting/surface_colours.h"

#include "core/geometry/fragments.h"
#include "core/texture/pixel_format.h"

#include <cmath>

namespace psy {
namespace {

const Rgba& pixelAtUv(const Image& image, const Vec2& uv, bool repeats) {
    const auto place = [&](float value, int side) {
        value = repeats ? value - std::floor(value) : value;
        return value > 0 ? std::min(static_cast<int>(std::min(value, 1.0F) * static_cast<float>(side)), side - 1) : 0;
    };
    return image
        .pixels[static_cast<std::size_t>(place(uv.y(), image.height)) * image.width + place(uv.x(), image.width)];
}

Image decodedAtMost(const Texture& texture, int side) {
    const Image image = decodeFrameAtAbout(texture.frames.front(), side);
    return std::max(image.width, image.height) > 2 * side
               ? resizedImage(image, std::min(image.width, side), std::min(image.height, side))
               : image;
}

} // namespace

SurfaceColours::SurfaceColours(const BakeInputs& inputs, const Progress& progress) : m_inputs(inputs) {
    QHash<const Texture*, u32> known;
    for (const BakeInputs::Surface& surface : inputs.surfaces) {
        if (!inputs.hasLightmaps || !surface.texture || surface.fragment->uvSets == 0) {
            m_ofSurface.push_back(plb::noIndex);
            continue;
        }
        if (!known.contains(surface.texture.get())) {
            known.insert(surface.texture.get(), static_cast<u32>(m_decoded.size()));
            m_decoded.push_back({surface.texture.get()});
        }
        m_decoded[m_ofSurface.emplace_back(known.value(surface.texture.get()))].isCutOut |= surface.isCutOut;
    }
    const auto decode = [&](std::size_t index) {
        Decoded& decoded = m_decoded[index];
        decoded.colours = decodedAtMost(*decoded.texture, 32);
        decoded.outline = decoded.isCutOut ? decodedAtMost(*decoded.texture, 256) : Image();
    };
    parallelFor(m_decoded.size(), decode, progress);
}

Radiance SurfaceColours::at(u32 surface, const Vec2& uv) const {
    const BakeInputs::Surface& own = m_inputs.surfaces[surface];
    if (m_ofSurface[surface] == plb::noIndex) {
        return own.albedo;
    }
    const Rgba& pixel = pixelAtUv(m_decoded[m_ofSurface[surface]].colours, uv, own.textureRepeats);
    return own.tint * Radiance(linearChannel(pixel.r), linearChannel(pixel.g), linearChannel(pixel.b));
}

bool SurfaceColours::isClearAt(u32 surface, const Vec2& uv) const {
    const BakeInputs::Surface& own = m_inputs.surfaces[surface];
    return own.isCutOut && m_ofSurface[surface] != plb::noIndex &&
           pixelAtUv(m_decoded[m_ofSurface[surface]].outline, uv, own.textureRepeats).a < 128;
}

Vec2 textureUvAt(const plb::Fragment& fragment, std::size_t vertex) {
    return vertex * fragment.uvSets < fragment.uvs.size() && fragment.uvSets > 0 ? uvAt(fragment, vertex, 0)
                                                                                 : Vec2::Zero();
}

} // namespace psy
