#include "core/exchange/model/material_mixing.h"

#include "core/base/tr.h"
#include "core/exchange/model/colours.h"
#include "core/exchange/model/properties.h"

#include <cmath>

namespace psy {
namespace {

/// The alpha below which the game is taken to cut a pixel out.
constexpr float gameCutoff = 0.5F;
constexpr float largestMixedSide = 4096;

Vec3 linearColourOf(const ModelMaterial& material) {
    return Vec3(material.colour.data()).unaryExpr(&linearFromSrgb);
}

Vec3 linearColourOf(Rgba pixel) {
    static const auto table = [] {
        std::array<float, 256> values{};
        for (int level = 0; level < 256; ++level) {
            values[level] = linearFromSrgb(static_cast<float>(level) / 255);
        }
        return values;
    }();
    return {table[pixel.r], table[pixel.g], table[pixel.b]};
}

void setLinearColour(ModelMaterial& material, const Vec3& linear) {
    Eigen::Map<Vec3>(material.colour.data()) = linear.cwiseMin(1).unaryExpr(&srgbFromLinear);
}

u8 levelOf(float share) {
    return static_cast<u8>(share > 0 ? std::lround(std::min(share, 1.0F) * 255) : 0);
}

/// One of the images that are mixed, seen from the UVs of the result.
struct MixedLayer {
    ModelTexture texture;
    Image image;
    Eigen::Affine2f fromResult = Eigen::Affine2f::Identity();

    /// The pixels that it shows across the result, each way.
    Vec2 pixelsAcross() const {
        return (Vec2(image.width, image.height).asDiagonal() * fromResult.linear()).colwise().norm();
    }

    /// Pixel art is enlarged by repeating its pixels, which `at` does.
    void resizeFor(const Vec2& resultSize) {
        if (!isPixelArt(image) && fromResult.linear().isDiagonal()) {
            const Vec2 size = resultSize.cwiseQuotient(fromResult.linear().diagonal().cwiseAbs());
            const Eigen::Vector2i sides = size.array().round().max(1).min(largestMixedSide).cast<int>();
            image = resizedImage(image, sides.x(), sides.y());
        }
    }

    Rgba at(const Vec2& resultUv) const {
        const Vec2 uv = fromResult * resultUv;
        const auto pixelAlong = [&](int axis, int side) {
            const float value = uv[axis];
            const float within = texture.wrap[axis] == Wrap::Repeat   ? value - std::floor(value)
                                 : texture.wrap[axis] == Wrap::Mirror ? std::abs(value - 2 * std::round(value / 2))
                                                                      : value;
            return within > 0 ? static_cast<int>(std::min(within * float(side), float(side - 1))) : 0;
        };
        return image.pixels[std::size_t(pixelAlong(1, image.height)) * image.width + pixelAlong(0, image.width)];
    }
};

class MaterialMixer {
public:
    MaterialMixer(ModelMaterial& material, const std::function<std::optional<Image>(int)>& load, Report& report)
        : m_material(material) {
        for (const auto& [texture, layer] : {std::pair(&material.texture, &m_base),
                                             {&material.mask.texture, &m_mask},
                                             {&material.emissionTexture, &m_glow}}) {
            if (texture->image >= 0 && !m_layers.empty() && texture->uvSet != m_layers[0]->texture.uvSet) {
                report.add(Tr::tr("The mask or emission of %1 was left out, because it has UVs of its own."),
                           material.name);
            } else if (auto image = texture->image < 0 ? std::nullopt : load(texture->image)) {
                m_layers.push_back(&layer->emplace(MixedLayer{*texture, std::move(*image)}));
            }
        }
        if (material.emissionTexture.image >= 0 && !m_glow) {
            material.emission.setZero();
        }
        m_maskIsAlpha =
            m_mask && material.mask.channel != ModelMask::Channel::Red &&
            (material.mask.channel == ModelMask::Channel::Alpha || alphaUseOf(m_mask->image) != AlphaUse::Opaque);
    }

    std::optional<Image> mix() {
        if (m_layers.empty()) {
            return {};
        }
        const ModelTexture placement = placeLayers();
        Vec2 size(1, 1);
        for (const MixedLayer* layer : m_layers) {
            size = size.cwiseMax(layer->pixelsAcross().cwiseMin(largestMixedSide)).array().round();
        }
        for (MixedLayer* layer : m_layers) {
            layer->resizeFor(size);
        }
        Image image{static_cast<int>(size.x()), static_cast<int>(size.y())};
        image.pixels.reserve(std::size_t(image.width) * image.height);
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                image.pixels.push_back(pixelAt((Vec2(x, y).array() + 0.5F) / size.array()));
            }
        }
        if (glows()) {
            m_material.unlit = m_glowSum >= m_baseSum;
            setLinearColour(m_material, Vec3::Ones());
        }
        m_material.colour[3] = m_material.blending == Blending::CutOut ? 1 : m_material.colour[3];
        m_material.texture = placement;
        return image;
    }

private:
    bool glows() const { return !m_material.emission.isZero(); }

    /// The result covers one repeat of the layer that tiles least, or two where a layer is mirrored.
    ModelTexture placeLayers() {
        const auto tiling = [](const MixedLayer* layer) {
            return std::abs(layer->texture.transform.linear().determinant());
        };
        ModelTexture placement = (*std::ranges::min_element(m_layers, {}, tiling))->texture;
        const bool isFlat = !std::isnormal(placement.transform.linear().determinant());
        Vec2 repeats(1, 1);
        for (int axis = 0; axis < 2; ++axis) {
            const auto mirrors = [&](const MixedLayer* layer) { return layer->texture.wrap[axis] == Wrap::Mirror; };
            if (placement.wrap[axis] != Wrap::Clamp && std::ranges::any_of(m_layers, mirrors)) {
                placement.wrap[axis] = Wrap::Repeat;
                repeats[axis] = 2;
            }
        }
        for (MixedLayer* layer : m_layers) {
            const Eigen::Affine2f relative = layer->texture.transform * placement.transform.inverse();
            if (!isFlat && relative.matrix().allFinite()) {
                layer->fromResult = relative;
            }
            layer->fromResult.scale(repeats);
        }
        placement.transform.prescale(repeats.cwiseInverse());
        return placement;
    }

    Rgba pixelAt(const Vec2& uv) {
        Rgba pixel = m_base ? m_base->at(uv) : Rgba{255, 255, 255, 255};
        float opacity = m_material.usesImageAlpha() ? float(pixel.a) / 255 : 1;
        if (m_mask) {
            const Rgba mask = m_mask->at(uv);
            const int level = m_maskIsAlpha                                        ? mask.a
                              : m_material.mask.channel == ModelMask::Channel::Red ? mask.r
                                                                                   : (mask.r + mask.g + mask.b) / 3;
            opacity *= std::lerp(m_material.mask.opacities[0], m_material.mask.opacities[1], float(level) / 255);
        }
        if (m_material.blending == Blending::CutOut) {
            opacity = opacity * m_material.colour[3] >= m_material.cutoff ? 1 : 0;
        }
        if (glows()) {
            const Vec3 base = linearColourOf(pixel).cwiseProduct(m_baseColour);
            const Vec3 glow = m_material.emission.cwiseProduct(m_glow ? linearColourOf(m_glow->at(uv)) : Vec3(1, 1, 1));
            m_baseSum += base.maxCoeff();
            m_glowSum += std::min(glow.maxCoeff(), 1.0F);
            const Vec3 sum = (base + glow).unaryExpr(&srgbFromLinear);
            pixel = {levelOf(sum.x()), levelOf(sum.y()), levelOf(sum.z()), 0};
        }
        pixel.a = levelOf(opacity);
        return pixel;
    }

    ModelMaterial& m_material;
    const Vec3 m_baseColour = linearColourOf(m_material);
    std::optional<MixedLayer> m_base, m_mask, m_glow;
    std::vector<MixedLayer*> m_layers;
    bool m_maskIsAlpha = false;
    double m_baseSum = 0;
    double m_glowSum = 0;
};

/// What glows more than it reflects takes no light in the game.
void simplifyEmission(ModelMaterial& material) {
    const Vec3 base = linearColourOf(material);
    const bool hasNoAlphaImage = material.texture.image < 0 || !material.usesImageAlpha();
    if (material.emission.isZero()) {
        material.emissionTexture = {};
    } else if (base.isZero() && hasNoAlphaImage && material.emission.maxCoeff() <= 1) {
        material.texture = std::exchange(material.emissionTexture, {});
        material.ignoresImageAlpha = true;
        material.unlit = true;
        setLinearColour(material, std::exchange(material.emission, Vec3::Zero()));
    } else if (material.texture.image < 0 && material.emissionTexture.image < 0) {
        material.unlit = material.emission.maxCoeff() >= base.maxCoeff();
        setLinearColour(material, base + std::exchange(material.emission, Vec3::Zero()));
    }
}

} // namespace

bool simplifyMaterial(ModelMaterial& material) {
    // Exporters name the colour texture as the mask to say that its alpha counts.
    if (material.mask.texture.image == material.texture.image && material.mask.channel != ModelMask::Channel::Red) {
        material.mask = {};
    }
    simplifyEmission(material);
    const bool hasImage = material.texture.image >= 0;
    // The game applies the alpha of a material that we exported as it did before.
    const bool isFaded = material.colour[3] != 1 && !material.properties.contains(property::record);
    const bool hasOwnCutoff = material.blending == Blending::CutOut && (material.cutoff != gameCutoff || isFaded);
    if (hasOwnCutoff && !hasImage && material.emissionTexture.image < 0) {
        material.blending = material.colour[3] >= material.cutoff ? Blending::CutOut : Blending::Blended;
        material.colour[3] = material.blending == Blending::CutOut ? 1 : 0;
    }
    return material.mask.texture.image >= 0 || !material.emission.isZero() ||
           (hasImage && (hasOwnCutoff || std::ranges::count(material.texture.wrap, Wrap::Mirror) > 0));
}

std::optional<Image> mixMaterial(ModelMaterial& material, const std::function<std::optional<Image>(int)>& load,
                                 Report& report) {
    return MaterialMixer(material, load, report).mix();
}

} // namespace psy
